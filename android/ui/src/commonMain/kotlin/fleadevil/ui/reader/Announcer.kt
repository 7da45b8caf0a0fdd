package fleadevil.ui.reader

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusManager
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.InputModeManager
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import fleadevil.ui.Cue
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow

/** Long enough for a change to be drawn, and told to the screen reader, before the next. */
private const val STEP_MILLIS: Long = 150

/** By then the screen reader has the words, which would otherwise stay as a stale stop. */
private const val LINGER_MILLIS: Long = 2_000

/** Two live regions take turns, since TalkBack ignores one that repeats itself or changes too often. */
private const val REGIONS: Int = 2

private data class News(val region: Int, val words: String?)

/** Moves a screen reader and tells it the news, in that order, because a move cuts speech short. */
@Composable
internal fun Announcer(cues: Flow<Cue>) {
    val cards: CardFocus = LocalCardFocus.current
    val focus: FocusManager = LocalFocusManager.current
    val input: InputModeManager = LocalInputModeManager.current
    var news: News by remember { mutableStateOf(News(region = 0, words = null)) }
    LaunchedEffect(cues) {
        cues.collect { cue ->
            cue.readerFocus?.let { card ->
                // A swipe leaves the keyboard's focus behind, perhaps on this very card, and only a change is told.
                if (input.inputMode == InputMode.Touch) focus.clearFocus()
                delay(STEP_MILLIS)
                cards.moveTo(card)
            }
            cue.announcement?.let { words ->
                delay(STEP_MILLIS)
                news = News((news.region + 1) % REGIONS, words)
            }
        }
    }
    LaunchedEffect(news) {
        if (news.words == null) return@LaunchedEffect
        delay(LINGER_MILLIS)
        news = news.copy(words = null)
    }
    // In the margin: a region that has no size, or lies under a system bar, counts as unseen.
    Column(Modifier.fillMaxHeight().safeDrawingPadding(), Arrangement.Center) {
        repeat(REGIONS) { region -> LiveRegion(news.words.takeIf { news.region == region }) }
    }
}

@Composable
private fun LiveRegion(words: String?) {
    Spacer(
        Modifier.size(1.dp).readIn(Part.News).semantics {
            liveRegion = LiveRegionMode.Polite
            if (words != null) contentDescription = words
        },
    )
}
