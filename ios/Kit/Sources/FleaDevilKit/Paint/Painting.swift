import Foundation

/// A drawing as plain data, so that it can be made and tested where there is no SwiftUI.
public struct Painting: Equatable, Sendable {
    /// The part of its own coordinates that it stands for.
    public let frame: CGRect

    /// How far shadows, rings and pins may reach beyond the frame.
    public var overhang: CGFloat = 0

    /// From back to front.
    public let daubs: [Daub]

    /// All that is drawn on.
    public var canvas: CGRect { frame.grown(by: overhang) }
}

public enum Daub: Equatable, Sendable {
    case fill(Outline, Brush)

    /// Its ends and joins are round, unless it has dashes.
    case line(Outline, Ink, width: CGFloat, dashes: [CGFloat] = [])

    /// One line of text around `centre`, condensed if it is wider than `maxWidth`.
    case text(Passage, centre: CGPoint, maxWidth: CGFloat)

    /// Daubs that are scaled, then turned clockwise, then moved.
    case group([Daub], origin: CGPoint, scale: CGSize, degrees: Double = 0)
}

public enum Outline: Equatable, Sendable {
    case plate(CGRect, corner: CGFloat)
    case path([Segment])
}

public enum Segment: Equatable, Sendable {
    case move(CGPoint)
    case line(CGPoint)
    case quad(CGPoint, end: CGPoint)
    case cubic(CGPoint, CGPoint, end: CGPoint)
    case close
}

public enum Brush: Equatable, Sendable {
    case flat(Ink)
    case shaded(top: Ink, bottom: Ink, over: CGRect)
    case lamp(inner: Ink, outer: Ink, centre: CGPoint, radius: CGFloat)
}

extension Daub {
    static func plate(_ rect: CGRect, _ corner: CGFloat, _ ink: Ink) -> Daub {
        .fill(.plate(rect, corner: corner), .flat(ink))
    }

    static func ring(_ rect: CGRect, _ corner: CGFloat, _ ink: Ink, width: CGFloat) -> Daub {
        .line(.plate(rect, corner: corner), ink, width: width)
    }

    /// The dashes go around a whole number of times, so that no seam shows.
    static func dashedRing(_ rect: CGRect, _ corner: CGFloat, _ ink: Ink, width: CGFloat) -> Daub {
        let saved: CGFloat = (8 - 2 * CGFloat.pi) * corner
        let around: CGFloat = max(8, 2 * (rect.width + rect.height) - saved)
        let pitch: CGFloat = around / (around / 8).rounded()
        return .line(.plate(rect, corner: corner), ink, width: width, dashes: [pitch * 0.6, pitch * 0.4])
    }

    static func disc(_ centre: CGPoint, _ radius: CGFloat, _ ink: Ink) -> Daub {
        .plate(CGRect(origin: centre, size: .zero).grown(by: radius), radius, ink)
    }

    /// A thick line through `points`, or a dot if there is only one.
    static func trail(_ points: [CGPoint], width: CGFloat, _ ink: Ink) -> [Daub] {
        guard let first = points.first else { return [] }
        if points.allSatisfy({ $0 == first }) { return [.disc(first, width / 2, ink)] }
        return [.line(.path([.move(first)] + points.dropFirst().map(Segment.line)), ink, width: width)]
    }

    static func moved(_ daubs: [Daub], to origin: CGPoint) -> Daub {
        .group(daubs, origin: origin, scale: CGSize(width: 1, height: 1))
    }

    /// Capitals and figures that are `height` tall, whatever the player's text size.
    static func letters(_ text: String, _ ink: Ink, centre: CGPoint, height: CGFloat, maxWidth: CGFloat) -> Daub {
        let capHeight: CGFloat = 0.705
        return .text(Passage(text, height / capHeight, ink, .heavy), centre: centre, maxWidth: maxWidth)
    }
}
