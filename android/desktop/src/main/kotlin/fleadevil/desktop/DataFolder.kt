package fleadevil.desktop

import java.io.File

/** Where the window keeps its games: `FLEADEVIL_DATA`, or else a corner of the user's data folder. */
internal fun dataFolder(): File = folderIn("FLEADEVIL_DATA") ?: userData().resolve("fleadevil/desktop")

private fun userData(): File {
    val home = File(System.getProperty("user.home"))
    val system: String = System.getProperty("os.name")
    return when {
        system.startsWith("Windows") -> folderIn("APPDATA") ?: home.resolve("AppData/Roaming")
        system.startsWith("Mac") -> home.resolve("Library/Application Support")
        else -> folderIn("XDG_DATA_HOME") ?: home.resolve(".local/share")
    }
}

private fun folderIn(variable: String): File? = System.getenv(variable)?.takeIf(String::isNotEmpty)?.let(::File)
