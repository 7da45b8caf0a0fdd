import FleaDevilCore
import Foundation

/// A line of a sheet, ready to draw.
public struct SheetRow: Identifiable, Equatable, Sendable {
    public static let margin: CGFloat = 16
    public static let gap: CGFloat = 10

    public struct Rule: Equatable, Sendable {
        public let ink: Ink
        public let thickness: CGFloat
    }

    public let id: LinePlace
    public let line: SheetLine
    public let ruleAbove: Rule?
    public let picture: Painting?
    public let label: TextBlock
    public let value: TextBlock
    public let below: TextBlock

    public var valueWidth: CGFloat { value.width + 1 }
}

/// One of the tiles of a block of figures.
public struct FigureTile: Identifiable, Equatable, Sendable {
    public static let gap: CGFloat = 8
    public static let padding: CGFloat = 10

    public let id: LinePlace
    public let line: SheetLine
    public let width: CGFloat
    public let picture: Painting?
    public let text: TextBlock
}

extension Column {
    /// `block` is the sheet's index in its page.
    public func rows(_ lines: [SheetLine], block: Int) -> [SheetRow] {
        let ink: Ink = theme.ink
        let inner: CGFloat = width - 2 * SheetRow.margin
        let side: CGFloat = 34
        // Large text leaves the detail too narrow a column, so it then goes under the whole line.
        let passagesBeside: Int = theme.typesetter.textScale > 1.4 ? 1 : 2
        return lines.enumerated().map { index, line in
            let figure: Passage = Passage(line.value.keepingPhrases, line.strong ? 22 : 16, ink, .bold)
            let value: TextBlock = theme.typesetter.fit([figure], .right, width: inner / 2)
            let beside: CGFloat = value.width + 1 + SheetRow.gap + (line.picture.isEmpty ? 0 : side + SheetRow.gap)
            let words: [Passage] = [
                Passage(line.label, line.strong ? 17 : 15, ink, line.strong ? .bold : .medium),
                Passage(line.detail.keepingPhrases, 13, theme.faintInk),
            ]
            let strong: Bool = index > 0 && (line.strong || lines[index - 1].strong)
            let rule: SheetRow.Rule = SheetRow.Rule(ink: ink.faded(strong ? 0.7 : 0.12), thickness: strong ? 1.5 : 1)
            return SheetRow(
                id: LinePlace(block: block, line: index), line: line, ruleAbove: index > 0 ? rule : nil,
                picture: Painting.picture(line.picture, side: side, ink),
                label: theme.typesetter.fit(Array(words[..<passagesBeside]), .left, width: inner - beside),
                value: value,
                below: theme.typesetter.fit(Array(words[passagesBeside...]), .left, width: inner))
        }
    }

    /// The torn end of a stallholder's receipt. It is apart from the paper, since a sheet can be very long.
    public func tear(atTop: Bool) -> Painting {
        let depth: CGFloat = 4
        let count: Int = 2 * max(1, Int(width / 11))
        let root: CGFloat = atTop ? depth : 0
        let tip: CGFloat = depth - root
        // It runs a little way under the paper, so that no seam shows.
        let under: CGFloat = atTop ? depth + 1 : -1
        let teeth: [Segment] = (0...count).map { point in
            .line(CGPoint(width * CGFloat(point) / CGFloat(count), point.isMultiple(of: 2) ? root : tip))
        }
        let outline: Outline = .path([.move(CGPoint(0, under))] + teeth + [.line(CGPoint(width, under)), .close])
        let shadow: [Daub] = atTop ? [] : [.moved([.fill(outline, .flat(Ink.black.faded(0.25)))], to: CGPoint(0, 2.5))]
        let frame: CGRect = CGRect(x: 0, y: 0, width: width, height: depth)
        return Painting(frame: frame, overhang: 3, daubs: shadow + [.fill(outline, .flat(theme.paper))])
    }

    /// Two to a row. An odd one has its row to itself.
    public func tiles(_ figures: [SheetLine], block: Int) -> [[FigureTile]] {
        let tiles: [FigureTile] = figures.enumerated().map { index, figure in
            let alone: Bool = index.isMultiple(of: 2) && index == figures.count - 1
            let tileWidth: CGFloat = alone ? width : max(0, width - FigureTile.gap) / 2
            let passages: [Passage] = [
                Passage(figure.value, 26, theme.accent, .heavy), Passage(figure.label, 14, theme.text, .medium),
                Passage(figure.detail, 12, theme.muted),
            ]
            return FigureTile(
                id: LinePlace(block: block, line: index), line: figure, width: tileWidth,
                picture: Painting.picture(figure.picture, side: 24, theme.muted),
                text: theme.typesetter.fit(passages, .centre, width: tileWidth - 2 * FigureTile.padding))
        }
        return stride(from: 0, to: tiles.count, by: 2).map { Array(tiles[$0...].prefix(2)) }
    }
}

extension String {
    /// No line ends between a number and what it counts, or starts with a dot.
    fileprivate var keepingPhrases: String {
        var letters: [Character] = Array(self)
        for at in letters.indices.dropFirst().dropLast() where letters[at] == " " {
            let (before, after): (Character, Character) = (letters[at - 1], letters[at + 1])
            if after == "·" || (before.isNumber && after.isLetter) { letters[at] = "\u{A0}" }
        }
        return String(letters)
    }
}
