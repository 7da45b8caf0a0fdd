package fleadevil.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Paint
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.rotate
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.graphics.withSaveLayer
import androidx.compose.ui.node.Ref
import androidx.compose.ui.zIndex
import fleadevil.core.PlacedCard
import fleadevil.ui.LocalTheme
import fleadevil.ui.Theme
import fleadevil.ui.inDp
import fleadevil.ui.paint.CARD_OVERHANG
import fleadevil.ui.paint.Lettering
import fleadevil.ui.paint.LocalLettering
import fleadevil.ui.paint.drawPlacedCard

/** Draws cards, each gliding from wherever the card with its id was. They take no input. */
@Composable
internal fun MovingCards(cards: List<PlacedCard>) {
    // The first cards arrive with their screen, which has a fade of its own.
    val dealt: Ref<Boolean> = remember { Ref() }
    SideEffect { dealt.value = true }
    Box(Modifier.fillMaxSize()) {
        for (card in cards) {
            key(card.id) { MovingCard(card, remember { CardMotion(card, fadesIn = dealt.value == true) }) }
        }
    }
}

@Composable
private fun MovingCard(card: PlacedCard, motion: CardMotion) {
    val theme: Theme = LocalTheme.current
    val lettering: Lettering = LocalLettering.current
    LaunchedEffect(card.frame, card.tilt, card.visible) { motion.moveTo(card, theme.animated) }
    // With a layer each, only the cards that move are drawn again.
    Canvas(Modifier.fillMaxSize().zIndex(if (motion.flying) 1f else 0f).graphicsLayer()) {
        val bounds: Rect = motion.bounds
        inDp {
            rotate(motion.tilt, bounds.center) {
                faded(motion.opacity, bounds.inflate(CARD_OVERHANG)) { drawPlacedCard(card, bounds, theme, lettering) }
            }
        }
    }
}

private inline fun DrawScope.faded(opacity: Float, bounds: Rect, draw: () -> Unit) {
    when {
        opacity >= 1f -> draw()
        opacity > 0f -> drawContext.canvas.withSaveLayer(bounds, Paint().apply { alpha = opacity }, draw)
    }
}
