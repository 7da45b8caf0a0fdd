// Signatures only, for compiling the UI tests without Apple's SDK. There, XCTest brings these in.

import Foundation
import XCTest

@MainActor
public class XCUIElement {
    public enum ElementType {
        case any
    }

    public var label: String { get }
    public func waitForExistence(timeout: TimeInterval) -> Bool
    public func descendants(matching type: XCUIElement.ElementType) -> XCUIElementQuery
    public func coordinate(withNormalizedOffset normalizedOffset: CGVector) -> XCUICoordinate
    public func screenshot() -> XCUIScreenshot
}

@MainActor
public class XCUIApplication: XCUIElement {
    public init()
    public var launchEnvironment: [String: String]
    public func launch()
    public func terminate()
}

@MainActor
public class XCUIElementQuery {
    public var firstMatch: XCUIElement { get }
    public func matching(identifier: String) -> XCUIElementQuery
}

@MainActor
public class XCUICoordinate {
    public func tap()
    public func press(forDuration duration: TimeInterval)
    public func press(forDuration duration: TimeInterval, thenDragTo otherCoordinate: XCUICoordinate)
}

@MainActor
public class XCUIScreenshot {}

public class XCTAttachment {
    public enum Lifetime {
        case keepAlways
    }

    public init(screenshot: XCUIScreenshot)
    public var name: String?
    public var lifetime: XCTAttachment.Lifetime
}

extension XCTestCase {
    public func add(_ attachment: XCTAttachment)
}

public struct CGVector {
    public init(dx: CGFloat, dy: CGFloat)
}
