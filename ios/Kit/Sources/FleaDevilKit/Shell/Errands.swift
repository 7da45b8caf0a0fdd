import FleaDevilCore
import Foundation
import Observation

/// Runs the core's errands: it says when to show the system's pickers, copies the file, and answers.
@MainActor
@Observable
public final class Errands {
    public typealias Clipboard = @MainActor () -> String?

    public struct Export: Equatable, Sendable {
        public let name: String
        public let contents: Data
    }

    /// SwiftUI clears these two when its picker closes, before it says what was picked.
    public var isSaving: Bool = false
    public var isOpening: Bool = false
    public private(set) var export: Export?

    @ObservationIgnored var answer: @MainActor (Action) -> Void = { _ in }
    @ObservationIgnored private var started: Errand?
    @ObservationIgnored private var unanswered: Errand?
    private let worker: Worker
    private let clipboard: Clipboard

    init(worker: Worker, clipboard: @escaping Clipboard) {
        self.clipboard = clipboard
        self.worker = worker
    }

    public func saved(_ result: Result<URL, any Error>) {
        finish(result.map { _ in .fileSaved })
    }

    public func picked(_ result: Result<[URL], any Error>, access: @escaping FileAccess) {
        guard case .openFile(_, let destination, let limit)? = unanswered else { return }
        worker.run { () throws -> Action in
            guard let file = try result.get().first else { return .fileCancelled }
            var size: Int64 = 0
            try access(file) { size = try copy($0, to: destination, limit: limit) }
            return .fileOpened(size: size)
        } then: { [unanswered] outcome in
            if unanswered == self.unanswered { self.finish(outcome) }
        }
    }

    /// A file that another app has opened in this one.
    public func receive(_ file: URL, access: @escaping FileAccess) {
        worker.run { () throws -> String in
            var received: String = ""
            try access(file) { received = try text(of: $0) }
            return received
        } then: { result in
            switch result {
            case .success(let text): self.answer(.receive(text: text))
            case .failure(let error): self.answer(.fileFailed(why: error.localizedDescription))
            }
        }
    }

    public func cancelled() {
        finish(.success(.fileCancelled))
    }

    /// An errand stays on every screen until it is answered, and is started only once.
    func follow(_ errand: Errand?) {
        guard let errand, errand != started else { return }
        started = errand
        unanswered = errand
        switch errand {
        case .paste:
            finish(.success(.receive(text: clipboard() ?? "")))
        case .openFile:
            isOpening = true
        case .saveFile(_, let name, let source):
            worker.run {
                Export(name: name, contents: try Data(contentsOf: URL(fileURLWithPath: source)))
            } then: { result in
                guard errand == self.unanswered else { return }
                switch result {
                case .success(let export):
                    self.export = export
                    self.isSaving = true
                case .failure(let error):
                    self.finish(.failure(error))
                }
            }
        }
    }

    func forget() {
        started = nil
        putAway()
    }

    private func putAway() {
        unanswered = nil
        export = nil
        isSaving = false
        isOpening = false
    }

    private func finish(_ outcome: Result<Action, any Error>) {
        guard unanswered != nil else { return }
        putAway()
        switch outcome {
        case .success(let action): answer(action)
        case .failure(let error as CocoaError) where error.code == .userCancelled: answer(.fileCancelled)
        case .failure(let error): answer(.fileFailed(why: error.localizedDescription))
        }
    }
}
