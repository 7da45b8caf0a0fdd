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
    private val tables: Set<String> = setOf("market", "fly")
    private val otherDisplays: Map<String, Display> = mapOf(
        "small" to Display(height = 640),
        "large-text" to Display(textScale = 2f),
        "landscape" to Display().turned,
    )

    @Test
    fun everyScreenIsDrawn() {
        val seen: MutableSet<String> = HashSet()
        phone.launch()
        Script("tour.txt").play(phone, shot = { name ->
            assertTrue("two shots are named $name", seen.add(name))
            shoot(name)
            if (name in tables) shootOnOtherDisplays(name)
        })
        assertTrue("the tour has only $seen", seen.containsAll(tables))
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
        for ((suffix: String, display: Display) in otherDisplays) {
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
