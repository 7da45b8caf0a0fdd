import Foundation
import XCTest

/// Launches the real app in a simulator, and plays the shared scripts by touch.
final class PlayTests: XCTestCase {
    @MainActor
    func testFlyIsWonAcrossARestart() throws {
        try play("fly-win", on: launch())
    }

    @MainActor
    func testEveryKindOfScreenIsReached() throws {
        try play("sizes", on: launch())
    }

    @MainActor
    func testASwipeFromTheEdgeClosesTheMenu() throws {
        let app = launch()
        try tap("right-hand", on: app)
        try tap("menu", on: app)
        _ = try find("screen:menu", on: app)
        let edge = app.coordinate(withNormalizedOffset: CGVector(dx: 0.01, dy: 0.3))
        edge.press(forDuration: 0.1, thenDragTo: app.coordinate(withNormalizedOffset: CGVector(dx: 0.7, dy: 0.3)))
        XCTAssertFalse(try find("card:7H", on: app).label.isEmpty, "VoiceOver has nothing to say for a card")
    }

    @MainActor
    func testALongPressOpensARuleAndATapStillPlays() throws {
        let app = launch()
        for tag in ["right-hand", "menu", "pick-deal", "digit-1", "deal"] { try tap(tag, on: app) }
        let parking = try find("main", on: app).label
        try centre(of: "main", on: app).press(forDuration: 1)
        _ = try find("screen:rules", on: app)
        try tap("back", on: app)
        XCTAssertEqual(try find("main", on: app).label, parking, "the long press played the move too")
        try tap("main", on: app)
        XCTAssertNotEqual(try find("main", on: app).label, parking, "the tap was swallowed")
    }

    @MainActor
    private func launch() -> XCUIApplication {
        let app = XCUIApplication()
        app.launchEnvironment = ["FLEADEVIL_FOLDER": UUID().uuidString, "FLEADEVIL_SEED": "1"]
        app.launch()
        return app
    }

    @MainActor
    private func play(_ name: String, on app: XCUIApplication) throws {
        let file = Bundle(for: PlayTests.self).url(forResource: name, withExtension: "txt", subdirectory: "scripts")
        for step in try Script(contentsOf: XCTUnwrap(file)).steps {
            switch step {
            case .tap(let tag):
                try tap(tag, on: app)
            case .see(let screen):
                _ = try find("screen:" + screen, on: app)
            case .shot(let picture):
                let attachment = XCTAttachment(screenshot: app.screenshot())
                attachment.name = picture
                attachment.lifetime = .keepAlways
                add(attachment)
            case .wait:
                // The app wakes itself, and nothing on screen says when it has stopped.
                Thread.sleep(forTimeInterval: 5)
            case .interrupt:
                app.terminate()
                app.launch()
            }
        }
    }

    @MainActor
    private func tap(_ tag: String, on app: XCUIApplication) throws {
        try centre(of: tag, on: app).tap()
        // The core takes two taps within 300 ms for a double tap.
        Thread.sleep(forTimeInterval: 0.35)
    }

    @MainActor
    private func centre(of tag: String, on app: XCUIApplication) throws -> XCUICoordinate {
        try find(tag, on: app).coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5))
    }

    @MainActor
    private func find(_ tag: String, on app: XCUIApplication) throws -> XCUIElement {
        let element = app.descendants(matching: .any).matching(identifier: tag).firstMatch
        return try XCTUnwrap(element.waitForExistence(timeout: 20) ? element : nil, "\(tag) is not on screen")
    }
}
