import FleaDevilCore
import Foundation

/// The core's palette, the player's text size, and whether things may move.
public struct Theme: Equatable, Sendable {
    public let animated: Bool
    let typesetter: Typesetter
    private let palette: Palette

    public init(_ screen: Screen, reduceMotion: Bool, typesetter: Typesetter) {
        animated = screen.animated && !reduceMotion
        palette = screen.palette
        self.typesetter = typesetter
    }

    public var felt: Ink { Ink(argb: palette.felt) }
    public var button: Ink { Ink(argb: palette.button) }
    public var text: Ink { Ink(argb: palette.text) }
    public var gold: Ink { Ink(argb: palette.gold) }
    public var tray: Ink { Ink(argb: palette.tray) }
    var muted: Ink { Ink(argb: palette.muted) }
    var onGold: Ink { Ink(argb: palette.onGold) }
    var awning: Ink { Ink(argb: palette.awning) }
}
