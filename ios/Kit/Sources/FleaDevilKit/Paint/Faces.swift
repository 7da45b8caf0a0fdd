import FleaDevilCore
import Foundation

extension Face {
    /// What is printed on a card that is already drawn.
    func printed(on card: CGRect, cut: Cut) -> [Daub] {
        if rank.isEmpty { return [.picture(portrait, centre: card.centre, side: card.shortSide * 0.9, colour)] }
        if card.width > card.height * 1.25 { return sideBySide(in: card) }
        let roomForPortrait: Bool =
            switch cut {
            case .held: true
            case .tile: card.width >= 58 && card.height >= 72
            }
        return roomForPortrait && !portrait.isEmpty ? withPortrait(in: card) : stacked(in: card)
    }

    private var colour: Ink { Ink(argb: ink) }

    private func sideBySide(in card: CGRect) -> [Daub] {
        let height: CGFloat = min(card.height * 0.62, card.width * 0.32)
        let apart: CGFloat = suit.isEmpty ? 0 : min(card.width * 0.22, height * 0.9)
        let width: CGFloat = min(card.width * 0.44, height * 1.6)
        return [
            .letters(rank, colour, centre: CGPoint(card.midX - apart, card.midY), height: height, maxWidth: width),
            .picture(suit, centre: CGPoint(card.midX + apart * 1.1, card.midY), side: height * 1.12, colour),
        ]
    }

    private func stacked(in card: CGRect) -> [Daub] {
        let height: CGFloat = min(card.height * 0.38, card.width * 0.44)
        let side: CGFloat = suit.isEmpty ? 0 : min(card.height * 0.39, card.width * 0.56)
        let gap: CGFloat = suit.isEmpty ? 0 : card.height * 0.06
        let whole: CGFloat = height + gap + side
        let top: CGFloat = card.midY - whole / 2 + card.height * 0.01
        let upper: CGPoint = CGPoint(card.midX, top + height / 2)
        let lower: CGPoint = CGPoint(card.midX, top + whole - side / 2)
        return [
            .letters(rank, colour, centre: upper, height: height, maxWidth: card.width * 0.78),
            .picture(suit, centre: lower, side: side, colour),
        ]
    }

    private func withPortrait(in card: CGRect) -> [Daub] {
        let corner: CGPoint = CGPoint(card.minX + card.width * 0.04, card.minY + card.height * 0.04)
        let index: CGRect = CGRect(origin: corner, size: CGSize(width: card.width * 0.9, height: card.height * 0.38))
        let centre: CGPoint = CGPoint(card.midX, card.minY + card.height * 0.67)
        let side: CGFloat = min(card.width * 0.86, card.height * 0.58)
        return sideBySide(in: index) + [.picture(portrait, centre: centre, side: side, colour)]
    }
}
