//! What the header and the first record of a table tell of all its records.

use itertools::Itertools;

use crate::board::Grid;
use crate::format::found::is_puzzle;
use crate::format::names::{self, Role};
use crate::format::syntax::fields::is_void;
use crate::format::syntax::token::unquoted;
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Fields, run};

#[derive(Debug)]
pub struct Columns {
    pub delimiter: Delimiter,
    pub width: usize,
    /// Empty without a header.
    pub names: Vec<String>,
    /// Which column holds the puzzles.
    pub puzzle: usize,
    /// The header names that column and no other so, or the user has. No other is then read.
    pub is_named: bool,
    id: Option<usize>,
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
        let is_named = own.is_some() || chosen.is_none() && puzzles.len() == 1;
        Some(Self { is_named, ..Self::new(fields, names, puzzle) })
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
            is_named: false,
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
        self.id_in(record.values.get(self.id?)?)
    }

    fn id_in(&self, field: &str) -> Option<Box<str>> {
        let id =
            if self.delimiter.is_firm() { field } else { field.trim_end_matches([':', '.', ')']) };
        (!id.is_empty()).then(|| id.into())
    }

    /// Whether `fields`, which hold no puzzle, are a record all the same: the puzzle's field is
    /// void or gone, and the others are like those of the first record.
    pub fn lacks_puzzle(&self, fields: &[String]) -> bool {
        let mut others = fields.iter().map(String::as_str).collect_vec();
        if others.len() == self.width && is_void(others[self.puzzle]) {
            others.remove(self.puzzle);
        }
        let usual = self.looks.iter().enumerate().filter(|&(at, _)| at != self.puzzle);
        let looks = others.iter().map(|field| Look::of(field)).collect_vec();
        // Words alone show nothing, as a sentence or a header has them too.
        let is_telling = |look: &Look| !matches!(look, Look::Words | Look::Empty);
        looks.iter().any(is_telling) && looks.iter().eq(usual.map(|(_, look)| look))
    }

    /// Above a table a line may well be a title, so it takes more to be a record there.
    pub fn lacks_first_puzzle(&self, fields: &[String]) -> bool {
        let numbers = fields.first().and_then(|first| number(first)).zip(self.first_number);
        let counts_up = numbers.is_some_and(|(own, next)| own < next && next - own < 4);
        self.lacks_puzzle(fields) && (fields.len() == self.width || counts_up)
    }

    /// The puzzle and the id in a `line` that is plainly a record, with no other puzzle in it.
    #[inline]
    pub fn read_quickly(&self, line: &str) -> Option<(Grid, Option<Box<str>>)> {
        self.delimiter.with_fields(line, |fields| {
            let puzzle = run::bare(fields.get(self.puzzle)?).filter(is_puzzle)?;
            let mut other_bytes = 0;
            for (column, field) in fields.iter().enumerate() {
                if column != self.puzzle && !is_solution(field) {
                    self.is_plain(column, field).then_some(())?;
                    other_bytes += field.len() + 1;
                }
            }
            // Fields that the table does not have could be the cells of another puzzle.
            let has_width =
                fields.len() == self.width || fields.len() > 1 && other_bytes < run::NEARLY_WHOLE;
            if !has_width || !self.has_a_record() {
                return None;
            }
            let id = self.id.and_then(|column| str::from_utf8(fields.get(column)?).ok());
            Some((puzzle, id.and_then(|id| self.id_in(id.trim_ascii()))))
        })?
    }

    /// Whether `field` is too short for a puzzle, and can mean nothing but itself.
    #[inline]
    fn is_plain(&self, column: usize, field: &[u8]) -> bool {
        let is_remark = column > self.puzzle && Some(column) != self.id;
        let is_plain = |&byte: &u8| match byte {
            b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b' ' | b'.' | b'-' | b'_' | b'=' => true,
            b',' | b':' => self.delimiter.is_firm(),
            // Before the puzzle these may start a comment or a list, and an id is tidied.
            b'/' | b'#' | b'(' | b')' | b'\'' | b'!' | b'?' | b'+' | 0x80.. => is_remark,
            _ => false,
        };
        // After a colon, three digits may be a deleted candidate.
        let may_be_deleted =
            self.delimiter == Delimiter::Colon && (field.len() == 3 || field.contains(&b' '));
        let is_short = field.len() < run::SHORTEST_PART || self.is_named;
        is_short && !may_be_deleted && field.iter().all(is_plain)
    }
}

/// `fields` as names, unless one is a number or too long for a name.
fn names_in(fields: &Fields) -> Option<Vec<String>> {
    let is_name = |name: &String| name.len() < FEWEST_CELLS && !name.starts_with(char::is_numeric);
    let name = |field: &String| unquoted(field).trim_matches('*').to_owned();
    fields.values.iter().all(is_name).then(|| fields.values.iter().map(name).collect())
}

fn number(field: &str) -> Option<u64> {
    field.trim_end_matches([':', '.', ')']).parse().ok()
}

#[inline]
fn is_solution(field: &[u8]) -> bool {
    // Without an early exit this compiles to vector instructions.
    field.len() == 81 && field.iter().fold(true, |all, byte| all & matches!(byte, b'1'..=b'9'))
}

impl Look {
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
