package app.fleadevil

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.text.TextLayoutResult
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.ParameterizedRobolectricTestRunner
import org.robolectric.ParameterizedRobolectricTestRunner.Parameters
import org.robolectric.annotation.Config

/** Frames are rounded to pixels, which are half a dp here. */
private const val ROUNDING: Float = 0.51f

/**
 * Every screen can be read and reached on small and large phones, with small and large text.
 * It is slow, so it leaves the oldest Android to the tour.
 */
@RunWith(ParameterizedRobolectricTestRunner::class)
@Config(sdk = [35, 37])
class SizesTest(width: Int, height: Int, textPercent: Int) {
    @get:Rule
    val phone: Phone = Phone()

    private val display: Display = Display(width, height, textPercent / 100f)
    private val window: Rect = Rect(0f, 0f, width.toFloat(), height.toFloat())

    @Test
    fun everyScreenFits() {
        val faults: MutableMap<String, List<String>> = LinkedHashMap()
        phone.launch(display)
        Script("sizes.txt").play(phone, shot = { picture -> faults[picture] = faultsOf(phone.nodes()) })

        assertTrue("sizes.txt has no shot", faults.isNotEmpty())
        val report: List<String> = faults.flatMap { (picture, found) -> found.map { "$picture: $it" } }
        assertTrue(report.joinToString("\n", "On $display:\n"), report.isEmpty())
    }

    private fun faultsOf(nodes: List<SemanticsNode>): List<String> {
        val controls: List<SemanticsNode> = nodes.filter { it.isControl }
        val texts: List<SemanticsNode> = nodes.filter { it.textLayout != null && it.layoutInfo.isPlaced }
        assertTrue("the screen has no controls or no text", controls.isNotEmpty() && texts.isNotEmpty())
        assertTrue("the text scale was ignored", texts.all { it.layoutInfo.density.fontScale == display.textScale })
        val figures: List<SemanticsNode> = nodes.filter { it.tag == "prompt" || it.tag?.startsWith("readout:") == true }
        val fixed: List<SemanticsNode> = controls.filterNot { it.isLine } + figures
        return controls.mapNotNull(::reachFault) + overlaps(fixed) + texts.mapNotNull(::textFault)
    }

    private fun reachFault(control: SemanticsNode): String? {
        val bounds: Rect = control.bounds
        val least: Float = if (control.isTableCard) 32f else 48f
        return when {
            bounds.minDimension < least - ROUNDING -> "is under $least dp"

            // A sheet's lines scroll, and buttons do the same from the thumb zone.
            control.isLine -> null

            !window.holds(bounds) -> "is off the screen"

            !control.isTableCard && bounds.top < display.thumbZoneTop - ROUNDING -> "is above the thumb zone"

            else -> null
        }?.let { "${control.tag} at $bounds $it" }
    }

    private fun overlaps(nodes: List<SemanticsNode>): List<String> {
        val placed: List<Pair<String?, Rect>> = nodes.map { it.tag to it.bounds.deflate(ROUNDING) }
        return placed.flatMapIndexed { index, (tag, bounds) ->
            placed.take(index).filter { it.second.overlaps(bounds) }.map { "$tag overlaps ${it.first}" }
        }
    }

    private fun textFault(node: SemanticsNode): String? {
        val layout: TextLayoutResult = node.textLayout ?: return null
        val text: String = layout.layoutInput.text.text
        val lines: IntRange = 0 until layout.lineCount
        val owner: SemanticsNode = generateSequence(node) { it.parent }.first { it.tag != null }
        val room: Rect = when (owner.tag) {
            "page" -> owner.bounds.translate(0f, -phone.scrolled() / node.layoutInfo.density.density)
                .copy(bottom = Float.MAX_VALUE)

            else -> owner.bounds
        }
        return when {
            layout.didOverflowHeight -> "is cut off below"

            lines.any {
                layout.getLineRight(it) - layout.getLineLeft(it) > node.size.width + 1
            } -> "is cut off at the side"

            !room.holds(node.bounds) -> "runs out of ${owner.tag}"

            lines.drop(1).map(layout::getLineStart).any { text[it - 1] !in " \n-/" } -> "is broken mid-word"

            else -> null
        }?.let { "\"$text\" $it" }
    }

    private fun Rect.holds(inner: Rect): Boolean = inflate(ROUNDING).intersect(inner) == inner

    companion object {
        @JvmStatic
        @Parameters(name = "{0}x{1} at {2}%")
        fun displays(): List<Array<Any>> = listOf(360 to 640, 360 to 780, 412 to 915).flatMap { (width, height) ->
            listOf(100, 200).map { percent -> arrayOf<Any>(width, height, percent) }
        }
    }
}
