package fleadevil.ui

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.snap
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.unit.dp
import fleadevil.core.Screen
import kotlin.math.abs

// Shares of the window's width, at the end of the gesture.
private const val SHRINK: Float = 0.1f
private const val SLIDE: Float = 0.03f

private const val RETURN_MILLIS: Int = 180

/** Shrinks [content] under the system's Back gesture. [pull] runs from 0 to 1 rightward, or to -1 leftward. */
@Composable
internal fun BackPreview(screen: Screen, pull: () -> Float, content: @Composable () -> Unit) {
    val target: Float = if (screen.animated && screen.takesBack) pull() else 0f
    val shown: Float by animateFloatAsState(target, if (target == 0f) tween(RETURN_MILLIS) else snap())
    Box(
        Modifier.background(lerp(Color(screen.palette.felt), Color.Black, 0.3f)).graphicsLayer {
            scaleX = 1f - SHRINK * abs(shown)
            scaleY = scaleX
            translationX = SLIDE * shown * size.width
            shape = RoundedCornerShape(28.dp * abs(shown))
            clip = shown != 0f
        },
    ) { content() }
}
