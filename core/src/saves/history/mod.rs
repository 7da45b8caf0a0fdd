//! The history: an index of the games, in the order that they ended. It is derived, so it can
//! always be made again from them.

mod statistics;
mod stats;
mod summary;

use serde::{Deserialize, Serialize};

pub(crate) use statistics::{Division, Scope, Terms};
pub(crate) use stats::{ParStats, Played, Stats};
pub(crate) use summary::{Counted, Summary};

use super::Saves;
use super::format::{SavedGame, entry, totals_key, with_saved_variant};
use crate::games::GameKind;
use crate::play::{Game, Ledger, ROUNDS_IN_A_PAGE, Status};
use crate::store::{Batch, StoreError};
use statistics::{SPOILT, SUMS};
use summary::RoundSummary;

/// Holds the index's version. Raise that when a summary or its stats change, and the index is made again.
const READY: &str = "~ready";
const VERSION: u32 = 3;
/// Sorts after every date.
const UNFINISHED: &str = "z";

/// Games, each with its place in the history.
pub(crate) type Listing = Vec<(String, Summary)>;
/// Places, each with the text that the index holds there.
type IndexLines = Vec<(String, String)>;

/// Which games. Each shelf has its own keys, so that no filter makes a page slower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Filter {
    pub game: Option<GameKind>,
    pub shelf: Shelf,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    #[default]
    Newest,
    /// By points, one game of the list after another.
    Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Shelf {
    #[default]
    All,
    ByTheBook,
    Deleted,
}

impl Filter {
    fn prefixes(self) -> Vec<String> {
        let shelves: &[&str] = match self.shelf {
            Shelf::All => &["book", "free"],
            Shelf::ByTheBook => &["book"],
            Shelf::Deleted => &["deleted"],
        };
        let games = GameKind::ALL.iter().copied();
        let games = games.filter(|&game| self.game.is_none_or(|wanted| wanted == game));
        let prefix = if self.order == Order::Best { best_prefix } else { prefix };
        games.flat_map(|game| shelves.iter().map(move |shelf| prefix(game, shelf))).collect()
    }
}

fn prefix(game: GameKind, shelf: &str) -> String {
    format!("~list/{}/{shelf}/", game.name())
}

/// A key here holds the key of the game's line.
fn best_prefix(game: GameKind, shelf: &str) -> String {
    format!("~best/{}/{shelf}/", game.name())
}

fn best_key(summary: &Summary, shelf: &str) -> String {
    let Summary { game, ledger, totals } = summary;
    let prefix = best_prefix(*game, shelf);
    format!("{prefix}{:02x}{:08x}{}", u8::MAX - *game as u8, totals.points, place(ledger))
}

/// Where a game stands in the history.
fn place(ledger: &Ledger) -> String {
    match ledger.ended {
        Some(_) => format!("{:012x}{}", ledger.changed, ledger.public_id()),
        None => format!("{UNFINISHED}{:012x}{}", ledger.started, ledger.public_id()),
    }
}

/// Each finished round's summary has a key of its own, so that saving one costs the same in any game.
fn round_summaries_prefix(id: &str) -> String {
    format!("~rounds/{id}/")
}

pub(super) fn round_summary_key(id: &str, number: usize) -> String {
    format!("{}{number:06}", round_summaries_prefix(id))
}

/// Brings the index up to date with the round at `index`.
pub(super) fn list_round<R: Counted>(batch: &mut Batch, game: &Game<R>, index: usize) {
    let key = round_summary_key(&game.ledger.id, index + 1);
    match game.round_at(index).filter(|round| round.status() != Status::Playing && !game.is_practice()) {
        Some(round) => batch.put.push(entry(key, &RoundSummary::of(round))),
        None => batch.remove.push(key),
    }
}

impl Saves {
    /// Up to `limit` games with their places, in the filter's order, from just before a place.
    pub fn page(
        &mut self,
        filter: Filter,
        before: Option<&str>,
        limit: usize,
    ) -> Result<Listing, StoreError> {
        self.with_index(|saves| {
            let mut lines = saves.lines_before(filter, before, limit)?;
            lines.truncate(limit);
            saves.summaries_in(filter.order, lines)
        })
    }

    /// As [`Saves::page`], for the games that are listed just above a place.
    pub fn page_above(&mut self, filter: Filter, place: &str, limit: usize) -> Result<Listing, StoreError> {
        self.with_index(|saves| {
            let mut lines = Vec::new();
            for prefix in filter.prefixes() {
                let found = saves.store.after(&prefix, &format!("{prefix}{place}\0"), limit)?;
                lines.extend(found.into_iter().map(|(key, text)| (key[prefix.len()..].to_owned(), text)));
            }
            lines.sort_unstable();
            lines.truncate(limit);
            lines.reverse();
            saves.summaries_in(filter.order, lines)
        })
    }

    /// As [`Saves::page`], for the games that are over.
    pub fn finished(&mut self, before: Option<&str>, limit: usize) -> Result<Listing, StoreError> {
        self.page(Filter::default(), before.or(Some(UNFINISHED)), limit)
    }

