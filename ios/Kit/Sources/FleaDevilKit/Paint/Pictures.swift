import FleaDevilCore
import Foundation

extension Painting {
    /// One of the core's pictures, in the middle of `frame`.
    static func picture(_ name: String, in frame: CGRect, _ ink: Ink) -> Painting {
        Painting(frame: frame, overhang: 2, daubs: [.picture(name, centre: frame.centre, side: frame.shortSide, ink)])
    }

    /// Nil if there is no name.
    static func picture(_ name: String, side: CGFloat, _ ink: Ink) -> Painting? {
        name.isEmpty ? nil : picture(name, in: CGRect(x: 0, y: 0, width: side, height: side), ink)
    }
}

extension Daub {
    /// Shapes with no colour of their own take `ink`.
    static func picture(_ name: String, centre: CGPoint, side: CGFloat, _ ink: Ink) -> Daub {
        let grid: CGFloat = 100
        let daubs: [Daub] = Gallery.shared.shapes(of: name).map { shape, outline in
            let colour: Ink = shape.colour.map { Ink(argb: $0).faded(ink.alpha) } ?? ink
            return shape.stroke > 0
                ? .line(outline, colour, width: CGFloat(shape.stroke)) : .fill(outline, .flat(colour))
        }
        let origin: CGPoint = CGPoint(centre.x - side / 2, centre.y - side / 2)
        return .group(daubs, origin: origin, scale: CGSize(width: side / grid, height: side / grid))
    }
}

/// A picture never changes, so each is fetched and parsed once. The lock guards `known`.
private final class Gallery: @unchecked Sendable {
    static let shared: Gallery = Gallery()

    private let lock: NSLock = NSLock()
    private var known: [String: [(CoreShape, Outline)]] = [:]

    func shapes(of name: String) -> [(CoreShape, Outline)] {
        lock.lock()
        defer { lock.unlock() }
        if let shapes = known[name] { return shapes }
        // A game can go on without a picture.
        let fetched: [CoreShape] = (try? picture(name: name).shapes) ?? []
        let shapes: [(CoreShape, Outline)] = fetched.map { ($0, .path(segments(of: $0.path))) }
        known[name] = shapes
        return shapes
    }
}

/// Reads the core's path data, which has only the absolute commands `M L Q C Z`.
func segments(of path: String) -> [Segment] {
    var words: ArraySlice<Substring> = path.split(separator: " ")[...]
    func number() -> CGFloat { CGFloat(words.popFirst().flatMap { Double($0) } ?? 0) }
    func point() -> CGPoint { CGPoint(number(), number()) }
    var segments: [Segment] = []
    while let command = words.popFirst() {
        switch command {
        case "M": segments.append(.move(point()))
        case "L": segments.append(.line(point()))
        case "Q": segments.append(.quad(point(), end: point()))
        case "C": segments.append(.cubic(point(), point(), end: point()))
        case "Z": segments.append(.close)
        default: return segments
        }
    }
    return segments
}
