package app.fleadevil

import android.graphics.Color
import android.os.Bundle
import android.view.HapticFeedbackConstants
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.BackHandler
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.LaunchedEffect
import fleadevil.core.Action
import fleadevil.core.Haptic
import fleadevil.ui.FleaDevil
import fleadevil.ui.Shell

/** The only activity. It holds no state, so it can be destroyed at any moment. */
class MainActivity : ComponentActivity() {
    private val shell: Shell get() = (application as FleaDevilApplication).shell

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        val lightIcons: SystemBarStyle = SystemBarStyle.dark(Color.TRANSPARENT)
        enableEdgeToEdge(statusBarStyle = lightIcons, navigationBarStyle = lightIcons)
        setContent {
            BackHandler(enabled = shell.screen?.takesBack == true) { shell.send(Action.Back) }
            LaunchedEffect(Unit) { shell.haptics.collect(::play) }
            FleaDevil(shell)
        }
    }

    override fun onStop() {
        shell.send(Action.Pause)
        super.onStop()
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
