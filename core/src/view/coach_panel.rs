//! The tools that both tables share, and the panel that stands in for a table's choices while the
//! coach speaks or the book is at stake.

use super::choice::{self, Choice};
use crate::cards::Card;
use crate::games::AnyHint;
use crate::games::flea_devil::Destination;
use crate::model::market::{MarketTap, named_cards};
use crate::model::reserve::ReserveTap;
use crate::model::{Answer, AnyTable, Exercise, Link, Model, Notice, Query, TableTap, Tap, with_table};
use crate::play::{Game, Rules};
use crate::search::Verdict;
use crate::text::hints::HintText;
use crate::text::words;

pub(super) struct Panel {
    pub words: String,
    /// The main one comes last.
    pub choices: [Choice; 2],
    pub tools: Vec<Choice>,
}

/// In the one order of every table. A game's own tools follow, toward the thumb. Where there are only four
/// `places`, Home has Redo's while there is nothing to redo, and is in the game's sheet otherwise.
pub(super) fn shared_tools<R: Rules>(model: &Model, game: &Game<R>, places: usize) -> Vec<Choice> {
    let (redo, undo) = (choice::redo(game), choice::undo(game));
    if places > 4 {
        return vec![choice::home(), choice::menu(), hint(model), redo, undo];
    }
    vec![choice::menu(), hint(model), if redo.is_barred() { choice::home() } else { redo }, undo]
}

/// While a lesson asks for a move, it makes that.
fn hint(model: &Model) -> Choice {
    if model.instruction().is_some() {
        return Choice::tool("hint", tr!(table_show_me), on_table(model, TableTap::ShowMe)).guarded();
    }
    let hint = Choice::tool("hint", tr!(table_hint), ask_with_warning(model, Query::Hint));
    match model.stage() {
        Some(stage) => hint.only_if(!stage.is_over(), Notice::ExerciseOver),
        None => hint.only_if(model.table().is_playing(), Notice::RoundOver),
    }
}

/// A slip of the thumb mustn't take a game off the book, so there the coach only opens, and asks first.
pub(super) fn ask_with_warning(model: &Model, query: Query) -> Tap {
    let is_by_the_book =
        with_table!(model.table(), table => table.game().by_the_book() && !table.game().is_practice());
    on_table(model, TableTap::Coach((!is_by_the_book).then_some(query)))
}

fn on_table(model: &Model, tap: TableTap) -> Tap {
    Tap::Table(model.settings.showing, tap)
}

pub(super) fn panel(model: &Model) -> Option<Panel> {
    if with_table!(model.table(), table => table.confirming_undo) {
        let undo = Choice::new("undo-anyway", tr!(table_undo_anyway), on_table(model, TableTap::UndoAnyway));
        let choices = [undo.guarded(), Choice::new("back", tr!(table_keep_move), Tap::Back).main()];
        return Some(Panel { words: tr!(table_undo_warning), choices, tools: Vec::new() });
    }
    let coach = Some(model.table().coach()).filter(|coach| coach.is_open)?;
    let hides_cards = matches!(model.table(), AnyTable::Reserve(_));
    let has_target = model.exercise().and_then(Exercise::target).is_some();
    let ask = |query: Query| on_table(model, TableTap::Coach(Some(query)));
    let mut main = Choice::new("show-hint", tr!(table_show_hint), ask(Query::Hint));
    let words = match (&coach.answer, coach.query) {
        (Some(Answer::Hint(hint)), _) => {
            main = Choice::new("play-hint", tr!(table_play_hint), play(model, hint));
            words::sentence(&hint.text())
        }
        (Some(Answer::Verdict(verdict)), _) => match verdict {
            Verdict::Winnable if has_target => tr!(table_target_in_reach),
            Verdict::Unwinnable if has_target => tr!(table_target_out_of_reach),
            Verdict::Unknown if has_target => tr!(table_target_unknown),
            Verdict::Winnable if hides_cards => tr!(table_covered_winnable),
            Verdict::Winnable => tr!(table_winnable),
            Verdict::Jamboree => tr!(table_winnable_by_jamboree),
            Verdict::Unwinnable if hides_cards => tr!(table_covered_unwinnable),
            Verdict::Unwinnable => tr!(table_unwinnable),
            Verdict::Unknown if hides_cards => tr!(table_covered_unknown),
            Verdict::Unknown => tr!(table_unknown),
        },
        (None, Some(_)) => tr!(table_thinking),
        (None, None) => tr!(table_coach_warning),
    };
    let outlook = Choice::new("outlook", tr!(table_can_i_win), ask(Query::Outlook)).guarded();
    let rules = Choice::tool("rules", tr!(table_rules), Link::Contents);
    Some(Panel { words, choices: [outlook, main.main()], tools: vec![rules, choice::close()] })
}

fn play(model: &Model, hint: &AnyHint) -> Tap {
    match (hint, model.table()) {
        (AnyHint::FleaDevil(hint), _) => Tap::Market(MarketTap::Play(hint.moves.clone())),
        (AnyHint::Reserve(hint), AnyTable::Reserve(table)) => {
            let tap = ReserveTap::of(table.game().position(), hint.moves[0]);
            tap.map_or(Tap::Nothing, |tap| Tap::Reserve(table.game().kind(), tap))
        }
        (AnyHint::Reserve(_), AnyTable::Market(_)) => Tap::Nothing,
    }
}

/// The cards of the Market that the coach's hint is about: those that it moves, and their partners.
pub(super) fn hinted(model: &Model) -> Option<Vec<Card>> {
    let Some(Answer::Hint(AnyHint::FleaDevil(hint))) = &model.table().coach().answer else { return None };
    let onto = if let Some((_, Destination::Onto(card))) = hint.reason.step.path { Some(card) } else { None };
    let cards = named_cards(&hint.moves).into_iter().chain(onto).chain(hint.reason.partners());
    model.is_at_table().then(|| cards.collect())
}
