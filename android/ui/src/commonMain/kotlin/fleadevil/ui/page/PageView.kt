package fleadevil.ui.page

import androidx.compose.foundation.ScrollState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.BlendMode
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.CompositingStrategy
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.layout.onPlaced
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import fleadevil.core.Action
import fleadevil.core.Page
import fleadevil.ui.ButtonView
import fleadevil.ui.LocalTheme
import fleadevil.ui.at
import fleadevil.ui.reader.Part
import fleadevil.ui.reader.readIn
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.launch

/** How much of the frame one tap on `more` scrolls. The rest stays in view, to keep the reader's place. */
private const val STRIDE: Float = 0.7f

private val MeltDepth: Dp = 24.dp

/** Scrolling content, with a button that scrolls it for a thumb that can't reach. */
@Composable
internal fun PageView(page: Page, send: (Action) -> Unit) {
    val scroll: ScrollState = rememberScrollState()
    val scope: CoroutineScope = rememberCoroutineScope()
    val animated: Boolean = LocalTheme.current.animated
    var contentHeight: Int by remember { mutableIntStateOf(0) }
    val overflows: Boolean = contentHeight > with(LocalDensity.current) { page.frame.height.dp.roundToPx() }
    // The last lines must be able to scroll clear of the button.
    val underMore: Float = (page.frame.y + page.frame.height - page.more.frame.y).coerceAtLeast(0f)
    val lines: LineHost = remember(send) { LineHost(send) }
    FollowSelection(lines, scroll, clearBelow = underMore.dp)
    Box(
        Modifier.at(page.frame).testTag("page").readIn(Part.Page).fadingEdges(scroll).verticalScroll(scroll),
        contentAlignment = Alignment.Center,
    ) {
        Column(
            Modifier
                .padding(bottom = if (overflows) underMore.dp else 0.dp)
                .onSizeChanged { contentHeight = it.height }
                .onPlaced { lines.content = it }
                .widthIn(max = 520.dp)
                .padding(horizontal = 8.dp, vertical = 12.dp),
            verticalArrangement = Arrangement.spacedBy(14.dp),
        ) {
            val pictureSide: Dp = (page.frame.height * 0.22f).coerceIn(64f, 150f).dp
            for (block in page.blocks) BlockView(block, pictureSide, lines)
        }
    }
    if (overflows) {
        ButtonView(page.more, onTap = { scope.launch { scroll.turnPage(animated) } }, Modifier.readIn(Part.More))
    }
}

/** Scrolls no further than it takes to bring a newly selected line clear of the page's edges. */
@Composable
private fun FollowSelection(lines: LineHost, scroll: ScrollState, clearBelow: Dp) {
    val selection: Selection = lines.selection ?: return
    val density: Density = LocalDensity.current
    val animated: Boolean = LocalTheme.current.animated
    val first: Selection = remember { selection }
    LaunchedEffect(selection) {
        val top: Int = selection.top - with(density) { MeltDepth.roundToPx() }
        val bottom: Int = selection.bottom + with(density) { maxOf(clearBelow, MeltDepth).roundToPx() }
        val next: Int = scroll.value.coerceAtLeast(bottom - scroll.viewportSize).coerceAtMost(top)
        if (animated && selection !== first) scroll.animateScrollTo(next) else scroll.scrollTo(next)
    }
}

private suspend fun ScrollState.turnPage(animated: Boolean) {
    val next: Int = if (canScrollForward) minOf(maxValue, value + (viewportSize * STRIDE).toInt()) else 0
    if (animated) animateScrollTo(next) else scrollTo(next)
}

/** Lets the content melt away at an edge that hides more of it. */
private fun Modifier.fadingEdges(scroll: ScrollState): Modifier = this
    .graphicsLayer { compositingStrategy = CompositingStrategy.Offscreen }
    .drawWithContent {
        drawContent()
        val depth: Float = MeltDepth.toPx()
        fun melt(edge: Float, inner: Float) = drawRect(
            Brush.verticalGradient(listOf(Color.Black, Color.Transparent), edge, inner),
            Offset(0f, minOf(edge, inner)),
            Size(size.width, depth),
            blendMode = BlendMode.DstOut,
        )
        if (scroll.canScrollBackward) melt(0f, depth)
        if (scroll.canScrollForward) melt(size.height, size.height - depth)
    }
