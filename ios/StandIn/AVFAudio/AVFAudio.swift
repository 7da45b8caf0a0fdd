// Signatures only, for compiling the views without Apple's SDK.

import Foundation

public class AVAudioSession {
    public struct Category: Equatable, Sendable {
        public static let ambient: AVAudioSession.Category
        public static func == (left: Category, right: Category) -> Bool
    }

    public struct Mode: Sendable {
        public static let `default`: AVAudioSession.Mode
    }

    public struct CategoryOptions: ExpressibleByArrayLiteral, Sendable {
        public init(arrayLiteral: CategoryOptions...)
    }

    public class func sharedInstance() -> AVAudioSession
    public var category: AVAudioSession.Category { get }
    public func setCategory(
        _ category: AVAudioSession.Category, mode: AVAudioSession.Mode, options: AVAudioSession.CategoryOptions = []
    ) throws
}

public class AVAudioPlayer {
    public init(data: Data) throws
    public var isPlaying: Bool { get }
    @discardableResult public func play() -> Bool
}
