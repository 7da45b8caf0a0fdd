import FleaDevilCore
import FleaDevilKit
import SwiftUI
import UIKit

/// Plays what is felt and heard, once for each cue.
struct Feedback: ViewModifier {
    let haptic: Cue<Haptic>?
    let speech: Cue<Speech>?

    func body(content: Content) -> some View {
        content
            .sensoryFeedback(trigger: haptic) { _, next in next?.value.feedback }
            .onChange(of: speech) {
                if let said = speech?.value { say(said) }
            }
    }

    private func say(_ speech: Speech) {
        switch speech {
        case .newScreen(let words): UIAccessibility.post(notification: .screenChanged, argument: words)
        case .announcement(let words): UIAccessibility.post(notification: .announcement, argument: words)
        }
    }
}

extension Haptic {
    fileprivate var feedback: SensoryFeedback {
        switch self {
        case .tick: .selection
        case .move: .impact(weight: .light)
        case .success: .success
        case .refusal: .error
        }
    }
}
