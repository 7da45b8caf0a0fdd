import FleaDevilCore
import Foundation

extension Column {
    /// The plot and its ticks, without its title and caption.
    public func chart(_ plot: Plot) -> Painting {
        // Larger ticks would crowd out the plot, and VoiceOver says the whole block.
        let size: CGFloat = 11 * min(theme.typesetter.textScale, 1.5)
        let line: CGFloat = size * Typesetter.lineHeight
        let gap: CGFloat = 6
        func style(_ tick: Tick) -> Passage { Passage(tick.text, size, theme.muted) }
        func breadth(_ tick: Tick) -> CGFloat { min(width / 2, theme.typesetter.width(of: tick.text, in: style(tick))) }

        let left: CGFloat = plot.up.map { breadth($0) + gap }.max() ?? 0
        let area: CGRect = CGRect(x: left, y: line / 2, width: width - left, height: 140)
        func place(_ x: Float, _ y: Float) -> CGPoint {
            CGPoint(area.minX + CGFloat(x) * area.width, area.minY + CGFloat(y) * area.height)
        }

        var daubs: [Daub] = []
        for tick in plot.up {
            let start: CGPoint = place(0, tick.at)
            daubs += Daub.trail([start, place(1, tick.at)], width: 1, theme.muted.faded(0.2))
            let centre: CGPoint = CGPoint(left - gap - breadth(tick) / 2, start.y)
            daubs.append(.text(style(tick), centre: centre, maxWidth: breadth(tick)))
        }
        for bar in plot.bars {
            let share: CGRect = bar.frame.rect
            let size: CGSize = CGSize(width: share.width * area.width, height: share.height * area.height)
            let rect: CGRect = CGRect(origin: place(bar.frame.x, bar.frame.y), size: size)
            daubs.append(.plate(rect, min(2.5, rect.shortSide / 2), Ink(argb: bar.colour)))
        }
        for trail in plot.lines {
            let points: [CGPoint] = trail.points.map { place($0.x, $0.y) }
            daubs += Daub.trail(points, width: CGFloat(trail.width), Ink(argb: trail.colour))
        }
        for tick in plot.across {
            let half: CGFloat = breadth(tick) / 2
            let centre: CGPoint = CGPoint(place(tick.at, 1).x.clamped(half, width - half), area.maxY + gap + line / 2)
            daubs.append(.text(style(tick), centre: centre, maxWidth: breadth(tick)))
        }
        let height: CGFloat = area.maxY + (plot.across.isEmpty ? line / 2 : gap + line)
        return Painting(frame: CGRect(x: 0, y: 0, width: width, height: height), overhang: 8, daubs: daubs)
    }
}
