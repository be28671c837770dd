//! Reading a collection in each common layout, at one and at ten times the size.
//!
//! The puzzles a second should be the same at both sizes.

use divan::Bencher;
use divan::counter::ItemsCount;
use itertools::Itertools;
use stepdoku::{Format, Position, Reader, solve};

const PUZZLE: &str =
    "94..2.7....1..4..9..6...12......3.1.1.......8.7.5......87...2..6..9..3....9.8..57";
const SIZES: [usize; 2] = [10_000, 100_000];
/// As the program reads a file.
const CHUNK: usize = 1 << 14;

fn main() {
    divan::main();
}

fn written(format: Format) -> String {
    PUZZLE.parse::<Position>().expect("a puzzle").write(format)
}

fn solution() -> String {
    solve(&PUZZLE.parse().expect("a puzzle")).unique().expect("one solution").to_string()
}

/// Times the reading of `count` copies of `item`, which stand between `start` and `end`.
fn read(bencher: Bencher, count: usize, [start, item, between, end]: [&str; 4]) {
    let text = [start, &vec![item; count].join(between), end].concat();
    bencher.counter(ItemsCount::new(count)).bench(|| {
        let mut puzzles = 0;
        let mut emit = |result: Result<_, _>| puzzles += usize::from(result.is_ok());
        let mut reader = Reader::new();
        text.as_bytes().chunks(CHUNK).for_each(|chunk| reader.feed(chunk, &mut emit));
        reader.finish(&mut emit);
        assert_eq!(puzzles, count);
    });
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn lines(bencher: Bencher, count: usize) {
    read(bencher, count, ["", PUZZLE, "\n", "\n"]);
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn csv(bencher: Bencher, count: usize) {
    read(
        bencher,
        count,
        ["id,puzzle,solution\n", &format!("7,{PUZZLE},{}", solution()), "\n", "\n"],
    );
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn quoted_csv(bencher: Bencher, count: usize) {
    read(
        bencher,
        count,
        ["source,puzzle\n", &format!("\"Paper, page 7\",\"{PUZZLE}\""), "\n", "\n"],
    );
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn library_lines(bencher: Bencher, count: usize) {
    read(bencher, count, ["", &written(Format::Library), "\n", "\n"]);
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn nine_rows(bencher: Bencher, count: usize) {
    read(bencher, count, ["", &written(Format::Rows), "\n\n", "\n"]);
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn json_records(bencher: Bencher, count: usize) {
    let record = format!(r#"{{"id": 7, "puzzle": "{PUZZLE}", "solution": "{}"}}"#, solution());
    read(bencher, count, ["[", &record, ",\n", "]"]);
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn json_matrices(bencher: Bencher, count: usize) {
    let rows = written(Format::Rows).replace('.', "0");
    let rows = rows.lines().map(|row| format!("[{}]", row.chars().join(","))).join(",");
    read(bencher, count, ["", &format!("[{rows}]"), "\n", "\n"]);
}

#[divan::bench(args = SIZES, sample_count = 5)]
fn xml(bencher: Bencher, count: usize) {
    let game = format!("<game data=\"{}\"/>", PUZZLE.replace('.', "0"));
    read(bencher, count, ["<opensudoku>\n", &game, "\n", "\n</opensudoku>\n"]);
}

#[divan::bench(args = SIZES.map(|count| count / 10), sample_count = 5)]
fn html_tables(bencher: Bencher, count: usize) {
    let cell = |cell: char| format!("<td>{}</td>", cell.to_string().replace('.', ""));
    let rows = written(Format::Rows);
    let rows =
        rows.lines().map(|row| format!("<tr>{}</tr>\n", row.chars().map(cell).join(""))).join("");
    read(bencher, count, ["", &format!("<table>\n{rows}</table>"), "\n", "\n"]);
}
