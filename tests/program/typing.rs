//! The REPL in a terminal: typing, pasting, keys, and what survives a kill.

use std::fs;

use insta::assert_snapshot;
use itertools::Itertools;
use tempfile::{TempDir, tempdir};

use crate::terminal::Terminal;
use crate::{A, B, run_in};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

fn open(arguments: &[&str]) -> (TempDir, Terminal) {
    let home = tempdir().unwrap();
    let terminal = Terminal::open(home.path(), arguments);
    (home, terminal)
}

fn rows_of(puzzle: &str) -> Vec<&str> {
    (0..9).map(|row| &puzzle[row * 9..][..9]).collect()
}

fn last_line(terminal: &Terminal) -> String {
    terminal.text().lines().rev().nth(1).unwrap().to_owned()
}

#[test]
fn the_readme_transcript_is_real() {
    let readme = include_str!("../../README.md");
    let (command, transcript) = readme
        .split_once("$ stepdoku ")
        .unwrap()
        .1
        .split_once("\n```")
        .unwrap()
        .0
        .split_once('\n')
        .unwrap();
    let (_home, mut terminal) = open(&[&format!("{}/{command}", env!("CARGO_MANIFEST_DIR"))]);
    terminal.enter(&transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect_vec());
    assert_eq!(terminal.text(), format!("{transcript}\n>"));
}

#[test]
fn rows_are_typed_refused_and_taken_back() {
    let (_home, mut terminal) = open(&[]);
    let rows = rows_of(A);
    terminal.enter(&[rows[0], "00100400", "111111111", "undo", "step"]);
    terminal.enter(&rows[1..]);
    terminal.enter(&["hint", "hint", "hint", "explain", "hint", "explain"]);
    assert_snapshot!(terminal.text().replace(env!("CARGO_PKG_VERSION"), "x.y.z"));
}

#[test]
fn every_sample_shape_can_be_pasted() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");
    let expected = fs::read_to_string(format!("{folder}/expected.tsv")).unwrap();
    for [file, outcome, result] in
        expected.lines().skip(1).filter_map(|line| line.split('\t').collect_array())
    {
        // A terminal pastes text, whatever encoding the file had.
        let (Ok(text), "reads") = (fs::read_to_string(format!("{folder}/{file}")), outcome) else {
            continue;
        };
        let (_home, mut terminal) = open(&[]);
        terminal.send(&format!(
            "\x1b[200~{}\x1b[201~\r",
            text.replace("\r\n", "\r").replace('\n', "\r")
        ));
        terminal.wait_for("givens, ");
        terminal.send("export\r");
        terminal.wait_for(&format!("> export\n{}\n{}", &result[..80], &result[80..81]));
    }
}

#[test]
fn an_unbracketed_paste_with_crlf_is_assembled() {
    let (_home, mut terminal) = open(&[]);
    terminal.send(&(rows_of(A).join("\r\n") + "\r\n"));
    terminal.wait_for("26 givens, one solution.");
}

#[test]
fn an_unbracketed_paste_from_a_spreadsheet_keeps_its_tabs() {
    let (_home, mut terminal) = open(&[]);
    terminal.send(include_str!("../inputs/spreadsheet.tsv"));
    terminal.wait_for("26 givens, one solution.");
}

#[test]
fn ctrl_c_cancels_a_line_an_entry_or_a_command_and_keeps_the_game() {
    let (_home, mut terminal) = open(&[A]);
    terminal.press(&format!("step 5{CTRL_C}"));
    terminal.enter(&rows_of(B)[..2]);
    terminal.press(CTRL_C);
    assert_eq!(last_line(&terminal), "Cancelled.");
    terminal.send("generate guess\r");
    terminal.wait_for("Ctrl-C stops");
    terminal.send(CTRL_C);
    terminal.wait_for("Interrupted.\n>");
    terminal.enter(&["step"]);
    assert!(terminal.text().contains("> step\nr3c9 = 4"));
    terminal.send(CTRL_D);
    assert_eq!(terminal.exit_status(), 0);
}

#[test]
fn tab_completes_and_history_lasts() {
    let (home, mut terminal) = open(&[A]);
    terminal.enter(&["ru\tba\t"]);
    assert!(last_line(&terminal).starts_with("Rules: basic"));
    let mut later = Terminal::open(home.path(), &[]);
    later.enter(&["\x1b[A"]);
    assert!(last_line(&later).starts_with("Rules: basic"));
}

#[test]
fn help_and_moves_fit_the_screen() {
    let (_home, mut terminal) = open(&[A]);
    for command in ["help", "moves", "explain"] {
        terminal.enter(&[command]);
        assert!(
            terminal.text().rsplit_once(&format!("> {command}\n")).unwrap().1.lines().count() <= 24
        );
    }
}

#[test]
fn colour_tells_givens_and_entries_apart() {
    let (_home, mut terminal) = open(&[A]);
    terminal.enter(&["set 1 3 8", "set 1 4 6", "show"]);
    let row =
        terminal.text().lines().positions(|line| line.starts_with("r1  9 4 8 | 6")).last().unwrap();
    assert!(
        [4, 8]
            .map(|column| terminal.style_at(row as u16, column))
            .iter()
            .array_combinations()
            .all(|[a, b]| a != b)
    );
}

#[test]
fn resume_brings_the_position_back_after_a_kill() {
    let (home, mut terminal) = open(&[A]);
    let changes = ["step 14", "remove 1 4 1"];
    terminal.enter(&changes);
    terminal.kill();
    let exported = |arguments: &[&str], script: String| {
        run_in(home.path(), arguments, script + "\nexport library")
            .out
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    assert_eq!(exported(&[], "resume".to_owned()), exported(&[A], changes.join("\n")));

    let mut again = Terminal::open(home.path(), &[A]);
    assert!(again.text().contains("You have worked on this puzzle before"));
    again.enter(&["resume", "4 4"]);
    assert_eq!(last_line(&again), "r4c4 is 8, an entry.");
}

#[test]
fn two_sessions_on_one_puzzle_lose_neither_position() {
    let (home, mut first) = open(&[A]);
    let mut second = Terminal::open(home.path(), &[A]);
    first.enter(&["set 1 3 8"]);
    second.enter(&["set 3 9 4"]);
    let kept = second.text().rsplit_once(": load").unwrap().1.replace(['\n', '>'], "");
    assert!(fs::read_to_string(kept.trim()).unwrap().contains(":94+8"));
    assert!(run_in(home.path(), &[], "resume\n3 9").out.contains("r3c9 is 4"));
}

#[test]
fn a_home_that_cannot_be_written_costs_one_warning() {
    let folder = tempdir().unwrap();
    let not_a_folder = folder.path().join("file");
    fs::write(&not_a_folder, "").unwrap();
    let mut terminal = Terminal::open(&not_a_folder, &[A]);
    terminal.enter(&["step", "step"]);
    assert_eq!(terminal.text().matches("Warning").count(), 1);
    assert!(terminal.text().contains("r8c9 = 1"));
}

#[test]
fn save_asks_before_it_replaces_a_strange_file() {
    let (home, mut terminal) = open(&[A]);
    let notes = home.path().join("notes");
    fs::write(&notes, "mine").unwrap();
    terminal.enter(&["save notes", ""]);
    assert_eq!(fs::read_to_string(&notes).unwrap(), "mine");
    terminal.enter(&["save notes", "y"]);
    assert!(fs::read_to_string(&notes).unwrap().starts_with(":0000:"));
}
