import FleaDevilCore
import Foundation

/// An sRGB colour, with each part from 0 to 1.
public struct Ink: Equatable, Sendable {
    public let red: Double
    public let green: Double
    public let blue: Double
    public let alpha: Double

    static let black: Ink = Ink(red: 0, green: 0, blue: 0, alpha: 1)
    static let white: Ink = Ink(red: 1, green: 1, blue: 1, alpha: 1)

    public func faded(_ opacity: Double) -> Ink {
        Ink(red: red, green: green, blue: blue, alpha: alpha * opacity)
    }

    func mixed(with other: Ink, _ share: Double) -> Ink {
        func mix(_ part: KeyPath<Ink, Double>) -> Double {
            self[keyPath: part] * (1 - share) + other[keyPath: part] * share
        }
        return Ink(red: mix(\.red), green: mix(\.green), blue: mix(\.blue), alpha: mix(\.alpha))
    }
}

extension Ink {
    init(argb: Int32) {
        func part(_ shift: Int32) -> Double { Double((argb >> shift) & 0xFF) / 255 }
        self.init(red: part(16), green: part(8), blue: part(0), alpha: part(24))
    }
}
