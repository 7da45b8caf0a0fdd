//! The whole state, and what can be read off it.

use super::clock::{PlayClock, TapGuard};
use super::coach::{Coach, Search, Study};
use super::effect::{Cue, Edit, Effect};
use super::exercise::{Exercise, Stage};
use super::log::Log;
use super::notice::Notice;
use super::pages::{Errand, Lifted, PageState, Stack, Today, Transfer};
use super::surroundings::{System, Window};
use super::table::TableState;
use crate::daily::Day;
use crate::games::flea_devil::{self, paper};
use crate::games::{AnyGame, GameKind, reserve};
use crate::language::Locale;
use crate::lessons::{Instruction, LESSONS, Lesson};
use crate::play::{Dealer, Game, Ledger, Purpose, Status};
use crate::puzzles::Puzzle;
use crate::saves::{DraftPage, Drafts, PuzzleBook, Scope, Settings, Warning};
use crate::store::WriteFailure;

pub(crate) struct Model {
    /// One for each game, in the order of the list of games.
    pub tables: Vec<AnyTable>,
    /// The scorekeeper's game.
    pub paper: Option<Game<paper::PaperPosition>>,
    pub settings: Settings,
    pub drafts: Drafts,
    pub puzzles: PuzzleBook,

    pub pages: Stack,
    /// The pages that practice or a daily was begun from.
    pub(super) waiting: Option<HeldPages>,
    /// What the statistics last counted.
    pub(super) last_scope: Scope,
    /// The change that the last tap made to the history, which the next can take back.
    pub last_edit: Option<Edit>,
    /// Whether the player has yet to leave the ending on the table.
    pub is_ending_new: bool,
    /// The time of the last event, and its local date.
    pub now: i64,
    pub today: Day,
    /// For each game that has dailies. It is read only while it is on show.
    pub dailies: Vec<Today>,
    /// The date for which that was read, unless a daily has changed since.
    pub(super) dailies_read: Option<Day>,
    /// The answer to the last tap, if it did nothing.
    pub notice: Option<Notice>,
    /// What the player has still to be told about damaged saves.
    pub warnings: Vec<Warning>,
    /// Why the latest changes are not on the disk, while they aren't.
    pub unsaved: Option<WriteFailure>,
    pub errand: Option<Errand>,
    pub log: Log,

    pub window: Window,
    pub system: System,
    pub locale: Locale,
    /// The shell's name for the system and the phone.
    pub device: Option<String>,
    /// Whether the app is out of sight.
    pub paused: bool,

    pub(super) dealer: Dealer,
    pub(super) clock: PlayClock,
    pub(super) guard: TapGuard,
    pub(super) errands_asked: i64,
    /// What the solver is working on.
    pub(super) search: Option<Search>,
    /// A search that panicked, and so isn't started again until the next tap.
    pub(super) failed: Option<Search>,
}

pub(super) struct HeldPages {
    pub pages: Lifted,
    /// The game that was showing under them, and the game of the practice or the daily.
    pub under: GameKind,
    pub side: GameKind,
}

/// What the app starts from, and starts from again after an import.
pub(crate) struct Stored {
    pub tables: Vec<AnyTable>,
    pub paper: Option<Game<paper::PaperPosition>>,
    pub settings: Settings,
    pub drafts: Drafts,
    pub puzzles: PuzzleBook,
}

pub(crate) enum AnyTable {
    Market(TableState<flea_devil::Position>),
    Reserve(TableState<reserve::FlyPosition>),
}

/// Runs the same code on whichever table it is.
macro_rules! with_table {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            $crate::model::AnyTable::Market($table) => $body,
            $crate::model::AnyTable::Reserve($table) => $body,
        }
    };
}
pub(crate) use with_table;

/// What fills the screen.
#[derive(Clone, Copy)]
pub(crate) enum Showing<'a> {
    Damage,
    Page(&'a PageState),
    Welcome,
    /// A few words on a game, before its first move is made.
    Introduction,
    /// An ending follows from the game, so nothing can lose it.
    Ending,
    Table,
}

impl AnyTable {
    /// A copy of the game that is showing.
    pub fn game(&self) -> AnyGame {
        with_table!(self, table => table.game().clone().into())
    }

    pub fn ledger(&self) -> &Ledger {
        with_table!(self, table => &table.game().ledger)
    }

    pub fn is_playing(&self) -> bool {
        with_table!(self, table => table.game().is_playing())
    }

    pub fn status(&self) -> Status {
        with_table!(self, table => table.game().round().status())
    }

    /// The review of the round on the table, if there has been one.
    pub fn study(&self) -> Option<&Study> {
        let (round, study) = with_table!(self, table => table.reviewed.as_ref()?);
        round.is_same_round(&self.game()).then_some(study)
    }

    pub fn coach(&self) -> &Coach {
        with_table!(self, table => &table.coach)
    }
}

impl Model {
    pub fn new(stored: Stored, dealer: Dealer) -> Self {
        let Stored { tables, paper, settings, drafts, puzzles } = stored;
        let mut model = Self {
            tables,
            paper,
            settings,
            pages: Stack::default(),
            drafts,
            puzzles,
            waiting: None,
            last_scope: Scope::default(),
            last_edit: None,
            is_ending_new: true,
            now: 0,
            today: Day::FIRST,
            dailies: Vec::new(),
            dailies_read: None,
            notice: None,
            warnings: Vec::new(),
            unsaved: None,
            errand: None,
            log: Log::default(),
            window: Window::default(),
            locale: Locale::default(),
            system: System::default(),
            device: None,
            paused: false,
            dealer,
            clock: PlayClock::default(),
            guard: TapGuard::default(),
            errands_asked: 0,
            search: None,
            failed: None,
        };
        model.lay_tables();
        model.open_draft();
        model
    }

