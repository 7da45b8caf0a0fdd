import FleaDevilCore
import FleaDevilKit
import SwiftUI

struct BlockView: View {
    let block: Block
    let index: Int
    let column: Column
    let shell: Shell

    var body: some View {
        switch block {
        case .banner(let picture, let title, let subtitle):
            VStack(spacing: 4) {
                if let painting = column.banner(picture: picture) { PaintingView(painting) }
                TextBlockView(column.title(title)).accessibilityAddTraits(.isHeader)
                TextBlockView(column.subtitle(subtitle))
            }
            .frame(width: column.width)
        case .heading(let text):
            TextBlockView(column.heading(text)).accessibilityAddTraits(.isHeader).padding(.top, 6)
        case .text(let text):
            TextBlockView(column.prose(text))
        case .sheet(let lines):
            SheetView(rows: column.rows(lines, block: index), column: column, shell: shell)
        case .progress(let label, let fraction):
            ProgressBar(label: label, fraction: fraction, column: column)
        case .cards(let label, let faces, let spoken):
            VStack(alignment: .leading, spacing: 6) {
                TextBlockView(column.caption(label))
                PaintingView(column.cards(faces))
            }
            .spoken(spoken)
        case .figures(let figures):
            FiguresView(rows: column.tiles(figures), column: column, shell: shell)
        case .chart(let plot):
            VStack(alignment: .leading, spacing: 6) {
                TextBlockView(column.label(plot.title))
                PaintingView(column.chart(plot))
                TextBlockView(column.caption(plot.caption))
            }
            .spoken(plot.spoken)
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
                Capsule().foregroundStyle(Color(ink: column.theme.gold)).frame(width: filled)
            }
            .frame(height: height)
            .animation(column.theme.animated ? .easeOut(duration: 0.7) : nil, value: filled)
        }
        .spoken(label)
        .accessibilityValue(Text(verbatim: Double(fraction).formatted(.percent.precision(.fractionLength(0)))))
        .onAppear { hasAppeared = true }
    }
}
