//! What every game's table holds.

use super::coach::{Coach, Query, Study};
use crate::games::AnyGame;
use crate::play::{Game, Round};
use crate::saves::Counted;

/// A game that is played on a table.
pub(crate) trait TableGame: Counted + PartialEq {
    /// What only this game's table holds.
    type Focus;

    /// For a round that has just been laid on the table.
    fn focus(round: &Round<Self>) -> Self::Focus;

    /// For a round that was `before` until a tap at `now`.
    fn refocus(focus: &Self::Focus, before: &Round<Self>, after: &Round<Self>, now: i64) -> Self::Focus;

    /// Closes the innermost thing that Back can, and says whether there was one.
    fn back(focus: &mut Self::Focus) -> bool;

    /// Whether the change gained something for the player.
    fn gained(before: &Self, after: &Self) -> bool;
}

pub(crate) struct TableState<R: TableGame> {
    /// The player's own game.
    pub own: Game<R>,
    /// The practice, daily or lesson that covers it.
    pub side: Option<Game<R>>,
    pub focus: R::Focus,
    pub coach: Coach,
    /// Whether a finished round's table is shown in place of its ending.
    pub peeking: bool,
    /// Whether it is asking before an undo that takes the game off the book.
    pub confirming_undo: bool,
    /// The last round that was reviewed on this table, with its review.
    pub reviewed: Option<(AnyGame, Study)>,
}

impl<R: TableGame> TableState<R>
where
    Option<Game<R>>: From<AnyGame>,
{
    /// Changes what is known of the game that is showing, and leaves the focus alone.
    pub fn replace(&mut self, game: AnyGame) {
        if let Some(game) = game.into() {
            *self.game_mut() = game;
        }
    }

    /// Changes the game that is showing.
    pub fn advance(&mut self, after: AnyGame, now: i64) {
        let Some(after) = Option::<Game<R>>::from(after) else { return };
        self.focus = R::refocus(&self.focus, self.game().round(), after.round(), now);
        *self.game_mut() = after;
        self.close_panels();
    }
}

impl<R: TableGame> TableState<R> {
    pub fn new(own: Game<R>, side: Option<Game<R>>) -> Self {
        let focus = R::focus(side.as_ref().unwrap_or(&own).round());
        Self {
            own,
            side,
            focus,
            coach: Coach::default(),
            peeking: false,
            confirming_undo: false,
            reviewed: None,
        }
    }

    /// The game that is showing.
    pub fn game(&self) -> &Game<R> {
        self.side.as_ref().unwrap_or(&self.own)
    }

    pub fn game_mut(&mut self) -> &mut Game<R> {
        self.side.as_mut().unwrap_or(&mut self.own)
    }

    /// Looks afresh at a game that has just been laid on the table.
    pub fn reset(&mut self) {
        self.focus = R::focus(self.game().round());
        self.close_panels();
    }

    pub fn close_panels(&mut self) {
        while R::back(&mut self.focus) {}
        self.coach = Coach::default();
        self.peeking = false;
        self.confirming_undo = false;
    }

    /// The question is asked on the table, even from a round's ending.
    pub fn confirm_undo(&mut self) {
        while R::back(&mut self.focus) {}
        self.coach.close();
        self.confirming_undo = true;
        self.peeking = !self.game().is_playing();
    }

    pub fn open_coach(&mut self, query: Option<Query>) {
        while R::back(&mut self.focus) {}
        self.confirming_undo = false;
        self.coach.open(query);
    }

    pub fn back(&mut self) {
        if !R::back(&mut self.focus) {
            self.coach.close();
            self.peeking = false;
            self.confirming_undo = false;
        }
    }
}
