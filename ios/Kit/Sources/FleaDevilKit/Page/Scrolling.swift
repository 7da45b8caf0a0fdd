import FleaDevilCore
import Foundation

/// Where a page's content stands, and where `more` takes it.
public struct Scrolling: Equatable, Sendable {
    /// How much of the frame one tap on `more` scrolls. The rest stays in view, to keep the reader's place.
    private static let stride: CGFloat = 0.7

    public let overflows: Bool

    /// Room under the content, so that its last lines can scroll clear of `more`.
    public let footroom: CGFloat

    private let viewport: CGFloat
    private let offset: CGFloat
    private let range: CGFloat

    /// `content` is where the blocks are now, in the window.
    public init(_ page: Page, content: CGRect) {
        let frame: CGRect = page.frame.rect
        viewport = frame.height
        overflows = content.height > viewport + 0.5
        footroom = overflows ? max(0, frame.maxY - page.more.frame.rect.minY) : 0
        offset = frame.minY - content.minY
        range = content.height + footroom - viewport
    }

    public var hidesAbove: Bool { overflows && offset > 1 }
    public var hidesBelow: Bool { overflows && offset < range - 1 }

    /// From 0 at the top to 1 at the end. As an anchor for `scrollTo`, it gives that share of the whole way.
    public var nextStop: CGFloat {
        hidesBelow ? ((offset + viewport * Self.stride) / range).clamped(0, 1) : 0
    }
}

/// Names a line of a sheet, or a tile.
public struct LinePlace: Hashable, Sendable {
    let block: Int
    let line: Int
}

extension Page {
    public var selectedLine: LinePlace? {
        for (index, block) in blocks.enumerated() {
            if case .sheet(let lines) = block, let line = lines.firstIndex(where: \.selected) {
                return LinePlace(block: index, line: line)
            }
        }
        return nil
    }
}
