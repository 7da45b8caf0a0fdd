import FleaDevilCore
import FleaDevilKit
import SwiftUI

struct ReadoutView: View {
    let readout: Readout
    let stop: Stop?
    let theme: Theme

    var body: some View {
        let face: ReadoutFace = readout.face(theme)
        let area: CGRect = readout.frame.rect
        // The picture stands at the outer end, beside the value, however long the caption is.
        HStack(spacing: ReadoutFace.gap) {
            if let picture = face.picture, readout.align != .right { PaintingView(picture) }
            if !face.text.passages.isEmpty { TextBlockView(face.text) }
            if let picture = face.picture, readout.align == .right { PaintingView(picture) }
        }
        .padding(.horizontal, face.padding)
        .frame(width: area.width, height: area.height, alignment: readout.align.alignment)
        .background { PaintingView(face.plate) }
        .read(as: stop)
        .at(area)
    }
}
