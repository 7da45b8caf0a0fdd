import FleaDevilCore
import Foundation

/// An iPhone has no Back button, so a swipe in from the left edge stands for it.
public enum BackSwipe {
    /// Where the swipe must start.
    public static func edge(of window: CGRect) -> CGRect {
        CGRect(x: 0, y: 0, width: 16, height: window.height)
    }

    public static func action(for translation: CGSize) -> Action? {
        translation.width >= 60 && translation.width > abs(translation.height) ? .back : nil
    }
}
