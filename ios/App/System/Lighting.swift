import SwiftUI
import UIKit

/// Makes the status bar and the system's sheets light or dark, and reports the system's own choice.
///
/// `preferredColorScheme` would do the first, and hide the second. So this forces only the window, and
/// watches the scene above it.
struct Lighting: UIViewRepresentable {
    /// Nil leaves it to the system.
    let isDark: Bool?
    let onSystemChange: @MainActor (_ isDark: Bool) -> Void

    func makeUIView(context: Context) -> LightMeter {
        let meter: LightMeter = LightMeter(frame: .zero)
        meter.isUserInteractionEnabled = false
        return meter
    }

    func updateUIView(_ meter: LightMeter, context: Context) {
        meter.onSystemChange = onSystemChange
        meter.forced = isDark.map { $0 ? .dark : .light } ?? .unspecified
    }
}

final class LightMeter: UIView {
    var onSystemChange: @MainActor (Bool) -> Void = { _ in }

    var forced: UIUserInterfaceStyle = .unspecified {
        didSet {
            if forced != oldValue { window?.overrideUserInterfaceStyle = forced }
        }
    }

    private weak var watched: UIWindowScene?

    override func didMoveToWindow() {
        super.didMoveToWindow()
        window?.overrideUserInterfaceStyle = forced
        guard let scene = window?.windowScene, scene !== watched else { return }
        watched = scene
        scene.registerForTraitChanges([UITraitUserInterfaceStyle.self]) {
            [weak self] (_: UIWindowScene, _: UITraitCollection) in self?.report()
        }
        // Not at once, since SwiftUI may be in the middle of an update.
        Task { self.report() }
    }

    private func report() {
        if let watched { onSystemChange(watched.traitCollection.userInterfaceStyle == .dark) }
    }
}
