//! Turns a shell's action into events, runs their effects, and draws the result.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::disk::Disk;
use super::session::Session;
use super::task::lock;
use super::{Action, loading};
use crate::games::with_game;
use crate::language::Locale;
use crate::model::{Event, Intent, Model, System, TransferNews, Window};
use crate::notation::decode;
use crate::play::Dealer;
use crate::records::Record;
use crate::saves::Saves;
use crate::screen::{Fan, Lift, Screen};
use crate::store::StoreError;
use crate::text::report;
use crate::view::{self, Feedback};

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
    /// Held for the whole of an action that may wait, so that such actions take turns. It is always
    /// taken before `session`.
    pub(super) disk: Mutex<Disk>,
    /// Never held while the disk is used, so the UI thread can always have it soon.
    pub(super) session: Mutex<Session>,
}

impl App {
    /// Opens the saved games in `folder`, or starts there afresh. A `seed` fixes the deals, for tests.
    /// Damage is repaired, and told on the first screen.
    pub fn open(folder: &Path, now: i64, seed: Option<u64>) -> Result<Self, StoreError> {
        Self::with(Saves::open(Some(folder))?, folder.into(), now, seed)
    }

    /// The same app with its database in memory, so that nothing outlives it.
    pub fn unsaved(now: i64, seed: Option<u64>) -> Result<Self, StoreError> {
        let folder = std::env::temp_dir().join(format!("fleadevil-{:016x}", rand::random::<u64>()));
        Self::with(Saves::open(None)?, folder, now, seed)
    }

    fn with(mut saves: Saves, folder: PathBuf, now: i64, seed: Option<u64>) -> Result<Self, StoreError> {
        saves.holds = true;
        let mut dealer = Dealer::new(seed);
        let mut model = Model::new(loading::stored(&mut saves, &mut dealer, now)?, dealer);
        model.locale = Locale::current();
        model.ask_again();
        let session = Session::new(model);
        let app = Self { disk: Mutex::new(Disk::new(saves, folder)), session: Mutex::new(session) };
        let report = lock(&app.disk).with_saves(|_| Ok(None));
        app.apply(report, Some(&mut lock(&app.disk)), now);
        Ok(app)
    }

    /// Applies an action, and returns what to draw. A change is saved before its screen is returned.
    /// If it can't be, play goes on, and the screen says so until saving has caught up. A tap is
    /// dropped if it no longer makes sense, or if it is the second half of a double tap.
    pub fn send(&self, action: Action, now: i64) -> Screen {
        let mut disk = (!action.is_instant()).then(|| lock(&self.disk));
        let locale = lock(&self.session).model.locale;
        let feedback = locale.speak(|| {
            let events = self.events(action, disk.as_deref_mut());
            self.apply(events, disk.as_deref_mut(), now)
        });
        self.view(|session| session.draw(&feedback))
    }

    /// Looks at the session, in the player's language.
    fn view<T>(&self, look: impl FnOnce(&mut Session) -> T) -> T {
        let mut session = lock(&self.session);
        session.model.locale.speak(|| look(&mut session))
    }

    /// Applies events, and then those that their effects lead to.
    fn apply(&self, events: Vec<Event>, mut disk: Option<&mut Disk>, now: i64) -> Feedback {
        let mut events = VecDeque::from(events);
        let spot = if let Some(Event::Tap(intent)) = events.front() { intent.spot } else { None };
        let mut feedback = Feedback { spot, ..Feedback::default() };
        while let Some(event) = events.pop_front() {
            let effects = lock(&self.session).apply(event, now, disk.is_some(), &mut feedback);
            for effect in effects {
                let disk = disk.as_mut().expect("an instant action has no slow effects");
                // An effect's result comes before whatever else was waiting, which may depend on it.
                let results = disk.run(effect, now);
                events = results.into_iter().chain(events).collect();
            }
        }
        feedback
    }

    fn events(&self, action: Action, disk: Option<&mut Disk>) -> Vec<Event> {
        let transfers = disk.map(|disk| &mut disk.transfers);
        let is_working = transfers.as_ref().is_some_and(|transfers| transfers.is_working());
        // The picker's answers can't be about a job that is still running.
        let picked = |news: TransferNews| (!is_working).then_some(Event::Transfer(news));
        Vec::from_iter(match action {
            Action::Tap { token } => Intent::from_token(&token).map(Event::Tap),
            Action::Back => Some(Event::Back),
            Action::Browse { across, down } => view::browse(&lock(&self.session).model, across, down),
            Action::Scrub { step } => Some(Event::Scrub(step.max(0) as usize)),
            Action::Release => Some(Event::Release),
            Action::Resize { width, height, left, top, right, bottom, text_scale } => {
                Some(Event::Resize(Window { width, height, insets: [left, top, right, bottom], text_scale }))
            }
            Action::Adapt { dark, reduced_motion, screen_reader } => {
                Some(Event::Adapt(System { dark, reduced_motion, screen_reader }))
            }
            Action::Localize { languages, twelve_hours, first_weekday } => {
                Some(Event::Localize(Locale::new(&languages).with_calendar(twelve_hours, first_weekday)))
            }
            Action::Pause => Some(Event::Pause),
            Action::Resume { utc_offset } => Some(Event::Resume { utc_offset }),
            Action::Receive { text } => Some(Event::Receive(text)),
            Action::ReceiveFile { bytes } => {
                // Only a file past the limit fails here, and the reader says so.
                let text = decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
                Some(Event::Receive(text))
            }
            Action::FileOpened { size } => picked(TransferNews::Picked { size }),
            Action::FileProgress { done, size } => picked(TransferNews::Copying { done, size }),
            Action::FileSaved => picked(TransferNews::Saved),
            Action::FileCancelled => picked(TransferNews::Cancelled),
            Action::FileFailed { why } => picked(TransferNews::CopyFailed {
                why,
                export_waits: transfers.is_some_and(|transfers| transfers.export_waits()),
            }),
            Action::Wake => {
                let transfer = transfers.and_then(|transfers| transfers.poll()).map(Event::Transfer);
                let search = lock(&self.session).poll_search();
                return transfer.into_iter().chain(search).chain([Event::Wake]).collect();
            }
        })
    }

    /// The warnings since the last call, for the platform's log. It never waits for the disk.
    pub fn take_log(&self) -> Vec<String> {
        lock(&self.session).model.log.take_new().map(report::log_line).collect()
    }

    /// Names the system and the phone, for the report that About shares.
    pub fn describe_device(&self, device: &str) {
        lock(&self.session).model.device = Some(device.into());
    }

    /// Where the card with this `lift` token can go, or nothing if the card has gone. It changes nothing,
    /// and never waits for the disk.
    pub fn lift(&self, token: &str) -> Option<Lift> {
        self.view(|session| view::lift(&session.model, token))
    }

    /// The pile of the card with this `fan` token, spread out. It too changes nothing, and never waits.
    pub fn fan(&self, token: &str) -> Option<Fan> {
        self.view(|session| view::fan(&session.model, token))
    }

    /// The screen that Back would show, or nothing if no page is open. It too changes nothing, and never waits.
    pub fn beneath(&self) -> Option<Screen> {
        self.view(Session::draw_beneath)
    }

    /// The round on the table, as a record. It holds the whole deal, Fly's covered cards included.
    pub fn record(&self) -> Record {
        let game = lock(&self.session).model.table().game();
        let last = with_game!(&game, game => game.round_count() - 1);
        Record(game.excerpt(last, usize::MAX).unwrap_or(game))
    }
}
