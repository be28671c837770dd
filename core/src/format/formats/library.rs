//! HoDoKu's library line, `:technique:digits:cells:deleted:removals:placements:extra`, and its
//! short form, `cells:deleted`.
//!
//! Only `cells` and `deleted` describe the position; the other fields describe a step from it. Each
//! deleted candidate is written as digit, row and column.

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cell, Digit};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, Parsed};
use crate::format::syntax::{is_cell, run};
use crate::printable::printable;
use crate::search::solve;

/// The fields before the cells, in a line that tells of no step.
pub const PLAIN_START: &str = ":0000:x:";

/// So many fields may stand before the cells, with those of a line that this one was joined to.
const MOST_BEFORE: usize = 8;

/// The position whose cells are in the first word of `text`, which has `word_length` bytes; and how
/// many bytes of `text` it takes.
pub fn at_start(line: usize, text: &str, word_length: usize) -> Option<(usize, Found)> {
    let mut fields = text[..word_length].split(':').take(MOST_BEFORE);
    let before = fields.take_while_ref(|field| field.len() < run::SHORTEST_PART).collect_vec();
    let field = fields.next()?;
    // A name may touch the cells, as in `game=CELLS:125`.
    let cells = field.rsplit('=').next().filter(|cells| run::is_run(cells))?;
    let start = before.iter().map(|field| field.len() + 1).sum::<usize>() + field.len();
    let rest = text[start..].strip_prefix(':')?;
    let (deleted, after) = rest.split_at(numbers_length(rest));
    let end = text.len() - after.len();

    let found = |names, parsed| Found::new(Kind::Line, line, parsed).in_format(names);
    if !is_library_start(&before) {
        let parsed = short_form(cells, deleted, after).filter(|_| before.is_empty())?;
        Some((end, found(&["deleted", "line"], parsed)))
    } else if after.starts_with(':') || deleted.is_empty() {
        Some((end, found(&["library"], position(cells, deleted))))
    } else {
        // Without the colon that ends them, some of the deleted candidates may have been lost.
        Some((end, found(&["library"], Err(Cause::Damaged("library line")))))
    }
}

/// The length of the numbers that `text` starts with. The first digits of the next puzzle are none.
fn numbers_length(text: &str) -> usize {
    let end = text.find(|c: char| !c.is_ascii_digit() && c != ' ').unwrap_or(text.len());
    let last = text[..end].rfind(' ').map_or(0, |space| space + 1);
    let cells =
        text[last..].chars().take(run::SHORTEST_PART).take_while(|&c| is_cell(c) || c == '+');
    if cells.count() == run::SHORTEST_PART { last } else { end }
}

fn is_library_start(fields: &[&str]) -> bool {
    let [.., opening, technique, _] = fields else { return false };
    (opening.is_empty() || opening.ends_with('='))
        && technique.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// `cells` with the `deleted` candidates, unless those are numbers of another kind. `after` is the
/// rest of their line.
fn short_form(cells: &str, deleted: &str, after: &str) -> Option<Parsed> {
    let numbers = deleted.split_whitespace().collect_vec();
    let first = numbers.first().filter(|first| first.len() == 3)?;
    let ends_line = after.trim_start_matches(':').is_empty();
    // Before other words or fields, the numbers may belong to those.
    if !ends_line && numbers.iter().any(|number| candidate(number).is_none()) {
        return None;
    }
    // One number may instead count the solutions, or be a score.
    let has_several = numbers.iter().filter(|number| number.len() == 3).count() > 1;
    let has_entries = cells.contains('+');
    let are_candidates = has_several || has_entries || ends_line && is_no_count(first, cells);
    are_candidates.then(|| position(cells, deleted))
}

/// Whether `number` names a candidate of a puzzle with one solution, whose count it then is not.
fn is_no_count(number: &str, cells: &str) -> bool {
    let Ok(position) = run::position(cells) else { return false };
    let Some(Candidate { cell, digit }) = candidate(number) else { return false };
    position.candidates(cell).contains(digit) && solve(position.givens()).unique().is_some()
}

fn position(cells: &str, deleted: &str) -> Parsed {
    let mut position = run::position(cells)?;
    let read = |word| {
        candidate(word).ok_or_else(|| {
            let word = printable(word);
            Cause::Other(format!(
                "'{word}' is not a candidate, which is written as digit, row, column"
            ))
        })
    };
    position.cross_out(deleted.split_whitespace().map(read).collect::<Result<Candidates, _>>()?);
    Ok(position)
}

fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect_array()?;
    Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
}
