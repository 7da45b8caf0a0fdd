import FleaDevilKit
import Foundation
import SwiftUI
import UIKit

/// Owns the core, which is opened once for each process.
@main
struct FleaDevilApp: SwiftUI.App {
    private let shell: Shell

    init() {
        #if DEBUG
        let launch: Launch = Launch(environment: ProcessInfo.processInfo.environment)
        #else
        let launch: Launch = Launch()
        #endif
        let speaker: Speaker = Speaker()
        shell = Shell(
            folder: launch.folder, seed: launch.seed, speaker: { speaker.play($0) },
            clipboard: { UIPasteboard.general.string })
        shell.open()
    }

    var body: some Scene {
        WindowGroup { RootView(shell: shell) }
    }
}
