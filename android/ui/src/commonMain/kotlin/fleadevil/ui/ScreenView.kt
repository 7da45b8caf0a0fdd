package fleadevil.ui

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import fleadevil.core.Action
import fleadevil.core.Backdrop
import fleadevil.core.Button
import fleadevil.core.Frame
import fleadevil.core.Prompt
import fleadevil.core.Screen
import fleadevil.ui.page.Confetti
import fleadevil.ui.page.PageView
import fleadevil.ui.paint.PictureView
import fleadevil.ui.paint.drawAwning
import fleadevil.ui.paint.drawFelt
import fleadevil.ui.paint.drawTray
import fleadevil.ui.reader.Part
import fleadevil.ui.reader.readIn
import fleadevil.ui.reader.saying
import fleadevil.ui.table.HandView
import fleadevil.ui.table.ReadoutView
import fleadevil.ui.table.TableCards
import fleadevil.ui.text.FittedText
import fleadevil.ui.text.Passage

/** One screen, in the layers that the core describes. */
@Composable
internal fun ScreenView(screen: Screen, send: (Action) -> Unit, share: (String) -> Unit) {
    CompositionLocalProvider(LocalTheme provides Theme(screen.palette, screen.animated)) {
        Box(Modifier.fillMaxSize().testTag("screen:${screen.name}").semantics { paneTitle = screen.title }) {
            Felt()
            screen.table?.backdrop?.let { BackdropView(it) }
            (screen.table?.awning ?: screen.page?.awning)?.let { Awning(it) }
            // Another title is another page, which starts at its top.
            screen.page?.let { key(screen.title) { PageView(it, send) } }
            Tray(screen.tray)
            screen.table?.readouts?.forEachIndexed { index, readout ->
                key(readout.id) { ReadoutView(readout, Modifier.readIn(Part.Readouts, index)) }
            }
            screen.table?.let { TableCards(it, send) }
            screen.table?.hand?.let { HandView(it, send) }
            screen.prompt?.let { PromptView(it) }
            for ((index: Int, button: Button) in screen.buttons.withIndex()) {
                key(button.id) {
                    ButtonView(
                        button,
                        onTap = { button.share?.let(share) ?: send(Action.Tap(button.token)) },
                        Modifier.readIn(Part.Buttons, index),
                        onHelp = button.help?.let { token -> { send(Action.Tap(token)) } },
                    )
                }
            }
            if (screen.page?.festive == true && screen.animated) Confetti()
        }
    }
}

@Composable
private fun Felt() {
    val theme: Theme = LocalTheme.current
    Canvas(Modifier.fillMaxSize()) { drawFelt(theme) }
}

@Composable
private fun BackdropView(backdrop: Backdrop) {
    PictureView(backdrop.picture, LocalTheme.current.text, Modifier.at(backdrop.frame).alpha(backdrop.opacity))
}

@Composable
private fun Awning(frame: Frame) {
    val theme: Theme = LocalTheme.current
    Canvas(Modifier.at(frame)) { inDp { drawAwning(it, theme) } }
}

@Composable
private fun Tray(frame: Frame) {
    val theme: Theme = LocalTheme.current
    Canvas(Modifier.at(frame)) { inDp { drawTray(it, theme) } }
}

@Composable
private fun PromptView(prompt: Prompt) {
    FittedText(
        listOf(
            Passage(prompt.text, 14f, Color(prompt.ink), if (prompt.urgent) FontWeight.Medium else FontWeight.Normal),
        ),
        Modifier.at(prompt.frame).testTag("prompt").readIn(Part.Prompt).saying(prompt.text),
    )
}
