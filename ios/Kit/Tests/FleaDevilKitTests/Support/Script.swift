import Foundation

/// One of the scripts in `tests/scripts`. The UI tests compile this file too.
struct Script {
    enum Step: Equatable {
        case tap(String)
        case see(String)
        case shot(String)
        case wait
        case interrupt
    }

    struct UnknownStep: Error {
        let line: String
    }

    let steps: [Step]

    init(contentsOf file: URL) throws {
        let lines = try String(contentsOf: file, encoding: .utf8).split(whereSeparator: \.isNewline)
        steps = try lines.filter { !$0.hasPrefix("#") }.map { line in
            let words = line.split(separator: " ", maxSplits: 1).map(String.init)
            switch (words.first, words.count) {
            case ("tap", 2): return .tap(words[1])
            case ("see", 2): return .see(words[1])
            case ("shot", 2): return .shot(words[1])
            case ("wait", 1): return .wait
            case ("interrupt", 1): return .interrupt
            default: throw UnknownStep(line: String(line))
            }
        }
    }
}
