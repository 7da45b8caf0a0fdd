//! Actions that are saved. Each is planned from the state, saved with the state unlocked, and only then shown.

use crate::notation::read_number;
use crate::play::{Deal, Game, GameKind, Options, Rules, Status};
use crate::saves::{AnyGame, Command, Counted, Failure, Keeper, Moment, Settings, with_game};
use crate::store::StoreError;
use crate::view::screen::Haptic;
use crate::view::{Change, Focus, Setting, State, market};
use crate::{flea_devil, fly};

pub(super) enum Plan {
    FleaDevil(Game<flea_devil::Position>, Command<flea_devil::Position>),
    Fly(Game<fly::Position>, Command<fly::Position>),
    Settings(Settings),
    Practise(AnyGame),
    EndPractice(GameKind),
    TakeUp(String),
}

/// Both tables as they are saved, and the settings.
pub(super) struct Tables {
    pub flea_devil: Game<flea_devil::Position>,
    pub fly: Game<fly::Position>,
    pub settings: Settings,
}

pub(super) enum Saved {
    Tables(Box<Tables>),
    FleaDevil(Game<flea_devil::Position>),
    Fly(Game<fly::Position>),
    Settings(Settings),
}

/// Gives nothing for a tap that the game has moved on from.
pub(super) fn plan(state: &State, change: Change) -> Option<Plan> {
    let flea_devil = |command| Some(Plan::FleaDevil(state.flea_devil.clone(), command));
    let fly = |command| Some(Plan::Fly(state.fly.clone(), command));
    match change {
        Change::FleaDevil(moves) => flea_devil(Command::Play(moves)),
        Change::Fly(fly::Move::Carry { from, .. }, tapped)
            if state.fly.position().top(from).map(|top| top.order) != tapped =>
        {
            None
        }
        Change::Fly(tapped, _) => fly(Command::Play(vec![retarget(state.fly.position(), tapped)?])),
        Change::Finish => fly(Command::Play(state.fly.position().finish()?)),
        Change::Retire => flea_devil(Command::Retire),
        Change::Undo(GameKind::FleaDevil) => flea_devil(Command::Undo),
        Change::Undo(GameKind::Fly) => fly(Command::Undo),
        Change::Redo(GameKind::FleaDevil) => flea_devil(Command::Redo),
        Change::Redo(GameKind::Fly) => fly(Command::Redo),
        Change::Next(GameKind::FleaDevil, number) => flea_devil(next(number, state.settings.options)?),
        Change::Next(GameKind::Fly, number) => fly(next(number, Options::default())?),
        Change::Set(setting) => Some(Plan::Settings(set(state.settings, setting))),
        Change::Practise { from_start: true } => state.archive.selected_round().map(Plan::Practise),
        Change::Practise { from_start: false } => state.archive.watched.clone().map(Plan::Practise),
        Change::PractiseAgain(GameKind::FleaDevil) => {
            again(&state.flea_devil).map(AnyGame::from).map(Plan::Practise)
        }
        Change::PractiseAgain(GameKind::Fly) => again(&state.fly).map(AnyGame::from).map(Plan::Practise),
        Change::EndPractice(kind) => Some(Plan::EndPractice(kind)),
        Change::TakeUp(id) => Some(Plan::TakeUp(id)),
    }
}

fn again<R: Rules>(practice: &Game<R>) -> Option<Game<R>> {
    let mut again = practice.is_practice().then(|| practice.clone())?;
    again.round_mut(0).seek(0);
    Some(again)
}

/// A tap means "home". If an earlier tap in the queue took its foundation, another of that height will do.
fn retarget(position: &fly::Position, tapped: fly::Move) -> Option<fly::Move> {
    match tapped {
        fly::Move::Carry { from, to: fly::Place::Foundation(_) } => position.send_home(from),
        _ => Some(tapped),
    }
}

fn next<R: Rules>(number: Option<String>, options: Options) -> Option<Command<R>> {
    let number = number.as_deref().map(read_number).transpose().ok()?;
    Some(Command::Next(number.map(|number| Deal::numbered::<R>(number, true)), options))
}

