package fleadevil.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import fleadevil.core.SheetLine
import fleadevil.ui.LocalTheme
import fleadevil.ui.Theme
import fleadevil.ui.inDp
import fleadevil.ui.paint.PictureView
import fleadevil.ui.paint.drawPanel
import fleadevil.ui.reader.saying
import fleadevil.ui.text.FittedText
import fleadevil.ui.text.Passage

private const val GAP: Float = 8f
private const val VALUE_SIZE: Float = 26f

/** Tiles, two to a row. An odd one has its row to itself. */
@Composable
internal fun FiguresView(figures: List<SheetLine>) {
    val theme: Theme = LocalTheme.current
    Column(verticalArrangement = Arrangement.spacedBy(GAP.dp)) {
        for (row in figures.chunked(2)) {
            // The row draws the tiles, so that both are as high as the taller.
            Row(Modifier.drawBehind { inDp { drawTiles(it, row.size, theme) } }, Arrangement.spacedBy(GAP.dp)) {
                for (figure in row) FigureView(figure, theme, Modifier.weight(1f))
            }
        }
    }
}

private fun DrawScope.drawTiles(row: Rect, count: Int, theme: Theme) {
    val pitch: Float = (row.width + GAP) / count
    repeat(count) { drawPanel(row.copy(left = it * pitch, right = (it + 1) * pitch - GAP), theme) }
}

@Composable
private fun FigureView(figure: SheetLine, theme: Theme, modifier: Modifier = Modifier) {
    // Room for one line, so that a long value shrinks and the labels stay level.
    val valueHeight: Dp = with(LocalDensity.current) { VALUE_SIZE.sp.toDp() } * 1.3f
    Column(modifier.saying(figure.label, figure.value, figure.detail).padding(14.dp, 10.dp)) {
        Row(Modifier.height(valueHeight), verticalAlignment = Alignment.CenterVertically) {
            val value = Passage(figure.value, VALUE_SIZE, theme.accent, FontWeight.ExtraBold)
            FittedText(listOf(value), Modifier.weight(1f), TextAlign.Left)
            if (figure.picture.isNotEmpty()) PictureView(figure.picture, theme.muted, Modifier.size(28.dp))
        }
        FittedText(
            listOf(Passage(figure.label, 14f, theme.text, FontWeight.Medium), Passage(figure.detail, 12f, theme.muted)),
            align = TextAlign.Left,
        )
    }
}
