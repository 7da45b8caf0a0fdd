import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// A stallholder's receipt: ruled paper, torn off at both ends.
struct SheetView: View {
    let rows: [SheetRow]
    let reading: Reading
    let column: Column
    let shell: Shell

    var body: some View {
        VStack(spacing: 0) {
            PaintingView(column.tear(atTop: true))
            VStack(spacing: 0) {
                ForEach(rows) { row in
                    VStack(spacing: 0) {
                        if let rule = row.ruleAbove { Color(ink: rule.ink).frame(height: rule.thickness) }
                        LineView(line: row.line, stop: reading[.line(row.id)], theme: column.theme, shell: shell) {
                            content(row)
                        }
                    }
                    .id(row.id)
                }
            }
            .padding(.horizontal, SheetRow.margin)
            .padding(.vertical, 5)
            .background { Color(ink: column.theme.paper) }
            .zIndex(1)
            PaintingView(column.tear(atTop: false))
        }
    }

    private func content(_ row: SheetRow) -> some View {
        VStack(alignment: .leading, spacing: 0) {
            HStack(spacing: SheetRow.gap) {
                if let picture = row.picture { PaintingView(picture) }
                TextBlockView(row.label).frame(maxWidth: .infinity, alignment: .leading)
                TextBlockView(row.value).frame(width: row.valueWidth, alignment: .trailing)
            }
            TextBlockView(row.below)
        }
        .padding(.vertical, 6)
    }
}

/// Tiles, two to a row.
struct FiguresView: View {
    let rows: [[FigureTile]]
    let reading: Reading
    let column: Column
    let shell: Shell

    var body: some View {
        VStack(alignment: .leading, spacing: FigureTile.gap) {
            ForEach(Array(rows.enumerated()), id: \.offset) { _, row in
                HStack(spacing: FigureTile.gap) {
                    ForEach(row) { tile in
                        LineView(line: tile.line, stop: reading[.line(tile.id)], theme: column.theme, shell: shell) {
                            content(tile)
                        }
                        .background {
                            RoundedRectangle(cornerRadius: 12).foregroundStyle(Color(ink: column.theme.tray))
                        }
                    }
                }
                // Makes the tiles of a row as tall as each other.
                .fixedSize(horizontal: false, vertical: true)
            }
        }
    }

    private func content(_ tile: FigureTile) -> some View {
        VStack(spacing: 2) {
            if let picture = tile.picture { PaintingView(picture) }
            TextBlockView(tile.text)
        }
        .padding(FigureTile.padding)
        .frame(width: tile.width)
        .frame(maxHeight: .infinity)
    }
}
