package app.fleadevil

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.unit.toSize

/** The thumb zone is the bottom 45% of the window. */
val Display.thumbZoneTop: Float get() = height * 0.55f

val SemanticsNode.tag: String? get() = config.getOrNull(SemanticsProperties.TestTag)

val SemanticsNode.spoken: String? get() = config.getOrNull(SemanticsProperties.ContentDescription)?.joinToString()

val SemanticsNode.isControl: Boolean get() = SemanticsActions.OnClick in config

val SemanticsNode.isTableCard: Boolean get() = tag?.startsWith("card:") == true

val SemanticsNode.isLine: Boolean get() = tag?.startsWith("line:") == true

val SemanticsNode.isSelected: Boolean get() = config.getOrNull(SemanticsProperties.Selected) == true

/** In dp, and not clipped, so that what runs off the window shows. */
val SemanticsNode.bounds: Rect
    get() = Rect(positionInRoot / layoutInfo.density.density, size.toSize() / layoutInfo.density.density)

val SemanticsNode.textLayout: TextLayoutResult?
    get() = buildList { config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action?.invoke(this) }.firstOrNull()

fun SemanticsNode.andDescendants(): List<SemanticsNode> = listOf(this) + children.flatMap { it.andDescendants() }

/** What a screen reader is told of each card and figure on the table. */
fun Phone.position(): Map<String?, String?> =
    nodes().filter { it.isTableCard || it.tag?.startsWith("readout:") == true }.associate { it.tag to it.spoken }

/** All the text on the screen. */
fun Phone.words(): List<String> = nodes().mapNotNull { it.textLayout?.layoutInput?.text?.text }

/** How far the page is from its top, in pixels. */
fun Phone.scrolled(): Float = checkNotNull(find("page")).config[SemanticsProperties.VerticalScrollAxisRange].value()
