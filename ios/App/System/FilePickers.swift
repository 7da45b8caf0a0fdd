import FleaDevilKit
import Foundation
import SwiftUI
import UniformTypeIdentifiers

/// Files, in and out. Each picker hangs on a view of its own, because one view presents only one.
struct FilePickers: View {
    @Bindable var errands: Errands

    var body: some View {
        ZStack {
            Color.clear.fileExporter(
                isPresented: $errands.isSaving,
                document: errands.export.map { TextFile(contents: $0.contents) },
                contentTypes: [.plainText],
                defaultFilename: errands.export?.name,
                onCompletion: { errands.saved($0) },
                onCancellation: { errands.cancelled() })
            Color.clear.fileImporter(
                isPresented: $errands.isOpening,
                allowedContentTypes: [.text],
                allowsMultipleSelection: false,
                onCompletion: { errands.picked($0, access: coordinated) },
                onCancellation: { errands.cancelled() })
        }
        .onOpenURL { errands.receive($0, access: coordinated) }
    }
}

private struct TextFile: FileDocument {
    static var readableContentTypes: [UTType] { [.plainText] }

    let contents: Data

    init(contents: Data) {
        self.contents = contents
    }

    init(configuration: ReadConfiguration) throws {
        guard let contents = configuration.file.regularFileContents else { throw CocoaError(.fileReadCorruptFile) }
        self.contents = contents
    }

    func fileWrapper(configuration: WriteConfiguration) throws -> FileWrapper {
        FileWrapper(regularFileWithContents: contents)
    }
}

/// Another app's file lies outside the sandbox, and may have to come down from the cloud first.
@Sendable
private func coordinated(_ file: URL, read: (URL) throws -> Void) throws {
    let isScoped: Bool = file.startAccessingSecurityScopedResource()
    defer {
        if isScoped { file.stopAccessingSecurityScopedResource() }
    }
    var refusal: NSError?
    var result: Result<Void, any Error> = .failure(CocoaError(.fileReadUnknown))
    NSFileCoordinator(filePresenter: nil).coordinate(readingItemAt: file, options: [], error: &refusal) { ready in
        result = Result { try read(ready) }
    }
    if let refusal { throw refusal }
    try result.get()
}
