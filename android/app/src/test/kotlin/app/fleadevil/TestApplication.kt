package app.fleadevil

import fleadevil.ui.Shell
import java.io.File
import java.util.concurrent.CountDownLatch
import java.util.concurrent.ExecutorService
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import java.util.concurrent.atomic.AtomicLong

/** The real app, with fixed deals and a clock that never makes two taps look like a double tap. */
class TestApplication : FleaDevilApplication() {
    private val time: AtomicLong = AtomicLong(START)
    private lateinit var worker: ExecutorService

    override fun createShell(): Shell {
        worker = Executors.newSingleThreadExecutor()
        return Shell(games, SEED, clock = { time.addAndGet(STEP) }, worker)
    }

    override fun onTerminate() {
        shell.close()
        super.onTerminate()
    }

    /** Waits until the core has dealt with all that it was sent. */
    fun awaitCore() {
        worker.submit {}.get(1, TimeUnit.MINUTES)
    }

    /** Holds up the thread that writes, as a slow disk would. */
    fun whileTheDiskIsBusy(meanwhile: () -> Unit) {
        val free = CountDownLatch(1)
        worker.execute(free::await)
        try {
            meanwhile()
        } finally {
            free.countDown()
        }
    }

    /** The files as they are now, with the core still open: all that a killed process leaves behind. */
    fun copyOfFiles(): File = cacheDir.resolve("killed").also {
        it.deleteRecursively()
        games.copyRecursively(it)
    }

    /** Starts again as a new process would, once [prepare] has had its way with the games' folder. */
    fun restart(prepare: (File) -> Unit) {
        shell.close()
        prepare(games)
        shell = createShell().apply { open() }
    }

    private companion object {
        const val SEED: Long = 1
        const val START: Long = 1_800_000_000_000
        const val STEP: Long = 1_000
    }
}
