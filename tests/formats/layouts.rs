//! Every layout that docs/formats.md lists, and how to write puzzles in it.

use itertools::Itertools;
use serde_json::{Value, json};
use stepdoku::{BigStyle, Diagram, Format, Position, plain_text, solve};

use crate::games::{saved, sukaku};
use crate::links::{lz, packed, scl};
use crate::{banded, bare, fill, rows};

pub struct Layout {
    pub name: &'static str,
    /// The name by which `--from` accepts it.
    pub format: &'static str,
    /// What a file has before its puzzles, between two, and after them.
    around: [&'static str; 3],
    pub write: fn(&str) -> String,
    pub exempt: &'static [Exempt],
}

/// The kinds of damage that leave valid text of a documented layout, so that no reader can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exempt {
    /// The last cell may be nothing, or has no end of its own. A cut there takes or changes it.
    LastCellCut,
    /// A row may lack its last blanks. A cut in the last row turns its digits into those.
    TrimmedRowCut,
    /// A comment ends the file. What is joined to it without a line end is part of the comment.
    JoinedToComment,
    /// The last field may hold anything. A puzzle that is joined to it is part of that field.
    JoinedToField,
    /// The first 81 characters are a line of cells by themselves.
    CutToALine,
    /// Cells are joined to cells, and together they are just a line, a row, or two thirds of a line. Any layout may do this.
    JoinedCells,
}

impl Layout {
    pub fn file(&self, puzzles: &[String]) -> String {
        let [before, between, after] = self.around;
        [before, &puzzles.iter().map(|puzzle| (self.write)(puzzle)).join(between), after].concat()
    }

