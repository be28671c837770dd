//! Each record of a table or of JSON gets one answer.

use itertools::{Itertools, iproduct};
use serde_json::json;
use stepdoku::{Format, Position};

use crate::{A, A_SOLVED, B, answers, bare, read, with_row};

#[test]
fn a_table_has_one_column_of_puzzles() {
    let state = with_row(A, 1, &A_SOLVED[..9]);
    assert_eq!(
        answers(format!("id,puzzle,other\n1,{A},{B}\n2,,{state}\n3,{B},{A}")),
        [A, "error", B]
    );
    assert_eq!(read(format!("puzzle1,puzzle2\n{A},{B}")), [A, B]);
    assert_eq!(read(format!("puzzle,cells\n1,{A}\n2,{B}")), [A, B]);
}

#[test]
fn lines_above_a_table_are_no_records_unless_they_are_like_them() {
    for top in ["2", "Set 7", "My puzzles,,", "0,1,2", "name,cells,full", "Thanks, Bob, for these"]
    {
        assert_eq!(read(format!("{top}\n1,{A},{A_SOLVED}\n2,{B},")), [A, B], "{top}");
        assert_eq!(read(format!("{top}\n1 {A}\n2 {B}\n2 puzzles in all")), [A, B], "{top}");
    }
    assert_eq!(answers(format!("1,\n2,N/A\n3,{A}\n4")), ["error", "error", A, "error"]);
    assert_eq!(answers(format!("1\n2 {A}\n3\n4 {B}")), ["error", A, "error", B]);
    assert_eq!(read(format!("1 {A}\n2\n{}", bare(B))), [A, B]);
}

#[test]
fn a_puzzle_in_any_form_is_seen_beside_another() {
    assert_eq!(read(format!("{A} or {}", bare(B).lines().join(" "))), [A, B]);
    assert_eq!(read(format!("{}; {A}", B.chars().join(" "))), [B, A]);
    assert_eq!(answers(format!("{A} {} {} {B}", &A[..25], &B[..65])), [A, "error", "error", B]);
    assert_eq!(read(format!("{A} {A} from https://example.org")), [A, A]);
    assert_eq!(read(format!("{:032} {A} 6670903752021072936960", 1482)), [A]);
}

#[test]
fn lists_and_strings_that_are_no_grids_are_passed_over() {
    let record = json!({
        "history": vec![json!({"row": 0, "col": 2, "value": 8}); 30],
        "seconds": vec![[12, 31, 7, 44, 25, 61, 8, 19, 23]; 9],
        "effort": (0..81).map(|cell| cell % 4).collect_vec(),
        "hash": "1".repeat(40),
        "puzzle": A,
        "scores": [vec![1; 35], vec![2; 40]],
    });
    assert_eq!(read(format!("{record}\n{}\n{record:#}", json!((10..60).collect_vec()))), [A, A]);
}

#[test]
fn a_record_of_json_lines_that_is_cut_short_keeps_its_place() {
    let record = |puzzle| json!({"id": 1, "cells": puzzle, "tags": ["a"]}).to_string();
    assert_eq!(answers([&record(A), &record(B)[..12], &record(B)].join("\n")), [A, "error", B]);
}

#[test]
fn a_chat_has_the_puzzle_of_its_question() {
    let chat = |puzzle: &str| {
        let turns = [("system", "Solve it."), ("user", puzzle), ("assistant", A_SOLVED)];
        json!({"messages": turns.map(|(role, content)| json!({"role": role, "content": content}))})
    };
    assert_eq!(
        answers([chat(""), chat(A), chat("Oops"), chat(&bare(B))].iter().join("\n")),
        ["error", A, "error", B]
    );
    assert_eq!(read(json!({"puzzles": [A, A]}).to_string()), [A, A]);
}

#[test]
fn records_of_json_lines_may_lack_their_puzzles_from_the_start() {
    let record = |puzzle| format!("{}\n", json!({"cells": puzzle, "uses": (0..300).collect_vec()}));
    let text = format!("{{\"version\": 2}}\n{}{}", record("").repeat(3), record(A));
    assert_eq!(answers(&text), ["error", "error", "error", A]);
    assert!(read(text)[2].starts_with("line 4"));
}

