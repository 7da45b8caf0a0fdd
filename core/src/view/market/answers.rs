//! An open question: its words, its answers as buttons, and the cards that it is about.

use super::choices;
use super::labels::{self, Money};
use crate::cards::Card;
use crate::games::flea_devil::{Destination, Move, Position, Side, is_royalty};
use crate::model::market::{MarketTap, Question, Way, named_cards};
use crate::text::words;
use crate::view::choice::Choice;

pub(super) struct AnswerButton {
    pub choice: Choice,
    /// The card in the aisle that bears this answer's badge.
    pub marks: Option<Card>,
}

pub(super) struct Asked {
    pub question: Question,
    pub prompt: String,
    /// The likeliest comes first.
    pub answers: Vec<AnswerButton>,
    /// Which screenful of them is showing.
    page: usize,
    /// The cards that it is about.
    pub lit: Vec<Card>,
    /// Whether the rest fade. Most answers depend on the whole Market, so only Devils, which are hard to spot, dim it.
    pub dims: bool,
}

impl Asked {
    pub fn new(position: &Position, question: Question, page: usize) -> Self {
        let ways = question.answers(position);
        let (mut answers, mut lit) = (Vec::new(), Vec::new());
        if let Question::Moves(card) = question {
            let kinds = Question::kinds(position, card).into_iter().map(|kind| choices::kind(position, kind));
            answers.extend(kinds.map(|choice| AnswerButton { choice, marks: None }));
        } else {
            answers.extend(ways.iter().map(|way| answer(position, question, way)));
            lit.extend(ways.iter().flat_map(|way| about(position, way)));
        }
        let marking = answers.iter_mut().filter(|answer| answer.marks.is_some());
        for (answer, letter) in marking.zip(('A'..='Z').cycle()) {
            answer.choice.badge = letter.into();
        }
        let dims = matches!(
            question,
            Question::WhichDevil(_) | Question::WhichOtherDevil(_) | Question::WhichSide { .. }
        );
        lit.extend(labels::devil_cards(position, question.card()).iter().filter(|_| dims));
        Self { question, prompt: prompt(question, &ways), answers, page, lit, dims }
    }

    /// The answers that are showing, when so many fit at once.
    pub fn showing(&self, fit: usize) -> &[AnswerButton] {
        self.answers.chunks(fit).cycle().nth(self.page).unwrap_or_default()
    }
}

fn prompt(question: Question, ways: &[Way]) -> String {
    let card = words::card(question.card());
    let all =
        |holds: fn(&[Move]) -> bool| ways.iter().all(|way| matches!(way, Way::Play(step) if holds(step)));
    match question {
        Question::Moves(_) => tr!(market_ask_moves),
        Question::Bargain(_) | Question::Drop(..) if all(Move::spend_antique) => {
            tr!(market_ask_spend_antique)
        }
        Question::Score(_) | Question::Drop(..)
            if all(|step| matches!(step.last(), Some(Move::Haul { .. } | Move::Hangout { .. }))) =>
        {
            tr!(market_ask_score_or_bank)
        }
        Question::Drop(_, Destination::Onto(_)) => tr!(market_ask_haul_or_antique),
        Question::Bargain(_) => tr!(market_ask_bargain, card),
        Question::Flea(_) => tr!(market_ask_hop, card),
        Question::WhichDevil(_) => tr!(market_ask_devil),
        Question::WhichOtherDevil(_) => tr!(market_ask_other_devil),
        Question::WhichSide { .. } => tr!(market_ask_side),
        Question::WhichMatch(_) => tr!(market_ask_match, card),
        Question::Walky { target, .. } => tr!(market_ask_after_walk, card, other = words::card(target)),
        _ => tr!(market_ask_way),
    }
}

fn about(position: &Position, way: &Way) -> Vec<Card> {
    match *way {
        Way::Ask(Question::WhichOtherDevil(top) | Question::WhichSide { target: top, .. }) => {
            labels::devil_cards(position, top).to_vec()
        }
        Way::Ask(Question::Score(take)) => vec![take.cards().0, take.cards().1],
        Way::Ask(_) => Vec::new(),
        Way::Play(ref step) => match step[..] {
            [Move::Devil { moved, target, .. }] => {
                [labels::devil_cards(position, moved), labels::devil_cards(position, target)].concat()
            }
            [.., Move::Hangout { upper, .. }] => labels::matching(position, upper).collect(),
            _ => named_cards(step),
        },
    }
}