    /// Opens the page that the drafts name, if they name one.
    pub(super) fn open_draft(&mut self) {
        match self.drafts.open {
            Some(DraftPage::Scorekeeper) => self.pages.open(PageState::Scorekeeper),
            Some(DraftPage::Deck) => self.pages.open(PageState::Deck(None)),
            None => {}
        }
    }

    /// Puts a lesson or a puzzle on its table, since neither is stored as a game, and looks at every table afresh.
    pub(super) fn lay_tables(&mut self) {
        if let Some(exercise) = self.open_exercise() {
            let game = exercise.table(&self.drafts.attempt);
            with_table!(&mut self.tables[exercise.game() as usize], table => table.side = game.into());
        } else if self
            .open_lesson()
            .is_none_or(|guided| self.table_of(guided.game).ledger().kind != Purpose::Practice)
        {
            self.drafts.lesson = None;
        }
        self.tables.iter_mut().for_each(|any| with_table!(any, table => table.reset()));
    }

    /// How many minutes local time is ahead of UTC.
    pub fn utc_offset(&self) -> i32 {
        self.clock.utc_offset.unwrap_or(0)
    }

    pub fn table_of(&self, game: GameKind) -> &AnyTable {
        &self.tables[game as usize]
    }

    /// The table of the game that is showing.
    pub fn table(&self) -> &AnyTable {
        self.table_of(self.settings.showing)
    }

    pub(super) fn table_mut(&mut self) -> &mut AnyTable {
        &mut self.tables[self.settings.showing as usize]
    }

    pub fn showing(&self) -> Showing<'_> {
        let is_peeking = with_table!(self.table(), table => table.peeking);
        if !self.warnings.is_empty() {
            Showing::Damage
        } else if let Some(page) = self.pages.last() {
            Showing::Page(page)
        } else if !self.settings.welcomed {
            Showing::Welcome
        } else if self.needs_introduction() {
            Showing::Introduction
        } else if self.table().is_playing() || is_peeking || self.exercise().is_some() {
            Showing::Table
        } else {
            Showing::Ending
        }
    }

    /// A game that has lessons is introduced by those.
    fn needs_introduction(&self) -> bool {
        let game = self.settings.showing;
        !self.settings.introduced.has(game)
            && with_table!(self.table(), table => table.side.is_none() && !table.own.is_begun())
            && LESSONS.iter().all(|lesson| lesson.game != game)
    }

    pub fn is_at_table(&self) -> bool {
        matches!(self.showing(), Showing::Table)
    }

    /// Whether the system's Back has anything to close.
    pub fn takes_back(&self) -> bool {
        let is_asking = matches!(self.table(), AnyTable::Market(table) if !table.focus.questions.is_empty());
        is_asking
            || !self.warnings.is_empty()
            || !self.pages.is_empty()
            || with_table!(self.table(), table => table.peeking || table.confirming_undo || table.coach.is_open)
    }

    /// An export or an import has the saves, so the games are left alone until it ends.
    pub fn is_transferring(&self) -> bool {
        matches!(self.pages.last(), Some(PageState::Transfer(Transfer::Working(..))))
    }

    /// There is one lesson or puzzle at a time, on whichever table.
    pub fn open_lesson(&self) -> Option<&'static Lesson> {
        let (bit, _) = self.drafts.lesson?;
        LESSONS.iter().find(|lesson| lesson.bit == bit)
    }

    /// The guided round is none, since it is ordinary practice.
    pub fn open_exercise(&self) -> Option<Exercise> {
        let puzzle = || Puzzle::read(self.drafts.attempt.puzzle.as_ref()?).map(Exercise::Puzzle);
        self.open_lesson().filter(|lesson| !lesson.is_guided()).map(Exercise::Lesson).or_else(puzzle)
    }

    pub fn lesson(&self, game: GameKind) -> Option<&'static Lesson> {
        self.open_lesson().filter(|lesson| lesson.game == game)
    }

    /// The exercise on the table that is showing.
    pub fn exercise(&self) -> Option<Exercise> {
        self.open_exercise().filter(|exercise| exercise.game() == self.settings.showing)
    }

    pub fn stage(&self) -> Option<Stage> {
        Some(with_table!(self.table(), table => self.exercise()?.stage(table.game().round())))
    }

    pub fn instruction(&self) -> Option<&'static Instruction> {
        if let Stage::Instructed(instruction) = self.stage()? { Some(instruction) } else { None }
    }

    pub fn is_guided(&self) -> bool {
        self.lesson(self.settings.showing).is_some_and(Lesson::is_guided)
    }

    /// A bit for each finished lesson. The guided round's is saved only when it is left.
    pub fn lessons_done(&self) -> u32 {
        let is_won =
            |lesson: &&Lesson| lesson.is_guided() && self.table_of(lesson.game).status() == Status::Won;
        self.settings.lessons | self.open_lesson().filter(is_won).map_or(0, |lesson| 1 << lesson.bit)
    }

    pub fn streak(&self, game: GameKind) -> u32 {
        self.dailies.iter().find(|today| today.game == game).map_or(0, |today| today.streak)
    }

    pub(super) fn refuse(&mut self, notice: Notice) -> Vec<Effect> {
        self.notice = Some(notice);
        Cue::Refusal.into()
    }

    /// New even after a restart, since the shell may remember the last one across that.
    pub(super) fn errand_id(&mut self, now: i64) -> i64 {
        self.errands_asked += 1;
        now.wrapping_add(self.errands_asked)
    }
}
