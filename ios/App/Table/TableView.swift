import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// The readouts, trails, cards and hand of a table.
struct TableView: View {
    let table: CoreTable
    let reading: Reading
    let window: CGRect
    let theme: Theme
    let shell: Shell

    @AccessibilityFocusState private var focus: Stop.Place?

    var body: some View {
        let shown: CoreTable = shell.stage.table ?? table
        ZStack {
            ForEach(table.readouts, id: \.id) { readout in
                ReadoutView(readout: readout, stop: reading[.readout(readout.id)], theme: theme)
            }
            ZStack {
                trails(shown.trails)
                MovingCards(cards: shown.cards, flying: shell.stage.flying, theme: theme)
            }
            .clipShape(Path(shown.window?.rect ?? window))
            .allowsHitTesting(false)
            ForEach(shown.cards.filter(\.isTarget), id: \.id) { card in
                let place: Stop.Place = .card(card.id)
                CardTarget(card: card, stop: reading[place], shell: shell) {
                    shell.stage.touch(card: card.id, isDown: $0)
                }
                .accessibilityFocused($focus, equals: place)
                .at(card.target.rect)
            }
            if let hand = table.hand {
                HandView(hand: hand, reading: reading, theme: theme, shell: shell)
            }
        }
        .onChange(of: shell.voice.speech) { _, cue in
            if case .focus(let place)? = cue?.value { focus = place }
        }
    }

    /// Those that change fade, and the others stay as they are.
    private func trails(_ trails: [Trail]) -> some View {
        ZStack {
            ForEach(Array(trails.enumerated()), id: \.element) { order, trail in
                let painting: Painting = trail.painting
                PaintingView(painting).at(painting.frame).zIndex(Double(order)).transition(.opacity)
            }
        }
        .animation(theme.animated ? .easeOut(duration: 0.28) : nil, value: trails)
    }
}
