//! Rounds, strikes, retiring and "by the book".

use fleadevil_core::{GameKind, Options, Status, Terminal};
use tempfile::TempDir;

use crate::support::{deal_starting, terminal, type_in, wins};

fn played(game: GameKind, lines: &str) -> (Terminal, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut playing = terminal(folder.path(), game);
    type_in(&mut playing, lines.split(';'));
    (playing, folder)
}

/// The round, the strikes, their limit, and whether the game is over.
fn after(lines: &str) -> (usize, u32, u32, bool) {
    let standing = played(GameKind::FleaDevil, lines).0.standing();
    (standing.round.unwrap(), standing.strikes.unwrap(), standing.strike_limit.unwrap(), standing.game_over)
}

fn refusal(game: GameKind, lines: &str, last: &str) -> String {
    let (mut playing, _folder) = played(game, lines);
    let before = playing.standing();
    let error = playing.play(last, 0).unwrap_err().to_string();
    assert_eq!(playing.standing(), before);
    error
}

#[test]
fn three_strikes_end_a_game_and_undo_takes_one_back() {
    let out = "concede; next; concede; next; concede";
    assert_eq!(after(out), (3, 3, 3, true));
    assert_eq!(after(&format!("{out}; undo")), (3, 2, 3, false));
    assert_eq!(after(&format!("{out}; next")), (1, 0, 3, false));
}

#[test]
fn only_the_first_snafu_is_free() {
    assert_eq!(after("snafu"), (1, 0, 3, false));
    assert_eq!(after("snafu; next; snafu"), (2, 1, 3, false));
    assert_eq!(after("snafu; undo; snafu"), (1, 0, 3, false));
}

#[test]
fn a_jamboree_raises_the_limit() {
    assert_eq!(after("next 33; park P2"), (1, 0, 4, false));
    assert_eq!(after("next 33; park P2; undo"), (1, 0, 3, false));
    assert_eq!(after("next 33; park P2; next; concede; next; concede; next; concede"), (4, 3, 4, false));
}

#[test]
fn wins_add_up_and_a_lost_round_scores_nothing() {
    let wins = wins(GameKind::FleaDevil);
    let (mut playing, _folder) = played(GameKind::FleaDevil, "");
    // Each has twelve faces (78), times four Aces and three Antiques.
    for ((number, moves), total) in wins.iter().zip([546, 1092]) {
        type_in(&mut playing, [&format!("next {number}")].into_iter().chain(moves));
        assert_eq!(playing.standing().total, Some(total));
    }
    let (number, moves) = &wins[0];
    type_in(&mut playing, [&format!("next {number}")].into_iter().chain(&moves[..moves.len() - 1]));
    type_in(&mut playing, ["concede"]);
    assert_eq!(playing.standing().total, Some(1092));
}

#[test]
fn retiring_discards_an_unplayed_round_and_concedes_a_begun_one() {
    assert_eq!(after("snafu; retire"), (1, 0, 3, true));
    assert_eq!(after("snafu; next; retire"), (1, 0, 3, true));
    assert_eq!(after("snafu; next; retire; undo"), (2, 0, 3, false));
    assert_eq!(after("snafu; next; retire; undo; retire"), (1, 0, 3, true));
    assert_eq!(after("snafu; next 1; park P1; retire"), (2, 1, 3, true));
    assert_eq!(after("snafu; next 1; park P1; retire; undo"), (2, 0, 3, false));
    assert_eq!(after("snafu; next 1; park P1; retire; undo; redo"), (2, 1, 3, true));
    assert_eq!(after("snafu; next 1; park P1; undo; retire"), (2, 1, 3, true));
}

#[test]
fn what_is_out_of_turn_is_refused_with_its_cause() {
    for (lines, last, cause) in [
        ("", "retire", "no move yet"),
        ("", "undo", "nothing to undo"),
        ("next 1; park P1", "next", "finish or concede this round"),
        ("next 1; park P1; undo", "next", "finish or concede this round"),
        ("concede; next", "next", "finish or concede this round"),
        ("concede; next", "undo", "nothing to undo"),
        ("next 1; park P1; undo; park P2", "redo", "nothing to redo"),
        ("concede", "park P1", "the round is over"),
        ("concede; next; retire", "park P1", "the game is over"),
        ("concede; retire", "retire", "the game is over"),
        ("", "next 0", "not a deal number"),
        ("", "next 7H 7H", "7H appears twice"),
        ("", "undo 2", "takes nothing after it"),
    ] {
        let error = refusal(GameKind::FleaDevil, lines, last);
        assert!(error.contains(cause), "{lines}, then {last}: {error}");
    }
    assert!(refusal(GameKind::Fly, "stock t1", "retire").contains("is for Flea Devil"));
    assert!(refusal(GameKind::Fly, "stock t1", "next").contains("concede this game"));
    assert!(refusal(GameKind::Fly, "", "snafu").contains("not a move"));
}

/// A game on a random deal in which `verb` is legal after the first move, with that move.
fn with_legal(game: GameKind, opening: &str, verb: &str) -> (Terminal, TempDir, String) {
    loop {
        let (playing, folder) = played(game, opening);
        if let Some(found) = playing.standing().report.legal.into_iter().find(|text| text.starts_with(verb)) {
            return (playing, folder, found);
        }
    }
}

#[test]
fn taking_back_what_paper_would_not_allow_leaves_the_book() {
    for (game, opening, verb, stays) in [
        (GameKind::FleaDevil, "park P1", "flea", true),
        (GameKind::FleaDevil, "park P1", "zonk", true),
        (GameKind::FleaDevil, "park P1", "haul", false),
        (GameKind::FleaDevil, "park P1", "hangout", false),
        (GameKind::Fly, "", "stock t", false),
        (GameKind::Fly, "", "fly f", false),
        (GameKind::Fly, "stock t1", "t1 f", true),
    ] {
        let (mut playing, _folder, found) = with_legal(game, opening, verb);
        type_in(&mut playing, [&found]);
        let ended = playing.standing().report.status != Status::Playing;
        assert!(playing.standing().by_the_book);
        type_in(&mut playing, ["undo", "redo"]);
        assert_eq!(playing.standing().by_the_book, stays && !ended, "{found}");
    }
}

#[test]
fn chosen_deals_and_undone_endings_leave_the_book() {
    let by_the_book = |lines| played(GameKind::FleaDevil, lines).0.standing().by_the_book;
    assert!(by_the_book("concede; next; retire"));
    assert!(by_the_book("next 5; next"), "a dropped game counts for nothing");
    assert!(!by_the_book("next 5"));
    assert!(!by_the_book("concede; next 5; concede; next"));
    assert!(!by_the_book("concede; undo"));
    assert!(!by_the_book("snafu; retire; undo"));
}

#[test]
fn strict_parking_starts_with_the_next_new_game() {
    let next = format!("next {}", deal_starting("4H 4S 2C 7C KD P1"));
    let can_hop = |playing: &Terminal| playing.standing().report.legal.contains(&"flea 7C down 1".to_owned());
    let (playing, folder) = played(GameKind::FleaDevil, &format!("{next}; park P2"));
    drop(playing);
    let mut strict = Options::default();
    strict.strict_parking = true;
    let mut playing = Terminal::open(folder.path(), GameKind::FleaDevil, strict, 0).unwrap();
    assert!(can_hop(&playing));
    type_in(&mut playing, ["concede", &next, "park P2"]);
    assert!(can_hop(&playing));
    type_in(&mut playing, ["retire", &next, "park P2"]);
    drop(playing);
    assert!(!can_hop(&terminal(folder.path(), GameKind::FleaDevil)));
}
