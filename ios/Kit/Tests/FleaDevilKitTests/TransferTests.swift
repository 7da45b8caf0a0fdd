import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

/// Export and import through the real core. The tests stand where the system's pickers would.
final class TransferTests: XCTestCase, @unchecked Sendable {
    @MainActor
    func testANewPhoneCarriesOnWhereTheOldOneStopped() async throws {
        let old = try await Phone.after()
        try await old.play("fly-win")
        try await old.taps("next slot-1 slot-2")
        let cards = try old.table.cards
        try await old.taps("menu history transfer export")
        try await old.wait()
        XCTAssert(old.shell.errands.isSaving)
        let export = try XCTUnwrap(old.shell.errands.export)
        XCTAssertEqual(export.name, "flea-devil-2026-01-01.txt")
        let file = old.home.appendingPathComponent(export.name)
        try export.contents.write(to: file)
        old.shell.errands.saved(.success(file))
        await old.settle()
        XCTAssertEqual(try old.screen.title, "Exported")
        XCTAssertNil(try old.screen.errand)

        let new = try await Phone.after("transfer")
        try await new.pick(file)
        XCTAssert(try new.says("Added"))
        try await new.taps("back")
        XCTAssertEqual(try new.table.cards, cards)
    }

    @MainActor
    func testAFileThatIsNoExportIsRefusedAndTheGameIsKept() async throws {
        let phone = try await Phone.atMarket()
        let cards = try phone.table.cards
        let file = phone.home.appendingPathComponent("shopping.txt")
        try Data("eggs\nmilk\n".utf8).write(to: file)
        try await phone.taps("menu history transfer")
        try await phone.pick(file)
        XCTAssertEqual(try phone.screen.title, "Not imported")
        try await phone.pick(phone.home.appendingPathComponent("gone.txt"))
        XCTAssert(try phone.says("could not be copied"))
        await phone.restart()
        XCTAssertEqual(try phone.table.cards.map(\.id), cards.map(\.id))
    }

    @MainActor
    func testAPickerSurvivesARotationAndCanBeCancelledAndAskedForAgain() async throws {
        let phone = try await Phone.after("transfer import")
        phone.shell.resize(to: Phone.window(780, 360, top: 0, bottom: 21))
        XCTAssert(phone.shell.errands.isOpening)
        phone.shell.errands.cancelled()
        await phone.settle()
        XCTAssertNil(try phone.screen.errand)
        XCTAssertFalse(phone.shell.errands.isOpening)
        try await phone.taps("import")
        XCTAssert(phone.shell.errands.isOpening)
    }
}

extension Phone {
    fileprivate func pick(_ file: URL) async throws {
        try await taps("import")
        XCTAssert(shell.errands.isOpening)
        shell.errands.isOpening = false
        shell.errands.picked(.success([file])) { try $1($0) }
        await settle()
        try await wait()
    }

    fileprivate func says(_ words: String) throws -> Bool {
        try "\(screen.page?.blocks ?? []) \(screen.prompt?.text ?? "")".contains(words)
    }
}
