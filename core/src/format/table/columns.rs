//! The pattern of a table, and what makes a line one of its records.

use std::borrow::Cow;

use itertools::Itertools;

use crate::format::companions::{is_puzzle, names_puzzle, names_solution};
use crate::format::outcome::Found;
use crate::format::syntax::fields::{Delimiter, is_void};
use crate::format::syntax::{FEWEST_CELLS, Line, SHORTEST_SLIP, is_cell};

/// What the header and the first record tell of all the records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    pub delimiter: Delimiter,
    /// Which column holds the puzzles.
    pub puzzle: usize,
    /// Empty without a header.
    names: Vec<String>,
    /// Empty until a record has come.
    first: Vec<String>,
    pub id: Option<usize>,
}

impl Columns {
    fn new(delimiter: Delimiter, puzzle: usize, names: Vec<String>, first: Vec<String>) -> Self {
        let names_id =
            |name: &String| regex!(r"(?i)^((\w+[ _-])?id|no\.?|nr\.?|number|#)$").is_match(name);
        let is_number = |field: &String| field.len() < 81 && field.contains(char::is_numeric);
        let unnamed = names.is_empty() && puzzle > 0 && first.first().is_some_and(is_number);
        let exact = names.iter().position(|name| name.eq_ignore_ascii_case("id"));
        let id = exact.or(names.iter().position(names_id)).or(unnamed.then_some(0));
        Self { delimiter, puzzle, names, first, id }
    }

    /// `Puzzle, hard` is a title, and `puzzle,solution` a header.
    pub fn of_header(text: &str) -> Option<Self> {
        let delimiter = Delimiter::all_in(text).next().filter(|delimiter| delimiter.is_firm())?;
        let names = owned(delimiter.split(text));
        let puzzle = names.iter().position(|name| names_puzzle(name))?;
        let is_name =
            |name: &String| name.len() < FEWEST_CELLS && !name.starts_with(char::is_numeric);
        let is_header = names.iter().all(is_name)
            && names.iter().filter(|name| !name.is_empty()).count() > 1
            && (!is_sentence(text) || names_solution(text));
        is_header.then(|| Self::new(delimiter, puzzle, names, Vec::new()))
    }

    /// The columns of a table whose first record is `line`, with so many `answers` in it.
    pub fn of_record(line: &Line, header: Option<&Self>, answers: usize) -> Option<Self> {
        Delimiter::all_in(&line.text).find_map(|delimiter| {
            let fields = owned(delimiter.split(&line.text));
            let header =
                header.filter(|it| it.delimiter == delimiter && it.names.len() == fields.len());
            let is_own = |field: &String| {
                // A puzzle's cells may stand apart, but no words stand beside them.
                is_grid(field)
                    && !is_companion(field)
                    && !(field.contains(' ')
                        && field.split(' ').any(|word| word.len() >= FEWEST_CELLS))
            };
            let named = header.map(|header| header.puzzle).filter(|&at| is_grid(&fields[at]));
            let by_content = fields
                .iter()
                .positions(is_own)
                .max_by_key(|&at| fields[at].matches(is_cell).count());
            let puzzle = named.or(by_content.filter(|_| answers == 1))?;
            let names = header.map(|header| header.names.clone()).unwrap_or_default();
            (fields.len() > 1).then(|| Self::new(delimiter, puzzle, names, fields))
        })
    }

    /// Takes `line` for the header, if there is none yet and it can be one.
    pub fn take_names(&mut self, line: &Line) {
        let may_be_header = self.names.is_empty() && !line.text.contains(char::is_numeric);
        if let Some(names) = self.fields(line).filter(|_| may_be_header) {
            *self = Self::new(self.delimiter, self.puzzle, owned(names), self.first.clone());
        }
    }

    pub const fn has_a_record(&self) -> bool {
        !self.first.is_empty()
    }

    pub fn id(&self, record: &str) -> Option<Box<str>> {
        let id = self.delimiter.field(record, self.id?)?;
        let id = if self.delimiter.is_firm() { &id } else { id.trim_end_matches([':', '.', ')']) };
        (!id.is_empty()).then(|| id.into())
    }

    pub fn has_one_named_column(&self) -> bool {
        let stem = |name: &str| name.trim_end_matches(char::is_numeric).to_owned();
        self.names.get(self.puzzle).is_some_and(|own| {
            names_puzzle(own)
                && self.names.iter().filter(|name| stem(name) == stem(own)).count() == 1
        })
    }

