import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// Draws cards, each gliding from wherever the card with its id was. They take no input.
struct MovingCards: View {
    let cards: [PlacedCard]
    let flying: Set<String>
    let theme: Theme

    var body: some View {
        ZStack {
            ForEach(Array(cards.enumerated()), id: \.element.id) { order, card in
                let isFlying: Bool = flying.contains(card.id)
                MovingCard(card: card, isFlying: isFlying, theme: theme)
                    .zIndex(Double(isFlying ? cards.count + order : order))
                    .transition(.asymmetric(insertion: .opacity, removal: .identity))
            }
        }
        .animation(theme.animated ? .easeOut(duration: 0.16) : nil, value: cards.map(\.id))
        .allowsHitTesting(false)
    }
}

private struct MovingCard: View {
    let card: PlacedCard
    let isFlying: Bool
    let theme: Theme

    var body: some View {
        PaintingView(card.painting(theme))
            .opacity(card.visible ? 1 : 0)
            .animation(theme.animated ? fade : nil, value: card.visible)
            .rotationEffect(.degrees(Double(card.tilt)))
            .at(card.frame.rect)
            .animation(theme.animated ? glide : nil, value: card.frame)
    }

    /// A card that leaves fades late, so that the player sees where it went.
    private var fade: Animation { card.visible ? .easeOut(duration: 0.16) : .easeIn(duration: 0.34) }

    private var glide: Animation { .spring(response: isFlying ? 0.38 : 0.24, dampingFraction: 0.88) }
}
