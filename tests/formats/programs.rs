//! Puzzles in a program or a post, whose code and prose are no broken puzzles.

use itertools::Itertools;

use crate::{A, A_SOLVED, B, answers, bare, fill, read, rows};

#[test]
fn a_block_of_code_is_no_broken_list() {
    for code in [
        format!("TEST_CASE(\"a\", \"[x]\") {{\n    auto board = sudoku::parse(\"{A}\");\n}}"),
        format!("test(\"one\") {{\n  val board = \"{A}\"\n  check(board)\n}}"),
        format!("use sudoku::{{\n    base::Grid,\n}};\nconst P: &str = \"{A}\";"),
        format!("class Hard\n{{\n    int level;\n    string cells = \"{A}\";\n}}"),
        format!("tests := []test{{\n  {{name: \"a\", grid: `\n{}`}},\n}}", bare(A)),
        format!("games = {{\n  \"easy\": \"\"\"\n{}\"\"\",\n}}", bare(A)),
    ] {
        assert_eq!(read(format!("{B}\n{code}\n{B}")), [B, A, B], "{code}");
    }
}

#[test]
fn a_drawn_grid_in_brackets_does_not_vanish() {
    for row in ["|@@@|@@@|@@@|", "@ @ @ | @ @ @ | @ @ @"] {
        for (open, close) in [("{-", "-}"), ("{{{", "}}}"), ("{", "}"), ("[", "]")] {
            let text = format!("{B}\n{open}\n{}{close}", rows(row, A, "."));
            let answers = answers(&text);
            // A bracket by itself, and then a number, starts like JSON.
            let may_be_refused = open == "[" && answers.len() > 1 && answers[1] == "error";
            assert!(answers == [B, A] || may_be_refused, "{text}\n{answers:?}");
        }
    }
}

#[test]
fn the_other_arguments_of_a_call_are_no_missing_puzzles() {
    let grid = rows("[@, @, @, @, @, @, @, @, @],", A, "0");
    assert_eq!(read(format!("assert next_cell([{grid}], (1, 3)) == (1, 5)")), [A]);
}

#[test]
fn a_link_before_a_list_is_read_too() {
    let link = "https://puzz.link/p?sudoku/9/9/1zzzz";
    let list = fill(&format!("[[{}]]", ["@"; 81].join(",")), A, "0");
    assert_eq!(read(format!("{link} {list}")), [&format!("1{}", ".".repeat(80)), A]);
}

#[test]
fn prose_and_other_tables_are_no_records() {
    for text in [
        format!("See [this](https://example.org/?p={A}). It is hard, I think.\n\nHi Andrew,"),
        format!(
            "const char cells[] =\n    \"{A}\";\nint first_band = bands[28] + offset(6);\nreturn 0;"
        ),
        format!("\t- {A}\n\nBugs fixed:\n\n\tnone at all"),
        format!("{A}\n|solver|puzzles/sec|\n|---|---|\n|fast|362,635.9|\n|slow|1,000.1|"),
        format!(" 2022-07-11 20:17:07.644190212 +0200 CEST m=+0.000194760\n{A}"),
        format!("{A}\n\n{}", rows(". . x | x x . | . . .", "", "")),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    assert!(read(format!("puzzle,solution\ninf,{A_SOLVED}"))[0].contains("is missing"));
    assert_eq!(answers(format!("id,puzzle\n1,lost\n2,{A}")), ["error", A]);
}

#[test]
fn a_nearly_full_grid_is_read_with_any_blank() {
    for cell in 0..81 {
        let puzzle = format!("{}.{}", &A_SOLVED[..cell], &A_SOLVED[cell + 1..]);
        assert_eq!(read(rows("@@@|@@@|@@@", &puzzle, ".")), [puzzle]);
    }
}

#[test]
fn two_digits_in_a_full_grid_are_a_slip() {
    let grid = rows("@,@,@,@,@,@,@,@,@", A_SOLVED, "").replacen('9', "19", 1);
    assert_eq!(read(grid), ["line 1: r1c1 is '19', which is neither a digit nor a blank"]);
}

#[test]
fn a_tag_in_a_title_or_a_sentence_starts_no_document() {
    for prose in [
        "The page has a `<table>` and a `<script>`.",
        "Use `Vec<u8>` in a <table> too.",
        "<Puzzle 1>",
        "<Easy>\n<Hard>",
    ] {
        assert_eq!(answers(format!("{prose}\n{A}\n{}\n{B}", &A[1..])), [A, "error", B], "{prose}");
    }
}

#[test]
fn a_title_in_angle_brackets_does_not_join_the_document_after_it() {
    assert_eq!(read(format!("<Puzzle 1>\n{A}\n<p>{B}</p>")), [A, B]);
}

#[test]
fn any_format_may_be_quoted_coloured_or_in_code_tags() {
    let zeros = A.replace('.', "0");
    let names = (1..=81).map(|cell| format!("c{cell}")).join(",");
    let list = format!("array([{}])", rows("[@, @, @, @, @, @, @, @, @],", A, "0"));
    for text in [
        format!("[code]{names}\n{}[/code]", zeros.chars().join(",")),
        format!("[code]<set><game data=\"{zeros}\" solution=\"{A_SOLVED}\"/></set>[/code]"),
        format!("> <save><solution>{A_SOLVED}</solution>\n> <puzzle>{A}</puzzle></save>"),
        list.lines().map(|line| format!("\x1b[1m{line}\x1b[0m")).join("\n"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn lisp_and_continued_matlab_have_lists_too() {
    let row = "@ @ @ @ @ @ @ @ @";
    let lisp = format!("(defvar *grid* #2A({}))", rows(&format!("({row})"), A, "0"));
    let matlab = format!("grid = [{}];", rows(&format!("{row}; ..."), A, "0"));
    assert_eq!(read(format!("{}\n{lisp}\n{matlab}", bare(B))), [B, A, A]);
}

#[test]
fn the_numbers_of_the_rows_show_a_doubled_one() {
    let table = rows("№,@,@,@,@,@,@,@,@,@", A, "");
    let lines = table.lines().collect_vec();
    assert_eq!(answers([&lines[..3], &lines[2..8]].concat().join("\n")), ["error"]);
}

#[test]
fn a_doubled_row_does_not_push_an_empty_one_out() {
    let table = rows("@,@,@,@,@,@,@,@,@", &format!(".........{}", &A[9..]), "");
    let lines = table.lines().collect_vec();
    assert_eq!(
        read([&lines[..3], &lines[2..]].concat().join("\n")),
        ["line 2: the grid has 10 rows, not 9"]
    );
}
