package fleadevil.ui

import fleadevil.core.Action
import fleadevil.core.Errand
import java.io.File
import java.io.InputStream
import java.io.OutputStream

// What is left of an errand once the player has picked a file. They run under `Shell.answer`.

/** The source is opened first, so that a file of the player's isn't emptied for nothing. */
fun Errand.SaveFile.copyTo(open: () -> OutputStream): Action {
    File(from).inputStream().use { source -> open().use(source::copyTo) }
    return Action.FileSaved
}

/** [knownSize] is null for a file that can only be measured by reading it. */
fun Errand.OpenFile.copyFrom(knownSize: Long?, open: () -> InputStream): Action {
    if (knownSize != null && knownSize > limit) return Action.FileOpened(knownSize)
    val copy = File(to)
    try {
        return Action.FileOpened(open().use { source -> copy.outputStream().use { source.copyPast(limit, it) } })
    } catch (failure: Exception) {
        // The disk may be full, and half a file is of no use.
        copy.delete()
        throw failure
    }
}

/** Copies to the end, or until just past [limit], and returns the count of bytes. */
fun InputStream.copyPast(limit: Long, target: OutputStream): Long {
    val buffer = ByteArray(DEFAULT_BUFFER_SIZE)
    var copied: Long = 0
    while (copied <= limit) {
        val count: Int = read(buffer)
        if (count < 0) break
        target.write(buffer, 0, count)
        copied += count
    }
    return copied
}
