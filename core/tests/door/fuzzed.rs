//! The fuzz targets' checks, on their seeds. An input that the fuzzer finds to fail belongs here too.

#[path = "../../../fuzz/src/lib.rs"]
mod checks;

use crate::support::shared;

/// Each seed must be taken, or the fuzzer would start from nothing. Then each of its lines is dropped,
/// doubled and cut short in turn.
fn try_seeds(target: &str, is_taken: fn(&[u8]) -> bool) {
    let (mut taken, mut refused) = (0, 0);
    for file in std::fs::read_dir(shared(&format!("../fuzz/seeds/{target}"))).unwrap() {
        let path = file.unwrap().path();
        let seed = std::fs::read(&path).unwrap();
        assert!(is_taken(&seed), "{}", path.display());
        let mut start = 0;
        for line in seed.split_inclusive(|&byte| byte == b'\n') {
            let (before, after) = (&seed[..start], &seed[start + line.len()..]);
            let half = &line[..line.len() / 2];
            for changed in
                [[before, after].concat(), [before, line, line, after].concat(), [before, half].concat()]
            {
                *if is_taken(&changed) { &mut taken } else { &mut refused } += 1;
            }
            start += line.len();
        }
    }
    assert!(taken > 5 && refused > 100, "{taken} taken, {refused} refused");
}

#[test]
fn records_are_refused_or_read_back() {
    try_seeds("record", checks::record);
}

#[test]
fn imports_are_refused_or_export_again() {
    try_seeds("import", checks::import);
}