fn answer(position: &Position, question: Question, way: &Way) -> AnswerButton {
    let card = question.card();
    match *way {
        Way::Ask(Question::Score(take)) => {
            AnswerButton { choice: choices::take(position, card, take), marks: None }
        }
        Way::Ask(next) => {
            let (label, marks) = match next {
                Question::WhichOtherDevil(top) | Question::WhichSide { target: top, .. } => {
                    let bottom = words::card(labels::devil_bottom(position, top));
                    (tr!(market_answer_devil, top = words::card(top), bottom), top)
                }
                Question::Walky { target, .. } => (tr!(market_answer_to, card = words::card(target)), target),
                _ => (String::new(), card),
            };
            AnswerButton { choice: choices::asking(position, label, next), marks: Some(marks) }
        }
        Way::Play(ref step) => step_answer(position, question, step),
    }
}

fn step_answer(position: &Position, question: Question, step: &[Move]) -> AnswerButton {
    let card = question.card();
    let money = Money::of(position, step);
    let after = position.after(step).unwrap_or(*position);
    let passed = labels::passed(position, card, step);
    let past = || tr!(market_answer_past, card = passed.map_or(String::new(), words::card));
    let (label, marks) = match (question, step) {
        (_, &[.., Move::Haul { score, .. } | Move::Hangout { score, .. }]) => {
            let hauled = (position.market.len() - after.market.len()) as u8;
            let names_haul =
                matches!(question, Question::Walky { .. }) || !is_royalty(card) && card.rank().is_some();
            (scoring(score, hauled, names_haul), None)
        }
        (Question::Bargain(_), _) if money.spends_antique => (past(), None),
        (Question::Bargain(_) | Question::Flea(_), _) => (past(), passed),
        (Question::WhichSide { .. }, &[Move::Devil { side: Side::Before, target, .. }]) => {
            (tr!(market_answer_before, card = words::card(target)), Some(target))
        }
        (Question::WhichSide { .. }, &[Move::Devil { target, .. }]) => {
            let bottom = labels::devil_bottom(position, target);
            (tr!(market_answer_after, card = words::card(bottom)), Some(bottom))
        }
        (Question::Walky { .. }, &[Move::Walky { side: Side::Before, target, .. }]) => {
            (tr!(market_answer_stop_before, card = words::card(target)), None)
        }
        (Question::Walky { .. }, &[Move::Walky { target, .. }]) => {
            (tr!(market_answer_stop_after, card = words::card(target)), None)
        }
        (_, &[Move::Zonk(zonker)]) => (tr!(market_zonk_out), Some(zonker)),
        _ => (labels::name(position, card, step), None),
    };
    let changes_score =
        (after.faces, after.aces, after.antiques) != (position.faces, position.aces, position.antiques);
    let detail = match (money.both_sides(), step) {
        (_, [Move::Flea { direction, .. }]) if matches!(question, Question::Flea(_)) => {
            let beyond = passed
                .and_then(|passed| position.market.beside(position.market.place(passed)?, direction.sign()));
            match beyond {
                Some(next) => tr!(market_lands_next_to, card = words::card(next)),
                None => tr!(market_lands_on_top),
            }
        }
        (sides, _) if !changes_score || money.spends_antique => sides,
        _ if money.pay + money.earn == 0 => tr!(market_makes_score, sum = labels::sum(&after)),
        (sides, _) => format!("{sides} · {}", labels::sum(&after)),
    };
    AnswerButton { choice: Choice::new("", label, MarketTap::Play(step.to_vec())).detail(detail), marks }
}

fn scoring(scored: u8, cards: u8, names_haul: bool) -> String {
    match (scored, cards - scored, names_haul) {
        (0, _, false) => tr!(market_answer_bank, cards),
        (0, _, true) => tr!(market_answer_haul_and_bank, cards),
        (_, 0, false) => tr!(market_answer_score, cards),
        (_, 0, true) => tr!(market_answer_haul_and_score, cards),
        (_, banked, false) => tr!(market_answer_split, scored, banked),
        (_, banked, true) => tr!(market_answer_haul_and_split, scored, banked),
    }
}