    /// The fields of `line`, if it has as many as a record, and is neither a sentence nor a row.
    pub fn fields<'a>(&self, line: &'a Line) -> Option<Vec<Cow<'a, str>>> {
        let fields = self.delimiter.split(&line.text);
        let is_row = fields.len() >= SHORTEST_SLIP && fields.iter().all(|field| field.len() < 2);
        let is_like = || {
            fields.get(self.puzzle).is_some_and(|field| is_void(field) || is_grid(field))
                || self.others_are_like(&fields)
        };
        let is_prose = self.delimiter.is_comma() && is_sentence(&line.text) && !is_like();
        (fields.len() == self.first.len().max(self.names.len()) && !is_row && !is_prose)
            .then_some(fields)
    }

    /// Whether `line` has a grid where a record has its puzzle.
    pub fn has_grid(&self, line: &Line) -> bool {
        let fields = self.delimiter.split(&line.text);
        let is_puzzle = |field: &Cow<str>| {
            is_grid(field) && (!is_companion(field) || self.fields(line).is_some())
        };
        fields.len() > 1 && fields.get(self.puzzle).is_some_and(is_puzzle)
    }

    /// Whether `line` has all the fields of a record, with no puzzle in the puzzles' column.
    pub fn lacks_puzzle(&self, line: &Line, found: &[Found]) -> bool {
        let Some(fields) = self.fields(line) else { return false };
        let field = &*fields[self.puzzle];
        if found.iter().filter_map(Found::digits).any(is_puzzle) {
            // It is in another column. Only a header can say that this is not its place.
            return is_void(field) && self.has_one_named_column();
        }
        let is_sure = self.delimiter.is_firm() && (!self.first.is_empty() || !found.is_empty());
        let is_like = is_void(field) && (self.delimiter.is_firm() || self.others_are_like(&fields));
        let is_answered = is_companion(field)
            || is_grid(field) && found.iter().any(|found| found.parsed.is_err());
        !is_answered && (is_sure || is_like)
    }

    /// Whether `line` is a record but for the puzzle's field, which is gone with its delimiter.
    pub fn has_lost_puzzle(&self, line: &Line) -> bool {
        let mut fields = self.delimiter.split(&line.text);
        // Without the gap that a lost field leaves, only the very same number of fields will do,
        // and only after an id or with a solution.
        let is_short = fields.len() + 1 == self.first.len()
            && (self.puzzle > 0 || fields.iter().any(|field| is_companion(field)));
        if self.puzzle > fields.len() || !is_short && !has_gap(line) {
            return false;
        }
        fields.insert(self.puzzle, "".into());
        self.others_are_like(&fields)
    }

    /// Above a table a line may well be a title, so it takes more to be a record there.
    pub fn may_be_first_record(&self, line: &Line) -> bool {
        let has_solution = self.delimiter.split(&line.text).iter().any(|field| is_companion(field));
        let Some(fields) = self.fields(line) else {
            let number =
                |text: &str| text.trim().trim_end_matches([':', '.', ')']).parse::<u64>().ok();
            let counts_up = number(&line.text)
                .zip(number(&self.first[0]))
                .is_some_and(|(own, next)| own < next && next - own < 4);
            return self.has_lost_puzzle(line) && (has_solution || has_gap(line) || counts_up);
        };
        let field = &fields[self.puzzle];
        let counts_columns = fields.iter().enumerate().all(|(at, field)| field.parse() == Ok(at));
        let has_words_too = || {
            fields
                .iter()
                .zip(&self.first)
                .all(|(own, first)| is_alike(own, first) || is_grid(first) && !is_companion(first))
        };
        let is_like = self.others_are_like(&fields) && (self.delimiter.is_firm() || is_void(field))
            || self.delimiter.is_firm() && is_void(field) && has_words_too();
        !is_companion(field)
            && !counts_columns
            && (is_like || has_solution || !self.names.is_empty())
    }

    /// Whether the `fields` beside the puzzle are of the same kinds as those of the first record.
    /// Words alone show nothing, as a sentence or a header has them too.
    fn others_are_like(&self, fields: &[Cow<str>]) -> bool {
        let pairs = fields.iter().zip(&self.first).enumerate();
        let mut others = pairs.filter(|&(at, _)| at != self.puzzle).map(|(_, pair)| pair);
        others.clone().any(|(own, _)| own.contains(char::is_numeric))
            && others.all(|(own, first)| is_alike(own, first))
    }
}

fn owned(fields: Vec<Cow<str>>) -> Vec<String> {
    fields.into_iter().map(Cow::into_owned).collect()
}

/// Whether both are numbers, or words, or codes such as a hash, or solutions, or empty.
fn is_alike(one: &str, other: &str) -> bool {
    let kind = |field: &str| {
        let has_digits = field.contains(char::is_numeric);
        let has_letters = field.contains(char::is_alphabetic) || has_digits && field.len() > 10;
        // A date, a rating and an address each have signs of their own.
        let signs =
            field.matches(['.', '/', '-', ':', '=']).filter(|_| has_digits).collect::<String>();
        (has_digits, has_letters, signs, is_companion(field))
    };
    kind(one) == kind(other)
}

/// Whether `field` has room for a puzzle, in whatever format.
fn is_grid(field: &str) -> bool {
    field.len() >= FEWEST_CELLS
}

/// Whether `field` is a solution, or a mask of the givens.
fn is_companion(field: &str) -> bool {
    let is_all = |cells: &[u8]| field.bytes().all(|byte| cells.contains(&byte));
    field.len() == 81 && (is_all(b"123456789") || is_all(b".01") && field.contains('1'))
}

fn is_sentence(text: &str) -> bool {
    text.contains(", ") && !text.contains(['"', ';', '\t', '|'])
}

fn has_gap(line: &Line) -> bool {
    line.text.contains("  ") || line.text.starts_with(' ') || line.text.ends_with(' ')
}

/// Whether `line` is like `7,,SOLUTION`, which needs no other record to show what it lacks.
pub fn has_gap_before_grid(line: &Line) -> bool {
    let delimiter = Delimiter::all_in(&line.text).find(|delimiter| delimiter.is_firm());
    let fields = delimiter.map(|delimiter| delimiter.split(&line.text)).unwrap_or_default();
    fields.iter().tuple_windows().any(|(before, grid)| is_void(before) && is_companion(grid))
}
