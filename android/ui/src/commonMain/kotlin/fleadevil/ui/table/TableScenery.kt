package fleadevil.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import fleadevil.core.Align
import fleadevil.core.Frame
import fleadevil.core.Readout
import fleadevil.core.Table
import fleadevil.ui.LocalTheme
import fleadevil.ui.Theme
import fleadevil.ui.at
import fleadevil.ui.inDp
import fleadevil.ui.paint.PictureView
import fleadevil.ui.paint.drawAwning
import fleadevil.ui.text.FittedText
import fleadevil.ui.text.Passage

private const val CAPTION_SIZE: Float = 12f

/** The parts of a table that lie under the tray and the cards. */
@Composable
internal fun TableScenery(table: Table) {
    table.backdrop?.let { PictureView(it.picture, LocalTheme.current.text, Modifier.at(it.frame).alpha(it.opacity)) }
    Awning(table.awning)
    for (readout in table.readouts) key(readout.id) { ReadoutView(readout) }
}

@Composable
private fun Awning(frame: Frame) {
    val theme: Theme = LocalTheme.current
    Canvas(Modifier.at(frame)) { inDp { drawAwning(it, theme) } }
}

@Composable
private fun ReadoutView(readout: Readout) {
    val ink = Color(readout.ink)
    val (side: Alignment.Horizontal, align: TextAlign) = when (readout.align) {
        Align.LEFT -> Alignment.Start to TextAlign.Left
        Align.RIGHT -> Alignment.End to TextAlign.Right
        else -> Alignment.CenterHorizontally to TextAlign.Center
    }
    Row(
        Modifier
            .at(readout.frame)
            .testTag("readout:${readout.id}")
            .clearAndSetSemantics { if (readout.spoken.isNotEmpty()) contentDescription = readout.spoken }
            .background(Color(readout.plate), RoundedCornerShape(9.dp))
            .padding(platePadding(readout).dp, if (readout.plate == 0) 0.dp else 2.dp),
        horizontalArrangement = Arrangement.spacedBy(6.dp, side),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        if (readout.picture.isNotEmpty()) PictureView(readout.picture, ink, Modifier.size(pictureSide(readout).dp))
        if (readout.value.isNotEmpty() || readout.caption.isNotEmpty()) {
            val value = Passage(readout.value, readout.size, ink, FontWeight.Bold)
            FittedText(listOf(value, Passage(readout.caption, CAPTION_SIZE, LocalTheme.current.muted)), align = align)
        }
    }
}

private fun platePadding(readout: Readout): Float = when {
    readout.plate == 0 -> 0f
    readout.align == Align.CENTRE -> 2f
    else -> 8f
}

private fun pictureSide(readout: Readout): Float {
    val alone: Boolean = readout.value.isEmpty() && readout.caption.isEmpty()
    val (_, _, width: Float, height: Float) = readout.frame
    return if (alone) minOf(width, height) else minOf(height * 0.8f, width * 0.3f, 32f)
}
