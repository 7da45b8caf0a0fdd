//! Merges one game from a file with the copies of it that are here. A copy goes only if another holds
//! all of its moves, so no clock decides what is kept.

use std::collections::{HashMap, HashSet};

use super::ImportReport;
use super::reader::CheckedGame;
use super::version::Version;
use crate::games::with_game;
use crate::play::{Ledger, Purpose};
use crate::saves::format::{
    SavedGame, SavedRound, entry, game_key, open_key, round_key, rounds_prefix, side_key, totals_key,
    with_saved_variant,
};
use crate::saves::history::round_summary_key;
use crate::saves::{Saves, Write, journalled};
use crate::store::{Batch, StoreError};

/// The most games whose copies are offered for a choice. The others wait in the history.
const MOST_CHOICES: usize = 4;

/// What an import remembers from one game to the next.
#[derive(Default)]
pub(super) struct Merger {
    pub report: ImportReport,
    /// The ids of the copies that were not here before.
    pub arrived: HashSet<String>,
    /// The copies that have gone, by the id that they shared. A later copy in the file inherits from them too.
    replaced: HashMap<String, Vec<Version>>,
}

/// A copy that is being merged.
struct Candidate {
    version: Version,
    /// As it is stored. The file's copy has this only once it takes another's place.
    stored: Option<Version>,
    /// Only the file's copy has these.
    new_rounds: Option<Vec<SavedRound>>,
}

impl Merger {
    /// Gives the id of the stored game that now holds the file's.
    pub fn merge(&mut self, saves: &mut Saves, game: CheckedGame) -> Result<String, StoreError> {
        let origin = game.saved.ledger.id.clone();
        let was_set_aside = game.saved.ledger.set_aside;
        let here = saves.versions(&origin)?;
        let mut arriving = Version::new(game.saved);
        game.rounds.iter().for_each(|round| arriving.add_round(round));

        let is_new = here.iter().all(|other| !other.holds(&arriving) || arriving.replaces(other));
        let (mut gone, mut kept) = (Vec::new(), Vec::new());
        for (at, version) in here.iter().enumerate() {
            // Of two copies with the same moves, the first stays if neither is preferred.
            let is_replaced = here.iter().any(|other| other.replaces(version))
                || here[..at].iter().any(|other| other.holds(version) && !version.replaces(other));
            if (is_new && arriving.holds(version)) || !version.has_moves() || is_replaced {
                gone.push(version.clone());
            } else {
                kept.push(Candidate {
                    version: version.clone(),
                    stored: Some(version.clone()),
                    new_rounds: None,
                });
            }
        }
        if is_new {
            kept.push(self.admit(arriving.clone(), game.rounds, &here));
        } else {
            self.report.imported.skipped += 1;
        }

        let mut batch = journalled();
        let replaced = self.replaced.get(&origin).map_or(&[][..], Vec::as_slice);
        for Candidate { version, .. } in &mut kept {
            for other in gone.iter().chain(replaced).chain([&arriving]) {
                if version.holds(other) {
                    version.inherit(other);
                }
            }
        }
        number_copies(&mut kept);
        for version in &gone {
            saves.hand_over(&mut batch, version, &mut kept)?;
        }
        for version in gone.into_iter().filter(Version::has_moves) {
            self.replaced.entry(origin.clone()).or_default().push(version);
        }

        let holder = kept.iter().find(|candidate| candidate.version.holds(&arriving));
        let id = holder.map_or(origin.clone(), |holder| holder.version.ledger().id.clone());
        let is_open = |ledger: &Ledger| ledger.ended.is_none() && !ledger.deleted;
        let choices = &mut self.report.choices;
        if is_new
            && kept.len() > 1
            && kept.iter().any(|copy| is_open(copy.version.ledger()))
            && arriving.ledger().kind != Purpose::Daily
            && !choices.contains(&origin)
            && choices.len() < MOST_CHOICES
        {
            choices.push(origin);
        }
        // If the other device's copy took a free table, both would play on from it, and it would part again.
        let may_take_table =
            kept.len() == 1 || kept.iter().all(|copy| self.arrived.contains(&copy.version.ledger().id));
        saves.store_copies(batch, kept)?;
        if is_new
            && !was_set_aside
            && saves.is_waiting(&id)?
            && !(may_take_table && saves.offer_table(&id)?)
        {
            self.report.imported.set_aside += u64::from(self.arrived.contains(&id));
        }
        Ok(id)
    }

