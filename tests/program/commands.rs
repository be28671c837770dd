//! The commands given as arguments: their output, JSON and exit status.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use itertools::Itertools;
use serde_json::{Value, json};
use stepdoku::Technique;

use crate::{A, A_SOLVED, AMBIGUOUS, B, B_SOLVED, CLASHING, PROGRAM, SLIPPED, run};

fn object(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--json"]].concat(), "").out).unwrap()
}

#[test]
fn solve_answers_each_puzzle_in_its_place() {
    let input = [A, &A[1..], SLIPPED, CLASHING, AMBIGUOUS, B].join("\n");
    assert_snapshot!(run(&["solve"], input).told());
}

#[test]
fn the_exit_status_is_the_worst_met() {
    let status = |arguments: &[&str]| run(arguments, "").status;
    assert_eq!(
        [A, SLIPPED, AMBIGUOUS, &A[1..]].map(|puzzle| status(&["solve", puzzle])),
        [0, 1, 1, 2]
    );
    assert_eq!(
        [A, SLIPPED, AMBIGUOUS, A_SOLVED].map(|puzzle| status(&["steps", puzzle])),
        [0, 1, 1, 0]
    );
    assert_eq!(status(&["convert", "--to", "line", CLASHING]), 0);
    for wrong in [
        &["solve", "--threads", "0", A][..],
        &["cands", A, "0", "1"],
        &["solve", "no-such-file"],
        &["solve"],
    ] {
        assert_eq!(status(wrong), 2, "{wrong:?}");
    }
}

#[test]
fn threads_keep_the_order_of_a_long_input() {
    let pattern = (0..3000).map(|index| index % 7 == 0).collect_vec();
    let lines = |hard, easy| {
        pattern.iter().map(|&is_hard| format!("{}\n", if is_hard { hard } else { easy })).join("")
    };
    for threads in ["1", "4"] {
        assert!(
            run(&["solve", "--threads", threads], lines(B, A)).out == lines(B_SOLVED, A_SOLVED)
        );
    }
    let collection = include_str!("../../puzzles/collection.txt");
    assert_eq!(
        run(&["rate", "--threads", "3"], collection).out,
        run(&["rate", "--threads", "1"], collection).out
    );
}

#[test]
fn a_puzzle_in_a_pipe_is_answered_before_the_next_and_a_closed_pipe_ends_quietly() {
    let mut child = Command::new(PROGRAM)
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (puzzle, solution) in [(A, A_SOLVED), (B, B_SOLVED)] {
        writeln!(input, "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solution);
    }
    drop(answers);
    writeln!(input, "{A}").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]));
}

#[test]
fn json_has_the_promised_fields() {
    let dotted = A.replace('0', ".");
    assert_eq!(
        object(&["solve", A]),
        json!({"puzzle": dotted, "status": "unique", "solution": A_SOLVED})
    );
    assert_eq!(object(&["solve", AMBIGUOUS])["solution"], Value::Null);
    assert!(object(&["solve", "--any", AMBIGUOUS])["solution"].is_string());
    assert_eq!(object(&["cands", A, "9", "1"]), json!({"cell": [9, 1], "candidates": [2, 3, 4]}));
    assert_eq!(
        object(&["rate", A]),
        json!({"score": 3.0, "level": "medium", "hardest": "naked-pair"})
    );
    assert_eq!(object(&["check", SLIPPED])["suspects"][0], json!([4, 2]));
    assert_eq!(
        object(&["check", CLASHING])["clashes"],
        json!([[[1, 1], [1, 3]], [[1, 3], [9, 3]]])
    );
    assert_eq!(
        object(&["check", &format!(":0000:x:94+3{}:::", &A[3..])])["mistakes"],
        json!([[1, 3]])
    );
    assert!(object(&["hint", SLIPPED])["error"].is_string());
    assert_snapshot!(run(&["hint", "--json", &SLIPPED.replace("1240900", "1240000")], "").out);
}

#[test]
fn each_level_of_hint_tells_more() {
    let stuck = SLIPPED.replace("1240900", "1240000");
    assert_snapshot!(
        ["1", "2", "3", "4"]
            .map(|level| run(&["hint", "--level", level, &stuck], "").out)
            .join("\n")
    );
}

#[test]
fn drawings_read_without_colour() {
    let drawings = [
        &["show", "big", B][..],
        &["--ascii", "explain", "--step", "14", A],
        &["show", "marks", A],
    ];
    assert_snapshot!(drawings.map(|arguments| run(arguments, "").out).join("\n"));
}

#[test]
fn the_readme_picture_is_real() {
    let puzzle =
        "4..2.8..31.3.4...8.76........93........982........52........73.7...2.9.46..8.7..2";
    let drawn = run(&["explain", "--step", "29", "--color", "always", puzzle], "").out;
    let picture = anstyle_svg::Term::new().render_svg(&drawn);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/explain.svg");
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(path, &picture).unwrap();
    }
    assert!(drawn.contains("XY-wing") && std::fs::read_to_string(path).unwrap() == picture);
}

#[test]
fn the_big_grid_drops_no_candidate() {
    let big = run(&["show", "big", &".".repeat(81)], "").out;
    let inside = big.lines().skip(1).map(|line| line.chars().skip(3).collect::<String>()).join("");
    assert!(('1'..='9').all(|digit| inside.matches(digit).count() == 81));
    assert!(big.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    assert!(!run(&["show", "small", A], "").out.contains('\x1b'));
    assert!(run(&["show", "small", A, "--color", "always"], "").out.contains('\x1b'));
}

#[test]
fn a_grid_of_ten_rows_is_refused_whole() {
    let ten_rows = (0..10).map(|row| &A[row % 9 * 9..][..9]).join("\n");
    let refused = run(&["solve", &ten_rows], "");
    assert_eq!((refused.status, refused.out.as_str()), (2, "unreadable\n"));
    assert!(refused.err.contains("10 rows"));
}

#[test]
fn a_puzzle_may_start_with_dashes() {
    let dashed = format!("--{}", &A_SOLVED[2..]);
    assert_eq!(run(&["solve", &dashed], "").out.trim(), A_SOLVED);
}

#[test]
fn lessons_show_each_technique_in_words() {
    assert_snapshot!(
        Technique::ALL.iter().map(|technique| run(&["help", technique.id()], "").out).join("\n")
    );
}

#[test]
fn generate_repeats_for_a_seed_and_refuses_the_impossible() {
    let made = || run(&["generate", "--level", "hard", "--count", "3", "--seed", "4"], "").out;
    assert_eq!(made(), made());
    assert_eq!(run(&["rate", "--json"], made()).out.matches("\"hard\"").count(), 3);
    assert_eq!(run(&["generate", "--level", "easy", "--technique", "x-wing"], "").status, 2);
}

#[test]
fn packagers_get_completions_and_a_manual() {
    assert!(run(&["completions", "bash"], "").out.contains("--threads"));
    assert!(run(&["man"], "").out.contains(".SS generate"));
    assert!(run(&["--help"], "").out.contains("Examples:"));
    assert!(run(&["slove"], "").err.contains("Did you mean `solve`?"));
}
