import FleaDevilCore
import Foundation

/// The core's palette, the player's text size, and whether things may move.
public struct Theme: Equatable, Sendable {
    public let animated: Bool
    let typesetter: Typesetter
    private let palette: Palette

    public init(_ screen: Screen, typesetter: Typesetter) {
        animated = screen.animated
        palette = screen.palette
        self.typesetter = typesetter
    }

    public var button: Ink { Ink(argb: palette.button) }
    public var text: Ink { Ink(argb: palette.text) }
    public var tray: Ink { Ink(argb: palette.tray) }
    public var accent: Ink { Ink(argb: palette.accent) }
    public var paper: Ink { Ink(argb: palette.paper) }
    var felt: Ink { Ink(argb: palette.felt) }
    var lamp: Ink { Ink(argb: palette.lamp) }
    var muted: Ink { Ink(argb: palette.muted) }
    var faded: Ink { Ink(argb: palette.faded) }
    var gold: Ink { Ink(argb: palette.gold) }
    var onGold: Ink { Ink(argb: palette.onGold) }
    var awning: Ink { Ink(argb: palette.awning) }
    var ink: Ink { Ink(argb: palette.ink) }
    var faintInk: Ink { Ink(argb: palette.faintInk) }

    /// Under a sheet's selected line, and around it.
    public var wash: Ink { gold.faded(0.4) }
    public var washEdge: Ink { gold.mixed(with: onGold, 0.65) }
}
