//! What must hold for any bytes at all. `core/tests/door/fuzzed.rs` builds and runs this too.

use fleadevil_core::{History, Record};

/// A record is refused with a reason, or else reads back as it is written. Tells whether it was read.
pub fn record(bytes: &[u8]) -> bool {
    let Ok(record) = Record::read(bytes).inspect_err(|why| assert_clear(&why.to_string())) else {
        return false;
    };
    let text: String = record.to_string();
    let again: Record = Record::read(text.as_bytes()).expect("a written record reads");
    assert_eq!(again.to_string(), text);
    assert_eq!(again.report(), record.report());
    true
}

/// An import is refused with a reason and changes nothing, or else adds nothing twice, and exports
/// as a text that gives the same history. Tells whether it was taken.
pub fn import(bytes: &[u8]) -> bool {
    let empty = || History::unsaved().expect("memory can't fail");
    let mut history: History = empty();
    if let Err(why) = history.import(bytes) {
        assert_clear(&why.to_string());
        assert_eq!(exported(&mut history), exported(&mut empty()));
        return false;
    }
    let text: String = exported(&mut history);
    let mut copy: History = empty();
    copy.import(text.as_bytes()).expect("an export imports");
    assert_eq!(exported(&mut copy), text);
    assert!(copy.finished().map(Result::unwrap).eq(history.finished().map(Result::unwrap)));

    let again = history.import(bytes).expect("what was taken once is taken again");
    assert_eq!((again.added, again.advanced), (0, 0));
    assert_eq!(exported(&mut history), text);
    true
}

fn exported(history: &mut History) -> String {
    let mut text: Vec<u8> = Vec::new();
    history.export(&mut text).expect("memory can't fail");
    assert_eq!(history.take_warnings(), Vec::<String>::new());
    String::from_utf8(text).expect("an export is UTF-8")
}

/// A message may quote the input, but must stay one short line that is safe in a terminal.
fn assert_clear(message: &str) {
    assert!(
        (1..500).contains(&message.chars().count()) && !message.contains(char::is_control),
        "{message:?}"
    );
}
