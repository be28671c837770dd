//! The REPL's commands from a pipe.

use std::fs;

use fastrand::Rng;
use insta::assert_snapshot;

use crate::{A, AMBIGUOUS, B, CLASHING, SLIPPED, run, run_in};

fn script(lines: &[&str]) -> String {
    run(&[], lines.join("\n")).told()
}

#[test]
fn basic_rules_end_to_end() {
    assert_snapshot!(script(&[
        A,
        "rules basic",
        "step 16",
        "show",
        "cands 9 1",
        "(9,1)",
        "R9C1",
        "solve"
    ]));
}

#[test]
fn a_slip_is_found_and_mended() {
    assert_snapshot!(script(&[
        SLIPPED,
        "step",
        "clear 4 2",
        "edit 4 2 0",
        "moves",
        "why 4 4",
        "why 4 1 8",
        "rate"
    ]));
}

#[test]
fn a_clash_and_several_solutions_are_said_at_once() {
    assert_snapshot!(script(&[CLASHING, "hint", AMBIGUOUS, "step 81", "solve", "undo 99"]));
}

#[test]
fn a_mistake_is_not_spoilt_until_asked() {
    assert_snapshot!(script(&[
        A,
        "set 1 3 3",
        "remove 9 1 3",
        "set 3 9 4",
        "step",
        "check",
        "rewind",
        "undo",
        "redo 5"
    ]));
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let bad = [
        "step",
        A,
        "stpe",
        "step 0",
        "set 1 3",
        "set 1 3 9",
        "cands 10 1",
        "show tiny",
        "moves xwing",
        "load nothing here",
        &A[1..],
        "\x1b[2J",
        "undo",
        "export",
    ];
    assert_snapshot!(script(&bad));
}

#[test]
fn every_export_reads_back() {
    for format in ["line", "grid", "marks", "library"] {
        let last = |out: String| {
            out.rsplit_once("(every technique").unwrap().1.split_once('\n').unwrap().1.to_owned()
        };
        let exported = last(run(&[A], format!("step 14\nrules\nexport {format}")).out);
        assert_eq!(last(run(&[], format!("{exported}rules\nexport {format}")).out), exported);
    }
}

#[test]
fn a_script_replaces_only_files_that_it_saved_or_loaded() {
    let home = tempfile::tempdir().unwrap();
    let held = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(run_in(home.path(), &[A], "save my game.txt\nstep\nsave my game.txt").status, 0);
    let saved = held("my game.txt");
    assert_eq!(run_in(home.path(), &[B], "save my game.txt").status, 2);
    assert_eq!(held("my game.txt"), saved);
    assert_eq!(run_in(home.path(), &[], "load my game.txt\nstep\nsave my game.txt").status, 0);
    assert_ne!(held("my game.txt"), saved);

    fs::write(home.path().join("both"), format!("{A}\n{B}\n")).unwrap();
    let second = run_in(home.path(), &[], "load both 2\nexport\nsave both");
    assert!(second.out.contains(&B.replace('0', ".")));
    assert_eq!((second.status, held("both").lines().count()), (2, 2));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2, "a script keeps no state");
}

#[test]
fn a_save_of_format_1_opens_whole() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/saves/format-1.txt");
    let opened = run(
        &[],
        format!("load {path}\nexport library\ncands 4 1\ncands 4 4\ncands 1 1\ncands 1 4"),
    );
    assert!(opened.out.contains(&fs::read_to_string(path).unwrap()));
    assert_snapshot!(opened.told());
}

#[test]
fn no_bytes_make_a_script_panic() {
    let words = "step hint explain cands why moves show set clear remove edit undo redo check \
                 rewind solve rules export help 0 1 5 9 10 r1c3 r9c , ( big x-wing \
                 99999999999999999999 -1 é \u{0} \u{202e} 940020700 | [ ]";
    let words: Vec<_> = words.split(' ').collect();
    let mut rng = Rng::with_seed(1);
    let mut bytes = format!("{A}\n").into_bytes();
    for _ in 0..20_000 {
        match rng.u8(..10) {
            0 => bytes.push(rng.u8(..)),
            1..=3 => bytes.push(b'\n'),
            _ => bytes.extend([rng.choice(&words).unwrap().as_bytes(), b" "].concat()),
        }
    }
    let done = run(&[], bytes);
    assert_eq!(done.status, 2, "{}", done.err);
    assert!(
        !(done.out + &done.err)
            .chars()
            .any(|character| character.is_control() && character != '\n')
    );
}
