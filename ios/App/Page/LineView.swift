import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// Gives a sheet's line, or a tile, its tap, its selection and its spoken label.
struct LineView<Content: View>: View {
    let line: SheetLine
    let theme: Theme
    let shell: Shell
    @ViewBuilder let content: Content

    var body: some View {
        control
            .accessibilityAddTraits(line.selected ? .isSelected : [])
            .background {
                if line.selected { wash }
            }
    }

    @ViewBuilder
    private var control: some View {
        if let token = line.token {
            Button {
                shell.send(.tap(token: token))
            } label: {
                content.frame(minHeight: 48).contentShape(Rectangle())
            }
            .buttonStyle(.plain)
            .accessibilityLabel(Text(verbatim: line.spokenLabel))
        } else {
            content.spoken(line.spokenLabel)
        }
    }

    private var wash: some View {
        ZStack {
            RoundedRectangle(cornerRadius: 8).foregroundStyle(Color(ink: theme.gold.faded(0.35)))
            RoundedRectangle(cornerRadius: 8).stroke(lineWidth: 2).foregroundStyle(Color(ink: theme.felt))
        }
        .padding(.horizontal, -8)
    }
}
