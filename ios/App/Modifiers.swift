import SwiftUI

extension View {
    /// Puts a child of a window-sized stack where the core placed it.
    func at(_ place: CGRect) -> some View {
        frame(width: place.width, height: place.height).position(x: place.midX, y: place.midY)
    }

    /// VoiceOver says `words` in place of all that is in the view, or skips it if there are none.
    func spoken(_ words: String) -> some View {
        accessibilityElement(children: .ignore)
            .accessibilityLabel(Text(verbatim: words))
            .accessibilityAddTraits(.isStaticText)
            .accessibilityHidden(words.isEmpty)
    }
}
