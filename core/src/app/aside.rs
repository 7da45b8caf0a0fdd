//! Changes that leave the games in progress alone: practice, dailies, lessons, the pad and the scorekeeper.

use super::change::{Saved, Tables, apply};
use crate::daily::Day;
use crate::flea_devil::paper::{self, EasyGo, Entry};
use crate::lessons::{LESSONS, cards};
use crate::notation::{Notation, read_number, write_cards};
use crate::play::{Deal, Game, GameKind, Ledger, Options, Purpose, Rules};
use crate::saves::{AnyGame, Command, Keeper, Moment, Pad, PadPage, Settings, with_game};
use crate::store::StoreError;
use crate::view::{Jotting, Scoring, Source, State};
use crate::{flea_devil, fly};

/// What to lay on a table.
pub(super) enum Cover {
    Practice(Box<AnyGame>),
    Daily(Day),
    /// Nothing that is stored: the game in progress, or a lesson's script.
    Nothing,
    TakeUp(String),
}

/// A change of what lies on one table, with the settings and the pad that go with it.
pub(super) struct Turn {
    pub cover: Cover,
    pub settings: Settings,
    pub pad: Pad,
}

impl Turn {
    /// Any lesson on that table ends.
    pub fn to(state: &State, game: GameKind, cover: Cover) -> Self {
        let settings =
            Settings { showing: game, lessons: state.lessons_done(), welcomed: true, ..state.settings };
        let lesson = state.pad.lesson.filter(|_| state.lesson(game).is_none());
        Self { cover, settings, pad: Pad { lesson, open: None, ..state.pad.clone() } }
    }

    pub fn practise(state: &State, source: Source) -> Option<Self> {
        fn numbered<R: Rules>(number: &str, options: Options) -> Option<Game<R>> {
            let ledger = Ledger { kind: Purpose::Practice, ..Ledger::new(String::new(), options, 0) };
            Some(Game::new(ledger, Deal::numbered::<R>(read_number(number).ok()?, true)))
        }
        let archive = &state.archive;
        let is_again = matches!(source, Source::Again(_));
        let game: AnyGame = match source {
            Source::Deal => archive.selected_round(0)?,
            Source::LastMove => archive.selected_round(usize::MAX)?,
            Source::Replay => archive.watched.clone()?,
            Source::Slip => {
                archive.study.as_ref()?.slips.get(state.focus.picked.unwrap_or(0))?.better.clone()
            }
            Source::Again(game) if state.script(game).is_some() => return None,
            Source::Again(GameKind::FleaDevil) => state.flea_devil.clone().at_step(0).into(),
            Source::Again(GameKind::Fly) => state.fly.clone().at_step(0).into(),
            Source::Number(GameKind::FleaDevil, number) => {
                numbered::<flea_devil::Position>(&number, state.settings.options)?.into()
            }
            Source::Number(GameKind::Fly, number) => {
                numbered::<fly::Position>(&number, Options::default())?.into()
            }
        };
        let is_practice = game.ledger().kind == Purpose::Practice;
        let mut turn = Self::to(state, game.kind(), Cover::Practice(Box::new(game)));
        if is_again {
            turn.pad.lesson = state.pad.lesson;
        }
        is_practice.then_some(turn)
    }

    pub fn lesson(state: &State, index: usize) -> Option<Self> {
        let lesson = LESSONS.get(index)?;
        let cover = match lesson.is_guided() {
            true => Cover::Practice(Box::new(AnyGame::FleaDevil(lesson.table(0)))),
            false => Cover::Nothing,
        };
        let mut turn = Self::to(state, lesson.game, cover);
        turn.pad.lesson = Some((index, 0));
        Some(turn)
    }

