package fleadevil.ui.table

import androidx.compose.foundation.gestures.detectDragGestures
import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.testTag
import fleadevil.core.Action
import fleadevil.core.Frame
import fleadevil.core.Hand
import fleadevil.core.PlacedCard
import fleadevil.ui.at
import kotlin.math.abs

private val Unfocusable: Modifier = Modifier.focusProperties { canFocus = false }

/** The fan of cards under the thumb: tap one, or drag to browse. */
@Composable
internal fun HandView(hand: Hand, send: (Action) -> Unit) {
    val step: Float by rememberUpdatedState(hand.step)
    MovingCards(hand.cards)
    Box(
        Modifier.at(hand.frame).testTag("hand").pointerInput(send) {
            var steps = StepCounter()
            detectDragGestures(
                onDragStart = { steps = StepCounter() },
                onDragEnd = { send(Action.Release) },
                onDragCancel = { send(Action.Release) },
                onDrag = { _, moved -> steps.add(moved / density, step)?.let(send) },
            )
        },
    ) {
        for (card in hand.cards.filter { it.hasTarget }) {
            val target: Frame = card.target.copy(x = card.target.x - hand.frame.x, y = card.target.y - hand.frame.y)
            // The same cards are in the aisle, where keys and screen readers find them.
            val mute: PlacedCard = card.copy(target = target, spoken = "")
            key(card.id) { CardTarget(mute, "hand:${card.id}", send, whenTappable = Unfocusable) }
        }
    }
}

/** Turns a drag into whole steps. A step one way forgets the drift the other way, since a thumb moves in an arc. */
private class StepCounter {
    private var travel: Offset = Offset.Zero

    fun add(moved: Offset, step: Float): Action.Browse? {
        travel += moved
        val sideways: Boolean = abs(travel.x) >= abs(travel.y)
        val steps: Int = ((if (sideways) travel.x else travel.y) / step).toInt()
        if (steps == 0) return null
        travel = if (sideways) Offset(travel.x - steps * step, 0f) else Offset(0f, travel.y - steps * step)
        return if (sideways) Action.Browse(across = steps, down = 0) else Action.Browse(across = 0, down = steps)
    }
}
