//! The figures of a run of games. Two runs' figures join to give those of both.

use serde::{Deserialize, Serialize};

use super::summary::{RoundSummary, Summary};
use crate::games::flea_devil::CHALLENGE;
use crate::games::flea_devil::stars::stars;
use crate::games::{AnyVariant, GameKind};
use crate::play::Status;

/// The most points in a trend.
const TREND: u64 = 40;
/// How many of the latest rounds are kept one by one.
const RECENT: usize = 60;

/// A Jamboree is a win worth 0. A game's free Snafu counts for nothing, and a later one as a loss.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stats {
    /// Those that are over.
    pub games: u64,
    pub best_game: u32,
    /// The id of the first game to score that.
    pub best_game_at: Option<String>,
    /// Games that have reached the author's challenge.
    pub challenges: u64,
    pub rounds: u64,
    pub wins: u64,
    pub washes: u64,
    pub jamborees: u64,
    pub points: u64,
    /// The sum of the squares of the rounds' points, which gives their variance.
    pub squares: u64,
    pub best_round: u32,
    /// The game's id and the round's index.
    pub best_round_at: Option<(String, usize)>,
    /// The dates of the earliest game and the latest.
    pub(super) dates: Option<(i64, i64)>,
    /// The latest rounds, oldest first.
    pub recent: Vec<Played>,
    pub play_time: i64,
    /// The wins in a row at the start, at the end, and at best.
    first_streak: u64,
    pub streak: u64,
    pub best_streak: u64,
    /// How many rounds fall in each [`Stats::band`] of points. It has the won rounds of a scored game, and the
    /// lost ones of any other, since all the rest have the same points.
    pub spread: Vec<u64>,
    pub uses: Vec<u64>,
    /// The most of each kind of move in one won round.
    pub most_uses: Vec<u64>,
    /// How many won rounds earned one star, two and three.
    pub stars: Vec<u64>,
    pub trend: Vec<Spell>,
    pub with_par: ParStats,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Played {
    pub points: u32,
    pub won: bool,
}

/// The figures of the rounds that have a par.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ParStats {
    pub rounds: u64,
    pub points: u64,
    pub pars: u64,
    pub reached: u64,
}

impl ParStats {
    fn join(&mut self, more: Self) {
        self.rounds += more.rounds;
        self.points += more.points;
        self.pars += more.pars;
        self.reached += more.reached;
    }
}

/// Rounds in a row, with the date of the last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Spell {
    pub date: i64,
    pub utc_offset: Option<i32>,
    pub rounds: u64,
    pub points: u64,
}

impl Stats {
    pub fn band(game: GameKind) -> u32 {
        match game.variant() {
            AnyVariant::FleaDevil(_) => 50,
            AnyVariant::Reserve(parameters) => parameters.size() as u32 / 13,
        }
    }

