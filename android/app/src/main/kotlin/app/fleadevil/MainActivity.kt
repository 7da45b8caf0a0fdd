package app.fleadevil

import android.content.Intent
import android.graphics.Color
import android.graphics.Rect
import android.os.Bundle
import android.view.HapticFeedbackConstants
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.snapshotFlow
import fleadevil.core.Action
import fleadevil.core.Errand
import fleadevil.core.Frame
import fleadevil.core.Haptic
import fleadevil.ui.FleaDevil
import fleadevil.ui.Shell
import kotlinx.coroutines.flow.filterNotNull
import kotlin.math.roundToInt

/** The only activity. It holds no game, so it can be destroyed at any moment. */
class MainActivity : ComponentActivity() {
    private val shell: Shell get() = (application as FleaDevilApplication).shell
    private lateinit var picker: FilePicker

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        picker = FilePicker(this, shell)
        if (savedInstanceState == null) receive(intent)
        val lightIcons: SystemBarStyle = SystemBarStyle.dark(Color.TRANSPARENT)
        enableEdgeToEdge(statusBarStyle = lightIcons, navigationBarStyle = lightIcons)
        setContent {
            BackHandler(enabled = shell.screen?.takesBack == true) { shell.send(Action.Back) }
            LaunchedEffect(Unit) { shell.haptics.collect(::play) }
            LaunchedEffect(Unit) { snapshotFlow { shell.screen?.errand }.filterNotNull().collect(::start) }
            LaunchedEffect(Unit) { snapshotFlow { shell.screen?.table?.hand?.frame }.collect(::keepGesturesOff) }
            FleaDevil(shell, ::share)
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        receive(intent)
    }

    override fun onStart() {
        super.onStart()
        shell.resume()
    }

    override fun onStop() {
        shell.send(Action.Pause)
        super.onStop()
    }

    override fun onDestroy() {
        if (isFinishing) picker.abandon()
        super.onDestroy()
    }

    private fun receive(intent: Intent) {
        if (intent.bringsText) shell.answer { intent.receive(applicationContext.contentResolver) }
    }

    private fun start(errand: Errand) {
        if (!shell.claim(errand)) return
        if (errand is Errand.Paste) shell.send(Action.Receive(clipboardText())) else picker.start(errand)
    }

    private fun share(text: String) {
        val send: Intent = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        val chooser: Intent = Intent.createChooser(send, null)
        startActivity(chooser.putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, arrayOf(componentName)))
    }

    /** A drag on the hand may start at the screen's edge, where the system would take it for Back. */
    private fun keepGesturesOff(hand: Frame?) {
        fun pixels(dp: Float): Int = (dp * resources.displayMetrics.density).roundToInt()
        window.decorView.systemGestureExclusionRects = listOfNotNull(hand).map {
            Rect(pixels(it.x), pixels(it.y), pixels(it.x + it.width), pixels(it.y + it.height))
        }
    }

    /** A view's feedback needs no permission, and obeys the system's touch-feedback switch. */
    private fun play(haptic: Haptic) {
        window.decorView.performHapticFeedback(
            when (haptic) {
                Haptic.TICK -> HapticFeedbackConstants.CLOCK_TICK
                Haptic.SUCCESS -> HapticFeedbackConstants.CONFIRM
                Haptic.REFUSAL -> HapticFeedbackConstants.REJECT
                else -> HapticFeedbackConstants.VIRTUAL_KEY
            },
        )
    }
}
