// What Foundation and Core Graphics have on an iPhone, and lack on Linux.

public enum CGLineCap: Sendable {
    case butt, round
}

public enum CGLineJoin: Sendable {
    case miter, round
}

extension URL {
    public func startAccessingSecurityScopedResource() -> Bool
    public func stopAccessingSecurityScopedResource()
}

public class FileWrapper {
    public init(regularFileWithContents contents: Data)
    public var regularFileContents: Data? { get }
}

public protocol NSFilePresenter {}

public class NSFileCoordinator {
    public struct ReadingOptions: ExpressibleByArrayLiteral {
        public init(arrayLiteral: ReadingOptions...)
    }

    public init(filePresenter filePresenterOrNil: (any NSFilePresenter)?)
    public func coordinate(
        readingItemAt url: URL, options: NSFileCoordinator.ReadingOptions = [],
        error outError: UnsafeMutablePointer<NSError?>?, byAccessor reader: (URL) -> Void)
}

// Unused, but Darwin has these names, so ours must not.
public struct Point {}
public struct Rect {}
public struct Size {}
public struct Style {}
