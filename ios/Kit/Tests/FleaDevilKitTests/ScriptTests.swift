import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

final class ScriptTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testEveryScriptGivesTheScreensThatRustGot() async throws {
        let files = try FileManager.default.contentsOfDirectory(
            atPath: Phone.shared.appendingPathComponent("scripts").path)
        XCTAssert(Set(files).isSuperset(of: ["flea-devil-win.txt", "fly-win.txt", "tour.txt"]))
        for file in files.sorted() {
            let onFile = try String(contentsOf: Phone.shared.appendingPathComponent("screens/" + file), encoding: .utf8)
            var expected = onFile.split(separator: "\n")[...]
            let phone = try await Phone.after()
            XCTAssertEqual(try phone.screen.summary[...], expected.popFirst(), file)
            for (index, step) in try Phone.script(String(file.dropLast(".txt".count))).steps.enumerated() {
                try await phone.perform(step)
                if case .see = step { continue }
                if case .shot = step { continue }
                let line = try XCTUnwrap(expected.popFirst(), "screens/\(file) is too short")
                if line == "-" { continue }
                let seen = try phone.screen.summary
                guard seen == line else { return XCTFail("\(file), step \(index + 1), \(step): \(seen), not \(line)") }
            }
            XCTAssertEqual(expected, [], file)
        }
    }

    /// The UI tests play these, and can't be run without a Mac.
    @MainActor
    func testTheUITestsScriptsPlayAtAnIPhonesSize() async throws {
        for (script, ending) in [("fly-win", "fly-won"), ("sizes", "market")] {
            let phone = try await Phone.after(window: Phone.window(402, 874, top: 62, bottom: 34))
            try await phone.play(script)
            XCTAssertEqual(try phone.screen.name, ending)
        }
    }
}
