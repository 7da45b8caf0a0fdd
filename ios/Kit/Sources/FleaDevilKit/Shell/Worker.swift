import Foundation

/// Runs, in order, everything that may wait for the disk.
struct Worker: Sendable {
    let queue: DispatchQueue = DispatchQueue(label: "app.fleadevil.worker", qos: .userInitiated)

    /// Results come back in order too, which separate tasks would not promise.
    func run<Value: Sendable>(
        _ work: @escaping @Sendable () throws -> Value,
        then finish: @escaping @MainActor @Sendable (Result<Value, any Error>) -> Void
    ) {
        queue.async {
            let result: Result<Value, any Error> = Result(catching: work)
            DispatchQueue.main.async { MainActor.assumeIsolated { finish(result) } }
        }
    }
}
