//! Puts the solver to work on whatever the screen is waiting for. That is worked out afresh from the
//! state, so a search for a position that has since changed is dropped, and none runs out of sight.

use super::task::{Signals, Task};
use crate::cards::Card;
use crate::play::{Deal, Game, GameKind, Options, Round, Rules, Status, Step};
use crate::saves::{AnyGame, with_game};
use crate::solver::{self, Effort, Solve, Stop, Verdict};
use crate::view::narration::Narrated;
use crate::view::{Advice, Change, PageName, Query, Slip, State, Study, market};
use crate::{flea_devil, fly};

#[derive(Clone, PartialEq)]
pub(super) enum Wanted {
    FleaDevil(Query, flea_devil::Position),
    Fly(Query, Box<fly::Position>),
    /// Of the round that the archive holds, which changes only while no review is wanted.
    Review,
    Par(ParOf),
}

#[derive(Clone, PartialEq)]
pub(super) struct ParOf {
    pub id: String,
    pub index: usize,
    pub deal: Deal,
    options: Options,
}

pub(super) enum Found {
    Advice(Advice),
    Study(Study),
    Par(u32),
}

pub(super) struct Search {
    pub wanted: Wanted,
    pub task: Task<Option<Found>>,
}

pub(super) fn wanted(state: &State) -> Option<Wanted> {
    let (archive, showing) = (&state.archive, state.settings.showing);
    let on_table = || {
        (state.flea_devil.finished().count().checked_sub(1))
            .filter(|_| state.script(GameKind::FleaDevil).is_none())
    };
    let par = match (state.page(), &archive.opened, &archive.reviewed) {
        (None, ..) if state.focus.advice.is_none() && state.is_playing() => {
            match (state.focus.query.or(state.is_guided().then_some(Query::Hint)), showing) {
                (Some(query), GameKind::FleaDevil) => {
                    return Some(Wanted::FleaDevil(query, *state.flea_devil.position()));
                }
                (Some(query), GameKind::Fly) => {
                    return Some(Wanted::Fly(query, Box::new(state.fly.position().clone())));
                }
                (None, _) => None,
            }
        }
        (Some(PageName::Review), _, Some(_)) if archive.study.is_none() => return Some(Wanted::Review),
        (Some(PageName::Ending), ..)
            if archive.study.is_none() && is_lost_fly(state) && state.is_reviewing_table() =>
        {
            return Some(Wanted::Review);
        }
        (Some(PageName::Review), _, Some((AnyGame::FleaDevil(round), index))) => {
            without_par(round, 0).map(|par| ParOf { index: *index, ..par })
        }
        (Some(PageName::Record), Some(AnyGame::FleaDevil(game)), _) => without_par(game, 0),
        (Some(PageName::ScoreSheet), Some(AnyGame::FleaDevil(game)), _) => {
            let finished = game.finished().count();
            let mut indexes =
                [archive.round].into_iter().chain((0..finished).rev()).filter(|&index| index < finished);
            let lacking: Vec<bool> = game.finished().map(|round| round.par.is_none()).collect();
            indexes.find(|&index| lacking[index]).and_then(|index| without_par(game, index))
        }
        _ => None,
    };
    // The last round's par is finished even if the player has dealt again.
    par.or_else(|| without_par(&state.flea_devil, on_table()?)).map(Wanted::Par)
}

/// A lost game of Fly is reviewed without being asked.
pub(super) fn is_lost_fly(state: &State) -> bool {
    state.settings.showing == GameKind::Fly && state.fly.round().status() == Status::Lost
}

fn without_par(game: &Game<flea_devil::Position>, index: usize) -> Option<ParOf> {
    game.dealt()
        .nth(index)
        .filter(|round| round.par.is_none())
        .map(|round| ParOf::new(game, index, &round.deal))
}

impl ParOf {
    pub fn new(game: &Game<flea_devil::Position>, index: usize, deal: &Deal) -> Self {
        Self { id: game.ledger.id.clone(), index, deal: deal.clone(), options: game.ledger.options }
    }
}

impl Search {
    pub fn start(wanted: Wanted, state: &State) -> Self {
        let (asked, reviewed) = (wanted.clone(), state.archive.reviewed.clone());
        let task = Task::start(move |signals| {
            let stop = &signals.stop;
            Some(match asked {
                Wanted::FleaDevil(query, position) => {
                    Found::Advice(advise(&position, query, stop, |moves| {
                        (cards_of(&moves), Change::FleaDevil(moves))
                    })?)
                }
                Wanted::Fly(query, position) => Found::Advice(advise(&*position, query, stop, |moves| {
                    let top = |from| position.top(from).map(|top| top.order);
                    (
                        Vec::new(),
                        Change::Fly(
                            moves[0],
                            if let fly::Move::Carry { from, .. } = moves[0] { top(from) } else { None },
                        ),
                    )
                })?),
                Wanted::Review => {
                    Found::Study(with_game!(&reviewed?.0, round => study(round, signals)?, _ => return None))
                }
                Wanted::Par(of) => Found::Par(
                    flea_devil::Position::start(&of.deal.cards, of.options).solve(Effort::PAR, stop).score,
                ),
            })
        });
        Self { wanted, task }
    }
}

fn advise<R: Solve>(
    position: &R,
    query: Query,
    stop: &Stop,
    as_step: impl FnOnce(Vec<R::Move>) -> (Vec<Card>, Change),
) -> Option<Advice> {
    if query == Query::Outlook {
        return Some(Advice::Verdict(position.outlook(stop)));
    }
    let hint = position.hint(stop)?;
    let (cards, step) = as_step(hint.moves);
    Some(Advice::Hint { why: hint.why, step, cards })
}

/// The cards that a step names, ending with the one that offers it.
fn cards_of(moves: &[flea_devil::Move]) -> Vec<Card> {
    use flea_devil::Move;
    let other = moves.last().and_then(|&last| match last {
        Move::Haul { lower, .. } | Move::Hangout { lower, .. } | Move::Bargain { lower, .. } => Some(lower),
        Move::Devil { target, .. } | Move::Walky { target, .. } | Move::Antique { target, .. } => {
            Some(target)
        }
        _ => None,
    });
    other.into_iter().chain(market::named_card(moves)).collect()
}

fn study<R: Solve + Narrated>(game: &Game<R>, signals: &Signals) -> Option<Study>
where
    AnyGame: From<Game<R>>,
{
    let round = game.round();
    let review = solver::review(round, &signals.stop, &mut |done| signals.report(done))?;
    let with_line = |step: usize, moves: &[R::Move]| {
        let mut line = game.clone().at_step(step);
        moves.iter().try_for_each(|&next| line.round_mut(0).play(Step::of(vec![next]))).ok()?;
        Some(AnyGame::from(line.at_step(step)))
    };
    let before = |step: usize| Round::positions(round).nth(step);
    let slips = review.slips.iter().filter_map(|slip| {
        let position = before(slip.step)?;
        let told = [&round.played()[slip.step].moves[..], slip.better.get(..1)?]
            .map(|moves| position.narrate(moves));
        Some(Slip { step: slip.step, cost: slip.cost, told, better: with_line(slip.step, &slip.better)? })
    });
    let best = with_line(0, &review.par.moves)
        .filter(|_| review.par.verdict != Verdict::Unknown && !review.par.moves.is_empty());
    Some(Study { slips: slips.collect(), best, prospects: review.prospects })
}
