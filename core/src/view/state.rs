use super::market::Question;
use super::screen::Prompt;
use super::theme::PALETTE;
use super::{Archive, Frame, PageName, Transfer, Window};
use crate::cards::Card;
use crate::play::{Deal, Game, GameKind};
use crate::saves::Settings;
use crate::{flea_devil, fly};

/// All that a screen is drawn from.
pub(crate) struct State {
    pub flea_devil: Game<flea_devil::Position>,
    pub fly: Game<fly::Position>,
    pub settings: Settings,
    pub window: Window,
    pub focus: Focus,
    /// What the player has still to be told about damaged saves.
    pub warnings: Vec<String>,
    /// Why the latest changes are not on the disk, while they aren't.
    pub unsaved: Option<String>,
    pub archive: Archive,
    pub transfer: Transfer,
    /// Minutes ahead of UTC.
    pub utc_offset: i32,
}

/// Where the player is looking. None of it is saved, since undo shouldn't restore it.
pub(crate) struct Focus {
    /// The open pages, innermost last.
    pub pages: Vec<PageName>,
    pub selected: Card,
    /// The open questions, innermost last.
    pub questions: Vec<Question>,
    /// Which screenful of a long list of answers.
    pub leaf: usize,
    /// The way that the hand ran when a finger came down on it.
    pub held: Option<isize>,
    /// Whether the table is shown in place of its ending.
    pub peeking: bool,
    /// The deal number so far.
    pub digits: String,
    /// The answer to the last tap, if it was refused.
    pub notice: Option<String>,
}

impl Focus {
    pub fn on(selected: Card) -> Self {
        Self {
            pages: Vec::new(),
            selected,
            questions: Vec::new(),
            leaf: 0,
            held: None,
            peeking: false,
            digits: String::new(),
            notice: None,
        }
    }
}

impl State {
    pub fn is_playing(&self) -> bool {
        match self.settings.showing {
            GameKind::FleaDevil => self.flea_devil.is_playing(),
            GameKind::Fly => self.fly.is_playing(),
        }
    }

    pub fn is_practising(&self) -> bool {
        match self.settings.showing {
            GameKind::FleaDevil => self.flea_devil.is_practice(),
            GameKind::Fly => self.fly.is_practice(),
        }
    }

    /// The page that covers the table. An ending is state, not an event, so nothing can lose it.
    pub fn page(&self) -> Option<PageName> {
        if !self.warnings.is_empty() {
            Some(PageName::Damage)
        } else if let Some(&page) = self.focus.pages.last() {
            Some(page)
        } else if !self.settings.welcomed {
            Some(PageName::Welcome)
        } else {
            (!self.is_playing() && !self.focus.peeking).then_some(PageName::Ending)
        }
    }

    pub fn takes_back(&self) -> bool {
        let focus = &self.focus;
        !(self.warnings.is_empty() && focus.pages.is_empty() && focus.questions.is_empty()) || focus.peeking
    }

    /// For the table of a round that isn't part of a game.
    pub(super) fn name_excerpt(&self, deal: &Deal) -> String {
        let name = if self.page() == Some(PageName::Replay) { "Replay" } else { "Practice" };
        format!("{name} · {}", super::words::deal(deal))
    }

    /// The refusal if there is one, then a question, then word of unsaved moves, and otherwise the tip.
    pub(super) fn prompt(&self, frame: Frame, tip: String, asking: bool) -> Prompt {
        let (text, ink) = match (&self.focus.notice, &self.unsaved) {
            (Some(notice), _) => (super::words::sentence(notice), PALETTE.warning),
            _ if asking => (tip, PALETTE.gold),
            (_, Some(why)) => (format!("Not saved: {why}. Saving will catch up"), PALETTE.warning),
            _ => (tip, PALETTE.muted),
        };
        Prompt { frame, text, ink, urgent: ink != PALETTE.muted }
    }
}
