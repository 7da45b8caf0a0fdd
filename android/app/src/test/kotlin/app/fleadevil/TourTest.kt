package app.fleadevil

import android.graphics.Bitmap
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File

/** Draws every screen. Under `cargo xtask screenshots`, it keeps the pictures. */
@RunWith(RobolectricTestRunner::class)
class TourTest {
    @get:Rule
    val phone: Phone = Phone()

    private val folder: File? = System.getProperty("fleadevil.screenshots")?.let(::File)
    private val main: Set<String> = setOf("market", "fly", "history", "stats")
    private val otherDisplays: Map<String, Display> = mapOf(
        "small" to Display(height = 640),
        "large-text" to Display(textScale = 2f),
        "landscape" to Display().turned,
    )

    /** For a page that is too long for any phone. */
    private val tallDisplays: Map<String, Display> = mapOf(
        "whole" to Display(height = 1600),
        "whole-large-text" to Display(height = 2200, textScale = 2f),
    )

    @Test
    fun everyScreenIsDrawn() {
        val seen: MutableSet<String> = HashSet()
        phone.launch()
        Script("tour.txt").play(phone, shot = { name ->
            assertTrue("two shots are named $name", seen.add(name))
            shoot(name)
            if (name in main) shootOnOtherDisplays(name)
        })
        assertTrue("the tour has only $seen", seen.containsAll(main))
    }

    @Test
    fun damageIsToldAndThenPlayGoesOn() {
        phone.launch()
        phone.tap("right-hand")
        val position: Map<String?, String?> = phone.position()
        phone.destroy()
        phone.application.restart { games -> games.resolve("games.redb").writeText("not a database") }
        phone.launch()
        phone.assertShows("damage")
        shoot("damage")
        phone.tap("back")
        assertEquals(position, phone.position())
    }

    private fun shootOnOtherDisplays(name: String) {
        val displays: Map<String, Display> = if (name == "stats") otherDisplays + tallDisplays else otherDisplays
        for ((suffix: String, display: Display) in displays) {
            phone.changeTo(display)
            shoot("$name-$suffix")
        }
        phone.changeTo(Display())
    }

    private fun shoot(name: String) {
        val picture: Bitmap = phone.photograph()
        val pixels = IntArray(picture.width * picture.height)
        picture.getPixels(pixels, 0, picture.width, 0, 0, picture.width, picture.height)
        assertTrue("$name lacks the colour of text", phone.screen.palette.text in pixels)
        folder?.resolve("$name.png")?.outputStream()?.use { picture.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }
}
