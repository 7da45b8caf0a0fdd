import FleaDevilCore

/// Something to play once. It differs from the last cue, even if it has the same value.
public struct Cue<Value: Equatable & Sendable>: Equatable, Sendable {
    public let value: Value
    let count: Int

    init(_ value: Value, after last: Cue?) {
        self.value = value
        count = (last?.count ?? 0) + 1
    }
}

/// What VoiceOver says unasked.
public enum Speech: Equatable, Sendable {
    case newScreen(String)
    case announcement(String)

    init?(from last: Screen?, to next: Screen) {
        let urgent: String? = next.prompt.flatMap { $0.urgent ? $0.text : nil }
        if next.name != last?.name {
            self = .newScreen([next.title, urgent].compactMap { $0 }.joined(separator: ". "))
        } else if let urgent, urgent != last?.prompt?.text || next.haptic == .refusal {
            self = .announcement(urgent)
        } else {
            return nil
        }
    }
}