    pub fn save(mut self, keeper: &mut Keeper, now: i64) -> Result<Saved, StoreError> {
        // The guided round goes with its lesson, even when the next one is on the other table.
        let was_guided = keeper
            .pad()?
            .lesson
            .and_then(|(index, _)| LESSONS.get(index))
            .is_some_and(|lesson| lesson.is_guided());
        if was_guided && self.pad.lesson.is_none_or(|(index, _)| !LESSONS[index].is_guided()) {
            keeper.end_side(GameKind::FleaDevil)?;
        }
        match (self.cover, self.settings.showing) {
            (Cover::Practice(any), _) => with_game!(*any, game => keeper.practise(game))?,
            (Cover::Daily(day), GameKind::FleaDevil) => {
                keeper.play_daily::<flea_devil::Position>(day, now)?
            }
            (Cover::Daily(day), GameKind::Fly) => keeper.play_daily::<fly::Position>(day, now)?,
            (Cover::Nothing, game) => keeper.end_side(game)?,
            (Cover::TakeUp(id), game) => {
                let any = keeper.load_any(&id)?.filter(|any| any.ledger().set_aside);
                any.iter().try_for_each(|any| with_game!(any, game => keeper.take_up(game)))?;
                match any {
                    Some(AnyGame::Paper(_)) => self.pad.open = Some(PadPage::Scorekeeper),
                    _ => keeper.end_side(game)?,
                }
            }
        }
        keeper.save_pad(&self.pad)?;
        if keeper.settings()? != self.settings {
            keeper.save_settings(self.settings)?;
        }
        Ok(Saved::Tables(Box::new(Tables::load(keeper, now)?)))
    }
}

/// How many of a script's moves stand after the player's own, or else its kind word.
pub(super) fn follow<R: Notation + PartialEq>(
    state: &State,
    game: &Game<R>,
    moves: &[R::Move],
) -> Option<Result<usize, &'static str>> {
    let (lesson, made) = state.script(R::KIND)?;
    let mut reached = game.position().clone();
    moves.iter().try_for_each(|&next| reached.play(next)).ok()?;
    let mut script = game.round().clone();
    let ahead =
        std::iter::from_fn(|| script.redo().map(|()| *script.position() == reached)).position(|same| same);
    Some(ahead.map(|ahead| made + ahead + 1).ok_or(lesson.beat(made)?.otherwise))
}

pub(super) fn jot(state: &State, jotting: Jotting) -> Pad {
    let (mut pad, mut deck) = (state.pad.clone(), cards(&state.pad.deck));
    match jotting {
        Jotting::Count([faces, aces, antiques]) => {
            let held = pad.count;
            let count = EasyGo {
                faces: held.faces.saturating_add_signed(faces),
                aces: held.aces.saturating_add_signed(aces),
                antiques: held.antiques.saturating_add_signed(antiques),
            };
            pad.count = if count.is_possible() { count } else { held };
        }
        Jotting::Card(card) => deck.extend((!deck.contains(&card)).then_some(card)),
        Jotting::Erase => drop(deck.pop()),
        Jotting::Clear => deck.clear(),
        Jotting::Page => {}
    }
    Pad { deck: write_cards(&deck), open: state.pad_page(), ..pad }
}

/// A result deals the round that it ends, and the game too if need be.
pub(super) fn keep_score(
    keeper: &mut Keeper,
    mut pad: Pad,
    options: Options,
    scoring: Scoring,
    now: i64,
) -> Result<Option<Saved>, StoreError> {
    let when = Moment { now, played: 0 };
    let mut game = keeper.resume::<paper::Position>(options, now)?;
    let command = match scoring {
        Scoring::Won => Command::Play(vec![Entry::Won(pad.count)]),
        Scoring::Other(entry) => Command::Play(vec![entry]),
        Scoring::Undo => Command::Undo,
        Scoring::Retire => Command::Retire,
    };
    if matches!(command, Command::Play(_)) && !game.is_playing() {
        game = apply(keeper, &game, Command::Next(None, options), when)?.unwrap_or(game);
    }
    let Some(changed) = apply(keeper, &game, command, when)? else { return Ok(None) };
    pad.count = match (scoring, game.position().0, changed.is_playing()) {
        // So that a wrong count can be mended, and not entered afresh.
        (Scoring::Undo, Some(Entry::Won(count)), true) => count,
        _ => EasyGo::default(),
    };
    keeper.save_pad(&pad)?;
    Ok(Some(Saved::Paper(changed, pad)))
}
