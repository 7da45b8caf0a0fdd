package fleadevil.ui

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalLayoutDirection
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import fleadevil.core.Action
import fleadevil.core.Screen
import fleadevil.ui.paint.LocalLettering
import fleadevil.ui.paint.rememberLettering

/** The whole app. It fills the window, under the system's bars. [share] hands text to other apps. */
@Composable
fun FleaDevil(shell: Shell, share: (String) -> Unit, modifier: Modifier = Modifier) {
    // The core's frames are measured from the left, whatever the phone's language.
    CompositionLocalProvider(
        LocalLayoutDirection provides LayoutDirection.Ltr,
        LocalLettering provides rememberLettering(),
    ) {
        BoxWithConstraints(modifier.fillMaxSize().background(BareFelt)) {
            ReportSize(maxWidth, maxHeight, shell::send)
            val trouble: String? = shell.trouble
            val screen: Screen? = shell.screen
            when {
                trouble != null -> TroubleView(trouble, onRetry = shell::open)
                screen != null -> CrossFade(screen) { ScreenView(it, shell::send, share) }
            }
        }
    }
}

@Composable
private fun ReportSize(width: Dp, height: Dp, send: (Action) -> Unit) {
    val insets: PaddingValues = WindowInsets.systemBars.union(WindowInsets.displayCutout).asPaddingValues()
    val resize = Action.Resize(
        width = width.value,
        height = height.value,
        left = insets.calculateLeftPadding(LayoutDirection.Ltr).value,
        top = insets.calculateTopPadding().value,
        right = insets.calculateRightPadding(LayoutDirection.Ltr).value,
        bottom = insets.calculateBottomPadding().value,
        textScale = LocalDensity.current.fontScale,
    )
    DisposableEffect(resize) {
        send(resize)
        onDispose {}
    }
}
