import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

/// A player who has only what VoiceOver is given: the stops' labels and actions, and what is said.
@MainActor
final class Listener {
    let phone: Phone

    /// All that VoiceOver was told after the last gesture.
    private(set) var heard: [Speech] = []

    /// The card that VoiceOver was last moved to.
    private var place: Stop.Place?

    init(window: Viewport = Phone.small) async throws {
        phone = try Phone(window: window)
        phone.surroundings = Surroundings(isDark: true, reducesMotion: false, hasVoiceOver: true)
        await phone.launch()
        await listen()
    }

    var stops: [Stop] { phone.shell.reading.stops }
    var focused: Stop { get throws { try XCTUnwrap(place.flatMap { phone.shell.reading[$0] }, "focus is lost") } }

    var announced: String {
        heard.compactMap { if case .announcement(let words) = $0 { words } else { nil } }.joined(separator: " ")
    }

    func stop(_ start: String) throws -> Stop {
        try XCTUnwrap(stops.first { $0.label.hasPrefix(start) }, "no \(start) in \(stops.map(\.label))")
    }

    /// Double taps the controls whose labels start so, one after another.
    func press(_ starts: String...) async throws {
        for start in starts {
            let control = stops.last { $0.token != nil && $0.label.hasPrefix(start) }
            await send(.tap(token: try XCTUnwrap(control?.token, "no \(start) in \(stops.map(\.label))")))
        }
    }

    func act(_ words: String, on stop: Stop) async throws {
        let action = stop.actions.first { $0.label.contains(words) }
        let token = try XCTUnwrap(action?.token, "\(stop.label) has no \(words) in \(stop.actions.map(\.label))")
        await send(.tap(token: token))
    }

    func escape() async throws {
        await send(try XCTUnwrap(phone.shell.reading.escape))
    }

    func send(_ action: Action) async {
        phone.now += 1000
        phone.shell.send(action)
        await listen()
    }

    /// Waits until the voice has nothing more to say.
    func listen() async {
        heard = []
        var last = phone.shell.voice.speech
        while true {
            await phone.ring()
            guard let cue = phone.shell.voice.speech, cue != last else { return }
            last = cue
            heard.append(cue.value)
            if case .focus(let next) = cue.value { place = next }
        }
    }
}
