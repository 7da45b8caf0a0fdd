package fleadevil.ui.paint

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.RoundRect
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.translate
import androidx.compose.ui.graphics.lerp
import fleadevil.ui.Theme

// The market stall that the cards lie in: its felt, awning and tray.

private const val STRIPE_WIDTH: Float = 26f
private const val SCALLOP_DEPTH: Float = 8f
private const val TRAY_CORNER: Float = 22f

/** Fills the window with felt, a little brighter in the middle, as under a lamp. */
internal fun DrawScope.drawFelt(theme: Theme) {
    val lamp = Offset(center.x, size.height * 0.36f)
    val reach: Float = (size.maxDimension * 0.5f).coerceAtLeast(1f)
    drawRect(Brush.radialGradient(listOf(theme.lamp, theme.felt), lamp, reach))
}

/** Lengths are dp. */
internal fun DrawScope.drawTray(tray: Rect, theme: Theme) {
    if (tray.isEmpty) return
    val corner = CornerRadius(TRAY_CORNER)
    val outline: Path = Path().apply { addRoundRect(RoundRect(tray, topLeft = corner, topRight = corner)) }
    for (layer in 1..3) translate(top = -1.5f * layer) { drawPath(outline, Color.Black.copy(alpha = 0.06f)) }
    translate(top = -1f) { drawPath(outline, lerp(theme.tray, theme.text, 0.12f)) }
    drawPath(outline, theme.tray)
}

/** Lengths are dp. */
internal fun DrawScope.drawAwning(awning: Rect, theme: Theme) {
    if (awning.isEmpty) return
    // An odd number, so that both ends are the same colour.
    val stripes: Int = (awning.width / STRIPE_WIDTH).toInt() or 1
    val width: Float = awning.width / stripes
    val depth: Float = minOf(SCALLOP_DEPTH, awning.height * 0.7f)
    val stripe: Path = Path().apply {
        moveTo(0f, awning.top)
        lineTo(width, awning.top)
        arcTo(Rect(0f, awning.bottom - 2 * depth, width, awning.bottom), 0f, 180f, forceMoveTo = false)
        close()
    }
    for (index in 0 until stripes) {
        val colour: Color = if (index % 2 == 0) theme.awning else theme.paper
        translate(left = awning.left + index * width) {
            translate(top = 2f) { drawPath(stripe, Color.Black.copy(alpha = 0.25f)) }
            drawPath(stripe, shaded(awning, lerp(colour, Color.Black, 0.22f), colour))
        }
    }
}