    /// Gives the file's copy an id, and counts it. It is deleted if what it carries on from was deleted here.
    fn admit(&mut self, mut version: Version, rounds: Vec<SavedRound>, here: &[Version]) -> Candidate {
        let held: Vec<&Version> = here.iter().filter(|other| version.holds(other)).collect();
        let is_ours = |other: &&Version| other.has_moves() && !self.arrived.contains(&other.ledger().id);
        let nearest = here.iter().filter(is_ours).map(|other| version.shared_moves(other)).max();
        let mut sources: Vec<&Version> = held.iter().copied().filter(|other| other.has_moves()).collect();
        let is_advance = !sources.is_empty();
        if !is_advance {
            let ours = here.iter().filter(is_ours);
            sources.extend(ours.filter(|other| Some(version.shared_moves(other)) == nearest));
        }
        let is_deleted_here = !sources.is_empty() && sources.iter().all(|other| other.ledger().deleted);

        let imported = &mut self.report.imported;
        if is_advance && !sources.iter().any(|other| version.goes_beyond(other)) {
            imported.skipped += 1;
        } else if is_deleted_here {
            imported.skipped += 1;
            imported.still_deleted += 1;
        } else if is_advance {
            imported.advanced += 1;
        } else {
            imported.added += 1;
            let is_daily = version.ledger().kind == Purpose::Daily;
            *if is_daily { &mut imported.tried_twice } else { &mut imported.kept_both } +=
                u64::from(nearest.is_some());
        }

        let stored = held.first().copied().cloned();
        let ledger = &mut version.saved.ledger;
        ledger.id =
            stored.as_ref().map_or_else(|| unused_id(&ledger.id, here), |stored| stored.ledger().id.clone());
        ledger.deleted = is_deleted_here || (ledger.deleted && !is_advance);
        ledger.set_aside = ledger.ended.is_none();
        if !is_advance && !is_deleted_here {
            self.arrived.insert(ledger.id.clone());
        }
        Candidate { version, stored, new_rounds: Some(rounds) }
    }
}

fn unused_id(origin: &str, here: &[Version]) -> String {
    let mut ids = [origin.to_owned()].into_iter().chain((2..).map(|number| format!("{origin}.{number}")));
    ids.find(|id| here.iter().all(|other| other.ledger().id != *id)).unwrap_or_default()
}

/// An unfinished later try is set aside, which is what puts it in the history.
fn number_copies(kept: &mut [Candidate]) {
    kept.sort_by(|one, other| one.version.rank().cmp(&other.version.rank()));
    let has_copies = kept.len() > 1;
    for (number, candidate) in (1..).zip(kept) {
        let ledger = &mut candidate.version.saved.ledger;
        ledger.copy = has_copies.then_some(number);
        if ledger.kind == Purpose::Daily {
            ledger.set_aside = ledger.is_later_try() && ledger.ended.is_none();
        }
    }
}

impl Saves {
    /// A copy that can't be read is given no moves, so that the file's mends it.
    fn versions(&mut self, origin: &str) -> Result<Vec<Version>, StoreError> {
        let mut versions = Vec::new();
        for saved in self.copies(origin)? {
            let id = saved.ledger.id.clone();
            let mut version = Version::new(saved);
            if self.load_any(&id)?.is_some() {
                self.each_row(&rounds_prefix(&id), |saves, key, text| {
                    saves.parse(key, text).inspect(|round| version.add_round(round));
                    Ok(())
                })?;
            }
            versions.push(version);
        }
        Ok(versions)
    }

