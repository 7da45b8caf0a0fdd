package fleadevil.ui.table

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Spacer
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.hideFromAccessibility
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import fleadevil.core.Action
import fleadevil.core.Frame
import fleadevil.core.PlacedCard
import fleadevil.ui.at
import fleadevil.ui.rect

/**
 * Where a card takes taps and a screen reader's focus. It is at the card's new place at once, so
 * that no animation delays a tap. [order] keeps a screen reader on the aisle as it winds.
 */
@Composable
internal fun CardTarget(
    card: PlacedCard,
    target: Frame,
    tag: String,
    order: Int,
    send: (Action) -> Unit,
    modifier: Modifier = Modifier,
) {
    val token: String? = card.token
    if (!card.visible || target.rect.isEmpty || (token == null && card.spoken.isEmpty())) return
    val taps: Modifier = when (token) {
        null -> Modifier
        else -> modifier.clickable(interactionSource = null, indication = null) { send(Action.Tap(token)) }
    }
    Spacer(
        Modifier.at(target).testTag(tag).then(taps).semantics {
            if (card.spoken.isEmpty()) hideFromAccessibility() else contentDescription = card.spoken
            if (card.selected) selected = true
            traversalIndex = order.toFloat()
        },
    )
}
