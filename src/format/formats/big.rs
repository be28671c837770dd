//! The big grid, with candidates along the top and the bottom of each cell. A digit stands on a
//! line between the two, or, in the short form, on the top one.

use itertools::{Itertools, izip};

use crate::board::Digits;
use crate::format::block::{Block, Detection, Extent, Line, Wait};
use crate::format::record::Found;
use crate::format::rows::margins;
use crate::format::syntax::row::Row;
use crate::format::syntax::token::{self, Token};

/// Room for three candidates with spaces between.
const NARROWEST: usize = 5;

/// What one line of a row holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Edges,
    Digits,
    /// The row's label, and in each cell an edge or a digit.
    Both,
    /// Edges that also serve as the rule under the row.
    Floors,
}

/// The lines of a row, from top to bottom.
type Form = &'static [Part];

const TALL: Form = &[Part::Edges, Part::Digits, Part::Edges];
const SHORT: Form = &[Part::Both, Part::Floors];

pub fn detect(ahead: &Block) -> Detection {
    let (form, indexes) = best_form(ahead)?;
    let Some(end) = indexes.last().map(|last| last + 1) else { return Ok(None) };
    // Without candidates a first line may as well be the row of a wide table.
    let has_candidates = cut(ahead.first()).is_some_and(|(_, top)| !candidates(&top).is_empty());
    let is_begun = ahead.next_content(end)?.is_none() && has_candidates;
    let extent = Extent::of(end, indexes.len() == 9 * form.len());
    Ok((indexes.len() >= form.len() || is_begun).then_some(extent))
}

pub fn read(block: &Block) -> Vec<Found> {
    let (form, indexes) = best_form(block).unwrap_or((TALL, Vec::new()));
    let lines = indexes.iter().map(|&index| &block.lines[index]).collect_vec();
    let rows = lines.chunks_exact(form.len()).filter_map(|lines| {
        let fields = |index: usize| cut(lines[index]).map(|(_, fields)| fields);
        let bottom = form.len() - 1;
        let tokens = izip!(fields(0)?, fields(bottom - 1)?, fields(bottom)?).map(cell).collect();
        Some((Row::of_tokens(tokens), lines[0].number))
    });
    vec![Found::grid(block.first().number, margins::position_of(&rows.collect_vec(), true))]
}

/// The form that more of the lines ahead follow, and the indexes of those lines.
fn best_form(ahead: &Block) -> Result<(Form, Vec<usize>), Wait> {
    let (tall, short) = (following(ahead, TALL)?, following(ahead, SHORT)?);
    Ok(if short.len() > tall.len() { (SHORT, short) } else { (TALL, tall) })
}

fn following(ahead: &Block, form: Form) -> Result<Vec<usize>, Wait> {
    let mut indexes = Vec::from_iter(form[0].fits(ahead.first()).then_some(0));
    while let Some(&last) = indexes.last().filter(|_| indexes.len() < 9 * form.len()) {
        let part = form[indexes.len() % form.len()];
        // A floor without candidates looks like any other rule.
        let is_content = |line: &Line| !line.is_filler() || part == Part::Floors && part.fits(line);
        match ahead.next_where(last + 1, is_content)? {
            Some((index, line)) if part.fits(line) => indexes.push(index),
            _ => break,
        }
    }
    Ok(indexes)
}

impl Part {
    fn fits(self, line: &Line) -> bool {
        let Some((label, fields)) = cut(line) else { return false };
        let is_edge = |field: &str| edge(field).is_some();
        let is_digit = |field: &str| !field.starts_with(char::is_numeric);
        fields.into_iter().all(|field| match self {
            Self::Edges => is_edge(field),
            Self::Digits => is_digit(field),
            Self::Both => !label.is_empty() && (is_edge(field) || is_digit(field)),
            Self::Floors => label.is_empty() && is_edge(field),
        })
    }
}

/// Where a cell has candidates, what stands between them is the sign of a step, and no digit.
fn cell((top, middle, bottom): (&str, &str, &str)) -> Token {
    let marks = candidates(&[top, bottom]);
    match Token::of_word(middle) {
        digit if marks.is_empty() && digit != Token::Empty => digit,
        _ => Token::Marks(marks, format!("({marks})")),
    }
}

/// The label of `line`, which may be empty, and its part of each cell.
fn cut(line: &Line) -> Option<(&str, [&str; 9])> {
    let (label, inside) = line.text.trim_end().strip_suffix('|')?.split_once('|')?;
    let fields: [&str; 9] = inside.split('|').collect_array()?;
    fields.iter().all(|field| field.len() >= NARROWEST).then_some((label.trim(), fields))
}

/// Candidates start in the corner, where the digits of a table have a space before them.
fn edge(field: &str) -> Option<Digits> {
    let digits = field.chars().filter(|character| !matches!(character, ' ' | '_'));
    let digits: Digits = digits.map(token::digit).collect::<Option<_>>()?;
    (digits.is_empty() || field.starts_with(char::is_numeric)).then_some(digits)
}

fn candidates(fields: &[&str]) -> Digits {
    fields.iter().filter_map(|field| edge(field)).flatten().collect()
}
