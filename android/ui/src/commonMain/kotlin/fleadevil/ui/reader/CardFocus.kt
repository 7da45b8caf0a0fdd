package fleadevil.ui.reader

import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.Stable
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester

/** Compose can't move a screen reader, but TalkBack follows the keyboard's focus, so this moves that. */
@Stable
internal class CardFocus {
    private val requesters: MutableMap<String, FocusRequester> = HashMap()

    fun of(card: String): FocusRequester = requesters.getOrPut(card, ::FocusRequester)

    fun moveTo(card: String) {
        requesters[card]?.requestFocus()
    }
}

/** Goes before a card's `clickable`, which by itself takes no focus on a touch screen. */
internal fun Modifier.focusedBy(requester: FocusRequester): Modifier =
    focusRequester(requester).focusProperties { canFocus = true }

internal val LocalCardFocus: ProvidableCompositionLocal<CardFocus> =
    staticCompositionLocalOf { error("No screen is being shown") }
