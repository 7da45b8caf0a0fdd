//! A game in full, and one of its rounds.

use super::content::{PageContent, back, banner, heading, sheet};
use super::lines::{line, more};
use super::{results, scorekeeper};
use crate::daily::Day;
use crate::games::{AnyGame, with_game};
use crate::model::pages::{OpenRound, ScoreSheet};
use crate::model::{AnyTable, EditTap, Link, Model, Request, SideTap, Source};
use crate::notation::rank_name;
use crate::play::{Game, ROUNDS_IN_A_PAGE, Round, Rules, Status};
use crate::screen::{Block, SheetLine};
use crate::text::{dates, words};
use crate::view::choice::Choice;
use crate::view::faces;

pub(super) fn page(model: &Model, page: &ScoreSheet) -> PageContent {
    let (ledger, kind) = (page.game.ledger(), words::game(page.game.kind()));
    let date = dates::date(ledger.date(), ledger.utc_offset.unwrap_or(model.utc_offset()));
    let strict = results::strict_parking(ledger.options);
    let date = Day::of_id(&ledger.id).map_or(date, |day| tr!(sheet_daily_for, date = dates::day(day)));
    let date = words::copy(ledger).map_or(date.clone(), |copy| format!("{date} · {copy}"));
    let subtitle = match &page.game {
        // Its sheet has the manner.
        AnyGame::Reserve(_) => date,
        other => format!("{date}{strict}\n{}", with_game!(other, game => results::manner(game))),
    };
    let (name, title, details) = match &page.game {
        AnyGame::FleaDevil(game) if game.is_side() => {
            ("score-sheet", tr!(page_score_sheet), round_blocks(game, 0))
        }
        AnyGame::FleaDevil(game) => {
            let rounds = rounds(page, game, |index, round| {
                let line = results::round_line(game, index, round);
                match round.status() {
                    Status::Playing => line,
                    _ => line.opening(format!("round-{}", index + 1), Link::Round(ledger.id.clone(), index)),
                }
            });
            ("score-sheet", tr!(page_score_sheet), rounds)
        }
        AnyGame::Paper(game) => {
            let rounds = rounds(page, game, |index, round| scorekeeper::round_line(game, index, round));
            ("score-sheet", tr!(sheet_paper_title), rounds)
        }
        AnyGame::Reserve(game) => {
            let title = match game.round().status() {
                Status::Won => tr!(sheet_won_title, game = kind),
                Status::Playing => tr!(sheet_unfinished_title, game = kind),
                _ => tr!(sheet_lost_title, game = kind),
            };
            ("fly-sheet", title, results::fly_blocks(model, game))
        }
    };
    let mut blocks: Vec<Block> = [banner("", title, subtitle)].into_iter().chain(details).collect();
    // Under a long game's rounds it could never be reached.
    let place =
        if with_game!(&page.game, game => game.round_count()) > ROUNDS_IN_A_PAGE { 2 } else { blocks.len() };
    blocks.splice(place..place, with_game!(&page.game, game => keeping(game)).map(|line| sheet([line])));

    let is_one_round = with_game!(&page.game, game => game.is_side() || !game.kind().has_rounds());
    if is_one_round && ledger.ended.is_some() {
        return PageContent::new(name, blocks, round_rows());
    }
    let take_up = Choice::new("take-up", tr!(page_carry_on), SideTap::TakeUp).main();
    PageContent::with_back(name, blocks, ledger.set_aside.then_some(take_up))
}

/// A game that is still on its table can't be deleted.
fn keeping<R: Rules>(game: &Game<R>) -> Option<SheetLine> {
    if game.ledger.deleted {
        let restore = line(tr!(sheet_restore), tr!(sheet_restore_detail), "");
        return Some(restore.guarding("restore", EditTap::Delete(false)));
    }
    let totals = game.totals();
    let what = match totals.rounds {
        rounds @ 2.. => tr!(sheet_delete_rounds, rounds, points = totals.points),
        _ => tr!(sheet_delete_detail),
    };
    let delete =
        line(tr!(sheet_delete), what, "").pictured("bin").destroying("delete", EditTap::Delete(true));
    (game.is_over() || game.ledger.set_aside).then_some(delete)
}

