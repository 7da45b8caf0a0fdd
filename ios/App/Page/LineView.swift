import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// Gives a sheet's line, or a tile, its tap, its selection and its stop.
struct LineView<Content: View>: View {
    let line: SheetLine
    let stop: Stop?
    let theme: Theme
    let shell: Shell
    @ViewBuilder let content: Content

    var body: some View {
        control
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
            .read(asControl: stop) { shell.send(.tap(token: $0)) }
        } else {
            content.read(as: stop)
        }
    }

    private var wash: some View {
        ZStack {
            RoundedRectangle(cornerRadius: 8).foregroundStyle(Color(ink: theme.wash))
            RoundedRectangle(cornerRadius: 8).stroke(lineWidth: 2).foregroundStyle(Color(ink: theme.washEdge))
        }
        .padding(.horizontal, -8)
    }
}
