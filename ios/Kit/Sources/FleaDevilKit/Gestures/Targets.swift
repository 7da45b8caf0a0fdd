import FleaDevilCore

extension PlacedCard {
    /// Whether it takes taps or VoiceOver's focus.
    public var isTarget: Bool {
        visible && target.width > 0 && target.height > 0 && (token != nil || !spoken.isEmpty)
    }
}
