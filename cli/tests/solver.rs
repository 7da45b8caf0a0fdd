//! `solve`, `hint` and `study`, as a script would use them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const FLEA_DEVIL: &str = "game: flea-devil\noption: strict-parking\nnumber: 1\nmoves:\n";
const FLY: &str = "game: fly\nnumber: 2\nmoves:\n";

/// The exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fleadevil"));
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may leave without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn ask(args: &str, input: &str) -> Value {
    let (status, out, err) = run(&format!("{args} --json"), input);
    assert_eq!((status, err.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

fn with(record: &str, moves: &[Value]) -> String {
    moves.iter().fold(record.into(), |record, next| record + next.as_str().unwrap() + "\n")
}

#[test]
fn a_solved_line_replays_and_hints_can_finish_it() {
    let solved = ask("solve - --threads 2", FLEA_DEVIL);
    let moves = solved["moves"].as_array().unwrap();
    let end = ask("replay -", &with(FLEA_DEVIL, moves));
    assert_eq!((&solved["verdict"], &end["status"]), (&json!("winnable"), &json!("won")));
    assert_eq!(solved["score"], end["score"]);

    let mut record = with(FLEA_DEVIL, &moves[..moves.len() - 3]);
    assert_eq!(ask("solve - --millis 600000", &record)["optimal"], true);
    while let next @ Value::String(_) = &ask("hint -", &record)["move"] {
        assert!(ask("replay -", &record)["legal"].as_array().unwrap().contains(next));
        record = with(&record, std::slice::from_ref(next));
    }
    let done = json!({"verdict": "winnable", "moves": [], "score": end["score"], "optimal": true});
    assert_eq!(ask("solve -", &record), done);
}

#[test]
fn what_is_printed_for_people_can_be_added_to_the_record() {
    let hint = run("hint -", FLY).1;
    assert!(hint.starts_with(&format!("# {}\n", ask("hint -", FLY)["why"].as_str().unwrap())));
    let record = format!("{FLY}{hint}");
    assert_eq!(ask("replay -", &(record.clone() + &run("solve -", &record).1))["status"], "won");
}

#[test]
fn with_no_time_or_no_win_there_are_no_moves() {
    assert_eq!(ask("solve - --millis 0", FLY), json!({"verdict": "unknown", "moves": []}));
    let lost = json!({"verdict": "unwinnable", "moves": [], "score": 0, "optimal": false});
    assert_eq!(ask("solve -", &format!("{FLEA_DEVIL}concede")), lost);
}

#[test]
fn a_study_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        let mut study = ask(&format!("study fly --first 2 --deals 4 --threads {threads}"), "");
        study["results"].as_array_mut().unwrap().iter_mut().for_each(|result| _ = result["millis"].take());
        study
    });
    assert_eq!(one, three);
    assert_eq!((&one["won"], &one["results"][3]["number"]), (&json!(4), &json!("5")));
    // Wilson's lower bound for 4 of 4.
    assert!((one["won_interval"][0].as_f64().unwrap() - 0.5101).abs() < 0.0001);
    let text = run("study flea-devil --hints --deals 1 --option strict-parking", "").1;
    assert!(text.contains("won         1 (100.00%") && text.contains("mean score"), "{text}");
}

#[test]
fn bad_input_names_its_cause() {
    for (args, status, cause) in [
        ("solve -", 1, "line 4"),
        ("hint -", 1, "line 4"),
        ("solve - --threads 0", 2, "--threads"),
        ("solve - --millis soon", 2, "--millis"),
        ("study fly --deals 0", 2, "--deals"),
        ("study fly --option strict-parking", 2, "flea-devil only"),
        ("study fly --first 100000000000000000000 --deals 2", 1, "100000000000000000001"),
    ] {
        let outcome = run(args, &format!("{FLY}t1 f1"));
        assert!(
            outcome.0 == status && outcome.1.is_empty() && outcome.2.contains(cause),
            "{args}: {outcome:?}"
        );
    }
}
