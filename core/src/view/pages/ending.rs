//! How a round or a game ended, and what can follow.

use super::{Leaflet, PageName, banner, menu, open, score_sheet, text};
use crate::flea_devil::{self, CHALLENGE, Tally};
use crate::fly;
use crate::play::{Game, GameKind, Round, Rules, Status};
use crate::saves::Counted;
use crate::view::choice::Choice;
use crate::view::{Change, Glance, State, words};

pub(super) fn ending(state: &State) -> Leaflet {
    match state.settings.showing {
        GameKind::FleaDevil => flea_devil(&state.flea_devil),
        GameKind::Fly => fly(&state.fly),
    }
}

fn flea_devil(game: &Game<flea_devil::Position>) -> Leaflet {
    let (round, position) = (game.round(), game.position());
    let tally = Tally::of(game.rounds().map(Round::position));
    let (name, picture, title, cause) = match round.status() {
        Status::Won if position.score() == 0 => {
            ("wash", "stall", "A Wash".into(), "The Market is clear, but no faces were scored".into())
        }
        Status::Won => ("won", "trophy", format!("Sold out! +{}", position.score()), sum(position)),
        Status::Jamboree => (
            "jamboree",
            "jamboree",
            "Jamboree!".into(),
            "No Haul was in reach. That is a win worth 0, and a spare strike".into(),
        ),
        Status::Snafu if tally.snafus == 1 => {
            ("snafu", "snafu", "Snafu".into(), "A game's first is free".into())
        }
        Status::Snafu => ("snafu", "snafu", "Snafu".into(), "Only the first Snafu was free".into()),
        _ => (
            "lost",
            "closed",
            format!("Strike {}", tally.strikes),
            if was_conceded(round) { "You conceded" } else { "No move is left" }.to_owned(),
        ),
    };
    if game.is_practice() {
        let title = if name == "lost" { "Not cleared".into() } else { title };
        let blocks =
            vec![banner(picture, title, cause), text("This was practice, so it counts in no statistic.")];
        return Leaflet { festive: name == "won", ..Leaflet::new("practice-over", blocks, rows(game, None)) };
    }
    let mut leaflet = if game.is_over() {
        let title = format!(
            "{} {}",
            if game.is_retired() { "Retired on" } else { "Struck out on" },
            words::figure(tally.total)
        );
        let reached = tally.total >= CHALLENGE;
        let manner = score_sheet::manner(game);
        let subtitle = if game.is_retired() { manner } else { format!("{cause}\n{manner}") };
        let blocks = vec![banner(if reached { "trophy" } else { "closed" }, title, subtitle)];
        Leaflet { festive: reached, ..Leaflet::new("game-over", blocks, rows(game, None)) }
    } else {
        let retire = Choice::new("retire", "Retire", Change::Retire).guarded();
        Leaflet {
            festive: name == "won" || name == "jamboree",
            ..Leaflet::new(name, vec![banner(picture, title, cause)], rows(game, Some(retire)))
        }
    };
    leaflet.blocks.extend(score_sheet::blocks(game, None));
    leaflet
}

/// How a score came about.
fn sum(position: &flea_devil::Position) -> String {
    let faces = format!("{} for {}", position.face_points(), words::count(position.faces, "face"));
    let held = [(position.aces, "Ace"), (position.antiques, "Antique")].into_iter().filter(|held| held.0 > 0);
    match held.map(|(how_many, noun)| words::count(how_many, noun)).collect::<Vec<_>>().join(" and ") {
        none if none.is_empty() => faces,
        held => format!("{faces}, × {} for {held}", position.multiplier()),
    }
}

fn fly(game: &Game<fly::Position>) -> Leaflet {
    let round = game.round();
    let won = round.status() == Status::Won;
    let title = match (won, was_conceded(round)) {
        (true, _) => banner("trophy", "All home!", "Eight foundations, Ace to King"),
        (false, true) => banner("fly", "The Fly wins", "You conceded"),
        (false, false) => banner("fly", "The Fly wins", "The stock is gone, and no card can go home"),
    };
    let mut blocks = vec![title];
    blocks.extend(score_sheet::fly_blocks(game));
    blocks
        .extend((!won).then(|| text("Piles play out best when they run from high cards down to low ones.")));
    Leaflet {
        festive: won,
        ..Leaflet::new(if won { "fly-won" } else { "fly-lost" }, blocks, rows(game, None))
    }
}

fn was_conceded<R: Rules>(round: &Round<R>) -> bool {
    round.moves().any(|made| made == R::CONCEDE)
}

fn rows<R: Counted>(game: &Game<R>, retire: Option<Choice>) -> Vec<Vec<Choice>> {
    let peek = Choice::new("peek", "See the table", Glance::Peek);
    let (mut upper, next) = if game.is_practice() {
        let [again, end] = menu::practice_row(R::KIND);
        (vec![again], end)
    } else {
        (retire.into_iter().chain([menu::pick(game)]).collect(), menu::next(game))
    };
    upper.push(peek);
    let undo = Choice::new("undo", "Undo", Change::Undo(R::KIND)).guarded();
    vec![upper, vec![open("menu", "Menu", PageName::Menu), undo, next.main()]]
}
