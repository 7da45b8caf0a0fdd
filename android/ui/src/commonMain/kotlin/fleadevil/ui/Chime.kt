package fleadevil.ui

import fleadevil.core.sound
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.flow.mapNotNull
import kotlinx.coroutines.launch

private const val HEADER_BYTES: Int = 44

/** Wireless earphones can be this far behind. */
private const val LAG_MILLIS: Long = 500

/** One of the core's sounds, as 16-bit mono [samples], low byte first. */
class Chime(val samples: ByteArray) {
    /** How long after its start it has surely been heard. */
    val millis: Long = samples.size / 2 * 1_000L / RATE + LAG_MILLIS

    companion object {
        const val RATE: Int = 22_050
    }
}

/** Gives each of the screens' sounds to [play]. None waits for the one before, or for the UI thread. */
fun CoroutineScope.playSounds(shell: Shell, play: suspend (Chime) -> Unit) {
    val chimes: MutableMap<String, Chime> = HashMap()
    launch(start = CoroutineStart.UNDISPATCHED) {
        shell.cues.mapNotNull { it.sound }.collect { name ->
            val chime: Chime = chimes.getOrPut(name) { sound(name).run { Chime(copyOfRange(HEADER_BYTES, size)) } }
            if (chime.samples.isNotEmpty()) launch { play(chime) }
        }
    }
}
