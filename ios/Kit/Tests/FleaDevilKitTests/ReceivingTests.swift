import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

final class ReceivingTests: XCTestCase, @unchecked Sendable {
    private let record = "game: fly\nnumber: 1\nstock t3\n"

    @MainActor
    func testARecordIsPasted() async throws {
        let phone = try await Phone.after("right-hand menu extras")
        phone.clipboard = record
        try await phone.taps("paste")
        XCTAssertEqual(try phone.screen.title, "A round of Fly")
        XCTAssertNil(try phone.screen.errand)
    }

    @MainActor
    func testAFileThatLaunchesTheAppWaitsForTheCore() async throws {
        let phone = try Phone()
        let file = phone.home.appendingPathComponent("round.txt")
        try Data(record.utf8).write(to: file)
        phone.shell.errands.receive(file) { try $1($0) }
        await phone.settle()
        await phone.launch()
        XCTAssertEqual(try phone.screen.title, "A round of Fly")
    }
}
