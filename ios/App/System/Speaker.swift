import AVFAudio
import Foundation

/// Plays sounds under whatever else is playing, and not at all when the phone is silenced.
final class Speaker: @unchecked Sendable {
    /// Waking the audio hardware can take several frames. This queue also guards `playing`.
    private let queue: DispatchQueue = DispatchQueue(label: "app.fleadevil.speaker", qos: .userInitiated)

    /// A player stops when nothing holds it.
    private var playing: [AVAudioPlayer] = []

    func play(_ wav: Data) {
        queue.async { try? self.start(wav) }
    }

    private func start(_ wav: Data) throws {
        // The default category stops the radio, and comes back if the system's audio is reset. Better no sound.
        let session: AVAudioSession = AVAudioSession.sharedInstance()
        if session.category != .ambient { try session.setCategory(.ambient, mode: .default) }
        let player: AVAudioPlayer = try AVAudioPlayer(data: wav)
        playing = playing.filter(\.isPlaying) + [player]
        player.play()
    }
}
