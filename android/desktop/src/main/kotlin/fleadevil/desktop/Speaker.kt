package fleadevil.desktop

import fleadevil.ui.Chime
import kotlinx.coroutines.delay
import javax.sound.sampled.AudioFormat
import javax.sound.sampled.AudioSystem
import javax.sound.sampled.LineUnavailableException

/** Signed, and low byte first. */
private val Format: AudioFormat = AudioFormat(Chime.RATE.toFloat(), 16, 1, true, false)

/** Holds the audio device only while the sound lasts. */
internal suspend fun play(chime: Chime) {
    try {
        AudioSystem.getClip().use { clip ->
            clip.open(Format, chime.samples, 0, chime.samples.size)
            clip.start()
            delay(chime.millis)
        }
    } catch (_: LineUnavailableException) {
        // Another program has the device.
    } catch (_: IllegalArgumentException) {
        // There is no device.
    }
}