fn set(mut settings: Settings, setting: Setting) -> Settings {
    match setting {
        Setting::LeftHand(left) => (settings.left_hand, settings.welcomed) = (left, true),
        Setting::Haptics(on) => settings.haptics = on,
        Setting::Motion(on) => settings.motion = on,
        Setting::StrictParking(on) => settings.options.strict_parking = on,
        Setting::Showing(game) => settings.showing = game,
    }
    settings
}

impl Plan {
    /// Gives nothing if the rules refuse it.
    pub fn save(self, keeper: &mut Keeper, when: Moment) -> Result<Option<Saved>, StoreError> {
        fn apply<R: Counted>(
            keeper: &mut Keeper,
            game: &Game<R>,
            command: Command<R>,
            when: Moment,
        ) -> Result<Option<Game<R>>, StoreError> {
            match keeper.apply(game, command, when) {
                Ok(game) => Ok(Some(game)),
                Err(Failure::Refused(_)) => Ok(None),
                Err(Failure::Unsaved(error)) => Err(error),
            }
        }
        Ok(match self {
            Self::FleaDevil(game, command) => apply(keeper, &game, command, when)?.map(Saved::FleaDevil),
            Self::Fly(game, command) => apply(keeper, &game, command, when)?.map(Saved::Fly),
            Self::Settings(settings) => {
                keeper.save_settings(settings).map(|()| Some(Saved::Settings(settings)))?
            }
            Self::Practise(excerpt) => {
                let kind = excerpt.kind();
                with_game!(excerpt, game => keeper.practise(game))?;
                Some(turn_to(keeper, kind, when.now)?)
            }
            Self::EndPractice(kind) => {
                keeper.end_practice(kind)?;
                Some(turn_to(keeper, kind, when.now)?)
            }
            Self::TakeUp(id) => {
                let Some(any) = keeper.load_any(&id)? else { return Ok(None) };
                with_game!(&any, game => keeper.take_up(game))?;
                keeper.end_practice(any.kind())?;
                Some(turn_to(keeper, any.kind(), when.now)?)
            }
        })
    }
}

fn turn_to(keeper: &mut Keeper, showing: GameKind, now: i64) -> Result<Saved, StoreError> {
    let mut tables = Tables::load(keeper, now)?;
    if std::mem::replace(&mut tables.settings.showing, showing) != showing {
        keeper.save_settings(tables.settings)?;
    }
    Ok(Saved::Tables(Box::new(tables)))
}

impl Tables {
    pub fn load(keeper: &mut Keeper, now: i64) -> Result<Self, StoreError> {
        let settings = keeper.settings()?;
        let flea_devil = keeper.table(settings.options, now)?;
        Ok(Self { flea_devil, fly: keeper.table(Options::default(), now)?, settings })
    }

    pub fn lay(self, state: &mut State) {
        let pages = std::mem::take(&mut state.focus.pages);
        state.focus = Focus { pages, ..Focus::on(market::on_resume(self.flea_devil.round())) };
        (state.flea_devil, state.fly, state.settings) = (self.flea_devil, self.fly, self.settings);
    }
}

impl Saved {
    pub fn show(self, state: &mut State) -> Haptic {
        let mut selected = state.focus.selected;
        let success = match self {
            Self::Tables(tables) => {
                tables.lay(state);
                state.focus.pages.clear();
                return Haptic::Move;
            }
            Self::Settings(settings) => {
                if std::mem::replace(&mut state.settings, settings).showing != settings.showing {
                    state.focus = Focus::on(selected);
                }
                state.focus.notice = None;
                return Haptic::Tick;
            }
            Self::Fly(game) => {
                state.fly = game;
                state.fly.round().status() == Status::Won
            }
            Self::FleaDevil(game) => {
                let old = std::mem::replace(&mut state.flea_devil, game);
                let (before, now) = (old.round(), state.flea_devil.round());
                selected = if before.deal != now.deal {
                    market::on_resume(now)
                } else if now.played().len() < before.played().len() {
                    market::after_undo(now, selected)
                } else {
                    market::after_step(now, selected)
                };
                before.deal == now.deal && now.position().market.len() < before.position().market.len()
            }
        };
        state.focus = Focus::on(selected);
        if success { Haptic::Success } else { Haptic::Move }
    }
}
