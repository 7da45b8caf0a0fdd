import FleaDevilCore
import Foundation
import XCTest

@testable import FleaDevilKit

final class PageTests: XCTestCase, @unchecked Sendable {
    @MainActor
    private func menu() async throws -> (Page, Column) {
        let phone = try await Phone.after("right-hand menu")
        let page = try XCTUnwrap(phone.screen.page)
        return (page, Column(page, try phone.theme))
    }

    private func line(_ label: String, value: String = "", selected: Bool = false) -> SheetLine {
        SheetLine(label: label, detail: "", value: value, strong: false, picture: "", token: nil, selected: selected)
    }

    @MainActor
    func testMoreScrollsToTheEndAndThenBackToTheTop() async throws {
        let (page, _) = try await menu()
        let frame = page.frame.rect
        XCTAssertFalse(Scrolling(page, content: frame).overflows)

        var content = CGRect(origin: frame.origin, size: CGSize(width: frame.width, height: frame.height * 2))
        var offsets: [CGFloat] = []
        for _ in 0..<3 {
            let scrolling = Scrolling(page, content: content)
            offsets.append(scrolling.nextStop * (content.height + scrolling.footroom - frame.height))
            content.origin.y = frame.minY - offsets.last!
        }
        XCTAssertEqual(offsets[0], frame.height * 0.7, accuracy: 0.01)
        XCTAssertEqual(content.maxY - offsets[1], page.more.frame.rect.minY, accuracy: 0.01, "the end is clear of it")
        XCTAssertEqual(offsets[2], 0)
    }

    @MainActor
    func testTheSelectedLineIsFoundByItsRowsId() async throws {
        var (page, column) = try await menu()
        XCTAssertNil(page.selectedLine)
        let lines = [line("a"), line("b", selected: true)]
        page.blocks = [.heading(text: "Moves"), .sheet(lines: lines)]
        XCTAssertEqual(page.selectedLine, column.rows(lines, block: 1)[1].id)
    }

    @MainActor
    func testALongValueLeavesItsLabelRoom() async throws {
        let (_, column) = try await menu()
        let long = String(repeating: "word ", count: 30)
        let row = column.rows([line(long, value: long)], block: 0)[0]
        XCTAssertLessThanOrEqual(row.label.width + SheetRow.gap + row.valueWidth, column.width - 2 * SheetRow.margin)
        XCTAssertEqual(row.label.passages[0].size, 15)
    }

    @MainActor
    func testLargeTextMovesADetailUnderItsLineAndALongWordLeavesProseAlone() async throws {
        let screen = try await Phone.after("right-hand menu").screen
        var detailed = line("Round 1", value: "40")
        detailed.detail = "won"
        for (scale, below) in [(1, []), (2, ["won"])] as [(CGFloat, [String])] {
            let theme = Theme(screen, typesetter: .even(textScale: scale))
            let column = Column(try XCTUnwrap(screen.page), theme)
            let row = column.rows([detailed], block: 0)[0]
            XCTAssertEqual(row.below.passages.map(\.text), below)
            XCTAssertEqual((row.label.passages + row.below.passages).map(\.text), ["Round 1", "won"])
            XCTAssertEqual(column.prose(String(repeating: "/games", count: 30)).passages[0].size, 16 * scale)
        }
    }

    @MainActor
    func testFiguresStandTwoToARow() async throws {
        let (_, column) = try await menu()
        let rows = column.tiles(["a", "b", "c"].map { line($0, value: "1") }, block: 0)
        XCTAssertEqual(rows.map { $0.map(\.line.label) }, [["a", "b"], ["c"]])
        XCTAssertEqual(rows[0][0].width + FigureTile.gap + rows[0][1].width, rows[1][0].width)
    }

    @MainActor
    func testAChartKeepsItsTicksInsideAndDrawsALonePointAsADot() async throws {
        let (_, column) = try await menu()
        let plot = Plot(
            title: "", caption: "", bars: [Bar(frame: Frame(x: 0.5, y: 0.5, width: 0.5, height: 0.5), colour: -1)],
            lines: [Trail(points: [CorePoint(x: 1, y: 0)], width: 6, colour: -1)],
            across: [Tick(at: 0, text: "the first of January"), Tick(at: 1, text: "today")],
            up: [Tick(at: 0, text: "500")], spoken: "")
        let chart = column.chart(plot)
        XCTAssertEqual(chart.texts.map(\.text), ["500", "the first of January", "today"])
        for (text, span) in chart.texts {
            XCTAssert(span.lowerBound > -0.01 && span.upperBound < column.width + 0.01, text)
        }
        let plates = chart.daubs.compactMap { daub -> CGRect? in
            if case .fill(.plate(let rect, _), _) = daub { rect } else { nil }
        }
        XCTAssertEqual(plates.map { $0.height.rounded() }, [70, 6])
        XCTAssertEqual(plates[0].maxX, column.width, accuracy: 0.01)
        XCTAssertEqual(plates[1].midX, column.width, accuracy: 0.01)
    }
}