#[test]
fn cells_may_be_objects() {
    let cell = |(index, digit): (usize, char)| {
        let is_given = digit != '.';
        let (value, marks) =
            (digit.to_digit(10).unwrap_or(0), if index == 3 { vec![0, 2] } else { vec![] });
        json!({"position": [index / 9, index % 9], "value": if index == 2 { 8 } else { value }, "fixed": is_given, "earmarks": marks})
    };
    let save = json!({"time_elapsed": 3.5, "cells": A.chars().enumerate().map(cell).collect_vec()});
    let position: Position = save.to_string().parse().unwrap();
    // A mark of 0 shows that each is one less than its digit.
    assert_eq!(position.to_save(), format!(":0000:x:94+8{}:::\n# notes: 114 314\n", &A[3..]));

    let in_order = A.chars().map(|digit| json!({"value": digit.to_digit(10)})).collect_vec();
    assert_eq!(json!(in_order).to_string().parse::<Position>().unwrap().write(Format::Line), A);
}

#[test]
fn too_many_records_without_a_puzzle_above_the_first_are_refused() {
    let records = || (0..20_000).map(|id| json!({ "id": id, "cells": null }));
    let records = || records().chain([json!({ "id": 0, "cells": A })]);
    let table = (0..4097).map(|id| format!("day{id},\n")).join("") + &format!("day0,{A}");
    for text in [table, records().join("\n"), json!(records().collect_vec()).to_string()] {
        let answers = stepdoku::read_all(text.as_bytes());
        let error = answers[0].as_ref().unwrap_err().to_string();
        assert!(error.ends_with("too many to answer one by one"), "{error}");
        assert_eq!(answers.last().unwrap().as_ref().unwrap().position.grid().to_string(), A);
    }
}

/// Large collections take a short cut, which a first record never does.
#[test]
fn a_later_record_is_read_as_a_first_one_is() {
    let remarks =
        ["", "2.3", "very hard", "(Inkala's) #7", "Größe", "125", "x\"", A_SOLVED, B, &B[..20]];
    for (delimiter, id, remark) in iproduct!([",", ";", "\t", " ", ":"], ["", "17"], remarks) {
        let record = |remark| [id, A, remark].iter().filter(|it| !it.is_empty()).join(delimiter);
        let positions = |text: String| {
            let answers = stepdoku::read_all(text.as_bytes()).into_iter();
            answers.map(|answer| answer.ok().map(|it| it.position)).collect_vec()
        };
        let later = positions(format!("{}\n{}", record("1"), record(remark)));
        let first = positions(record(remark));
        assert_eq!(later[1..], first, "{}", record(remark));
    }
}

#[test]
fn a_solution_never_stands_in_for_the_puzzle_beside_it() {
    for header in ["id,clues,grid", "id,sudoku,final_board"] {
        assert_eq!(read(format!("{header}\n1,{A},{A_SOLVED}")), [A], "{header}");
    }
    for joined in ["", "\n", "sudoku,answer\n", "no,cells,full\n"] {
        let text = format!("id,puzzle,solution\n1,{B},\n{joined}{A},{A_SOLVED}");
        assert_eq!(read(&text), [B, A], "{text}");
    }
}

#[test]
fn a_line_that_is_called_a_game_or_a_solution_is_no_second_puzzle() {
    let state = with_row(A, 1, &A_SOLVED[..9]);
    for text in [
        format!("puzzle: {A}\ncurrent: {state}\npuzzle: {B}"),
        format!("puzzle = {A}\ncurrent = {state}\nuser = {B}"),
        format!("10:00 INFO puzzle={A}\n10:01 INFO solution={A_SOLVED}\n10:02 INFO puzzle={B}"),
    ] {
        assert_eq!(read(&text), [A, B], "{text}");
    }
}

#[test]
fn rules_and_grids_under_a_header_are_no_records() {
    let rule = "-".repeat(83);
    assert_eq!(read(format!("| id | puzzle |\n|---:|:{rule}|\n| 1 | {A} |")), [A]);
    let framed = crate::rows("| @ @ @ | @ @ @ | @ @ @ |", B, ".");
    assert_eq!(read(format!("| id | puzzle | level |\n| 1 | {A} | easy |\n\n{framed}")), [A, B]);
}
