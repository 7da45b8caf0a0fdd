package fleadevil.ui

import androidx.compose.foundation.interaction.InteractionSource
import androidx.compose.foundation.interaction.collectIsFocusedAsState
import androidx.compose.runtime.Composable
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.platform.LocalInputModeManager
import fleadevil.ui.paint.drawPlate

private const val RING_CORNER: Float = 8f

/** A mouse click gives focus too, but mustn't leave a control lit. */
@Composable
internal fun InteractionSource.hasKeyboardFocus(): Boolean =
    collectIsFocusedAsState().value && LocalInputModeManager.current.inputMode == InputMode.Keyboard

/** In two tones, so that it shows on felt, paper and gold alike. Lengths are dp. */
internal fun DrawScope.drawFocusRing(control: Rect, theme: Theme) {
    drawPlate(control, RING_CORNER, theme.felt, Stroke(6f))
    drawPlate(control, RING_CORNER, theme.text, Stroke(3f))
}
