package fleadevil.ui.table

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.AnimationVector1D
import androidx.compose.animation.core.AnimationVector4D
import androidx.compose.animation.core.FastOutLinearInEasing
import androidx.compose.animation.core.VectorConverter
import androidx.compose.animation.core.spring
import androidx.compose.animation.core.tween
import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.geometry.Rect
import fleadevil.core.PlacedCard
import fleadevil.ui.rect
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch

private const val DAMPING: Float = 0.88f
private const val SLIDE_STIFFNESS: Float = 700f
private const val FLIGHT_STIFFNESS: Float = 280f
private const val FADE_IN_MILLIS: Int = 160
private const val FADE_OUT_MILLIS: Int = 340

/** A card that goes further than this many of its own lengths flies over the others. */
private const val FAR: Float = 1.6f

/** A card this near its place, in dp, has arrived. */
private val NearEnough: Rect = Rect(0.2f, 0.2f, 0.2f, 0.2f)

/** Where a card is drawn now, on its way to where the core last placed it. */
@Stable
internal class CardMotion(card: PlacedCard, fadesIn: Boolean) {
    private val place: Animatable<Rect, AnimationVector4D> = Animatable(card.frame.rect, Rect.VectorConverter)
    private val angle: Animatable<Float, AnimationVector1D> = Animatable(card.tilt)
    private val alpha: Animatable<Float, AnimationVector1D> = Animatable(if (card.visible && !fadesIn) 1f else 0f)

    val bounds: Rect get() = place.value
    val tilt: Float get() = angle.value
    val opacity: Float get() = alpha.value

    var flying: Boolean by mutableStateOf(false)
        private set

    suspend fun moveTo(card: PlacedCard, animated: Boolean) {
        val target: Rect = card.frame.rect
        val shown: Float = if (card.visible) 1f else 0f
        if (animated && (card.visible || opacity > 0f)) {
            glide(target, card.tilt, shown)
        } else {
            place.snapTo(target)
            angle.snapTo(card.tilt)
            alpha.snapTo(shown)
        }
        flying = false
    }

    private suspend fun glide(target: Rect, targetTilt: Float, shown: Float): Unit = coroutineScope {
        if ((target.center - bounds.center).getDistance() > FAR * target.maxDimension) flying = true
        val stiffness: Float = if (flying) FLIGHT_STIFFNESS else SLIDE_STIFFNESS
        if (target != bounds) launch { place.animateTo(target, spring(DAMPING, stiffness, NearEnough)) }
        if (targetTilt != tilt) launch { angle.animateTo(targetTilt, spring(DAMPING, stiffness)) }
        when {
            shown > opacity -> alpha.animateTo(shown, tween(FADE_IN_MILLIS))

            // Late, so that the player sees where the card went.
            shown < opacity -> alpha.animateTo(shown, tween(FADE_OUT_MILLIS, easing = FastOutLinearInEasing))
        }
    }
}
