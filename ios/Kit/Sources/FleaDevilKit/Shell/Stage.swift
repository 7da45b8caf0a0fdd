import FleaDevilCore
import Foundation
import Observation

/// The table as it is shown, which is the core's latest unless a finger is on a card.
@MainActor
@Observable
public final class Stage {
    /// A card that goes further than this many of its own lengths flies over the others.
    private static let far: CGFloat = 1.6
    private static let flightMillis: Int32 = 500

    /// The last table stays, so that it can fade out behind a page.
    public private(set) var table: CoreTable?

    /// The ids of the cards that are drawn over the others for now.
    public private(set) var flying: Set<String> = []

    private let time: Time
    @ObservationIgnored private var screenName: String?
    @ObservationIgnored private var isAnimated: Bool = true
    @ObservationIgnored private var latest: CoreTable?
    @ObservationIgnored private var touched: Set<String> = []
    @ObservationIgnored private var landing: Task<Void, any Error>?

    init(time: Time) {
        self.time = time
    }

    /// Keeps the table as it was while a finger is on a card, so that no other card slides under it.
    public func touch(card id: String, isDown: Bool) {
        if isDown { touched.insert(id) } else { touched.remove(id) }
        catchUp()
    }

    /// For when a finger's lifting may never be reported.
    func letGo() {
        touched = []
        catchUp()
    }

    func show(_ screen: Screen) {
        latest = screen.table
        isAnimated = screen.animated
        if screen.name != screenName {
            screenName = screen.name
            touched = []
            flying = []
            table = latest ?? table
        }
        catchUp()
    }

    private func catchUp() {
        guard touched.isEmpty, let latest, latest != table else { return }
        let before: [String: CGRect] = Dictionary((table?.cards ?? []).map { ($0.id, $0.frame.rect) }) { old, _ in old }
        let leaving: [PlacedCard] = latest.cards.filter { card in
            let place: CGRect = card.frame.rect
            guard let from = before[card.id] else { return false }
            return hypot(place.midX - from.midX, place.midY - from.midY) > Self.far * max(place.width, place.height)
        }
        table = latest
        guard isAnimated, !leaving.isEmpty else { return }
        flying.formUnion(leaving.map(\.id))
        landing?.cancel()
        landing = time.after(Self.flightMillis) { [weak self] in self?.flying = [] }
    }
}
