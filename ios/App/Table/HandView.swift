import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// The fan of cards under the thumb: tap one, or drag to browse.
struct HandView: View {
    let hand: Hand
    let reading: Reading
    let theme: Theme
    let shell: Shell

    @State private var drag: HandDrag = HandDrag()

    /// Unlike `onEnded`, this also notices a drag that the system cancels.
    @GestureState private var isDragging: Bool = false

    var body: some View {
        let area: CGRect = hand.frame.rect
        ZStack {
            MovingCards(cards: hand.cards, flying: [], theme: theme)
            ZStack {
                Color.clear
                ForEach(hand.cards.filter(\.isTarget), id: \.id) { card in
                    CardTarget(card: card, stop: reading[.hand(card.id)], shell: shell)
                        .at(card.target.rect.offsetBy(dx: -area.minX, dy: -area.minY))
                }
            }
            .contentShape(Rectangle())
            .highPriorityGesture(browsing)
            .at(area)
        }
        .onChange(of: isDragging) {
            if !isDragging { shell.send(drag.end()) }
        }
        .onDisappear {
            if isDragging { shell.send(.release) }
        }
    }

    private var browsing: some Gesture {
        DragGesture(minimumDistance: 10)
            .updating($isDragging) { _, isDragging, _ in isDragging = true }
            .onChanged { value in
                if let action = drag.move(to: value.translation, step: hand.step) { shell.send(action) }
            }
    }
}
