import FleaDevilCore
import Foundation

/// Fetches each of the core's sounds once, and hands it to the speaker.
@MainActor
public final class Sounds {
    public typealias Speaker = @MainActor (_ wav: Data) -> Void

    private let speaker: Speaker
    private var known: [String: Data] = [:]

    init(speaker: @escaping Speaker) {
        self.speaker = speaker
    }

    func play(_ name: String) {
        // A game can go on without a sound.
        guard let wav = known[name] ?? (try? sound(name: name)) else { return }
        known[name] = wav
        speaker(wav)
    }
}
