package app.fleadevil

import android.app.Application
import fleadevil.ui.Shell
import java.io.File

/** Owns the core, which is opened once for each process and so outlives every activity. */
open class FleaDevilApplication : Application() {
    lateinit var shell: Shell
        protected set

    /** The backup rules in `res/xml` name this folder. */
    protected val games: File get() = filesDir.resolve("games")

    override fun onCreate() {
        super.onCreate()
        shell = createShell().apply { open() }
    }

    protected open fun createShell(): Shell = Shell(games)
}
