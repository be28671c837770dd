//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.

use itertools::Itertools;
use regex::regex;

use crate::format::outcome::{Cause, Found};
use crate::format::syntax::bounds::{self, MOST_ROWS};
use crate::format::syntax::{Ahead, Line, Row, Token, margins};

/// With `MARKS`, several digits are candidates even where other cells are blank.
pub fn read<const MARKS: bool>(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.lines.first().filter(|line| line.row().is_some())?;
    // A spreadsheet may end in thousands of empty rows, which are not worth a search each.
    ahead.clone().take(9).find(|line| !line.row().is_some_and(Row::is_empty))?;
    let run = run(ahead.clone());
    let top = run.first().filter(|top| top.index == 0 && !ahead.must_wait.get())?;
    let height = margins::other_size(&run).or_else(|| bounds::height(&run))?;
    let rows = bounds::without_spacers(&run[..height]);
    ahead.nth(run[height - 1].index);
    ahead.is_short = rows.len() != 9;
    let mut found = margins::grid(&rows, MARKS)?;
    let mut clashes = found.digits().into_iter().flat_map(|grid| grid.clashes());
    // Column numbers stand outside the frame.
    let may_be_header = top.counts_columns() && !first.text.trim_start().starts_with('|');
    if may_be_header && clashes.any(|clash| clash.cells[0].row() == 1) {
        found.parsed = Err(Cause::UnsureHeader);
    }
    Some(vec![found])
}

/// The rows ahead, as far as they can bear on the first grid.
fn run(ahead: Ahead) -> Vec<Row> {
    // Each may have a rule and two empty lines after it.
    let mut lines = ahead.take_while(|line| !line.ends_grid()).take(4 * MOST_ROWS).collect_vec();
    lines.truncate(next_header(&lines).unwrap_or(lines.len()));
    // A line like `---------` is a rule, unless other rows use `-` for a blank.
    let rows = lines.iter().copied().filter_map(Line::row);
    let others = rows.filter(|row| row.stroke().is_none());
    let is_blank = |stroke| others.clone().any(|row| row.tokens.contains(&Token::Blank(stroke)));
    let mut run = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(row) = line.row().filter(|row| row.stroke().is_none_or(is_blank)) {
            run.push(Row { index, ..row.clone() });
        } else if let Some(last) = run.last_mut() {
            last.gap += if line.text.trim().is_empty() { 2 } else { 1 };
        }
    }
    run
}

/// Where the empty header of a Markdown table touches the table before, whose last row it is not.
fn next_header(lines: &[&Line]) -> Option<usize> {
    // A rule that comes sooner may be between bands.
    let at = lines.iter().position(|line| line.row().is_none()).filter(|&at| at > 6)?;
    let is_rule = regex!(r"^ *\|( *:?-+:? *\|){9,} *$").is_match(&lines[at].text);
    lines.get(at + 1)?.row()?;
    (is_rule && lines[at - 1].row()?.is_empty()).then_some(at - 1)
}
