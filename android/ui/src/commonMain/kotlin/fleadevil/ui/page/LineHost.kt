package fleadevil.ui.page

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.layout.LayoutCoordinates
import fleadevil.core.Action
import fleadevil.core.SheetLine
import kotlin.math.roundToInt

/** A selected line, and its edges in pixels from the top of the page's content. */
internal data class Selection(val line: SheetLine, val top: Int, val bottom: Int)

/** What the lines of a sheet need of their page: it sends their taps, and follows the selected one. */
@Stable
internal class LineHost(private val send: (Action) -> Unit) {
    var content: LayoutCoordinates? = null

    var selection: Selection? by mutableStateOf(null)
        private set

    fun tap(token: String): Unit = send(Action.Tap(token))

    fun follow(line: SheetLine, place: LayoutCoordinates) {
        val top: Int = content?.localPositionOf(place)?.y?.roundToInt() ?: return
        selection = Selection(line, top, top + place.size.height)
    }
}
