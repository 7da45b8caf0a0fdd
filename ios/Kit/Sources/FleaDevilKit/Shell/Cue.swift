/// Something to play once. It differs from the last cue, even if it has the same value.
public struct Cue<Value: Equatable & Sendable>: Equatable, Sendable {
    public let value: Value
    let count: Int

    init(_ value: Value, after last: Cue?) {
        self.value = value
        count = (last?.count ?? 0) + 1
    }
}
