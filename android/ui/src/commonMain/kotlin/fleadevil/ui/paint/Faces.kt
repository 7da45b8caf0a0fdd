package fleadevil.ui.paint

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.text.TextLayoutResult
import fleadevil.core.Cut
import fleadevil.core.Face

/** A tile this much wider than tall sets its rank and suit side by side. */
private const val WIDE: Float = 1.25f

/** The least width and height, in dp, at which a tile has room for a Royalty's portrait. */
private const val ROOMY_WIDTH: Float = 58f
private const val ROOMY_HEIGHT: Float = 72f

/** Prints a face on a card that is already drawn. Lengths are dp. */
internal fun DrawScope.drawFace(face: Face, cut: Cut, card: Rect, lettering: Lettering) {
    val ink = Color(face.ink)
    if (face.rank.isEmpty()) {
        drawPicture(face.portrait, card.center, card.minDimension * 0.9f, ink)
        return
    }
    val rank: TextLayoutResult = lettering.layOut(face.rank, ink)
    val roomy: Boolean = card.width >= ROOMY_WIDTH && card.height >= ROOMY_HEIGHT
    when {
        card.width > card.height * WIDE -> drawSideBySide(rank, face, card)
        face.portrait.isNotEmpty() && (cut == Cut.HELD || roomy) -> drawWithPortrait(rank, face, card)
        else -> drawStacked(rank, face, card)
    }
}

private fun DrawScope.drawSideBySide(rank: TextLayoutResult, face: Face, card: Rect) {
    val height: Float = minOf(card.height * 0.62f, card.width * 0.32f)
    val apart: Float = minOf(card.width * 0.22f, height * 0.9f)
    val rankWidth: Float = minOf(card.width * 0.44f, height * 1.6f)
    drawLetters(rank, card.center - Offset(if (face.suit.isEmpty()) 0f else apart, 0f), height, rankWidth)
    drawPicture(face.suit, card.center + Offset(apart * 1.1f, 0f), height * 1.12f, Color(face.ink))
}

private fun DrawScope.drawStacked(rank: TextLayoutResult, face: Face, card: Rect) {
    val height: Float = minOf(card.height * 0.38f, card.width * 0.44f)
    val suit: Float = if (face.suit.isEmpty()) 0f else minOf(card.height * 0.39f, card.width * 0.56f)
    val gap: Float = if (face.suit.isEmpty()) 0f else card.height * 0.06f
    val top: Float = card.center.y - (height + gap + suit) / 2 + card.height * 0.01f
    drawLetters(rank, Offset(card.center.x, top + height / 2), height, card.width * 0.78f)
    drawPicture(face.suit, Offset(card.center.x, top + height + gap + suit / 2), suit, Color(face.ink))
}

private fun DrawScope.drawWithPortrait(rank: TextLayoutResult, face: Face, card: Rect) {
    val index = Rect(card.left, card.top + card.height * 0.04f, card.right, card.top + card.height * 0.42f)
    drawSideBySide(
        rank,
        face,
        Rect(index.left + card.width * 0.04f, index.top, index.right - card.width * 0.06f, index.bottom),
    )
    val side: Float = minOf(card.width * 0.86f, card.height * 0.58f)
    drawPicture(face.portrait, Offset(card.center.x, card.top + card.height * 0.67f), side, Color(face.ink))
}