    const fn within(self, around: [&'static str; 3]) -> Self {
        Self { around, ..self }
    }

    const fn exempting(self, exempt: &'static [Exempt]) -> Self {
        Self { exempt, ..self }
    }
}

/// Puzzles of one line each.
const fn line(name: &'static str, format: &'static str, write: fn(&str) -> String) -> Layout {
    Layout { name, format, around: ["", "\n", "\n"], write, exempt: &[] }
}

/// Puzzles that end in a line end, with an empty line between them.
const fn block(name: &'static str, format: &'static str, write: fn(&str) -> String) -> Layout {
    line(name, format, write).within(["", "\n", ""])
}

const COMMAS: &str = "@,@,@,@,@,@,@,@,@";
const BOXED: &str = "@ @ @ | @ @ @ | @ @ @";
const FRAMED: &str = "| @ @ @ | @ @ @ | @ @ @ |";
const FRAME: &str = "+-------+-------+-------+";
const TABLE: &str = "| @ | @ | @ | @ | @ | @ | @ | @ | @ |";
const TABLE_RULE: &str = "|---|---|---|---|---|---|---|---|---|";
const TOUCHING: [&str; 3] = ["", "", ""];
const LIST: [&str; 3] = ["[\n", ",\n", "\n]\n"];

pub const LAYOUTS: &[Layout] = &[
    line("dots", "line", str::to_owned),
    line("zeros", "line", zeros),
    line("with a comment", "line", |it| format!("{it} # hard"))
        .exempting(&[Exempt::JoinedToComment]),
    line("in a sentence", "line", |it| format!("Try {it} tonight")),
    line("with an id and a rating", "line", |it| format!("17 {it} 2.3")),
    line("in groups", "line", |it| bare(it).lines().join(" ")),
    line("cell by cell", "line", |it| zeros(it).chars().join(" ")),
    line("wrapped", "line", |it| format!("{}\n{}", &it[..60], &it[60..])),
    line("in thirds", "line", |it| format!("{}\n{}\n{}", &it[..27], &it[27..54], &it[54..])),
    block("a cell on each line", "line", |it| zeros(it).chars().join("\n") + "\n"),
    block("bare rows", "grid", bare),
    block("bare rows that touch", "rows", bare).within(TOUCHING),
    block("titled rows", "grid", |it| format!("Grid 7\n{}", bare(&zeros(it)))).within(TOUCHING),
    block("numbered grids", "grid", |it| format!("12\n{}", bare(it))).within(TOUCHING),
    block("spaced rows", "grid", |it| rows("@ @ @ @ @ @ @ @ @", it, "0")),
    block("bands apart", "grid", |it| banded("@@@ @@@ @@@", "", it, ".")),
    block("boxes", "grid", |it| banded(BOXED, "------+-------+------", it, ".")),
    block("framed", "grid", |it| format!("{FRAME}\n{}{FRAME}\n", banded(FRAMED, FRAME, it, "."))),
    block("framed spaces", "grid", |it| {
        format!("{FRAME}\n{}{FRAME}\n", banded(FRAMED, FRAME, it, " "))
    }),
    block("labelled", "grid", |it| position(it).write(Format::Grid) + "\n"),
    block("bars", "grid", |it| rows("|@|@|@|@|@|@|@|@|@|", it, " ")),
    block("parentheses", "grid", |it| rows("(@)(@)(@)(@)(@)(@)(@)(@)(@)", it, " ")),
    block("rows in brackets", "grid", |it| rows("[@, @, @, @, @, @, @, @, @]", it, "0")),
    block("CSV of cells", "csv", |it| rows(COMMAS, it, "")).exempting(&[Exempt::LastCellCut]),
    block("CSV of zeros", "csv", |it| rows(COMMAS, it, "0")).exempting(&[Exempt::LastCellCut]),
    block("TSV of cells", "csv", tabs).exempting(&[Exempt::LastCellCut]),
    block("trimmed TSV", "csv", |it| tabs(it).lines().map(str::trim_end).join("\n") + "\n")
        .exempting(&[Exempt::TrimmedRowCut]),
    block("Markdown", "grid", |it| {
        format!("|   |   |   |   |   |   |   |   |   |\n{TABLE_RULE}\n{}", rows(TABLE, it, " "))
    }),
    block("Markdown with numbers", "grid", |it| {
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{TABLE_RULE}\n{}", rows(TABLE, it, " "))
    }),
    block("HTML", "grid", |it| html(it, "")),
    block("HTML, a cell a line", "grid", |it| html(it, "\n")).within([
        "<html><body>\n",
        "",
        "</body></html>\n",
    ]),
    block("a forum's table", "grid", |it| html(it, "").replace('<', "[").replace('>', "]")),
    block("LaTeX tabular", "grid", |it| {
        let rows = rows("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline", it, " ");
        format!("\\begin{{tabular}}{{|c|c|c|c|c|c|c|c|c|}}\n{rows}\\end{{tabular}}\n")
    }),
    block("LaTeX sudoku", "grid", |it| {
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}\n", rows("|@|@|@|@|@|@|@|@|@|.", it, " "))
    }),
    block("pencil marks", "marks", |it| position(it).write(Format::Marks) + "\n"),
    block("big", "big", |it| big(it, BigStyle { ascii: false, short: false })),
    block("short big", "big", |it| big(it, BigStyle { ascii: true, short: true }))
        .exempting(&[Exempt::JoinedToComment]),
    line("records", "csv", |it| format!("7,{it},{}", solution(it)))
        .within(["id,puzzle,solution\n", "\n", "\n"])
        .exempting(&[Exempt::JoinedToField]),
    line("records without a header", "csv", |it| format!("{};{}", zeros(it), solution(it))),
    line("records in Markdown", "csv", |it| format!("| 7 | `{it}` |")).within([
        "| no | puzzle |\n|---|---|\n",
        "\n",
        "\n",
    ]),
    line("a grid in a field", "csv", |it| format!("7,\"{}\",hard", bare(it).trim_end()))
        .within(["id,puzzle,level\n", "\n", "\n"])
        .exempting(&[Exempt::JoinedToField]),
    line("81 columns", "csv", |it| {
        format!(
            "{}\n{}",
            (0..81).map(|cell| format!("c{cell}")).join(","),
            zeros(it).chars().join(",")
        )
    })
    .exempting(&[Exempt::LastCellCut]),
    line("JSON strings", "json", |it| format!("  {}", json!(it))).within(LIST),
    line("JSON matrices", "json", |it| {
        format!(" [\n{}\n ]", matrix(it).iter().map(|row| format!("  {}", json!(row))).join(",\n"))
    })
    .within(LIST),
    line("JSON records", "json", |it| {
        format!("  {{\n    \"puzzle\": \"{it}\",\n    \"solution\": \"{}\"\n  }}", solution(it))
    })
    .within(LIST),
    line("JSON Lines", "json", |it| json!({"id": 7, "values": matrix(it)}).to_string()),
    line("flat JSON", "json", |it| json!(matrix(it).concat()).to_string()),
    line("JSON positions", "json", |it| position(it).write(Format::Json)),
    line("an object for each cell", "json", |it| {
        let cell = |digit: &u32| json!({"value": digit});
        json!({"cells": matrix(it).concat().iter().map(cell).collect::<Value>()}).to_string()
    }),
    line("an app's game", "json", |it| {
        json!({"puzzle": matrix(it), "user_inputs": vec![[None::<u8>; 9]; 9]}).to_string()
    }),
    line("LibreSudoku", "json", |it| json!({"uid": 1, "initialBoard": zeros(it)}).to_string())
        .within(["{\"boards\": [\n", ",\n", "\n], \"savedGames\": []}\n"]),
    block("Python", "json", |it| {
        format!("grid = [\n{}]\n", rows("    [@, @, @, @, @, @, @, @, @],", it, "None"))
    }),
    block("NumPy", "json", |it| format!("[{}]\n", rows(" [@ @ @ @ @ @ @ @ @]", it, "0").trim())),
    block("MiniZinc", "json", |it| {
        format!("x = array2d(1..9, 1..9, [\n{}]);\n", rows("@, @, @, @, @, @, @, @, @,", it, "_"))
    }),
    line("a link", "link", |it| format!("https://example.org/?p={}&level=hard", zeros(it))),
    line("library", "library", |it| position(it).write(Format::Library)),
    line("saves", "library", |it| {
        format!("{}\n# candidates: on", position(it).write(Format::Library))
    })
    .exempting(&[Exempt::JoinedToComment]),
    line("deleted", "deleted", |it| format!("{it}:111 112")),
    line("SudokuWiki", "sudokuwiki", |it| position(it).write(Format::Link)),
    line("SudokuWiki in base 32", "sudokuwiki", |it| packed(&position(it))[1].clone()),
    line("sudoku.coach", "coach", |it| packed(&position(it))[2].clone()),
    line("f-puzzles", "fpuzzles", |it| packed(&position(it))[4].clone()),
    line("SudokuPad", "sudokupad", |it| {
        format!("https://sudokupad.app/scl{}", lz(scl(&position(it))))
    }),
    line("Sudoku Exchange", "sudokuexchange", |it| {
        format!("https://sudokuexchange.com/play/?s={}", short_code(it))
    }),
    line("puzz.link", "puzzlink", |it| {
        format!("https://puzz.link/p?sudoku/9/9/{}", run_lengths(it, b'g'))
    }),
    line("Solo", "solo", |it| format!("3x3:{}", run_lengths(it, b'a'))),
    block("Solo's save", "solo", solo_save).within(TOUCHING),
    line("Sukaku", "sukaku", |it| sukaku(&position(it), '.')).exempting(&[Exempt::CutToALine]),
    line("OpenSudoku", "opensudoku", |it| format!("  <game data=\"{}\"/>", zeros(it))).within([
        "<?xml version=\"1.0\"?>\n<opensudoku>\n",
        "\n",
        "\n</opensudoku>\n",
    ]),
    line("OpenSudoku's games", "opensudoku", |it| saved(&position(it))[1].clone()),
    block("KSudoku", "ksudoku", ksudoku).within(TOUCHING),
    block("Simple Sudoku", "ss", |it| saved(&position(it))[4].clone()),
    block("SudoCue", "sdk", |it| format!("#AAnon\n{}", bare(it))).within(TOUCHING),
    block("SadMan", "sdk", |it| format!("[Puzzle]\n{0}[State]\n{0}", bare(it))).within(TOUCHING),
    block("SudoCue's marks", "sdx", |it| saved(&position(it))[3].clone() + "\n")
        .exempting(&[Exempt::LastCellCut]),
];

