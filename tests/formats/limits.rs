//! Large inputs are read as they come, and what is past a limit is refused.

use itertools::Itertools;
use stepdoku::Reader;

use crate::{A, A_SOLVED, B, answers, read};

const MANY: usize = 4000;

#[test]
fn a_line_of_any_length_is_read() {
    let puzzles = [A, B].repeat(MANY / 2);
    let games = puzzles.iter().map(|puzzle| format!("<game data=\"{puzzle}\"/>")).join("");
    for text in [serde_json::json!(puzzles).to_string(), puzzles.join(" "), games] {
        assert!(read(text) == puzzles);
    }
}

#[test]
fn a_long_list_gives_its_puzzles_before_it_ends() {
    let (mut reader, mut count) = (Reader::new(), 0);
    let text = format!("{{\"all\": [{}", format!("\"{A}\", ").repeat(30 * MANY));
    reader.feed(text.as_bytes(), &mut |result| count += usize::from(result.is_ok()));
    assert!(count > 25 * MANY, "{count}");
}

#[test]
fn a_missing_puzzle_is_noticed_anywhere_in_a_long_list() {
    let puzzle = |id| if id % 97 == 0 || id == MANY - 1 { "" } else { A };
    let record = |id| {
        format!("\n\"id\": {id},\n\"values\": \"{}\",\n\"ideal\": \"{A_SOLVED}\"\n", puzzle(id))
    };
    let text = format!(
        "{{\"all\": [{{{}}}], \"sizes\": {:?}}}",
        (0..MANY).map(record).join("}, {"),
        [9; 40]
    );
    let expected =
        (0..MANY).map(puzzle).map(|puzzle| if puzzle.is_empty() { "error" } else { puzzle });
    assert!(answers(text) == expected.collect_vec());
}

#[test]
fn a_record_keeps_its_one_puzzle_however_much_else_it_holds() {
    let log = (0..40_000).join(", ");
    assert_eq!(
        read(format!("{{\"cells\": \"{A}\", \"log\": [{log}], \"ideal\": \"{A_SOLVED}\"}}")),
        [A]
    );
}

#[test]
fn a_long_column_of_cells_stays_in_step_or_is_refused() {
    let puzzles = [A, B].repeat(100);
    let column = puzzles.concat().replace('.', "0").chars().join("\n");
    assert!(read(&column) == puzzles);
    let answers = answers(&column[2..]);
    assert!(answers.iter().all(|answer| answer == "error"), "{answers:?}");
}
