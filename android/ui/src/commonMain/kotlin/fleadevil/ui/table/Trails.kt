package fleadevil.ui.table

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.graphicsLayer
import fleadevil.core.Point
import fleadevil.core.Trail
import fleadevil.ui.Fade
import fleadevil.ui.LocalTheme
import fleadevil.ui.inDp
import fleadevil.ui.paint.roundStroke
import fleadevil.ui.rememberFade

/** About as long as the cards take to settle. */
private const val FADE_MILLIS: Int = 280

/** The aisle and the bands under runs. Those that change fade, and the others stay as they are. */
@Composable
internal fun Trails(trails: List<Trail>) {
    val fade: Fade<List<Trail>> = rememberFade(trails, trails, LocalTheme.current.animated, FADE_MILLIS)
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        val before: List<Trail> = fade.leaving ?: trails
        inDp {
            // The old ones linger, or the aisle would dim where old and new lie on each other.
            for (trail in before - trails.toSet()) drawTrail(trail, 1f - fade.progress * fade.progress)
            for (trail in trails) drawTrail(trail, if (trail in before) 1f else fade.progress)
        }
    }
}

private fun DrawScope.drawTrail(trail: Trail, opacity: Float) {
    val start: Point = trail.points.firstOrNull() ?: return
    val path: Path = Path().apply {
        moveTo(start.x, start.y)
        trail.points.forEach { lineTo(it.x, it.y) }
    }
    drawPath(path, Color(trail.colour), opacity, roundStroke(trail.width))
}
