import FleaDevilCore
import FleaDevilKit
import SwiftUI

/// The whole app. It fills the window, and tells the core where the safe area is.
struct RootView: View {
    let shell: Shell

    @Environment(\.scenePhase) private var phase: ScenePhase
    @Environment(\.accessibilityReduceMotion) private var reduceMotion: Bool
    @ScaledMetric(relativeTo: .body) private var bodySize: CGFloat = 17

    var body: some View {
        GeometryReader { proxy in
            let window: Viewport = viewport(proxy)
            content(in: window.bounds)
                .onChange(of: window, initial: true) { shell.resize(to: window) }
        }
        .ignoresSafeArea(.keyboard)
        .background { FilePickers(errands: shell.errands) }
        .modifier(Feedback(haptic: shell.haptic, speech: shell.speech))
        .onChange(of: phase, initial: true) { shell.setActive(phase == .active) }
        // The core's frames are measured from the left, whatever the phone's language.
        .environment(\.layoutDirection, .leftToRight)
    }

    private var textScale: CGFloat { bodySize / 17 }

    private func viewport(_ proxy: GeometryProxy) -> Viewport {
        let insets: EdgeInsets = proxy.safeAreaInsets
        return Viewport(
            safeArea: proxy.size, left: insets.leading, top: insets.top, right: insets.trailing,
            bottom: insets.bottom, textScale: textScale)
    }

    private func content(in window: CGRect) -> some View {
        ZStack {
            Color(ink: .bareFelt).ignoresSafeArea()
            if let trouble = shell.trouble {
                TroubleView(why: trouble) { shell.open() }
            } else if let screen = shell.screen {
                let theme: Theme = Theme(screen, reduceMotion: reduceMotion, typesetter: .system(textScale: textScale))
                ZStack {
                    PaintingView(.felt(window, theme)).at(window)
                    ScreenView(screen: screen, window: window, theme: theme, shell: shell)
                        .id(screen.name)
                        .transition(.opacity)
                        // Without this, a screen that is fading out drops behind the felt.
                        .zIndex(1)
                }
                .animation(theme.animated ? .easeOut(duration: 0.18) : nil, value: screen.name)
                .ignoresSafeArea()
            }
        }
    }
}
