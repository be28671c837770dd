//! What the header and the first record of a table tell of all its records.

use itertools::Itertools;

use crate::format::names::{self, Role};
use crate::format::syntax::fields::is_void;
use crate::format::syntax::token::unquoted;
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Fields};

#[derive(Debug)]
pub struct Columns {
    pub delimiter: Delimiter,
    pub width: usize,
    /// Empty without a header.
    pub names: Vec<String>,
    /// Which column holds the puzzles.
    pub puzzle: usize,
    /// The header gives a puzzle's name to that column alone, or the user has chosen it. It is then
    /// read before any other.
    pub is_only_puzzle_column: bool,
    /// Which column holds the ids.
    pub id: Option<usize>,
    /// What the fields of the first record are like. Empty until that has come.
    looks: Vec<Look>,
    /// The number that the first record starts with.
    first_number: Option<u64>,
}

/// The kind of thing that a field holds.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Look {
    Empty,
    Words,
    /// With the signs that tell a count from a rating, a date or a time.
    Number(String),
    /// Letters and digits, as in a hash.
    Code,
    Solution,
}

impl Columns {
    /// The columns under `fields`, if those are names and one is that of the puzzles.
    pub fn of_header(fields: &Fields, chosen: Option<&str>) -> Option<Self> {
        let names = names_in(fields)
            .filter(|names| names.iter().filter(|it| !it.is_empty()).count() > 1)?;
        let is_chosen = |name: &String| chosen.is_some_and(|it| it.eq_ignore_ascii_case(name));
        let own = names.iter().position(is_chosen);
        let puzzles =
            names.iter().positions(|name| names::role(name) == Role::Puzzle).collect_vec();
        let puzzle = own.or(puzzles.first().copied())?;
        let is_only_puzzle_column = own.is_some() || chosen.is_none() && puzzles.len() == 1;
        Some(Self { is_only_puzzle_column, ..Self::new(fields, names, puzzle) })
    }

    /// The columns of a table whose first record has `fields`, and which has this line above it.
    pub fn of_record(fields: &Fields, puzzle: usize, above: Option<&Fields>) -> Self {
        let is_like = |above: &&Fields| above.values.len() == fields.values.len();
        let names = above.filter(is_like).filter(|_| fields.delimiter.is_firm()).and_then(names_in);
        let mut columns = Self::new(fields, names.unwrap_or_default(), puzzle);
        let first = &fields.values[0];
        let starts_with_id = puzzle > 0 && first.len() < 81 && first.contains(char::is_numeric);
        if columns.names.is_empty() && starts_with_id {
            columns.id = Some(0);
        }
        columns.note_first(fields);
        columns
    }

    fn new(fields: &Fields, names: Vec<String>, puzzle: usize) -> Self {
        Self {
            delimiter: fields.delimiter,
            width: fields.values.len(),
            id: names::id_among(names.iter().map(String::as_str)),
            names,
            puzzle,
            is_only_puzzle_column: false,
            looks: Vec::new(),
            first_number: None,
        }
    }

    pub fn note_first(&mut self, record: &Fields) {
        self.looks = record.values.iter().map(|field| Look::of(field)).collect();
        self.first_number = number(&record.values[0]);
    }

    pub const fn has_a_record(&self) -> bool {
        !self.looks.is_empty()
    }

    pub fn id(&self, record: &Fields) -> Option<Box<str>> {
        // A record that has lost its id has its puzzle there.
        self.id_in(record.values.get(self.id?).filter(|field| field.len() < 81)?)
    }

    #[inline]
    pub fn id_in(&self, field: &str) -> Option<Box<str>> {
        let id = if self.delimiter.is_firm() { field } else { without_stop(field) };
        (!id.is_empty()).then(|| id.into())
    }

    /// Whether `fields`, which hold no puzzle, are a record all the same: the puzzle's field is
    /// void or gone, and the others are like those of the first record.
    pub fn lacks_puzzle(&self, fields: &[String]) -> bool {
        if fields.len() == self.width {
            is_void(&fields[self.puzzle]) && self.are_like_the_first(fields)
        } else {
            self.are_like_the_others(fields.iter())
        }
    }

    /// Whether `fields` are all words, where the records have numbers or a solution.
    pub fn is_another_header(&self, fields: &[String]) -> bool {
        self.without_puzzle(&self.looks).any(Look::is_telling)
            && fields.iter().all(|field| Look::of(field) == Look::Words)
    }

    /// Whether `fields` are like those of the first record, but for that of the puzzle.
    pub fn are_like_the_first(&self, fields: &[String]) -> bool {
        self.are_like_the_others(self.without_puzzle(fields))
    }

    /// Whether `fields` are like those beside the puzzle in the first record.
    fn are_like_the_others<'a>(&self, fields: impl Iterator<Item = &'a String>) -> bool {
        let looks = fields.map(|field| Look::of(field)).collect_vec();
        looks.iter().any(Look::is_telling) && looks.iter().eq(self.without_puzzle(&self.looks))
    }

    fn without_puzzle<'a, T>(&self, record: &'a [T]) -> impl Iterator<Item = &'a T> {
        let is_other = |&(column, _): &(usize, _)| column != self.puzzle;
        record.iter().enumerate().filter(is_other).map(|(_, field)| field)
    }

    /// Above a table a line may well be a title, so it takes more to be a record there.
    pub fn lacks_first_puzzle(&self, fields: &[String]) -> bool {
        let numbers = fields.first().and_then(|first| number(first)).zip(self.first_number);
        let counts_up = numbers.is_some_and(|(own, next)| own < next && next - own < 4);
        self.lacks_puzzle(fields) && (fields.len() == self.width || counts_up)
    }
}

/// `fields` as names, unless one is a number or too long for a name.
fn names_in(fields: &Fields) -> Option<Vec<String>> {
    let is_name = |name: &String| name.len() < FEWEST_CELLS && !name.starts_with(char::is_numeric);
    let name = |field: &String| unquoted(field).trim_matches('*').to_owned();
    fields.values.iter().all(is_name).then(|| fields.values.iter().map(name).collect())
}

fn number(field: &str) -> Option<u64> {
    without_stop(field).parse().ok()
}

/// `label` without the sign that ends it, as in `7:`, `7.` or `7)`.
#[inline]
fn without_stop(label: &str) -> &str {
    label.trim_end_matches([':', '.', ')'])
}

#[inline]
pub fn is_solution(field: &[u8]) -> bool {
    // Without an early exit this compiles to vector instructions.
    field.len() == 81 && field.iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'))
}

impl Look {
    /// Words alone show nothing, as a sentence or a header has them too.
    const fn is_telling(&self) -> bool {
        !matches!(self, Self::Words | Self::Empty)
    }

    fn of(field: &str) -> Self {
        if field.is_empty() {
            Self::Empty
        } else if is_solution(field.as_bytes()) {
            Self::Solution
        } else if !field.contains(char::is_numeric) {
            Self::Words
        } else if field.contains(char::is_alphabetic) || field.len() > 10 {
            Self::Code
        } else {
            Self::Number(field.matches(['.', '/', '-', ':', '=']).collect())
        }
    }
}
