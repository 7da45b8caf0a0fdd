import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

/// The real shell, core and database, with no pixels, and a clock and timers that move only when told.
@MainActor
final class Phone {
    /// The `tests` folder that every language shares.
    static let shared = (0..<6).reduce(URL(fileURLWithPath: #filePath)) { url, _ in url.deletingLastPathComponent() }
        .appendingPathComponent("tests")

    static let small = window(360, 780, top: 24, bottom: 24)

    static func window(_ width: CGFloat, _ height: CGFloat, top: CGFloat, bottom: CGFloat, text: CGFloat = 1)
        -> Viewport
    {
        let safe = CGSize(width: width, height: height - top - bottom)
        return Viewport(safeArea: safe, left: 0, top: top, right: 0, bottom: bottom, textScale: text)
    }

    let home = FileManager.default.temporaryDirectory.appendingPathComponent("fleadevil-" + UUID().uuidString)
    let worker = Worker.inOrder()
    let copier = Worker.sideBySide()
    let calls = Calls()
    var now: Int64 = 1_767_268_800_000
    var locale = PhoneLocale(languages: ["en"], hasTwelveHours: false, firstWeekday: 2)
    var utcOffset: Int32 = 0
    var logged: [String] = []
    var surroundings = Surroundings(isDark: true, reducesMotion: false, hasVoiceOver: false)
    var played: [Data] = []
    private(set) var shell: Shell!
    private let window: Viewport
    private var timers: [UUID: AsyncStream<Void>.Continuation] = [:]

    var runningTimers: Int { timers.count }
    var games: URL { home.appendingPathComponent("games") }
    var inbox: URL { home.appendingPathComponent("Inbox") }
    var screen: Screen { get throws { try XCTUnwrap(shell.screen, shell.trouble ?? "no screen") } }
    var top: Layer { get throws { try XCTUnwrap(shell.navigation.layers.last) } }
    var table: CoreTable { get throws { try XCTUnwrap(screen.table) } }
    var selected: PlacedCard { get throws { try XCTUnwrap(table.cards.first { $0.mark == .selected }) } }

    /// Nothing is open until `launch`.
    init(window: Viewport = small) throws {
        self.window = window
        try FileManager.default.createDirectory(at: home, withIntermediateDirectories: true)
        shell = makeShell()
    }

    deinit {
        try? FileManager.default.removeItem(at: home)
    }

    /// A fresh install, after these taps.
    static func after(_ tags: String = "", window: Viewport = small) async throws -> Phone {
        let phone = try Phone(window: window)
        await phone.launch()
        try await phone.taps(tags)
        return phone
    }

    /// Deal 1 of Flea Devil, with its Lot parked.
    static func atMarket() async throws -> Phone {
        try await after("right-hand menu pick-deal digit-1 deal main")
    }

    func makeShell() -> Shell {
        let time = Time(
            now: { [weak self] in self?.now ?? 0 }, utcOffset: { [weak self] in self?.utcOffset ?? 0 },
            locale: { [weak self] in self?.locale ?? .current },
            sleep: { [weak self] _ in
                let (rung, timer) = AsyncStream<Void>.makeStream()
                let id = UUID()
                self?.timers[id] = timer
                for await _ in rung {}
                self?.timers[id] = nil
            })
        return Shell(
            launch: Launch(folder: games, seed: 1, inbox: inbox), time: time, worker: worker, copier: copier,
            speaker: { [weak self] in self?.played.append($0) }, log: { [weak self] in self?.logged.append($0) },
            core: calls.core)
    }

    /// In the order that SwiftUI does it.
    func launch() async {
        shell.open()
        shell.resize(to: window)
        shell.adapt(to: surroundings)
        shell.setActive(true)
        await settle()
    }

    func restart() async {
        shell.setActive(false)
        shell.close()
        await settle()
        shell = makeShell()
        await launch()
    }

    /// Waits until the worker is idle and its results are shown. A result may set it one more job.
    func settle(withCopies: Bool = true) async {
        for _ in 0..<3 {
            if withCopies {
                await withCheckedContinuation { done in
                    copier.queue.async(flags: .barrier) { DispatchQueue.main.async { done.resume() } }
                }
            }
            await withCheckedContinuation { done in
                worker.run {
                } then: { _ in
                    done.resume()
                }
            }
        }
    }

    /// Lets every timer that is set run out.
    func ring() async {
        await settle()
        let ringing = timers
        for timer in ringing.values { timer.finish() }
        // A timer wakes on another thread, which a busy machine can hold back.
        while ringing.keys.contains(where: timers.keys.contains) { await settle() }
        await settle()
    }

    /// Runs the shell's timers until the core stops asking to be woken, or leaves the screen of this name.
    func wait(on name: String? = nil) async throws {
        // The limit only turns a hang into a failure.
        let limit = Date(timeIntervalSinceNow: 300)
        while try screen.wakeIn != nil && screen.name == name ?? screen.name {
            _ = try XCTUnwrap(Date() < limit ? true : nil, "the core never stops asking to be woken")
            try await Task.sleep(for: .milliseconds(5))
            await ring()
        }
    }

    func says(_ words: String) -> Bool {
        shell.reading.stops.contains { $0.label.contains(words) }
    }

    /// A page's lines are found as the UI tests find them.
    func token(_ tag: String) throws -> String {
        let screen = try screen
        if let aim = LineAim.all(in: shell.aims(from: "lines"))[tag] {
            let id = String(aim.control.trimmingPrefix("options:"))
            let stop = try XCTUnwrap(shell.reading[.line(id)], "VoiceOver skips \(id)")
            let options = try top.contents.lines.first { $0.id == id }?.options
            return try XCTUnwrap(aim.option == nil ? stop.token : options?.first { $0.label == aim.option }?.token, tag)
        }
        var targets: [(String, String?)] = screen.buttons.map { ($0.id, $0.token) }
        targets += (screen.table?.cards ?? []).filter(\.isTarget).map { ("card:" + $0.id, $0.token) }
        targets += (screen.table?.hand?.cards ?? []).filter(\.isTarget).map { ("hand:" + $0.id, $0.token) }
        return try XCTUnwrap(targets.first { $0.0 == tag }?.1, "\(screen.name) has no \(tag)")
    }

    func taps(_ tags: String) async throws {
        for tag in tags.split(separator: " ") { try await perform(.tap(String(tag))) }
    }

    func perform(_ step: Script.Step) async throws {
        switch step {
        case .see(let name):
            XCTAssertEqual(try screen.name, name)
        case .shot:
            break
        case .tap(let tag) where tag.hasPrefix("place:"):
            await touch(try stroke(from: "place", to: String(tag.dropFirst("place:".count))).end)
        case .tap(let tag) where tag.hasPrefix("readout:"):
            await touch(try XCTUnwrap(table.readouts.first { "readout:" + $0.id == tag }, tag).frame.rect.centre)
        case .drag(let card, let place):
            await letGo(at: try carry(card, to: place))
        case .browse(let across, let down):
            try await browse(across: across, down: down)
        case .tap(let tag):
            // A finger would end the last move's motion, and so bring the page that follows it.
            if stage.isEnding { stage.finish() }
            now += 1000
            shell.send(.tap(token: try token(tag)))
            await settle()
        case .wait:
            now += 1000
            try await wait()
        case .interrupt:
            now += 1000
            await restart()
        }
    }

    func play(_ name: String) async throws {
        for step in try Self.script(name).steps { try await perform(step) }
    }

    static func script(_ name: String) throws -> Script {
        try Script(contentsOf: shared.appendingPathComponent("scripts/\(name).txt"))
    }
}

extension Shell {
    /// What VoiceOver is given of the top layer.
    var reading: Reading { navigation.layers.last?.reading ?? Reading() }
}

extension Typesetter {
    /// Linux has no system font, so every character is this share of its size wide.
    static func even(textScale: CGFloat = 1) -> Typesetter {
        Typesetter(textScale: textScale) { text, size, _ in CGFloat(text.count) * size * 0.5 }
    }
}
