//! Statistics of the whole history, quickly. The history is cut into stretches, and each keeps its
//! stats until one of its games changes.

use serde::{Deserialize, Serialize};

use super::summary::RoundSummary;
use super::{Filter, Stats, Summary, place, prefix, round_summaries_prefix};
use crate::daily::DAY_MILLIS;
use crate::games::GameKind;
use crate::games::flea_devil::paper::Paper;
use crate::play::{Ledger, Purpose};
use crate::saves::Saves;
use crate::saves::format::entry;
use crate::store::{Batch, StoreError};

/// Followed by the first place in the stretch.
pub(super) const SUMS: &str = "~sums/";
pub(super) const SPOILT: &str = "null";
const GAMES_IN_A_STRETCH: usize = 512;

/// Games that are counted together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Division {
    pub game: GameKind,
    pub terms: Terms,
}

/// What keeps some games of one kind apart from the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Terms {
    #[default]
    Usual,
    StrictParking,
    Paper,
    Winnable,
}

impl Division {
    pub fn of(game: GameKind, ledger: &Ledger) -> Self {
        let terms = match ledger.kind {
            Purpose::Paper => Terms::Paper,
            _ if ledger.options.strict_parking => Terms::StrictParking,
            _ if ledger.winnable => Terms::Winnable,
            _ => Terms::Usual,
        };
        Self { game, terms }
    }

    /// In the order of the list of games.
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.iter().flat_map(|&game| {
            let terms = [
                (Terms::Usual, true),
                (Terms::StrictParking, game.options().strict_parking),
                (Terms::Paper, game == GameKind::of(Paper)),
                (Terms::Winnable, game.has_winnable_deals()),
            ];
            terms.into_iter().filter(|&(_, applies)| applies).map(move |(terms, _)| Self { game, terms })
        })
    }
}

/// Which games to count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scope {
    pub division: Division,
    pub by_the_book: bool,
    /// Only the games of so many days up to now.
    pub days: Option<u16>,
}

/// For each division that has games, the stats of them all, and of those by the book.
type Stretch = Vec<(Division, [Stats; 2])>;

impl Scope {
    fn of(self, stretch: Stretch) -> Stats {
        let found = stretch.into_iter().find(|(division, _)| *division == self.division);
        found
            .map(|(_, [all, by_the_book])| if self.by_the_book { by_the_book } else { all })
            .unwrap_or_default()
    }
}

impl Saves {
    pub fn statistics(&mut self, scope: Scope, now: i64) -> Result<Stats, StoreError> {
        let since = scope.days.map_or(i64::MIN, |days| now.saturating_sub(i64::from(days) * DAY_MILLIS));
        self.with_index(|saves| saves.add_up(scope, since))
    }

    /// All of a game's play on the screen, whatever its terms. The terms that were played last have the latest rounds.
    pub fn career(&mut self, game: GameKind, by_the_book: bool) -> Result<Stats, StoreError> {
        let is_counted = |division: &Division| division.game == game && division.terms != Terms::Paper;
        let mut parts = Vec::new();
        for division in Division::all().filter(is_counted) {
            parts.push(self.statistics(Scope { division, by_the_book, days: None }, 0)?);
        }
        parts.sort_by_key(|part| part.dates.map(|(_, last)| last));
        let mut total = Stats::default();
        parts.iter().for_each(|part| total.join(part));
        Ok(total)
    }

    fn add_up(&mut self, scope: Scope, since: i64) -> Result<Stats, StoreError> {
        let (mut total, mut batch) = (Stats::default(), Batch::default());
        let stored = self.store.scan(SUMS)?;
        for (at, (key, text)) in stored.iter().enumerate() {
            let next = stored.get(at + 1).map(|(key, _)| &key[SUMS.len()..]);
            let stretches = match serde_json::from_str::<Stretch>(text) {
                Ok(stretch) => vec![(key.clone(), stretch)],
                Err(_) => {
                    let stretches = self.count(&key[SUMS.len()..], next, i64::MIN)?;
                    // The newest stretch changes with every round, so keeping its stats would be a wasted write.
                    let kept = &stretches[..stretches.len() - usize::from(next.is_none())];
                    batch.put.extend(kept.iter().map(|(key, stretch)| entry(key.clone(), stretch)));
                    let spoilt = &stretches[kept.len().max(1)..];
                    batch.put.extend(spoilt.iter().map(|(key, _)| (key.clone(), SPOILT.into())));
                    stretches
                }
            };
            let mut parts: Vec<Stats> = stretches.into_iter().map(|(_, stretch)| scope.of(stretch)).collect();
            parts.retain(|part| part.dates.is_some_and(|(_, last)| last >= since));
            // Only a stretch that the first date cuts through is counted again.
            if parts.iter().any(|part| part.dates.is_some_and(|(first, _)| first < since)) {
                let cut = self.count(&key[SUMS.len()..], next, since)?;
                parts = cut.into_iter().map(|(_, stretch)| scope.of(stretch)).collect();
            }
            parts.iter().for_each(|part| total.join(part));
        }
        self.commit(&batch)?;
        total.smooth();
        Ok(total)
    }

