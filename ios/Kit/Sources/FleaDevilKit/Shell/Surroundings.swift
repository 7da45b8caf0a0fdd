import FleaDevilCore

/// The system's settings that the core adapts to.
public struct Surroundings: Equatable, Sendable {
    /// The system's own appearance, not the one that the app has forced on its window.
    public let isDark: Bool
    let reducesMotion: Bool
    let hasVoiceOver: Bool

    public init(isDark: Bool, reducesMotion: Bool, hasVoiceOver: Bool) {
        self.isDark = isDark
        self.reducesMotion = reducesMotion
        self.hasVoiceOver = hasVoiceOver
    }

    var action: Action { .adapt(dark: isDark, reducedMotion: reducesMotion, screenReader: hasVoiceOver) }
}
