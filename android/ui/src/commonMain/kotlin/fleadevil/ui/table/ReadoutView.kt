package fleadevil.ui.table

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import fleadevil.core.Align
import fleadevil.core.Readout
import fleadevil.ui.LocalTheme
import fleadevil.ui.at
import fleadevil.ui.paint.PictureView
import fleadevil.ui.text.FittedText
import fleadevil.ui.text.Passage

private const val CAPTION_SIZE: Float = 12f

@Composable
internal fun ReadoutView(readout: Readout, modifier: Modifier = Modifier) {
    val (side: Alignment.Horizontal, align: TextAlign) = when (readout.align) {
        Align.LEFT -> Alignment.Start to TextAlign.Left
        Align.RIGHT -> Alignment.End to TextAlign.Right
        else -> Alignment.CenterHorizontally to TextAlign.Center
    }
    Row(
        Modifier
            .at(readout.frame)
            .then(modifier)
            .testTag("readout:${readout.id}")
            .clearAndSetSemantics { if (readout.spoken.isNotEmpty()) contentDescription = readout.spoken }
            .background(Color(readout.plate), RoundedCornerShape(9.dp))
            .padding(platePadding(readout).dp, if (readout.plate == 0) 0.dp else 2.dp),
        horizontalArrangement = Arrangement.spacedBy(6.dp, side),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        // The picture stands at the outer end, beside the value, however long the caption is.
        if (readout.align != Align.RIGHT) ReadoutPicture(readout)
        FittedText(
            listOf(
                Passage(readout.value, readout.size, Color(readout.ink), FontWeight.Bold),
                Passage(readout.caption, CAPTION_SIZE, LocalTheme.current.muted),
            ),
            Modifier.weight(1f, fill = false),
            align,
        )
        if (readout.align == Align.RIGHT) ReadoutPicture(readout)
    }
}

@Composable
private fun ReadoutPicture(readout: Readout) {
    if (readout.picture.isEmpty()) return
    PictureView(readout.picture, Color(readout.ink), Modifier.size(pictureSide(readout).dp))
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
