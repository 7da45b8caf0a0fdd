import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// Where a card takes taps and VoiceOver's focus. It is at the card's new place at once, so that no
/// animation delays a tap.
struct CardTarget: View {
    let card: PlacedCard
    let stop: Stop?
    let shell: Shell
    var onTouch: @MainActor (_ isDown: Bool) -> Void = { _ in }

    var body: some View {
        if let token = card.token {
            Button {
                shell.send(.tap(token: token))
            } label: {
                Color.clear.contentShape(Rectangle())
            }
            .buttonStyle(Watching(onTouch: onTouch))
            .read(asControl: stop) { shell.send(.tap(token: $0)) }
        } else {
            Color.clear.read(as: stop)
        }
    }
}

private struct Watching: ButtonStyle {
    let onTouch: @MainActor (Bool) -> Void

    func makeBody(configuration: Configuration) -> some View {
        configuration.label.onChange(of: configuration.isPressed) { _, isDown in onTouch(isDown) }
    }
}
