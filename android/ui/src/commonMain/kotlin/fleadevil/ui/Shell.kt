package fleadevil.ui

import androidx.compose.runtime.Stable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import fleadevil.core.Action
import fleadevil.core.App
import fleadevil.core.Haptic
import fleadevil.core.InternalException
import fleadevil.core.Screen
import fleadevil.core.Trouble
import kotlinx.coroutines.channels.BufferOverflow
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableSharedFlow
import java.io.File
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors

/**
 * The adapter between Compose and the core: one observable [screen], and one [send].
 *
 * @param seed fixes the deals.
 * @param worker runs, in order, everything that may wait for the disk.
 */
@Stable
class Shell(
    private val folder: File,
    private val seed: Long? = null,
    private val clock: () -> Long = System::currentTimeMillis,
    private val worker: ExecutorService = Executors.newSingleThreadExecutor(),
) {
    /** Null until the core is open and knows the window's size. */
    var screen: Screen? by mutableStateOf(null)
        private set

    /** Why the core can't go on, in words for the player. [open] tries again. */
    var trouble: String? by mutableStateOf(null)
        private set

    private val pulses: MutableSharedFlow<Haptic> =
        MutableSharedFlow(extraBufferCapacity = 1, onBufferOverflow = BufferOverflow.DROP_OLDEST)

    /** Events, not state, so that a rotation doesn't play the last one again. */
    val haptics: Flow<Haptic> get() = pulses

    @Volatile
    private var core: App? = null
    private var size: Action.Resize? = null

    /** Opens the saved games in the background. */
    fun open(): Unit = worker.execute {
        release()
        reportingTrouble { adopt(App.open(folder.path, clock(), seed)) }
    }

    fun send(action: Action) {
        // Stamped here, so that a slow disk can't make a double tap look like two separate ones.
        val now: Long = clock()
        when (action) {
            is Action.Browse, is Action.Release, is Action.Resize, is Action.Pause -> deliverAtOnce(action, now)
            else -> worker.execute { deliver(action, now) }
        }
    }

    /** Waits for the taps that are queued, then closes the core for good. */
    fun close() {
        worker.submit(::release).get()
        worker.shutdown()
    }

    @Synchronized
    private fun adopt(opened: App) {
        core = opened
        trouble = null
        size?.let { deliver(it, clock()) }
    }

    @Synchronized
    private fun release() {
        core?.close()
        core = null
        screen = null
    }

    @Synchronized
    private fun deliverAtOnce(action: Action, now: Long) {
        if (action is Action.Resize) size = action
        // Without a size, the core would lay out a screen for a window that doesn't exist.
        if (size != null) deliver(action, now)
    }

    private fun deliver(action: Action, now: Long): Unit = reportingTrouble { core?.send(action, now)?.let(::show) }

    @Synchronized
    private fun show(next: Screen) {
        next.haptic?.let(pulses::tryEmit)
        if (next.serial > (screen?.serial ?: Long.MIN_VALUE)) screen = next
    }

    private fun reportingTrouble(call: () -> Unit) {
        try {
            call()
        } catch (failure: Trouble.Failed) {
            trouble = failure.why
        } catch (panic: InternalException) {
            trouble = "The game stopped unexpectedly: ${panic.message}"
        }
    }
}
