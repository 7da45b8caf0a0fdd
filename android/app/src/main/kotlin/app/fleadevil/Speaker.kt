package app.fleadevil

import android.media.AudioAttributes
import android.media.AudioFormat
import android.media.AudioManager
import android.media.AudioTrack
import fleadevil.ui.Chime
import kotlinx.coroutines.delay

/** Mixes a sound into whatever else is playing. It never asks for audio focus, which would stop the radio. */
internal suspend fun AudioManager.play(chime: Chime) {
    // Android silences neither of these for a game, which plays at the media volume.
    if (ringerMode != AudioManager.RINGER_MODE_NORMAL || mode != AudioManager.MODE_NORMAL) return
    val track: AudioTrack = trackFor(chime) ?: return
    try {
        track.write(chime.samples, 0, chime.samples.size)
        track.play()
        delay(chime.millis)
    } catch (_: IllegalStateException) {
        // The output went away, and the game goes on without its sound.
    } finally {
        track.release()
    }
}

/** Null when the phone has no track to spare. */
private fun trackFor(chime: Chime): AudioTrack? = try {
    val attributes: AudioAttributes = AudioAttributes.Builder()
        .setUsage(AudioAttributes.USAGE_GAME)
        .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
        .build()
    val format: AudioFormat = AudioFormat.Builder()
        .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
        .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
        .setSampleRate(Chime.RATE)
        .build()
    AudioTrack.Builder()
        .setAudioAttributes(attributes)
        .setAudioFormat(format)
        .setTransferMode(AudioTrack.MODE_STATIC)
        .setBufferSizeInBytes(chime.samples.size)
        .build()
} catch (_: UnsupportedOperationException) {
    null
}