fn position(puzzle: &str) -> Position {
    puzzle.parse().unwrap()
}

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

fn solution(puzzle: &str) -> String {
    solve(position(puzzle).givens()).unique().unwrap().to_string()
}

fn tabs(puzzle: &str) -> String {
    rows(&COMMAS.replace(',', "\t"), puzzle, "")
}

fn matrix(puzzle: &str) -> Vec<Vec<u32>> {
    let cells = puzzle.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect_vec();
    cells.chunks(9).map(<[u32]>::to_vec).collect()
}

fn html(puzzle: &str, after_cell: &str) -> String {
    let row = format!("<tr>{after_cell}{}</tr>\n", format!("<td>@</td>{after_cell}").repeat(9));
    format!("<table>\n{}</table>\n", fill(&row.repeat(9), puzzle, ""))
}

fn big(puzzle: &str, style: BigStyle) -> String {
    plain_text(&Diagram::of(&position(puzzle)).big(style)) + "\n"
}

/// Each digit, and for each run of blanks a letter, of which `one_blank` is the first.
pub fn run_lengths(puzzle: &str, one_blank: u8) -> String {
    let runs =
        puzzle.as_bytes().chunk_by(|&a, &b| a == b'.' && b == b'.').flat_map(|run| run.chunks(20));
    runs.map(|run| {
        char::from(if run[0] == b'.' { one_blank + run.len() as u8 - 1 } else { run[0] })
    })
    .collect()
}

/// A character for each cell and up to five blanks after it.
fn short_code(puzzle: &str) -> String {
    let alphabet = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let cells = zeros(puzzle).into_bytes();
    let groups = cells.chunk_by(|_, &next| next == b'0').flat_map(|group| group.chunks(6));
    groups.map(|it| char::from(alphabet[usize::from(it[0] - b'0') + 10 * (it.len() - 1)])).collect()
}

pub fn solo_save(puzzle: &str) -> String {
    let entries = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Solo"),
        ("PARAMS", "3x3db"),
        ("CPARAMS", "3x3db"),
        ("DESC", &run_lengths(puzzle, b'a')),
        ("NSTATES", "1"),
        ("STATEPOS", "1"),
    ];
    entries.iter().map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

pub fn ksudoku(puzzle: &str) -> String {
    let letter = |index: usize| match puzzle.as_bytes()[index % 9 * 9 + index / 9] {
        b'.' => '_',
        digit => char::from(digit - b'0' + b'a'),
    };
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku>\n <game>\n  <puzzle>\n   \
         <graph order=\"9\" type=\"sudoku\" specific-type=\"Plain\"/>\n   \
         <values>{}</values>\n  </puzzle>\n </game>\n</ksudoku>\n",
        (0..81).map(letter).join("")
    )
}