    /// Removes a copy that is replaced, and gives its place on a table to one that holds it.
    fn hand_over(
        &mut self,
        batch: &mut Batch,
        gone: &Version,
        kept: &mut [Candidate],
    ) -> Result<(), StoreError> {
        let SavedGame { game, ledger, rounds } = &gone.saved;
        let reused = kept.iter().position(|candidate| candidate.version.ledger().id == ledger.id);
        if reused.is_none() {
            self.unlist(batch, *game, ledger)?;
            batch.remove.push(game_key(&ledger.id));
            remove_rounds(batch, &ledger.id, 1..=*rounds);
        }
        let heir = reused.or_else(|| kept.iter().position(|candidate| candidate.version.holds(gone)));
        let Some(heir) = heir.map(|at| &mut kept[at].version.saved.ledger) else { return Ok(()) };
        heir.deleted &= ledger.deleted || !gone.has_moves();
        for key in [with_saved_variant!(gone.saved, variant => open_key(variant)), side_key(*game)] {
            if self.get::<String>(&key)?.as_ref() == Some(&ledger.id) {
                batch.put.push(entry(key, &heir.id));
                heir.set_aside &= heir.is_later_try();
            }
        }
        Ok(())
    }

    /// Writes whatever differs from what is stored, and lists it again.
    fn store_copies(&mut self, mut batch: Batch, mut kept: Vec<Candidate>) -> Result<(), StoreError> {
        let has_lost_copy = !batch.remove.is_empty();
        kept.retain(|Candidate { version, stored, new_rounds }| {
            let is_same = |stored: &Version| stored.saved == version.saved && stored.pars == version.pars;
            has_lost_copy || new_rounds.is_some() || !stored.as_ref().is_some_and(is_same)
        });
        for Candidate { version, stored, new_rounds } in &mut kept {
            let id = &version.ledger().id;
            if let Some(SavedGame { game, ledger, rounds }) = stored.as_ref().map(|stored| &stored.saved) {
                self.unlist(&mut batch, *game, ledger)?;
                remove_rounds(&mut batch, id, version.saved.rounds + 1..=*rounds);
            }
            batch.put.push(entry(game_key(id), &version.saved));
            let mut new_rounds = new_rounds.take().unwrap_or_default().into_iter();
            for index in 0..version.saved.rounds {
                let key = round_key(id, index + 1);
                let old = if stored.is_some() { self.store.get(&key)? } else { None };
                let round = new_rounds.next().or_else(|| serde_json::from_str(old.as_ref()?).ok());
                let Some(mut round): Option<SavedRound> = round else { continue };
                round.par = round.par.max(version.pars.get(index).copied().flatten());
                batch.put.extend(Some(entry(key, &round)).filter(|(_, text)| Some(text) != old.as_ref()));
                self.commit_if_long(&mut batch)?;
            }
        }
        // The index is made from what is stored, so the games go first.
        self.commit(&std::mem::take(&mut batch))?;
        for Candidate { version, .. } in &kept {
            self.list_afresh(&mut batch, &version.saved)?;
        }
        self.commit(&batch)
    }

    fn is_waiting(&mut self, id: &str) -> Result<bool, StoreError> {
        let ledger = self.get::<SavedGame>(&game_key(id))?.map(|saved| saved.ledger);
        Ok(ledger.is_some_and(|ledger| ledger.set_aside && !ledger.deleted && ledger.kind != Purpose::Daily))
    }

    /// Puts a game on its table if that is free, and tells whether it was.
    fn offer_table(&mut self, id: &str) -> Result<bool, StoreError> {
        let Some(any) = self.load_any(id)? else { return Ok(false) };
        let is_free = with_game!(&any, game => self.on_table(game.variant())?.is_none_or(|other| other.is_over() || !other.is_begun()));
        if is_free {
            self.save(&mut [Write::TakeUp(any)])?;
        }
        Ok(is_free)
    }
}

fn remove_rounds(batch: &mut Batch, id: &str, numbers: std::ops::RangeInclusive<usize>) {
    batch.remove.push(totals_key(id));
    batch.remove.extend(numbers.flat_map(|number| [round_key(id, number), round_summary_key(id, number)]));
}