    /// Moves a game's line from where `before` had it, and notes a long game's totals.
    pub(super) fn list<R: Counted>(
        &mut self,
        batch: &mut Batch,
        before: Option<&Ledger>,
        game: &Game<R>,
    ) -> Result<(), StoreError> {
        if let Some(before) = before {
            self.unlist(batch, game.kind(), before)?;
        }
        if game.current().0 > ROUNDS_IN_A_PAGE {
            batch.put.push(entry(totals_key(&game.ledger.id), &game.earlier()));
        }
        let summary = Summary::of(game);
        if summary.is_listed() {
            let shelf = match (game.ledger.deleted, summary.by_the_book()) {
                (true, _) => "deleted",
                (false, true) => "book",
                (false, false) => "free",
            };
            let key = prefix(game.kind(), shelf) + &place(&game.ledger);
            batch.put.extend([entry(best_key(&summary, shelf), &key), entry(key, &summary)]);
            self.spoil_sums(batch, &game.ledger)?;
        }
        Ok(())
    }

    pub(super) fn unlist(
        &mut self,
        batch: &mut Batch,
        game: GameKind,
        ledger: &Ledger,
    ) -> Result<(), StoreError> {
        let place = place(ledger);
        for shelf in ["book", "free", "deleted"] {
            let key = prefix(game, shelf) + &place;
            // A line from an older index may not be readable, and that whole index is about to go.
            let listed = self.store.get(&key)?.and_then(|text| serde_json::from_str::<Summary>(&text).ok());
            batch.remove.extend(listed.map(|summary| best_key(&summary, shelf)).into_iter().chain([key]));
        }
        self.spoil_sums(batch, ledger)
    }

    /// Lists a stored game and all of its rounds, and tells whether it could be read.
    pub(super) fn list_afresh(&mut self, batch: &mut Batch, saved: &SavedGame) -> Result<bool, StoreError> {
        with_saved_variant!(saved, variant => {
            let game = self.replay(variant, saved, |saves, game| {
                list_round(batch, game, game.current().0 - 1);
                saves.commit_if_long(batch)
            })?;
            game.map_or(Ok(false), |game| self.list(batch, None, &game).map(|()| true))
        })
    }

    /// The time in the place of the last game to end.
    pub(super) fn newest_ending(&mut self) -> Result<i64, StoreError> {
        let lines = self.lines_before(Filter::default(), Some(UNFINISHED), 1)?;
        Ok(lines.first().and_then(|(place, _)| i64::from_str_radix(place.get(..12)?, 16).ok()).unwrap_or(0))
    }

    /// Makes the index, if a repair or an upgrade has left none.
    pub fn index(&mut self) -> Result<(), StoreError> {
        self.with_index(|_| Ok(()))
    }

    /// Reads from a whole index. A repair drops the index, so work that met one is done again.
    fn with_index<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        // The store allows only a few repairs, so this ends.
        loop {
            let rebuilds = self.store.rebuilds();
            if self.get(READY)? != Some(VERSION) {
                self.make_index()?;
            }
            let result = work(self)?;
            if self.store.rebuilds() == rebuilds {
                return Ok(result);
            }
        }
    }

    /// A long history is committed in parts, with the mark last, so a kill only means starting again.
    fn make_index(&mut self) -> Result<(), StoreError> {
        let rebuilds = self.store.rebuilds();
        while let stale @ [_, ..] = &self.store.after("~", "~", 2048)?[..] {
            let remove = stale.iter().map(|(key, _)| key.clone()).collect();
            self.commit(&Batch { remove, ..Batch::default() })?;
        }
        let mut batch = Batch::default();
        let mut unreadable = 0;
        self.each_game(|saves, saved| {
            unreadable += usize::from(!saves.list_afresh(&mut batch, &saved)?);
            saves.commit_if_long(&mut batch)
        })?;
        // A repair on the way dropped the parts before it, so the mark would vouch for a short index.
        if self.store.rebuilds() != rebuilds {
            return Ok(());
        }
        self.warn_unreadable(unreadable);
        batch.put.extend([(SUMS.into(), SPOILT.into()), entry(READY.into(), &VERSION)]);
        self.commit(&batch)
    }

    /// Up to `limit` lines from each shelf, newest first.
    fn lines_before(
        &mut self,
        filter: Filter,
        before: Option<&str>,
        limit: usize,
    ) -> Result<IndexLines, StoreError> {
        let mut lines = Vec::new();
        for prefix in filter.prefixes() {
            let to = before.map(|place| format!("{prefix}{place}"));
            let found = self.store.before(&prefix, to.as_deref(), limit)?;
            lines.extend(found.into_iter().map(|(key, text)| (key[prefix.len()..].to_owned(), text)));
        }
        lines.sort_unstable_by(|one, other| other.0.cmp(&one.0));
        Ok(lines)
    }

    fn summaries_in(&mut self, order: Order, lines: IndexLines) -> Result<Listing, StoreError> {
        if order == Order::Newest {
            return Ok(self.summaries(lines));
        }
        let mut games = Vec::new();
        for (place, text) in lines {
            let Some(key) = self.parse::<String>(&place, &text) else { continue };
            games.extend(self.get(&key)?.map(|summary| (place, summary)));
        }
        Ok(games)
    }

    fn summaries(&mut self, lines: IndexLines) -> Listing {
        let parse =
            |(place, text): (String, String)| self.parse(&place, &text).map(|summary| (place, summary));
        lines.into_iter().filter_map(parse).collect()
    }
}