    /// Leaves out the first `shared` rounds, which were counted with another copy of the game.
    pub(super) fn add(&mut self, game: &Summary, rounds: &[RoundSummary], shared: usize) {
        let Summary { ledger, totals, .. } = game;
        let shared_points: u32 = rounds[..shared].iter().map(|round| round.points).sum();
        self.games += u64::from(ledger.ended.is_some());
        self.add_dates(Some((ledger.date(), ledger.date())));
        if self.best_game_at.is_none() || totals.points > self.best_game {
            (self.best_game, self.best_game_at) = (totals.points, Some(ledger.id.clone()));
        }
        self.challenges += u64::from(totals.points >= CHALLENGE && shared_points < CHALLENGE);
        // Time is kept only for a whole game, so the shared rounds are taken to have had an even part of it.
        let shared_time = ledger.play_time / rounds.len().max(1) as i64 * shared as i64;
        self.play_time = self.play_time.saturating_add(ledger.play_time - shared_time);
        for (index, round) in rounds.iter().enumerate().skip(shared) {
            let RoundSummary { status, points, par, ref uses, .. } = *round;
            add_each(&mut self.uses, uses);
            if totals.first_snafu == Some(index) {
                continue;
            }
            let won = matches!(status, Status::Won | Status::Jamboree);
            self.first_streak += u64::from(won && self.wins == self.rounds);
            self.streak = if won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
            self.rounds += 1;
            self.wins += u64::from(won);
            self.washes += u64::from(status == Status::Won && points == 0);
            self.jamborees += u64::from(status == Status::Jamboree);
            self.points += u64::from(points);
            self.squares += u64::from(points).pow(2);
            if self.best_round_at.is_none() || points > self.best_round {
                (self.best_round, self.best_round_at) = (points, Some((ledger.id.clone(), index)));
            }
            self.recent.push(Played { points, won });
            if status == Status::Won {
                join_each(&mut self.most_uses, uses, u64::max);
                self.stars.resize(3, 0);
                self.stars[stars(points, par) - 1] += 1;
            }
            if (status == Status::Won) == game.game.has_rounds() {
                let band = (points / Self::band(game.game)) as usize;
                self.spread.resize(self.spread.len().max(band + 1), 0);
                self.spread[band] += 1;
            }
            self.trend.push(Spell {
                date: ledger.date(),
                utc_offset: ledger.utc_offset,
                rounds: 1,
                points: points.into(),
            });
            if let Some(par) = par {
                self.with_par.join(ParStats {
                    rounds: 1,
                    points: points.into(),
                    pars: par.max(points).into(),
                    reached: (points >= par.max(1)).into(),
                });
            }
        }
    }

    pub(super) fn join(&mut self, later: &Self) {
        self.best_streak = self.best_streak.max(later.best_streak).max(self.streak + later.first_streak);
        self.first_streak += if self.wins == self.rounds { later.first_streak } else { 0 };
        self.streak = later.streak + if later.wins == later.rounds { self.streak } else { 0 };
        self.games += later.games;
        self.add_dates(later.dates);
        if self.best_game_at.is_none() || later.best_game > self.best_game {
            (self.best_game, self.best_game_at) = (later.best_game, later.best_game_at.clone());
        }
        self.challenges += later.challenges;
        self.rounds += later.rounds;
        self.wins += later.wins;
        self.washes += later.washes;
        self.jamborees += later.jamborees;
        self.points += later.points;
        self.squares += later.squares;
        if self.best_round_at.is_none() || later.best_round > self.best_round {
            (self.best_round, self.best_round_at) = (later.best_round, later.best_round_at.clone());
        }
        self.recent.extend(&later.recent);
        self.play_time = self.play_time.saturating_add(later.play_time);
        add_each(&mut self.spread, &later.spread);
        add_each(&mut self.uses, &later.uses);
        join_each(&mut self.most_uses, &later.most_uses, u64::max);
        add_each(&mut self.stars, &later.stars);
        self.with_par.join(later.with_par);
        self.trend.extend(&later.trend);
    }

    fn add_dates(&mut self, more: Option<(i64, i64)>) {
        let both = self.dates.into_iter().chain(more);
        self.dates = both.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)));
    }

    /// Joins neighbouring spells, until the trend is short enough to draw, and lets go of rounds that aren't recent.
    pub(super) fn smooth(&mut self) {
        self.recent.drain(..self.recent.len().saturating_sub(RECENT));
        let length = self.rounds.div_ceil(TREND);
        self.trend.dedup_by(|later, earlier| {
            let joins = earlier.rounds < length;
            if joins {
                *earlier = Spell {
                    rounds: earlier.rounds + later.rounds,
                    points: earlier.points + later.points,
                    ..*later
                };
            }
            joins
        });
    }
}

fn add_each(counts: &mut Vec<u64>, more: &[u64]) {
    join_each(counts, more, u64::saturating_add);
}

fn join_each(counts: &mut Vec<u64>, more: &[u64], join: fn(u64, u64) -> u64) {
    counts.resize(counts.len().max(more.len()), 0);
    counts.iter_mut().zip(more).for_each(|(count, &more)| *count = join(*count, more));
}
