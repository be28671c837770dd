//! What holds for any position and for any bytes.

use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stepdoku::{Cell, Format, Position};
use stepdoku::{Reader, RowEntry, RowProgress, read_all};

use crate::samples::{listed, sample};
use crate::{A, A_SOLVED, B, enter, line};

/// A library line of any position: empty or full, with clashes and with cells that have no
/// candidate left.
fn library_lines() -> impl Strategy<Value = String> {
    let cells = (0..=10).prop_flat_map(|fullness| {
        let cell = (0..10, any::<bool>(), 1..=9).prop_map(move |(chance, is_entry, digit)| {
            let mark = if is_entry { "+" } else { "" };
            if chance < fullness { format!("{mark}{digit}") } else { ".".to_owned() }
        });
        vec(cell, 81)
    });
    (cells, vec([1..=9, 1..=9, 1..=9], 0..700)).prop_map(|(cells, deleted)| {
        let deleted = deleted.iter().sorted().dedup().map(|numbers| numbers.iter().join(""));
        format!(":0000:x:{}:{}::", cells.concat(), deleted.format(" "))
    })
}

/// Random bytes, which seldom get far, or samples joined together and then damaged.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let samples = listed("reads").iter().map(|(name, _)| sample(name)).collect_vec();
    let bytes = prop_oneof![any::<u8>(), select(&b"\n\r\t ,|.-019[]\""[..])];
    let edits = vec((any::<Index>(), 0..3_usize, vec(bytes, 0..3)), 0..6);
    let damaged = (vec(select(samples), 1..4), edits).prop_map(|(samples, edits)| {
        let mut text = samples.concat();
        for (place, removed, added) in edits {
            let start = place.index(text.len() - removed);
            text.splice(start..start + removed, added);
        }
        text
    });
    prop_oneof![1 => vec(any::<u8>(), 0..400), 4 => damaged]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back(text in library_lines()) {
        let position: Position = text.parse().unwrap();
        prop_assert_eq!(position.write(Format::Library), text);
        for &format in Format::ALL {
            let written = position.write(format);
            let read: Position = written.parse().unwrap();
            prop_assert_eq!(enter(written.lines()), [line(&position)]);
            match format {
                Format::Library => prop_assert_eq!(read, position),
                Format::Marks => {
let shown = |it: Position| (*it.grid(), Cell::all().map(|cell| it.candidates(cell)).collect::<Vec<_>>());
prop_assert_eq!(shown(read), shown(position));
}
                Format::Link => {
                    prop_assert_eq!((read.givens(), read.grid()), (position.givens(), position.grid()));
                    // A link has no way to say that nothing but crossings-out has emptied a cell.
                    let unmarked = Position::new(*position.grid());
                    for cell in Cell::all() {
                        let left = position.candidates(cell);
                        let is_held = !left.is_empty() || unmarked.candidates(cell).len() < 9;
                        prop_assert!(read.candidates(cell) == left || !is_held);
                    }
                }
                _ => prop_assert_eq!(read, Position::new(*position.grid())),
            }
        }
    }

    #[test]
    fn any_bytes_give_puzzles_or_printable_errors(bytes in inputs()) {
        let results = read_all(&bytes);
        prop_assert!(!results.is_empty());
        for error in results.into_iter().filter_map(Result::err) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn chunks_may_be_cut_anywhere(bytes in inputs(), sizes in vec(1..100_usize, 1..8)) {
        let (mut reader, mut results) = (Reader::new(), Vec::new());
        let mut rest = &bytes[..];
        for size in sizes.into_iter().cycle().take(bytes.len()) {
            let chunk = rest.split_off(..size.min(rest.len())).unwrap();
            reader.feed(chunk, &mut |result| results.push(result));
        }
        reader.finish(&mut |result| results.push(result));
        prop_assert_eq!(results, read_all(&bytes));
    }

    /// A space in front keeps a line from the short cut.
    #[test]
    fn the_short_cut_agrees_with_the_general_reader(
        fields in vec(select(vec![A, B, A_SOLVED, &A[1..], "7", "[", "\"a\":", "//", "www."]), 1..4),
        delimiter in select(&[",", ";", ":", " ", "\t"][..]),
    ) {
        let line = fields.join(delimiter);
        prop_assert_eq!(read_all(line.as_bytes()), read_all(format!(" {line}").as_bytes()));
    }

    #[test]
    fn a_refused_line_leaves_the_rows_as_they_were(bytes in inputs()) {
        let mut entry = RowEntry::new();
        for line in String::from_utf8_lossy(&bytes).lines() {
            let rows = entry.rows();
            match entry.push(line) {
                RowProgress::Bad(_) => prop_assert!(entry.rows() <= rows),
                RowProgress::NotPuzzle => prop_assert!(entry.is_idle()),
                RowProgress::More => prop_assert!(!entry.is_idle()),
                RowProgress::Skipped | RowProgress::Done(_) => {}
            }
        }
    }
}
