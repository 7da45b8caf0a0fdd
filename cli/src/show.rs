//! Positions, for people to read.

use std::io::{self, Write};

use fleadevil_core::{FleaDevilReport, FlyReport, Report, Standing, Status};

const CARDS_IN_A_LINE: usize = 14;
/// A longer list of one kind of move is cut short.
const MOVES_LISTED: usize = 24;

pub fn warn(warnings: Vec<String>) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "fleadevil: {warning}");
    }
}

pub fn standing(standing: &Standing) -> String {
    let mut lines = vec![String::new()];
    if let Standing {
        round: Some(round),
        total: Some(total),
        strikes: Some(strikes),
        strike_limit: Some(limit),
        ..
    } = standing
    {
        lines.push(format!("Round {round}, {total} points, {strikes} of {limit} strikes"));
    }
    lines.push(report(&standing.report));
    lines.push(match (standing.game_over, standing.report.status) {
        (true, _) if standing.by_the_book => {
            "The game is over, and was by the book. Type next or undo.".into()
        }
        (true, _) => "The game is over. Type next or undo.".into(),
        (false, Status::Playing) => "Type a move, undo, redo or concede. Ctrl-D leaves.".into(),
        (false, _) => "Type next, retire or undo.".into(),
    });
    lines.join("\n")
}

pub fn report(report: &Report) -> String {
    let mut lines: Vec<String> =
        report.flea_devil.iter().flat_map(flea_devil).chain(report.fly.iter().flat_map(fly)).collect();
    let ending = match report.status {
        Status::Won if report.flea_devil.as_ref().is_some_and(|table| table.score == 0) => {
            "Won, for nothing: a Wash."
        }
        Status::Won => "Won.",
        Status::Lost => "Lost.",
        Status::Jamboree => "A Jamboree: no Haul is in reach, so it is a win worth 0.",
        Status::Snafu => "A Snafu.",
        _ => "Moves:",
    };
    lines.push(ending.into());
    let mut legal: Vec<&str> = report.legal.iter().map(String::as_str).collect();
    legal.sort_by_key(|text| text.split(' ').next());
    for kind in legal.chunk_by(|one, other| one.split(' ').next() == other.split(' ').next()) {
        let (listed, rest) = kind.split_at(kind.len().min(MOVES_LISTED));
        lines.extend(listed.chunks(4).map(|moves| format!("  {}", moves.join(", "))));
        lines.extend((!rest.is_empty()).then(|| format!("  and {} more like those", rest.len())));
    }
    lines.join("\n")
}

fn flea_devil(table: &FleaDevilReport) -> Vec<String> {
    let mut lines = vec!["Market, from the top:".to_owned()];
    lines.extend(table.market.chunks(CARDS_IN_A_LINE).map(|cards| format!("  {}", cards.join(" "))));
    let FleaDevilReport { bankroll, faces, aces, antiques, score, .. } = table;
    lines.push(format!(
        "Bankroll ${bankroll}. Easy Go: faces {faces}, Aces {aces}, Antiques {antiques}, score {score}."
    ));
    lines
}

fn fly(table: &FlyReport) -> Vec<String> {
    let heights: Vec<String> =
        (1..).zip(&table.foundations).map(|(number, height)| format!("f{number}:{height}")).collect();
    let mut lines = vec![format!("Foundations' heights  {}", heights.join(" "))];
    lines.extend(
        (1..)
            .zip(&table.tableau)
            .map(|(number, pile)| format!("t{number}  {}", pile.join(" ")).trim_end().to_owned()),
    );
    for (name, top, left) in
        [("fly", &table.fly_top, table.fly_left), ("stock", &table.stock_top, table.stock_left)]
    {
        lines.push(format!("{name}  {} ({left} left)", top.as_deref().unwrap_or("empty")));
    }
    lines
}
