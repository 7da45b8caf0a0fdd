package fleadevil.ui

import androidx.compose.foundation.layout.absoluteOffset
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.wrapContentSize
import androidx.compose.ui.AbsoluteAlignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.scale
import androidx.compose.ui.unit.dp
import fleadevil.core.Frame

/** Puts a child of a window-sized box where the core placed it. */
internal fun Modifier.at(frame: Frame): Modifier = this
    .wrapContentSize(AbsoluteAlignment.TopLeft, unbounded = true)
    .absoluteOffset(frame.x.dp, frame.y.dp)
    .size(frame.width.dp, frame.height.dp)

/** The same rectangle, still in dp. */
internal val Frame.rect: Rect get() = Rect(x, y, x + width, y + height)

/** Draws with every length in dp, as the core gives them. */
internal inline fun DrawScope.inDp(draw: DrawScope.(bounds: Rect) -> Unit) {
    val bounds = Rect(Offset.Zero, size / density)
    scale(density, Offset.Zero) { draw(bounds) }
}
