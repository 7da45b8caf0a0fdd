package app.fleadevil

import android.app.backup.BackupAgent
import android.app.backup.BackupDataInput
import android.app.backup.BackupDataOutput
import android.app.backup.FullBackupDataOutput
import android.os.ParcelFileDescriptor
import java.io.File

/** Room for the archive's own headers and padding. */
private const val WRAPPING_BYTES: Long = 64 * 1024

/**
 * Android backs up nothing of an app that is over its quota. So when the files named in `res/xml`
 * don't fit, this sends only the journal, from which the core rebuilds the history.
 */
class GamesBackup : BackupAgent() {
    override fun onFullBackup(data: FullBackupDataOutput) {
        val journal: File = games.resolve("journal.txt")
        val whole: Long = journal.length() + games.resolve("games.redb").length() + WRAPPING_BYTES
        // A negative quota is one that isn't known.
        if (data.quota in 0..<whole) fullBackupFile(journal, data) else super.onFullBackup(data)
    }

    // These two are for key-value backup, which the manifest turns off.
    override fun onBackup(old: ParcelFileDescriptor?, data: BackupDataOutput?, new: ParcelFileDescriptor?): Unit = Unit

    override fun onRestore(data: BackupDataInput?, appVersionCode: Int, new: ParcelFileDescriptor?): Unit = Unit
}
