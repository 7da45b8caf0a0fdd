import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// The readouts, trails, cards and hand of a table.
struct TableView: View {
    let table: CoreTable
    let window: CGRect
    let theme: Theme
    let shell: Shell

    var body: some View {
        let shown: CoreTable = shell.stage.table ?? table
        ZStack {
            // VoiceOver reads the readouts, then the cards along the aisle as it winds, and then the controls.
            ForEach(table.readouts, id: \.id) { readout in
                ReadoutView(readout: readout, theme: theme).accessibilitySortPriority(Double(shown.cards.count + 1))
            }
            ZStack {
                trails(shown.trails)
                MovingCards(cards: shown.cards, flying: shell.stage.flying, theme: theme)
            }
            .clipShape(Path(shown.window?.rect ?? window))
            .allowsHitTesting(false)
            ForEach(Array(shown.cards.enumerated()), id: \.element.id) { order, card in
                if card.isTarget {
                    CardTarget(card: card, shell: shell) { shell.stage.touch(card: card.id, isDown: $0) }
                        .accessibilityIdentifier("card:" + card.id)
                        .accessibilitySortPriority(Double(shown.cards.count - order))
                        .at(card.target.rect)
                }
            }
            if let hand = table.hand {
                HandView(hand: hand, theme: theme, shell: shell)
            }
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
