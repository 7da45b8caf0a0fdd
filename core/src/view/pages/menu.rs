//! The sheet of a game's own actions, and the page that picks its next deal.

use super::content::{PageContent, Style, banner, sheet, text};
use super::lines::line;
use super::results;
use crate::games::flea_devil::{self, Tally};
use crate::model::market::MarketTap;
use crate::model::pages::PageTap;
use crate::model::{AnyTable, Link, Model, Notice, Query, SideTap, Source, Stage, TableTap, Tap, with_table};
use crate::notation::read_number;
use crate::play::{Game, Rules};
use crate::screen::SheetLine;
use crate::text::words;
use crate::view::choice::Choice;
use crate::view::coach_panel;

pub(super) fn menu(model: &Model) -> PageContent {
    let (standing, details, ends) = match model.table() {
        AnyTable::Market(table) if table.side.is_none() => {
            let (game, tally) = (table.game(), Tally::of(table.game()));
            let round = tr!(page_round, number = game.round_count());
            let points = tr!(page_points, points = tally.total);
            let details = line(tr!(page_score_sheet), "", "").opening("score-sheet", Link::ScoreSheet);
            (format!("{round} · {points} · {}", results::strikes(tally)), Some(details), ends_of_round(game))
        }
        AnyTable::Market(table) => (place(model, table.game()), None, concede(table.game())),
        AnyTable::Reserve(table) => {
            let details = line(tr!(menu_piles), "", "").opening("piles", Link::Piles);
            (place(model, table.game()), Some(details), concede(table.game()))
        }
    };
    let rules = line(tr!(page_rules), "", "").opening("rules", Link::Contents);
    let can_ask =
        model.table().is_playing() && model.stage().is_none_or(|stage| matches!(stage, Stage::Unaided));
    let ask = coach_panel::ask_with_warning(model, Query::Outlook);
    let outlook = can_ask.then(|| line(tr!(menu_outlook), "", "").guarding("outlook", ask));
    let ways = with_table!(model.table(), table => ways_on(model, table.game()));
    let mut blocks = vec![
        banner("", words::game(model.settings.showing), standing),
        sheet(details.into_iter().chain([rules]).chain(outlook).chain(ways)),
    ];
    blocks.extend((!ends.is_empty()).then(|| sheet(ends)));
    let home = Choice::new("home", tr!(page_home), Tap::Turn(Link::Home));
    // Its banner names the game, as the table does.
    let title = tr!(menu_title, game = words::game(model.settings.showing));
    PageContent { title, style: Style::Modal, ..PageContent::with_back("menu", blocks, [home]) }
}

fn place<R: Rules>(model: &Model, game: &Game<R>) -> String {
    let deal = &game.round().deal;
    if game.is_side() { model.side_title(&game.ledger, deal) } else { words::sentence(&words::deal(deal)) }
}

/// The ways to another deal, none of which loses anything that counts.
fn ways_on<R: Rules>(model: &Model, game: &Game<R>) -> Vec<SheetLine> {
    let leave = |label: String| line(label, "", "").guarding("end-side", SideTap::End(game.kind()));
    let retry =
        model.exercise().map(|_| line(tr!(page_start_over), "", "").guarding("retry", SideTap::Retry));
    if model.lesson(game.kind()).is_some() {
        let all = line(tr!(menu_all_lessons), "", "").opening("lessons", Link::Lessons);
        return retry.into_iter().chain([all, leave(tr!(menu_leave_lessons))]).collect();
    } else if model.exercise().is_some() {
        let all = line(tr!(menu_all_puzzles), "", "").opening("puzzles", Link::Topics);
        return retry.into_iter().chain([all, leave(tr!(menu_leave_puzzles))]).collect();
    } else if game.is_practice() {
        let again = line(tr!(page_start_over), "", "").guarding("again", SideTap::Practise(Source::Again));
        return vec![again, leave(tr!(page_end_practice))];
    } else if game.is_side() {
        return vec![leave(tr!(menu_leave_daily))];
    }
    let again =
        line(tr!(menu_deal_again), "", "").guarding("next", Tap::Table(game.kind(), TableTap::Next(None)));
    let pick = line(tr!(menu_pick_deal), "", "").opening("pick-deal", Link::PickDeal);
    [pick].into_iter().chain((!game.is_begun()).then_some(again)).collect()
}

fn concede<R: Rules>(game: &Game<R>) -> Vec<SheetLine> {
    let concede = line(tr!(menu_concede), tr!(menu_concede_game), "")
        .destroying("concede", Tap::Table(game.kind(), TableTap::Concede));
    Vec::from_iter((game.is_playing() && !game.is_practice()).then_some(concede))
}

/// Nothing here is final: the ending that follows has Undo.
fn ends_of_round(game: &Game<flea_devil::Position>) -> Vec<SheetLine> {
    let (tally, end) = (Tally::of(game), |tap: TableTap| Tap::Table(game.kind(), tap));
    let mut lines = Vec::new();
    if game.is_playing() {
        let concede = line(tr!(menu_concede), tr!(menu_concede_round), tr!(menu_costs_a_strike));
        lines.push(concede.destroying("concede", end(TableTap::Concede)));
        let cost = if tally.snafu_is_free() { tr!(menu_costs_nothing) } else { tr!(menu_costs_a_strike) };
        let snafu = line(tr!(page_snafu), tr!(menu_snafu_detail), cost);
        lines.push(snafu.destroying("snafu", MarketTap::Play(vec![flea_devil::Move::Snafu])));
    }
    if game.is_begun() && !game.is_over() {
        let points = tally.total;
        let detail = if game.retiring_concedes() {
            tr!(menu_retire_conceding, points)
        } else {
            tr!(page_retire_detail, points)
        };
        lines.push(line(tr!(page_retire), detail, "").destroying("retire", end(TableTap::Retire)));
    }
    lines
}

/// Its own keys, since the system's keyboard isn't made for one thumb.
pub(super) fn pick_deal(model: &Model, digits: &str) -> PageContent {
    let game = model.settings.showing;
    let key = |id: String, label: String, tap: PageTap, at: usize| {
        line(&label, "", "").tapping(id, tap).saying(label).cell(at, 3, None)
    };
    let digit =
        |digit: u8, at: usize| key(format!("digit-{digit}"), digit.to_string(), PageTap::Digit(digit), at);
    let delete = key("delete".into(), tr!(pick_deal_delete), PageTap::DeleteDigit, 2);
    let keys = (1..=9).zip(0..).map(|(number, at)| digit(number, at)).chain([digit(0, 1), delete]);
    let typed = line(tr!(pick_deal_number), "", if digits.is_empty() { "…" } else { digits });
    let blocks = vec![
        banner("", tr!(menu_pick_deal), tr!(pick_deal_range, game = words::game(game))),
        text(tr!(pick_deal_help)),
        sheet([SheetLine { strong: true, ..typed }]),
        sheet(keys),
    ];
    let can_deal = with_table!(model.table(), table => table.game().next_is_new_game().is_ok());
    let practise =
        Choice::new("practise", tr!(pick_deal_practise), SideTap::Practise(Source::Number(digits.into())));
    let deal =
        Choice::new("deal", tr!(pick_deal_deal), Tap::Table(game, TableTap::Next(Some(digits.into()))));
    let [practise, deal] =
        [practise, deal].map(|way| way.only_if(read_number(digits).is_ok(), Notice::NotADealNumber));
    let bar = if can_deal { vec![practise.guarded(), deal.main()] } else { vec![practise.main()] };
    PageContent::with_back("pick-deal", blocks, bar)
}
