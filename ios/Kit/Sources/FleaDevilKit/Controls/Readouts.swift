import FleaDevilCore
import Foundation

public struct ReadoutFace: Equatable, Sendable {
    public static let gap: CGFloat = 6

    public let plate: Painting
    public let padding: CGFloat
    public let picture: Painting?
    public let text: TextBlock
}

extension Readout {
    public func face(_ theme: Theme) -> ReadoutFace {
        let bounds: CGRect = frame.bounds
        let padding: CGFloat = plate == 0 ? 0 : align == .centre ? 2 : 8
        let alone: Bool = value.isEmpty && caption.isEmpty
        let side: CGFloat = alone ? bounds.shortSide : min(bounds.height * 0.8, bounds.width * 0.3, 32)
        let width: CGFloat = bounds.width - 2 * padding - (picture.isEmpty ? 0 : side + ReadoutFace.gap)
        let passages: [Passage] = [
            Passage(value, CGFloat(size), Ink(argb: ink), .bold), Passage(caption, 12, theme.muted),
        ]
        return ReadoutFace(
            plate: Painting(frame: bounds, daubs: plate == 0 ? [] : [.plate(bounds, 9, Ink(argb: plate))]),
            padding: padding,
            picture: Painting.picture(picture, side: side, Ink(argb: ink)),
            text: theme.typesetter.fit(passages, align, width: width, height: bounds.height - (plate == 0 ? 0 : 4)))
    }
}

extension Prompt {
    public func fitted(_ theme: Theme) -> TextBlock {
        let passage: Passage = Passage(text, 14, Ink(argb: ink), urgent ? .medium : .regular)
        return theme.typesetter.fit([passage], .centre, width: frame.rect.width, height: frame.rect.height)
    }
}
