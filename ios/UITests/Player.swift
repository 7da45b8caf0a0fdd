import Foundation
import XCTest

/// A fresh install of the real app in a simulator, played by touch.
@MainActor
struct Player {
    let app: XCUIApplication = XCUIApplication()

    init() {
        app.launchEnvironment = ["FLEADEVIL_FOLDER": UUID().uuidString, "FLEADEVIL_SEED": "1"]
        app.launch()
    }

    /// `onShot` is given the name of each picture, while it is on screen.
    func play(_ name: String, in folder: String? = nil, onShot: (String) throws -> Void) throws {
        let file = Bundle(for: PlayTests.self).url(forResource: name, withExtension: "txt", subdirectory: folder)
        for step in try Script(contentsOf: XCTUnwrap(file)).steps {
            switch step {
            case .tap(let tag):
                try tap(tag)
            case .see(let screen):
                _ = try find("screen:" + screen)
            case .shot(let picture):
                // Cards may still be gliding.
                Thread.sleep(forTimeInterval: 0.5)
                try onShot(picture)
            case .wait:
                // The app wakes itself, and nothing on screen says when it has stopped.
                Thread.sleep(forTimeInterval: 5)
            case .interrupt:
                app.terminate()
                app.launch()
            }
        }
    }

    func screenshot(named name: String) -> XCTAttachment {
        let attachment = XCTAttachment(screenshot: app.screenshot())
        attachment.name = name
        attachment.lifetime = .keepAlways
        return attachment
    }

    func tap(_ tag: String) throws {
        try centre(of: tag).tap()
        // The core takes two taps within 300 ms for a double tap.
        Thread.sleep(forTimeInterval: 0.35)
    }

    func centre(of tag: String) throws -> XCUICoordinate {
        try find(tag).coordinate(withNormalizedOffset: CGVector(dx: 0.5, dy: 0.5))
    }

    func find(_ tag: String) throws -> XCUIElement {
        let element = app.descendants(matching: .any).matching(identifier: tag).firstMatch
        return try XCTUnwrap(element.waitForExistence(timeout: 20) ? element : nil, "\(tag) is not on screen")
    }
}