/// How the game stands, and then the rounds that are held, with the newest first.
fn rounds<R: Rules>(
    page: &ScoreSheet,
    game: &Game<R>,
    row: impl Fn(usize, &Round<R>) -> SheetLine,
) -> Vec<Block> {
    let held = &page.rounds;
    let read = |rounds| Request::Rounds(game.ledger.id.clone(), rounds);
    let later = more(format!("more-above-{}", held.end), tr!(sheet_later_rounds), read(page.with_later()));
    let earlier =
        more(format!("more-below-{}", held.start), tr!(sheet_earlier_rounds), read(page.with_earlier()));
    let mut lines = Vec::from_iter((held.end < game.round_count()).then_some(later));
    lines.extend(game.rounds(held.clone()).rev().map(|(index, round)| row(index, round)));
    results::score_blocks(game, lines.into_iter().chain((held.start > 0).then_some(earlier))).into()
}

pub(super) fn round(model: &Model, page: &OpenRound) -> PageContent {
    let ledger = page.game.ledger();
    let date = dates::date(ledger.date(), ledger.utc_offset.unwrap_or(model.utc_offset()));
    let subtitle = format!("{} · {date}", words::game(page.game.kind()));
    let title = banner("", tr!(page_round, number = page.index + 1), subtitle);
    let blocks = [title].into_iter().chain(with_game!(&page.game, game => round_blocks(game, page.index)));
    PageContent::new("round", blocks.collect(), round_rows())
}

fn round_blocks<R: Rules>(game: &Game<R>, index: usize) -> Vec<Block> {
    let Some(round) = game.round_at(index) else { return Vec::new() };
    let moves = tr!(page_moves, moves = round.moves().filter(|&made| made != R::CONCEDE).count());
    let deal =
        line(words::sentence(&words::deal(&round.deal)), words::sentence(&results::result(round)), moves);
    let par = (round.status() != Status::Playing)
        .then(|| results::against_par(round.status(), round.position().points(), round.par));
    par.into_iter().chain([sheet([deal])]).collect()
}

fn round_rows() -> Vec<Vec<Choice>> {
    let practise = Choice::new("practise", tr!(sheet_play_again), SideTap::Practise(Source::Deal))
        .detail(tr!(sheet_as_practice));
    vec![
        vec![Choice::new("share", tr!(page_share), Link::Share), practise.guarded()],
        vec![
            back(),
            Choice::new("review", tr!(page_review), Link::Review),
            Choice::new("replay", tr!(page_replay), Link::Replay).main(),
        ],
    ]
}

pub(super) fn piles(model: &Model) -> PageContent {
    let AnyTable::Reserve(table) = model.table() else {
        return PageContent::with_back("piles", vec![banner("", tr!(piles_title), "")], []);
    };
    let position = table.game().position();
    let piles = (1_usize..).zip(&position.piles).map(|(number, pile)| {
        let label = tr!(piles_pile, number, cards = pile.len());
        faces::cards(model.theme(), &label, &pile.iter().rev().map(|dealt| dealt.card).collect::<Vec<_>>())
    });
    let unseen = if position.parameters.by_suit {
        let suits = position.unseen_suits();
        suits.map(|(suit, cards)| faces::cards(model.theme(), &words::suit(suit), &cards)).collect()
    } else {
        vec![sheet(position.unseen_ranks().enumerate().map(|(at, (rank, left))| {
            let spoken = tr!(piles_unseen_of_rank, cards = left, rank = rank.number());
            let key = line(rank_name(rank), "", words::figure(left as u64)).saying(spoken);
            SheetLine { strong: true, ..key.cell(at, 6, None) }
        }))]
    };
    let mut blocks = vec![banner("", tr!(piles_title), tr!(piles_subtitle))];
    blocks.extend(piles);
    blocks.extend((!unseen.is_empty()).then(|| heading(tr!(piles_unseen))));
    blocks.extend(unseen);
    PageContent::with_back("piles", blocks, [])
}
