package fleadevil.ui.page

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.IntRect
import androidx.compose.ui.unit.IntSize
import androidx.compose.ui.unit.dp
import fleadevil.core.Bar
import fleadevil.core.Plot
import fleadevil.core.Tick
import fleadevil.core.Trail
import fleadevil.ui.LocalTheme
import fleadevil.ui.Theme
import fleadevil.ui.inDp
import fleadevil.ui.paint.drawPanel
import fleadevil.ui.paint.drawPlate
import fleadevil.ui.paint.roundStroke
import fleadevil.ui.paint.shaded
import fleadevil.ui.rect
import fleadevil.ui.text.FittedText
import fleadevil.ui.text.Passage
import fleadevil.ui.text.SuitText
import kotlin.math.roundToInt

private const val PLOT_HEIGHT: Int = 140
private const val LABEL_GAP: Int = 6
private const val BAR_CORNER: Float = 3f

@Composable
internal fun ChartView(plot: Plot) {
    val theme: Theme = LocalTheme.current
    Column(
        Modifier
            .clearAndSetSemantics { contentDescription = plot.spoken }
            .drawBehind { inDp { drawPanel(it, theme) } }
            .padding(14.dp, 12.dp),
        Arrangement.spacedBy(8.dp),
    ) {
        FittedText(listOf(Passage(plot.title, 16f, theme.text, FontWeight.Bold)), align = TextAlign.Left)
        LabelledPlot(plot, theme)
        FittedText(listOf(Passage(plot.caption, 13f, theme.muted, leading = 1.3f)), align = TextAlign.Left)
    }
}

/** The labels keep the player's text size, and the plot takes the width that they leave. */
@Composable
private fun LabelledPlot(plot: Plot, theme: Theme) {
    Layout({
        Canvas(Modifier) { inDp { drawPlot(plot, it, theme) } }
        for (tick in plot.up + plot.across) SuitText(Passage(tick.text, 11f, theme.muted))
    }) { parts, room ->
        val labels: List<Placeable> = parts.drop(1).map { it.measure(Constraints(maxWidth = room.maxWidth / 2)) }
        val up: List<Placeable> = labels.take(plot.up.size)
        val across: List<Placeable> = labels.drop(plot.up.size)
        val gap: Int = LABEL_GAP.dp.roundToPx()
        val overhang: Int = up.maxOfOrNull { it.height / 2 } ?: 0
        val left: Int = up.maxOfOrNull { it.width + gap } ?: 0
        val area = IntRect(left, overhang, room.maxWidth, overhang + PLOT_HEIGHT.dp.roundToPx())
        val under: Int = area.bottom + maxOf(gap, overhang)
        val canvas: Placeable = parts.first().measure(Constraints.fixed(area.width, area.height))
        layout(room.maxWidth, under + (across.maxOfOrNull { it.height } ?: 0)) {
            canvas.place(area.topLeft)
            placeApart(up, plot.up, clearance = 0) { label, at ->
                IntOffset(left - gap - label.width, area.top + (at * area.height).roundToInt() - label.height / 2)
            }
            placeApart(across, plot.across, clearance = gap) { label, at ->
                val x: Int = left + (at * area.width).roundToInt() - label.width / 2
                IntOffset(x.coerceIn(0, room.maxWidth - label.width), under)
            }
        }
    }
}

/** Large text crowds an axis, so only every second label is kept, or every third, until none touch. */
private fun Placeable.PlacementScope.placeApart(
    labels: List<Placeable>,
    ticks: List<Tick>,
    clearance: Int,
    corner: (label: Placeable, at: Float) -> IntOffset,
) {
    val boxes: List<IntRect> = labels.zip(ticks) { label, tick ->
        IntRect(corner(label, tick.at), IntSize(label.width, label.height))
    }
    val kept: IntProgression = (1..boxes.size).map { boxes.indices step it }.firstOrNull { some ->
        some.zipWithNext().none { (one, next) -> boxes[one].inflate(clearance).overlaps(boxes[next]) }
    } ?: return
    for (index in kept) labels[index].place(boxes[index].topLeft)
}

private fun DrawScope.drawPlot(plot: Plot, area: Rect, theme: Theme) {
    for (tick in plot.up) drawLine(theme.muted, area.at(0f, tick.at), area.at(1f, tick.at), 1f, alpha = 0.18f)
    for (bar in plot.bars) drawBar(bar, area)
    for (line in plot.lines) drawSeries(line, area)
}

private fun DrawScope.drawBar(bar: Bar, area: Rect) {
    val plate: Rect = with(bar.frame.rect) { Rect(area.at(left, top), area.at(right, bottom)) }
    val colour = Color(bar.colour)
    drawPlate(plate, BAR_CORNER, shaded(plate, colour, lerp(colour, Color.Black.copy(alpha = colour.alpha), 0.14f)))
}

private fun DrawScope.drawSeries(line: Trail, area: Rect) {
    val points: List<Offset> = line.points.map { area.at(it.x, it.y) }
    val start: Offset = points.firstOrNull() ?: return
    if (points.size == 1) return drawCircle(Color(line.colour), line.width / 2, start)
    val path: Path = Path().apply {
        moveTo(start.x, start.y)
        points.drop(1).forEach { lineTo(it.x, it.y) }
    }
    drawPath(path, Color(line.colour), style = roundStroke(line.width))
}

private fun Rect.at(across: Float, down: Float): Offset = Offset(left + across * width, top + down * height)
