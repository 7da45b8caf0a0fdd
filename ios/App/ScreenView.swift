import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// One screen, in the layers that the core describes.
struct ScreenView: View {
    let screen: Screen
    let window: CGRect
    let theme: Theme
    let shell: Shell

    var body: some View {
        ZStack {
            if let table = screen.table {
                stall(table)
            }
            if let page = screen.page {
                PageView(page: page, theme: theme, shell: shell).id(screen.title)
            }
            PaintingView(.tray(screen.tray, theme)).at(screen.tray.rect)
            if screen.takesBack {
                backEdge
            }
            if let table = screen.table {
                TableView(table: table, window: window, theme: theme, shell: shell)
            }
            if let prompt = screen.prompt {
                TextBlockView(prompt.fitted(theme)).accessibilityIdentifier("prompt").at(prompt.frame.rect)
            }
            ForEach(screen.buttons, id: \.id) { button in
                ButtonView(button: button, theme: theme) { shell.send(.tap(token: $0)) }
            }
            if screen.page?.festive == true && theme.animated {
                ConfettiView(window: window, theme: theme)
            }
        }
        .accessibilityElement(children: .contain)
        .accessibilityIdentifier("screen:" + screen.name)
        .accessibilityAction(.escape) {
            if screen.takesBack { shell.send(.back) }
        }
    }

    @ViewBuilder
    private func stall(_ table: CoreTable) -> some View {
        if let backdrop = table.backdrop {
            PaintingView(backdrop.painting(theme)).opacity(Double(backdrop.opacity)).at(backdrop.frame.rect)
        }
        PaintingView(.awning(table.awning, theme)).at(table.awning.rect)
    }

    private var backEdge: some View {
        Color.clear
            .contentShape(Rectangle())
            .gesture(
                DragGesture(minimumDistance: 10).onEnded { drag in
                    if let action = BackSwipe.action(for: drag.translation) { shell.send(action) }
                }
            )
            .accessibilityHidden(true)
            .at(BackSwipe.edge(of: window))
    }
}
