import FleaDevilCore

extension PlacedCard {
    /// Whether it takes taps or VoiceOver's focus.
    public var isTarget: Bool {
        visible && target.width > 0 && target.height > 0 && (token != nil || !spoken.isEmpty)
    }
}

extension CoreButton {
    public var spokenLabel: String { spoken.isEmpty ? label : spoken }
}

extension SheetLine {
    public var spokenLabel: String { [label, value, detail].filter { !$0.isEmpty }.joined(separator: ", ") }
}
