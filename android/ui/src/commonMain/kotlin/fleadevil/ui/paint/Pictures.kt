package fleadevil.ui.paint

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.DrawStyle
import androidx.compose.ui.graphics.drawscope.Fill
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.painter.Painter
import androidx.compose.ui.graphics.vector.PathParser
import fleadevil.core.Shape
import fleadevil.core.picture
import java.util.concurrent.ConcurrentHashMap

/** The side of the grid that the core draws its pictures on. */
private const val GRID: Float = 100f

private class Outline(shape: Shape) {
    val path: Path = PathParser().parsePathString(shape.path).toPath()
    val colour: Color? = shape.colour?.let(::Color)
    val style: DrawStyle = if (shape.stroke > 0f) roundStroke(shape.stroke) else Fill
}

/** A picture never changes, so each is fetched and parsed once. */
private val outlines: MutableMap<String, List<Outline>> = ConcurrentHashMap()

internal fun roundStroke(width: Float): Stroke = Stroke(width, cap = StrokeCap.Round, join = StrokeJoin.Round)

/** Draws one of the core's pictures in a square. Shapes with no colour of their own take [ink]. */
internal fun DrawScope.drawPicture(name: String, centre: Offset, side: Float, ink: Color) {
    if (name.isEmpty()) return
    withTransform({
        translate(centre.x - side / 2, centre.y - side / 2)
        scale(side / GRID, side / GRID, Offset.Zero)
    }) {
        for (outline in outlines.getOrPut(name) { picture(name).shapes.map(::Outline) }) {
            drawPath(
                outline.path,
                outline.colour?.let {
                    it.copy(alpha = it.alpha * ink.alpha)
                } ?: ink,
                style = outline.style,
            )
        }
    }
}

@Composable
internal fun PictureView(name: String, ink: Color, modifier: Modifier = Modifier) {
    Canvas(modifier) { drawPicture(name, center, size.minDimension, ink) }
}

/** A picture for an API that wants a painter, such as a window's icon. */
@Composable
fun picturePainter(name: String): Painter = remember(name) { PicturePainter(name) }

private class PicturePainter(private val name: String) : Painter() {
    override val intrinsicSize: Size = Size(GRID, GRID)

    override fun DrawScope.onDraw(): Unit = drawPicture(name, center, size.minDimension, Color.White)
}
