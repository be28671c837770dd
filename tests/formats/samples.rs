//! The files in tests/inputs, against what expected.tsv says of each.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use stepdoku::internal::read_all;

use crate::{enter, read};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs").join(name)).unwrap()
}

/// The name and the expected text of each sample that has `outcome`.
pub fn listed(outcome: &str) -> Vec<(String, String)> {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    let cases = table.lines().map(|case| case.split('\t').collect_tuple().unwrap());
    let cases = cases.filter(|&(_, listed, _)| listed == outcome);
    let cases =
        cases.map(|(name, _, expected)| (name.to_owned(), expected.to_owned())).collect_vec();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn good_samples_are_read() {
    for (name, expected) in listed("reads") {
        assert_eq!(read(sample(&name)).join(" "), expected, "{name}");
    }
}

#[test]
fn good_samples_are_read_line_by_line() {
    for (name, expected) in listed("reads") {
        let Ok(text) = String::from_utf8(sample(&name)) else { continue };
        let mut entered = enter(text.lines().flat_map(|line| [line, ""]));
        if text.contains("[State]") {
            entered.remove(0);
        }
        assert_eq!(entered.join(" "), expected, "{name}");
    }
}

#[test]
fn bad_samples_give_one_error() {
    for (name, expected) in listed("refuses") {
        let results = read_all(&sample(&name));
        let [Err(error)] = &results[..] else { panic!("{name}: {results:?}") };
        assert!(error.to_string().contains(&expected), "{name}: {error}");
    }
}
