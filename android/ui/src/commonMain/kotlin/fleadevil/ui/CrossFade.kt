package fleadevil.ui

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.node.Ref
import androidx.compose.ui.semantics.clearAndSetSemantics
import fleadevil.core.Screen

private const val FADE_MILLIS: Int = 180

/**
 * Fades a screen with a new name in over the last one. Unlike Compose's own cross-fade, it gives the
 * new screen every touch from the first frame, and hides the old one from screen readers.
 */
@Composable
internal fun CrossFade(screen: Screen, content: @Composable (Screen) -> Unit) {
    val fade: Fade<Screen> = rememberFade(screen, screen.name, screen.animated, FADE_MILLIS)
    for (layer in listOfNotNull(fade.leaving, screen)) {
        key(layer.name) {
            val role: Modifier = if (layer === screen) {
                Modifier.graphicsLayer { alpha = fade.progress }.pointerInput(Unit) {}
            } else {
                Modifier.clearAndSetSemantics {}
            }
            Box(role) { content(layer) }
        }
    }
}

/** A change from one value to the next. [leaving] is the old value, until the change is over. */
internal class Fade<T : Any>(from: T?) {
    private val animation: Animatable<Float, AnimationVector1D> = Animatable(if (from == null) 1f else 0f)

    var leaving: T? by mutableStateOf(from)
        private set

    val progress: Float get() = animation.value

    suspend fun run(millis: Int) {
        if (leaving != null) animation.animateTo(1f, tween(millis))
        leaving = null
    }
}

/** Starts a [Fade] from the last [value] whenever [key] changes. */
@Composable
internal fun <T : Any> rememberFade(value: T, key: Any, animated: Boolean, millis: Int): Fade<T> {
    val last: Ref<T> = remember { Ref() }
    val fade: Fade<T> = remember(key) { Fade(last.value.takeIf { animated }) }
    SideEffect { last.value = value }
    LaunchedEffect(fade) { fade.run(millis) }
    return fade
}
