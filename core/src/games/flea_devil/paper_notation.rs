//! How a round with real cards ended, as text.

use super::paper::{EasyGo, Paper, PaperPosition, PaperRefusal, PaperResult};
use crate::notation::{Mistake, Notation, quote};

impl Notation for PaperPosition {
    const ONE_WORD_MOVES: &'static [&'static str] = &["lost", "jamboree", "snafu"];

    fn starts_move(_: Paper, word: &str) -> bool {
        word == "won" || Self::ONE_WORD_MOVES.contains(&word)
    }

    fn read_move(&self, words: &[String]) -> Result<PaperResult, Mistake> {
        let entry = || match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["won", "faces", faces, "aces", aces, "antiques", antiques] => Some(PaperResult::Won(EasyGo {
                faces: faces.parse().ok()?,
                aces: aces.parse().ok()?,
                antiques: antiques.parse().ok()?,
            })),
            ["lost"] => Some(PaperResult::Lost),
            ["jamboree"] => Some(PaperResult::Jamboree),
            ["snafu"] => Some(PaperResult::Snafu),
            _ => None,
        };
        entry().ok_or_else(|| Mistake::new(tr!(mistake_not_a_result, text = quote(&words.join(" ")))))
    }

    fn write_move(written: PaperResult) -> String {
        match written {
            PaperResult::Won(EasyGo { faces, aces, antiques }) => {
                format!("won faces {faces} aces {aces} antiques {antiques}")
            }
            PaperResult::Lost => "lost".into(),
            PaperResult::Jamboree => "jamboree".into(),
            PaperResult::Snafu => "snafu".into(),
        }
    }

    fn explain(refusal: PaperRefusal) -> String {
        match refusal {
            PaperRefusal::RoundOver => tr!(refusal_has_result),
            PaperRefusal::TooManyCards => tr!(refusal_too_many_cards),
        }
    }
}
