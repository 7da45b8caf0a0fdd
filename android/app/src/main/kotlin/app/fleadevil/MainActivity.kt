package app.fleadevil

import android.content.Intent
import android.graphics.Rect
import android.os.Bundle
import android.view.HapticFeedbackConstants
import androidx.activity.BackEventCompat
import androidx.activity.ComponentActivity
import androidx.activity.compose.PredictiveBackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.core.view.WindowCompat
import fleadevil.core.Action
import fleadevil.core.Errand
import fleadevil.core.Frame
import fleadevil.core.Haptic
import fleadevil.ui.FleaDevil
import fleadevil.ui.Shell
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.filterNotNull
import kotlinx.coroutines.flow.mapNotNull
import kotlin.math.roundToInt

/** The only activity. It holds no game, so it can be destroyed at any moment. */
class MainActivity : ComponentActivity() {
    private val shell: Shell get() = (application as FleaDevilApplication).shell
    private lateinit var picker: FilePicker
    private var backPull: Float by mutableFloatStateOf(0f)

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        picker = FilePicker(this, shell)
        if (savedInstanceState == null) receive(intent)
        WindowCompat.enableEdgeToEdge(window)
        setContent {
            val system: Action.Adapt = systemSettings()
            val dark: Boolean = shell.screen?.takeIf { shell.trouble == null }?.palette?.dark ?: system.dark
            LaunchedEffect(dark) { suitBarsTo(dark) }
            PredictiveBackHandler(enabled = shell.screen?.takesBack == true, ::followBack)
            LaunchedEffect(Unit) { shell.cues.mapNotNull { it.haptic }.collect(::play) }
            LaunchedEffect(Unit) { snapshotFlow { shell.screen?.errand }.filterNotNull().collect(::start) }
            LaunchedEffect(Unit) { snapshotFlow { shell.screen?.table?.hand?.frame }.collect(::keepGesturesOff) }
            FleaDevil(shell, system, ::share, backPull = { backPull })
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

    private fun suitBarsTo(darkFelt: Boolean) {
        WindowCompat.getInsetsController(window, window.decorView).run {
            isAppearanceLightStatusBars = !darkFelt
            isAppearanceLightNavigationBars = !darkFelt
        }
    }

    /** A gesture that is called off cancels this. */
    private suspend fun followBack(gesture: Flow<BackEventCompat>) {
        try {
            gesture.collect { backPull = if (it.swipeEdge == BackEventCompat.EDGE_RIGHT) -it.progress else it.progress }
            shell.send(Action.Back)
        } finally {
            backPull = 0f
        }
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
