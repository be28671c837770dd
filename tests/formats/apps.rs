//! The games that other programs save.

use itertools::Itertools;
use serde_json::json;
use stepdoku::Position;

use crate::layouts::{ksudoku, run_lengths, solo_save};
use crate::refusals::all_refused;
use crate::{A, read};

/// The save of `text` as stepdoku writes it.
fn save_of(text: &str) -> String {
    text.parse::<Position>().unwrap().to_save()
}

/// A with an 8 entered in r1c3, and the notes 1 and 3 in r1c4.
fn game() -> String {
    format!(":0000:x:94+8{}:::\n# notes: 114 314\n", &A[3..])
}

fn with_history(events: &str) -> String {
    ksudoku(A).replace("</puzzle>", &format!("</puzzle><history>{events}</history>"))
}

#[test]
fn ksudoku_replays_its_history() {
    let events = r#"<simple-event index="18" markers="000000010"/>
        <simple-event index="18" value="8"/>
        <simple-event index="45" value="6"/>
        <simple-event index="45" value="0"/>
        <simple-event index="27" markers="101000000"/>"#;
    assert_eq!(save_of(&with_history(events)), game());
    assert_eq!(read(with_history(&r#"<simple-event index="18" value="0"/>"#.repeat(81))), [A]);
    all_refused([(with_history(r#"<simple-event index="81" value="1"/>"#), "damaged")]);
}

#[test]
fn a_puzzle_that_is_typed_into_ksudoku_is_in_its_history() {
    let history = r#"</puzzle><history><simple-event index="9" value="4"/></history>"#;
    let text = ksudoku(&".".repeat(81)).replace("</puzzle>", history);
    assert_eq!(save_of(&text), format!(":0000:x:.4{}:::\n", ".".repeat(79)));
}

#[test]
fn libresudoku_and_sepehr_keep_their_notes() {
    let zeros = A.replace('.', "0");
    let backup = json!({
        "boards": [{"uid": 1, "initialBoard": zeros}],
        "savedGames": [{"uid": 1, "currentBoard": zeros.replacen('0', "8", 1), "notes": "0,3,1;0,3,3;"}],
    });
    assert_eq!(save_of(&backup.to_string()), game());

    let givens = A.chars().map(|cell| cell.to_digit(10)).collect_vec();
    let mut save = json!({
        "puzzle": givens.chunks(9).collect_vec(),
        "user_inputs": vec![[None::<&str>; 9]; 9],
        "notes": vec![[[""; 0]; 9]; 9],
    });
    save["user_inputs"][0][2] = json!("8");
    save["notes"][0][3] = json!(["3", "1"]);
    assert_eq!(save_of(&save.to_string()), game());
}

#[test]
fn solo_marks_all_nine_digits_whatever_is_on_the_grid() {
    let moves = "NSTATES :1:4\nSTATEPOS:1:4\nMOVE    :6:R2,0,3\nMOVE    :1:M\nMOVE    :6:R2,0,8\n";
    let save = solo_save(A).replace("NSTATES :1:1\nSTATEPOS:1:1\n", moves);
    assert!(save.parse::<Position>().unwrap().crossed_out().is_empty());
}

#[test]
fn puzzlink_tells_a_variant_from_a_way_to_open_it() {
    let link = |kind| format!("https://puzz.link/p?{kind}/9/9/{}", run_lengths(A, b'g'));
    assert_eq!(read(["sudoku_play", "type=editor&sudoku"].map(link).join("\n")), [A, A]);
    all_refused(["sudoku/v:", "sudoku/v:diagonal"].map(|kind| (link(kind), "extra rules")));
}

#[test]
fn solo_has_ids_and_saves() {
    let code = run_lengths(A, b'a');
    for id in [format!("3x3:{code}"), format!("https://example.org/solo.html#3x3m2db%3A{code}")] {
        assert_eq!(read(id), [A]);
    }
    let moves =
        "NSTATES :1:4\nSTATEPOS:1:3\nMOVE    :6:R2,0,8\nMOVE    :6:P0,1,2\nMOVE    :6:R3,0,6\n";
    let save = solo_save(A).replace("NSTATES :1:1\nSTATEPOS:1:1\n", moves);
    assert_eq!(save_of(&save), game().replace("114 314", "221"));
    all_refused([
        (format!("3x3x:{code}"), "diagonals"),
        (format!("3x3k:{code},__aa"), "killer"),
        (format!("9j:{code},aab"), "jigsaw"),
        ("2x3:a1b2c3d4e5f6_1_2_3_4_5i".into(), "6 by 6"),
        (format!("3x3:{}", &code[1..]), "cut short"),
        (save.replace("MOVE    :6:R2,0,8\n", ""), "damaged"),
    ]);
}

#[test]
fn ksudoku_is_plain_and_of_order_nine() {
    all_refused([
        (ksudoku(A).replace("Plain", "XSudoku"), "(XSudoku)"),
        (ksudoku(A).replace("\"sudoku\"", "\"custom\" name=\"Nonomino\""), "(Nonomino)"),
        (ksudoku(A).replace("\"9\"", "\"16\""), "16 by 16"),
        (ksudoku(A).replacen("__", "_", 1), "damaged"),
    ]);
}

#[test]
fn opensudoku_has_its_two_layers_of_marks_in_the_order_of_its_version() {
    let cells = |first: &str, empty: &str, given: &str| {
        let cell = |(index, digit)| match (index, digit) {
            (2, _) => first.to_owned(),
            (_, '.') => empty.to_owned(),
            _ => format!("{digit}|{given}"),
        };
        A.chars().enumerate().map(cell).join("")
    };
    for (version, cells) in [
        (4, cells("0|4|132|1|", "0|0|511|1|", "0|0|0|")),
        (5, cells("0|132|4|0|1|", "0|511|0|0|1|", "0|0|0|0|")),
    ] {
        let save = save_of(&format!("<game cells_data=\"version: {version}&#10;{cells}\"/>"));
        assert!(save.ends_with(":513::\n# notes: 313\n# candidates: on\n"), "{save}");
    }
}
