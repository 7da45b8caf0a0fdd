package fleadevil.ui.table

import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.State
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.graphics.drawscope.clipRect
import androidx.compose.ui.input.pointer.pointerInput
import fleadevil.core.Action
import fleadevil.core.Frame
import fleadevil.core.Table
import fleadevil.ui.reader.CardFocus
import fleadevil.ui.reader.LocalCardFocus
import fleadevil.ui.reader.Part
import fleadevil.ui.reader.focusedBy
import fleadevil.ui.reader.readIn
import fleadevil.ui.rect

/** The trails and cards of a table, and the places where the cards take taps. */
@Composable
internal fun TableCards(table: Table, send: (Action) -> Unit) {
    val latest: State<Table> = rememberUpdatedState(table)
    val hold: Hold = remember { Hold(latest) }
    val focus: CardFocus = LocalCardFocus.current
    val shown: Table = hold.table ?: table
    Box(Modifier.fillMaxSize().cutOffOutside(shown.window)) {
        Trails(shown.trails)
        MovingCards(shown.cards)
    }
    Box(Modifier.fillMaxSize()) {
        // Filtered first: with keys that emitted nothing, cards were lost or stale when the list was reordered.
        shown.cards.filter { it.hasTarget }.forEachIndexed { order, card ->
            key(card.id) {
                val whenTappable: Modifier = hold.whileTouched.focusedBy(focus.of(card.id))
                CardTarget(card, "card:${card.id}", send, Modifier.readIn(Part.Cards, order), whenTappable)
            }
        }
    }
}

/** Keeps the table as it was while a finger is on a card, so that no other card slides under it. */
private class Hold(private val latest: State<Table>) {
    private var fingers: Int = 0

    var table: Table? by mutableStateOf(null)
        private set

    val whileTouched: Modifier = Modifier.pointerInput(this) {
        awaitEachGesture {
            awaitFirstDown(requireUnconsumed = false)
            if (fingers++ == 0) table = latest.value
            try {
                while (awaitPointerEvent().changes.any { it.pressed }) continue
            } finally {
                if (--fingers == 0) table = null
            }
        }
    }
}

private fun Modifier.cutOffOutside(window: Frame?): Modifier {
    val (left: Float, top: Float, right: Float, bottom: Float) = window?.rect ?: return this
    return drawWithContent {
        clipRect(left * density, top * density, right * density, bottom * density) {
            this@drawWithContent.drawContent()
        }
    }
}
