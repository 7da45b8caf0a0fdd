//! Actions that only move the player's attention.

use crate::cards::Card;
use crate::play::GameKind;
use crate::saves::{AnyGame, with_game};
use crate::view::screen::Haptic;
use crate::view::{Glance, PageName, State, Transfer, market};

/// The digits of 10^20.
const MOST_DIGITS: usize = 21;

pub(super) fn apply(state: &mut State, glance: Glance) -> Option<Haptic> {
    state.focus.notice = None;
    let position = *state.flea_devil.position();
    let playing = state.is_playing();
    let focus = &mut state.focus;
    match glance {
        Glance::Select(card) => return select(state, card),
        Glance::Step(across, down) => return select(state, market::stepped(state, across, down)),
        Glance::NextMatch => return select(state, market::next_match(&position, state.focus.selected)),
        Glance::Refuse(why) => {
            focus.notice = Some(why);
            return Some(Haptic::Refusal);
        }
        Glance::Ask(question) if question.stands(&position) && focus.questions.last() != Some(&question) => {
            focus.questions.push(question);
            focus.leaf = 0;
        }
        Glance::NextLeaf => focus.leaf += 1,
        Glance::Open(page) if !focus.pages.contains(&page) => {
            focus.pages.push(page);
            focus.digits.clear();
            state.transfer = Transfer::Idle;
        }
        Glance::Turn(page) => *focus.pages.last_mut()? = page,
        Glance::Back if !state.warnings.is_empty() => state.warnings.clear(),
        Glance::Back => {
            if focus.pages.pop().is_none() && focus.questions.pop().is_none() {
                focus.peeking = false;
            }
            focus.leaf = 0;
        }
        Glance::Peek => focus.peeking = !playing,
        Glance::Digit(_) if focus.digits.len() == MOST_DIGITS => {
            return apply(
                state,
                Glance::Refuse(format!("no deal number has more than {MOST_DIGITS} digits")),
            );
        }
        Glance::Digit(digit) => focus.digits.push(char::from_digit(digit.into(), 10)?),
        Glance::Delete => drop(focus.digits.pop()),
        Glance::Line(line) => state.archive.line = line.min(state.archive.games.len().saturating_sub(1)),
        Glance::ScoreSheet => open_game(state, state.flea_devil.clone().into()),
        Glance::Round(index) => state.archive.round = index,
        Glance::Replay => {
            state.archive.watched = Some(state.archive.selected_round()?);
            super::consult::show(state, PageName::Replay);
        }
        Glance::Seek(by) => with_game!(state.archive.watched.as_mut()?, game => {
            let round = game.round_mut(0);
            round.seek(round.played().len().saturating_add_signed(by));
        }),
        Glance::Ask(_) | Glance::Open(_) | Glance::Stay => return None,
    }
    Some(Haptic::Tick)
}

/// Shows a game's score sheet, with its last finished round selected.
pub(super) fn open_game(state: &mut State, game: AnyGame) {
    state.archive.round = with_game!(&game, game => game.finished().count().saturating_sub(1));
    state.archive.opened = Some(game);
    super::consult::show(state, PageName::ScoreSheet);
}

/// The cards follow the finger, so a drag to the right brings up the card at the left.
pub(super) fn browse(state: &mut State, across: i32, down: i32) -> Option<Haptic> {
    if state.page().is_some() || state.settings.showing != GameKind::FleaDevil {
        return None;
    }
    // The hand mustn't turn round under the finger at the end of a row.
    state.focus.held = Some(market::rightward(state));
    let haptic = apply(state, Glance::Step(across.saturating_neg(), down));
    if down != 0 {
        state.focus.held = None;
    }
    haptic
}

fn select(state: &mut State, card: Card) -> Option<Haptic> {
    state.flea_devil.position().market.place(card)?;
    state.focus.questions.clear();
    (std::mem::replace(&mut state.focus.selected, card) != card).then_some(Haptic::Tick)
}
