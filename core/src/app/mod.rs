//! The doors: one for the shells, and one for the terminal.

mod action;
mod change;
mod glance;
mod pace;
mod terminal;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use action::Action;
pub use terminal::{PlayError, Terminal};

use crate::notation::Record;
use crate::play::{GameKind, Options};
use crate::saves::Keeper;
use crate::store::StoreError;
use crate::view::screen::{Haptic, Screen};
use crate::view::{self, Change, Focus, Glance, Intent, PageName, State, Window, market};
use pace::Pace;

/// The whole app, for a shell to draw. Times are milliseconds since 1970.
///
/// ```
/// use fleadevil_core::{Action, App};
///
/// let app = App::unsaved(0, None)?;
/// let welcome = app.send(Action::Release, 0);
/// let right_hand = welcome.buttons.iter().find(|button| button.id == "right-hand").unwrap();
/// let screen = app.send(Action::Tap { token: right_hand.token.clone() }, 1000);
/// assert_eq!(screen.name, "market");
/// # Ok::<(), fleadevil_core::StoreError>(())
/// ```
pub struct App {
    /// Held for the whole of a change. Browsing never takes it, so it never waits for the disk.
    keeper: Mutex<Keeper>,
    desk: Mutex<Desk>,
}

struct Desk {
    state: State,
    pace: Pace,
    serial: i64,
}

impl App {
    /// Opens the saved games in `folder`, or starts there afresh. A `seed` fixes the deals, for tests.
    /// Damage is repaired, and told on the first screen.
    pub fn open(folder: &Path, now: i64, seed: Option<u64>) -> Result<Self, StoreError> {
        Self::with(Keeper::open(Some(folder), seed)?, now)
    }

    /// The same app with its database in memory, so that nothing outlives it.
    pub fn unsaved(now: i64, seed: Option<u64>) -> Result<Self, StoreError> {
        Self::with(Keeper::open(None, seed)?, now)
    }

    fn with(mut keeper: Keeper, now: i64) -> Result<Self, StoreError> {
        let settings = keeper.settings()?;
        let flea_devil = keeper.resume(settings.options, now)?;
        let fly = keeper.resume(Options::default(), now)?;
        let focus = Focus::on(market::on_resume(flea_devil.round()));
        let warnings = std::mem::take(&mut keeper.warnings);
        let state = State { flea_devil, fly, settings, window: Window::default(), focus, warnings };
        Ok(Self {
            keeper: Mutex::new(keeper),
            desk: Mutex::new(Desk { state, pace: Pace::default(), serial: 0 }),
        })
    }

    /// Applies an action, and returns what to draw. A change is saved before its screen is returned;
    /// if it can't be, nothing changes and the screen says so. A tap whose move is no longer legal is dropped.
    pub fn send(&self, action: Action, now: i64) -> Screen {
        let mut desk = lock(&self.desk);
        let at_table = desk.state.page().is_none();
        desk.pace.tick(now, at_table);
        let mut intent = None;
        let mut haptic = None;
        match action {
            Action::Tap { token } => intent = Intent::from_token(&token),
            Action::Back => intent = Some(Glance::Back.into()),
            Action::Browse { across, down } => haptic = glance::browse(&mut desk.state, across, down),
            Action::Release => desk.state.focus.held = None,
            Action::Resize { width, height, left, top, right, bottom, text_scale } => {
                desk.state.window = Window::new([width, height], [left, top, right, bottom], text_scale);
            }
            Action::Pause => desk.pace.pause(),
            _ => {}
        }
        if let Some(Intent::Guarded(inner)) = intent {
            intent = desk.pace.admit(now).then_some(*inner);
        }
        match intent {
            Some(Intent::Glance(glance)) => {
                if matches!(glance, Glance::Ask(_) | Glance::Open(PageName::GiveUp)) {
                    desk.pace.startle(now);
                }
                haptic = glance::apply(&mut desk.state, glance);
            }
            Some(Intent::Change(change)) => {
                drop(desk);
                return self.change(change, now);
            }
            Some(Intent::Guarded(_)) | None => {}
        }
        desk.draw(haptic)
    }

    /// The round on the table, as a record. It holds the whole deal, Fly's covered cards included.
    pub fn record(&self) -> Record {
        let state = &lock(&self.desk).state;
        match state.settings.showing {
            GameKind::FleaDevil => {
                Record::of_flea_devil(state.flea_devil.round().clone(), state.flea_devil.ledger.options)
            }
            GameKind::Fly => Record::of_fly(state.fly.round().clone()),
        }
    }

    fn change(&self, change: Change, now: i64) -> Screen {
        let mut keeper = lock(&self.keeper);
        let (plan, when) = {
            let desk = lock(&self.desk);
            (change::plan(&desk.state, change), desk.pace.moment(now))
        };
        let saved = plan.map_or(Ok(None), |plan| plan.save(&mut keeper, when));
        let mut desk = lock(&self.desk);
        let haptic = match saved {
            Ok(Some(saved)) => {
                let haptic = saved.show(&mut desk.state);
                desk.pace.saved();
                if haptic == Haptic::Success || !desk.state.is_playing() {
                    desk.pace.startle(now);
                }
                Some(haptic)
            }
            Ok(None) => None,
            Err(error) => {
                glance::apply(&mut desk.state, Glance::Refuse(format!("not saved, so not played: {error}")))
            }
        };
        desk.draw(haptic)
    }
}

impl Desk {
    fn draw(&mut self, haptic: Option<Haptic>) -> Screen {
        self.serial += 1;
        Screen {
            haptic: haptic.filter(|_| self.state.settings.haptics),
            ..view::screen(&self.state, self.serial)
        }
    }
}

/// A game is only ever replaced whole, by one that is saved, so a panic leaves nothing half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn browsing_does_not_wait_for_a_write() {
        let app = App::unsaved(0, Some(1)).unwrap();
        app.change(Change::Set(view::Setting::LeftHand(false)), 0);
        let before = lock(&app.desk).state.focus.selected;
        let writing = lock(&app.keeper);
        std::thread::scope(|scope| {
            let (done, wait) = std::sync::mpsc::channel();
            let app = &app;
            scope.spawn(move || {
                app.send(Action::Tap { token: Intent::from(Glance::NextMatch).token() }, 1);
                app.send(Action::Browse { across: 0, down: -9 }, 2);
                done.send(app.send(Action::Release, 3)).unwrap();
            });
            // The limit only turns a deadlock into a failure.
            let answered = wait.recv_timeout(std::time::Duration::from_secs(60));
            drop(writing);
            assert_eq!(answered.unwrap().name, "market");
        });
        assert_ne!(lock(&app.desk).state.focus.selected, before);
    }
}
