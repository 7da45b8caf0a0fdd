package fleadevil.ui

import fleadevil.core.Haptic
import fleadevil.core.Screen

/** The parts of a screen that happen once, as it arrives. */
data class Cue(val haptic: Haptic?, val sound: String?, val announcement: String?, val readerFocus: String?)

internal val Screen.cue: Cue?
    get() = Cue(haptic, sound, announcement, readerFocus).takeIf { it != Cue(null, null, null, null) }
