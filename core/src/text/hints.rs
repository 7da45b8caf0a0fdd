//! A hint as a clause that says what to do and why: "hop 7♣ past 2♠: it brings two Kings together".

use super::market_hints;
use super::words::{self, place_key, place_number};
use crate::cards::Card;
use crate::games::reserve::{self, Benefit, FlyPlace};
use crate::games::{AnyHint, flea_devil};
use crate::search::Hint;

pub(crate) trait HintText {
    fn text(&self) -> String;
}

impl HintText for AnyHint {
    fn text(&self) -> String {
        match self {
            Self::FleaDevil(hint) => hint.text(),
            Self::Reserve(hint) => hint.text(),
        }
    }
}

impl HintText for Hint<flea_devil::Move, flea_devil::Reason> {
    fn text(&self) -> String {
        market_hints::full(&self.reason)
    }
}

impl HintText for Hint<reserve::FlyMove, reserve::FlyReason> {
    fn text(&self) -> String {
        let card = card(self.reason.card);
        let step = match self.moves[0] {
            reserve::FlyMove::Carry { to: to @ FlyPlace::Pile(_), .. } => {
                tr!(hint_put_on_pile, card, number = place_number(to))
            }
            reserve::FlyMove::Carry { from, .. } => {
                tr!(hint_play_home, card, place = place_key(from), number = place_number(from))
            }
            reserve::FlyMove::Concede => tr!(step_concede),
        };
        tr!(hint_step_and_reason, step, reason = benefit(self.reason.benefit))
    }
}

fn benefit(benefit: Benefit) -> String {
    match benefit {
        Benefit::CoversNothing => tr!(hint_covers_nothing),
        Benefit::LeadsHome(top) => tr!(hint_leads_home, card = card(top)),
        Benefit::JoinsItsRank(top) => tr!(hint_joins_its_rank, card = card(top)),
        Benefit::CoversLower(count) => tr!(hint_covers_lower, count),
        Benefit::BlocksNothing => tr!(hint_blocks_nothing),
        Benefit::NoWinLeft => tr!(hint_no_win_left),
        Benefit::Wins => tr!(hint_wins_game),
        Benefit::EmptiesReserve(reserve) => tr!(hint_empties_reserve, place = place_key(reserve)),
        Benefit::TurnsUpReserve(reserve) => tr!(hint_turns_up_reserve, place = place_key(reserve)),
        Benefit::FreesReserve(top, reserve) => {
            tr!(hint_frees_reserve, card = card(top), place = place_key(reserve))
        }
        Benefit::OnlyOne => tr!(hint_only_one),
        Benefit::SparesPiles => tr!(hint_spares_piles),
        Benefit::Uncovers(beneath) => tr!(hint_uncovers, card = card(beneath)),
        Benefit::EmptiesPile => tr!(hint_empties_pile),
    }
}

/// `7 of clubs`.
fn card(card: Card) -> String {
    const SUIT_KEYS: [&str; 4] = ["clubs", "spades", "hearts", "diamonds"];
    match card.rank().zip(card.suit()) {
        Some((rank, suit)) => {
            tr!(hint_card, rank = words::spoken_rank(rank), suit = SUIT_KEYS[suit as usize])
        }
        None => words::spoken_card(card),
    }
}
