import SwiftUI

extension View {
    /// Puts a child of a window-sized stack where the core placed it.
    func at(_ place: CGRect) -> some View {
        frame(width: place.width, height: place.height).position(x: place.midX, y: place.midY)
    }
}