    /// Which copy counts a shared round depends on the others, so a change to one spoils the sums of all.
    pub(super) fn spoil_sums(&mut self, batch: &mut Batch, ledger: &Ledger) -> Result<(), StoreError> {
        for ledger in self.other_copies(ledger)?.iter().chain([ledger]) {
            let holder = self.store.before(SUMS, Some(&format!("{SUMS}{}\0", place(ledger))), 1)?;
            let unspoilt = holder.into_iter().filter(|(_, text)| text != SPOILT);
            batch.put.extend(unspoilt.map(|(key, _)| (key, SPOILT.into())));
        }
        Ok(())
    }

    fn other_copies(&mut self, ledger: &Ledger) -> Result<Vec<Ledger>, StoreError> {
        let copies = if ledger.copy.is_some() { self.copies(ledger.origin())? } else { Vec::new() };
        Ok(copies.into_iter().map(|saved| saved.ledger).filter(|other| other.id != ledger.id).collect())
    }

    /// Counts the games from one place to just before another, as one stretch or more. It leaves out any from before `since`.
    fn count(
        &mut self,
        from: &str,
        to: Option<&str>,
        since: i64,
    ) -> Result<Vec<(String, Stretch)>, StoreError> {
        let mut stretches = Vec::new();
        let mut to = to.map(str::to_owned);
        // From the newest back. The newest stretch is cut short, to leave it room to grow.
        loop {
            let mut lines = self.lines_before(Filter::default(), to.as_deref(), GAMES_IN_A_STRETCH + 1)?;
            lines.retain(|(place, _)| place.as_str() >= from);
            let is_first = lines.len() <= GAMES_IN_A_STRETCH;
            if !is_first {
                lines.truncate(if to.is_none() { GAMES_IN_A_STRETCH / 8 } else { GAMES_IN_A_STRETCH });
            }
            let start = lines.last().filter(|_| !is_first).map_or(from, |(place, _)| place).to_owned();
            let mut stretch = Stretch::default();
            let games = self.summaries(lines);
            for (_, game) in games.iter().rev().filter(|(_, game)| game.ledger.date() >= since) {
                self.add_game(&mut stretch, game)?;
            }
            stretch.iter_mut().flat_map(|(_, stats)| stats).for_each(Stats::smooth);
            stretches.insert(0, (format!("{SUMS}{start}"), stretch));
            if is_first {
                return Ok(stretches);
            }
            to = Some(start);
        }
    }

    /// A round that copies share counts with the first of them in the history.
    fn add_game(&mut self, stretch: &mut Stretch, game: &Summary) -> Result<(), StoreError> {
        let ledger = &game.ledger;
        if ledger.is_later_try() {
            return Ok(());
        }
        let rounds = self.round_summaries(&ledger.id)?;
        let (mut shared, mut shared_by_the_book) = (0, 0);
        for other in self.other_copies(ledger)? {
            if other.deleted || other.is_later_try() || place(&other) > place(ledger) {
                continue;
            }
            let theirs = self.round_summaries(&other.id)?;
            let same =
                rounds.iter().zip(&theirs).take_while(|(one, other)| one.digest == other.digest).count();
            shared = shared.max(same);
            if self.store.get(&(prefix(game.game, "book") + &place(&other)))?.is_some() {
                shared_by_the_book = shared_by_the_book.max(same);
            }
        }
        let division = Division::of(game.game, ledger);
        let at = stretch.iter().position(|(known, _)| *known == division).unwrap_or_else(|| {
            stretch.push((division, Default::default()));
            stretch.len() - 1
        });
        let [all, by_the_book] = &mut stretch[at].1;
        all.add(game, &rounds, shared);
        if game.by_the_book() {
            by_the_book.add(game, &rounds, shared_by_the_book);
        }
        Ok(())
    }

    fn round_summaries(&mut self, id: &str) -> Result<Vec<RoundSummary>, StoreError> {
        let mut rounds = Vec::new();
        self.each_row(&round_summaries_prefix(id), |saves, key, text| {
            rounds.extend(saves.parse::<RoundSummary>(key, text));
            Ok(())
        })?;
        Ok(rounds)
    }
}
