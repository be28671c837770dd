//! Finds the puzzles in the fields of one line, whatever the lines around it are.

use std::borrow::Cow;

use itertools::Itertools;

use crate::format::block::Context;
use crate::format::error::Cause;
use crate::format::found::{Found, within_limit};
use crate::format::plain::one_line;
use crate::format::record::{self, Member};
use crate::format::syntax::{Delimiter, FEWEST_CELLS, Fields, Line, run};

/// The puzzles of a record, and the column that has the first.
pub struct InFields {
    pub found: Vec<Found>,
    pub column: usize,
}

/// How a line with a puzzle can be a record of a table.
pub struct AsRecord<'a> {
    pub fields: Cow<'a, Fields>,
    /// Which of them has the puzzle.
    pub column: usize,
}

/// The puzzles on `line`, and its fields if it can be a record. A sentence cannot.
pub fn in_line<'a>(line: &'a Line, context: &Context) -> (Vec<Found>, Option<AsRecord<'a>>) {
    if let Some(fields) = line.fields().filter(|fields| may_be_a_record(line, fields))
        && let Some(InFields { found, column }) = in_unnamed(line.number, fields, context)
    {
        let is_record = fields.values.len() > 1 && !has_words(&fields.values[column]);
        return (found, is_record.then_some(AsRecord { fields: Cow::Borrowed(fields), column }));
    }
    let found = one_line::read(line, context);
    let record = if found.len() == 1 { between_spaces_or_colons(line) } else { None };
    (found, record)
}

/// The puzzles in `fields`, whose columns have these `names`, or none at all.
pub fn in_fields(
    line: usize,
    fields: &Fields,
    names: &[String],
    context: &Context,
) -> Option<InFields> {
    if names.is_empty() {
        return in_unnamed(line, fields, context);
    }
    let members = names.iter().zip(&fields.values).map(|(name, field)| Member {
        name,
        found: in_field(line, field, context),
        is_nested: false,
    });
    let (column, found) = record::with_names(members.collect())?;
    Some(InFields { found, column })
}

pub fn in_field(line: usize, field: &str, context: &Context) -> Vec<Found> {
    let is_four_by_four = field.len() == 16 && field.contains("..");
    if field.len() >= FEWEST_CELLS {
        context.read_text(line, field)
    } else if run::is_rounded(field) {
        vec![Found::error(line, Cause::Rounded(field.to_owned()))]
    } else if run::is_part(field) || is_four_by_four {
        vec![run::found(line, field)]
    } else {
        Vec::new()
    }
}

/// Whether `found` is the solution or a game of a puzzle in another of `fields`.
pub fn has_earlier_state(line: usize, fields: &Fields, found: &Found, context: &Context) -> bool {
    let is_earlier = |other: Found| other.is_puzzle() && found.goes_on_from(other.digits());
    fields.values.iter().flat_map(|field| in_field(line, field, context)).any(is_earlier)
}

fn in_unnamed(line: usize, fields: &Fields, context: &Context) -> Option<InFields> {
    let mut first_with_puzzle = None;
    let mut first_with_grid = None;
    let all = fields.values.iter().enumerate().flat_map(|(column, field)| {
        let found = in_field(line, field, context);
        if found.iter().any(Found::is_puzzle) {
            first_with_puzzle.get_or_insert(column);
        } else if !found.is_empty() {
            first_with_grid.get_or_insert(column);
        }
        found
    });
    let mut found = record::without_names(within_limit(all));
    if matches!(fields.delimiter, Delimiter::Cells | Delimiter::Bar) {
        // A page may have a link to the puzzle beside it.
        found.dedup();
    }
    Some(InFields { found, column: first_with_puzzle.or(first_with_grid)? })
}

fn may_be_a_record(line: &Line, fields: &Fields) -> bool {
    let are_cells = fields.values.len() >= run::NEARLY_WHOLE && !line.is_fields();
    let may_be_puzzle = |field: &String| field.len() >= FEWEST_CELLS || run::is_rounded(field);
    !are_cells && fields.values.iter().any(may_be_puzzle)
}

/// Whether a puzzle in `field` has words beside it, as in a sentence or a line of a program.
fn has_words(field: &str) -> bool {
    let words = || field.split_whitespace();
    !field.contains('\n')
        && !field.starts_with(['{', '['])
        && words().any(|word| word.len() >= FEWEST_CELLS)
        && words().any(|word| !word.contains(char::is_numeric))
}

fn between_spaces_or_colons<'a>(line: &'a Line) -> Option<AsRecord<'a>> {
    [Delimiter::Space, Delimiter::Colon].into_iter().find_map(|delimiter| {
        let fields = line.fields_by(delimiter).filter(|fields| fields.values.len() > 1)?;
        let runs = fields.values.iter().positions(|word| run::is_run(word) || run::is_part(word));
        let is_full =
            |&column: &usize| fields.values[column].chars().all(|c| matches!(c, '1'..='9'));
        // A solution comes after any puzzle.
        let column = runs.min_by_key(is_full)?;
        Some(AsRecord { fields, column })
    })
}
