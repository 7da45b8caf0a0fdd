//! Runs the solver for the model, on a thread of its own.

use super::task::{Signals, Task};
use crate::games::flea_devil::{FleaDevil, Move, Position};
use crate::games::{AnyGame, AnyHint, AnyVariant, with_game};
use crate::model::{Answer, Found, Query, ReviewedSlip, Search, Study};
use crate::play::{Game, Step, Variant};
use crate::puzzles::{PROOF, Puzzle};
use crate::search::review::review;
use crate::search::{Effort, Solve, Verdict};

/// It gives nothing if it was stopped.
pub(super) fn start(search: Search) -> Task<Option<Found>> {
    Task::start(move |signals| {
        let stop = &signals.stop;
        Some(match search {
            Search::Advice(Query::Outlook, any) => Found::Answer(Answer::Verdict(
                with_game!(any, game => game.position().outlook(stop), _ => return None),
            )),
            Search::Advice(Query::Hint, any) => Found::Answer(Answer::Hint(match any {
                AnyGame::FleaDevil(game) => AnyHint::FleaDevil(game.position().hint(stop)?),
                AnyGame::Reserve(game) => AnyHint::Reserve(game.position().hint(stop)?),
                AnyGame::Paper(_) => return None,
            })),
            Search::AdviceFor(target, query, AnyGame::FleaDevil(game)) => {
                let best = game.position().solve(PROOF, stop);
                Found::Answer(match (best.verdict == Verdict::Winnable && best.score >= target, query) {
                    (true, Query::Hint) => {
                        Answer::Hint(AnyHint::FleaDevil(game.position().explain(&best.moves)?))
                    }
                    (true, Query::Outlook) => Answer::Verdict(Verdict::Winnable),
                    (false, _) if best.is_final() => Answer::Verdict(Verdict::Unwinnable),
                    (false, _) => Answer::Verdict(Verdict::Unknown),
                })
            }
            Search::AdviceFor(..) => return None,
            Search::Review(AnyGame::FleaDevil(game)) => {
                let mut study = study(&game, signals, Position::steps)?;
                for slip in &mut study.slips {
                    let AnyGame::FleaDevil(better) = &slip.better else { continue };
                    let line: Vec<Move> =
                        better.round().undone().iter().flat_map(|step| step.moves.iter().copied()).collect();
                    slip.reason = better.position().explain(&line).map(|hint| hint.reason);
                }
                Found::Study(Study { puzzles: Puzzle::from_slips(game.round(), stop), ..study })
            }
            Search::Review(any) => Found::Study(
                with_game!(&any, round => study(round, signals, |_, moves| moves.chunks(1).map(Vec::from).collect())?, _ => return None),
            ),
            Search::Trial(game, number) => match game.variant() {
                AnyVariant::Reserve(parameters) => Found::Trial(parameters.hints_win(number, stop)?),
                AnyVariant::FleaDevil(_) => return None,
            },
            Search::Par(of) => {
                Found::Par(FleaDevil.start(&of.deal.cards, of.options).solve(Effort::PAR, stop).score)
            }
        })
    })
}

/// `steps` groups the moves of a line that starts from a position.
fn study<R: Solve>(
    game: &Game<R>,
    signals: &Signals,
    steps: impl Fn(&R, &[R::Move]) -> Vec<Vec<R::Move>>,
) -> Option<Study>
where
    AnyGame: From<Game<R>>,
{
    let review = review(game.round(), &signals.stop, &mut |done| signals.report(done))?;
    let with_line = |step: usize, moves: &[R::Move]| {
        let mut line = game.clone().at_step(step);
        for next in steps(line.position(), moves) {
            line.current_mut().play(Step::of(next)).ok()?;
        }
        Some(AnyGame::from(line.at_step(step)))
    };
    let slips = review.slips.iter().filter(|slip| !slip.better.is_empty());
    let slips = slips.filter_map(|slip| {
        Some(ReviewedSlip {
            step: slip.step,
            cost: slip.cost,
            better: with_line(slip.step, &slip.better)?,
            target: review.prospects[slip.step].score,
            reason: None,
        })
    });
    let best = with_line(0, &review.par.moves)
        .filter(|_| review.par.verdict != Verdict::Unknown && !review.par.moves.is_empty());
    let par = (review.par.verdict == Verdict::Winnable).then_some(review.par.score);
    Some(Study { slips: slips.collect(), best, prospects: review.prospects, par, puzzles: Vec::new() })
}
