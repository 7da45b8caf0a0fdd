//! How the score in the table's header comes about.

use super::content::{PageContent, banner, text};
use super::lines::line;
use crate::model::{AnyTable, Model};
use crate::screen::{Block, SheetLine};
use crate::text::words;
use crate::view::choice::Choice;
use crate::view::rule::Rule;

pub(super) fn score(model: &Model) -> PageContent {
    let mut blocks = vec![banner("", tr!(score_title), tr!(score_subtitle))];
    if let AnyTable::Market(table) = model.table() {
        let position = table.game().position();
        let faces = match position.faces {
            12 => tr!(score_all_faces),
            faces => tr!(score_next_face, points = faces + 1),
        };
        let multipliers = tr!(score_multipliers, aces = position.aces, antiques = position.antiques);
        let total = line(tr!(score_total), tr!(score_total_detail), words::figure(position.score()));
        let lines = vec![
            line(tr!(page_faces, faces = position.faces), faces, words::figure(position.face_points())),
            line(multipliers, tr!(score_multipliers_detail), format!("× {}", position.multiplier())),
            SheetLine { strong: true, ..total },
        ];
        blocks.push(Block::Sheet { lines });
    }
    blocks.extend([text(tr!(score_help)), text(tr!(score_by_the_book))]);
    PageContent::with_back("score", blocks, [Choice::new("rule", tr!(score_rules), Rule::Scoring.open())])
}
