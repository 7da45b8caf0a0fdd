package fleadevil.ui.reader

import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.Stable
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester

/** Compose can't move a screen reader, but TalkBack follows the keyboard's focus, so this moves that. */
@Stable
internal class CardFocus {
    private val handles: MutableMap<String, Pair<FocusRequester, Modifier>> = HashMap()

    /** Goes before the card's `clickable`, which by itself takes no focus on a touch screen. */
    fun handle(card: String): Modifier = handles.getOrPut(card) {
        FocusRequester().let { it to Modifier.focusRequester(it).focusProperties { canFocus = true } }
    }.second

    fun moveTo(card: String) {
        handles[card]?.first?.requestFocus()
    }
}

internal val LocalCardFocus: ProvidableCompositionLocal<CardFocus> =
    staticCompositionLocalOf { error("No screen is being shown") }
