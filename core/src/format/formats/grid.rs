//! Nine rows: bare, spaced, framed or in a table, of digits or of pencil marks.

use itertools::Itertools;

use crate::format::outcome::{Cause, Found, Kind};
use crate::format::syntax::bounds::{self, Block};
use crate::format::syntax::{Ahead, Line, Row, Token, margins};

/// In rows, how far ahead of a block the layout bears on it.
const REACH: usize = 24;
/// In rows, how far grids that touch are followed to see whether they come out even.
const WINDOW: usize = 9 * 11 * 24;

/// With `MARKS`, several digits are candidates even where other cells are blank.
pub fn read<const MARKS: bool>(ahead: &mut Ahead) -> Option<Vec<Found>> {
    // No grid of any size starts with so short a line.
    let may_start = |row: &Row| row.is_ragged || !matches!(row.tokens.len(), 2 | 3);
    let first = ahead.lines.first().filter(|line| line.row().is_some_and(may_start))?;
    // A spreadsheet may end in thousands of empty rows, which are not worth a search each.
    ahead.clone().take(9).find(|line| !line.row().is_some_and(Row::is_empty))?;
    let (run, blocks) = cut(ahead)?;
    let end = blocks.last()?.rows.end;
    let is_alone = blocks.len() == 1 && end > 1;
    ahead.nth(run[end - 1 + usize::from(is_alone && bounds::is_separator(&run, end))].index);
    ahead.is_short = bounds::without_spacers(&run[blocks.last()?.rows.clone()]).len() != 9;

    let read = |Block { rows, doubt }| {
        let found = margins::grid(&bounds::without_spacers(&run[rows]), MARKS)?;
        let doubt = doubt.filter(|(_, cause)| found.parsed.is_ok() || *cause != Cause::UnsureRow);
        Some(doubt.map_or(found, |(at, cause)| Found::of(Kind::Grid, run[at].line, Err(cause))))
    };
    let mut found = blocks.into_iter().filter_map(read).collect_vec();
    let top = found.first_mut()?;
    let is_in_frame = first.text.trim_start().starts_with('|');
    let mut clashes = top.digits().into_iter().flat_map(|grid| grid.clashes());
    // Column numbers stand outside the frame.
    if run[0].counts_columns() && !is_in_frame && clashes.any(|clash| clash.cells[0].row() == 1) {
        top.parsed = Err(Cause::UnsureHeader);
    } else if run[0].is_empty() && bounds::has_rule(&run) && top.parsed.is_ok() {
        (top.kind, ahead.is_short) = (Kind::Provisional, true);
    }
    Some(found)
}

/// The rows ahead, and the blocks that they start with.
fn cut(ahead: &Ahead) -> Option<(Vec<Row>, Vec<Block>)> {
    for most in [2 * REACH, WINDOW] {
        let (run, goes_on) = run(ahead.clone(), most);
        run.first().filter(|top| top.index == 0 && !ahead.must_wait.get())?;
        let whole = |size| vec![Block { rows: 0..size, doubt: None }];
        let mut blocks = margins::other_size(&run).map(whole).or_else(|| bounds::blocks(&run))?;
        if !goes_on || blocks.last()?.rows.end + REACH <= run.len() {
            return Some((run, blocks));
        } else if most == WINDOW {
            // The end is out of sight, so nothing shows by count whether a row was lost. Rows that
            // are out of step nearly always clash, and that casts doubt on all before them.
            let clashes = |block: &&Block| {
                let found =
                    margins::grid(&bounds::without_spacers(&run[block.rows.clone()]), false);
                found.is_some_and(|found| {
                    found.digits().is_some_and(|grid| !grid.clashes().is_empty())
                })
            };
            let is_out_of_step = blocks.iter().rev().take(16).filter(clashes).count() > 4;
            blocks.truncate(blocks.len().div_ceil(2));
            for block in blocks.iter_mut().filter(|_| is_out_of_step) {
                block.doubt = Some((block.rows.start, Cause::UnsureCut));
            }
            return Some((run, blocks));
        }
    }
    None
}

/// Up to `most` of the rows ahead, each with the gap after it, and whether there may be more.
fn run(ahead: Ahead, most: usize) -> (Vec<Row>, bool) {
    let mut rows = 0;
    let has_room = |line: &&Line| {
        rows += usize::from(line.row().is_some());
        rows <= 2 * most && !line.ends_grid()
    };
    // Each may have a rule and two empty lines after it.
    let mut lines = ahead.take(4 * most).take_while(has_room).collect_vec();
    let is_cut_off = lines.len() == 4 * most || rows > 2 * most;
    lines.truncate(next_header(&lines).unwrap_or(lines.len()));
    let all = lines
        .iter()
        .enumerate()
        .filter_map(|(index, line)| Some(Row { index, ..line.row()?.clone() }))
        .collect_vec();
    let mut run = (0..all.len())
        .filter(|&at| !is_spacing(&all, at))
        .map(|at| all[at].clone())
        .take(most + 1)
        .collect_vec();
    let width = |line: &&Line| {
        if line.text.trim().is_empty() || line.row().is_some_and(Row::is_empty) { 2 } else { 1 }
    };
    for at in 0..run.len() {
        let next = run.get(at + 1).map_or(lines.len(), |next| next.index);
        run[at].gap = lines[run[at].index + 1..next].iter().map(width).sum();
        // Another way of writing sets grids apart as two empty lines do.
        if let Some([a, b, c, d, e, f]) =
            run.get(at.wrapping_sub(2)..).and_then(<[Row]>::first_chunk)
            && [a, b, c].map(|row| row.style) == [c.style; 3]
            && [d, e, f].map(|row| row.style) == [d.style; 3]
            && c.style != d.style
        {
            run[at].gap += 4;
        }
    }
    let goes_on = run.len() > most || is_cut_off && lines.len() > most;
    run.truncate(most);
    (run, goes_on)
}

/// Whether the row at `at` has nothing in it that the rows around it use for a blank: then
/// `---------` is a rule, and `,,,,,,,,` an empty line.
fn is_spacing(rows: &[Row], at: usize) -> bool {
    let near = |reach: usize| rows[at.saturating_sub(reach)..rows.len().min(at + reach + 1)].iter();
    match rows[at].stroke() {
        Some(stroke) => {
            !near(8).any(|row| row.stroke().is_none() && row.tokens.contains(&Token::Blank(stroke)))
        }
        None => {
            rows[at].is_empty()
                && near(3).filter(|row| !row.is_empty()).map(Row::spells_blanks).all_equal_value()
                    == Ok(true)
        }
    }
}

/// Where the empty header of a Markdown table touches the table before, whose last row it is not.
fn next_header(lines: &[&Line]) -> Option<usize> {
    // A rule that comes sooner may be between bands.
    let at = lines.iter().skip(2).position(|line| line.row().is_none()).filter(|&at| at > 5)? + 2;
    lines.get(at + 1)?.row()?;
    let is_rule = || regex!(r"^ *\|( *:?-+:? *\|){9,} *$").is_match(&lines[at].text);
    (lines[at - 1].row()?.is_empty() && is_rule()).then_some(at - 1)
}
