import FleaDevilCore
import FleaDevilKit
import SwiftUI

struct BlockView: View {
    let block: Block
    let index: Int
    let reading: Reading
    let column: Column
    let shell: Shell

    var body: some View {
        let stop: Stop? = reading[.block(index)]
        switch block {
        case .banner(let picture, let title, let subtitle):
            VStack(spacing: 4) {
                if let painting = column.banner(picture: picture) { PaintingView(painting) }
                TextBlockView(column.title(title)).read(as: stop)
                TextBlockView(column.subtitle(subtitle)).read(as: reading[.subtitle(block: index)])
            }
            .frame(width: column.width)
        case .heading(let text):
            TextBlockView(column.heading(text)).read(as: stop).padding(.top, 6)
        case .text(let text):
            TextBlockView(column.prose(text)).read(as: stop)
        case .sheet(let lines):
            SheetView(rows: column.rows(lines, block: index), reading: reading, column: column, shell: shell)
        case .progress(let label, let fraction):
            ProgressBar(label: label, fraction: fraction, column: column).read(as: stop)
        case .cards(let label, let faces, _):
            VStack(alignment: .leading, spacing: 6) {
                TextBlockView(column.caption(label))
                PaintingView(column.cards(faces))
            }
            .read(as: stop)
        case .figures(let figures):
            FiguresView(rows: column.tiles(figures, block: index), reading: reading, column: column, shell: shell)
        case .chart(let plot):
            VStack(alignment: .leading, spacing: 6) {
                TextBlockView(column.label(plot.title))
                PaintingView(column.chart(plot))
                TextBlockView(column.caption(plot.caption))
            }
            .read(as: stop)
        }
    }
}

private struct ProgressBar: View {
    let label: String
    let fraction: Float
    let column: Column

    @State private var hasAppeared: Bool = false

    var body: some View {
        let height: CGFloat = 12
        let filled: CGFloat = hasAppeared || !column.theme.animated ? column.barWidth(fraction, height: height) : 0
        VStack(alignment: .leading, spacing: 6) {
            TextBlockView(column.label(label))
            ZStack(alignment: .leading) {
                Capsule().foregroundStyle(Color(ink: column.theme.button))
                Capsule().foregroundStyle(Color(ink: column.theme.accent)).frame(width: filled)
            }
            .frame(height: height)
            .animation(column.theme.animated ? .easeOut(duration: 0.7) : nil, value: filled)
        }
        .onAppear { hasAppeared = true }
    }
}
