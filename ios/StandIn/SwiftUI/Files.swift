import UniformTypeIdentifiers

@available(iOS 14.0, *)
@preconcurrency
public protocol FileDocument: Sendable {
    typealias ReadConfiguration = FileDocumentReadConfiguration
    typealias WriteConfiguration = FileDocumentWriteConfiguration
    static var readableContentTypes: [UTType] { get }
    init(configuration: Self.ReadConfiguration) throws
    func fileWrapper(configuration: Self.WriteConfiguration) throws -> FileWrapper
}

@available(iOS 14.0, *)
public struct FileDocumentReadConfiguration {
    public let file: FileWrapper
}

@available(iOS 14.0, *)
public struct FileDocumentWriteConfiguration {}

@available(iOS 17.0, *)
extension View {
    nonisolated public func fileExporter<D: FileDocument>(
        isPresented: Binding<Bool>, document: D?, contentTypes: [UTType] = [], defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void, onCancellation: @escaping () -> Void = {}
    ) -> some View
    nonisolated public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void, onCancellation: @escaping () -> Void
    ) -> some View
}

@available(iOS 14.0, *)
extension View {
    nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View
}
