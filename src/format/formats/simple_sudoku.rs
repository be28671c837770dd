//! Simple Sudoku: the givens in a frame, and then the game. In an `.ss` file that is a record for
//! each move; on the clipboard it is the grid as it stands, and its pencil marks.

use super::grid;
use crate::board::{Candidate, Cell, Digit};
use crate::format::block::{Block, Detection, Extent, Line, Wait};
use crate::format::companions::{continues, with_state};
use crate::format::error::Cause;
use crate::format::record::{Found, Kind, Outcome, Record};
use crate::format::syntax::token::Token;

/// A whole game has fewer, even with many moves taken back.
const MOST_RECORDS: usize = 5000;

pub fn detect(ahead: &Block) -> Detection {
    if !ahead.first().text.contains(['|', '!']) {
        return Ok(None);
    }
    Ok(game(ahead)?.map(|(lines, _)| Extent::of(lines, true)))
}

pub fn read(block: &Block) -> Vec<Found> {
    let outcome = game(block).ok().flatten().map(|(_, outcome)| outcome);
    Vec::from_iter(outcome.map(|outcome| Found { outcome, kind: Kind::Grid }))
}

/// The lines of the game and what it comes to, if anything follows the givens.
fn game(ahead: &Block) -> Result<Option<(usize, Outcome)>, Wait> {
    let Some((after_givens, mut game)) = grid_at(ahead, 0)? else { return Ok(None) };
    let (mut start, mut end) = (after_givens, after_givens);
    let is_frame = |line: &Line| line.text.trim_start().starts_with("*--");
    let has_marks =
        |line: &Line| line.shape().row().is_some_and(|row| row.count(Token::is_marks) > 0);
    let next = ahead.next_content(end)?.map_or(0, |(index, _)| index);
    let more_grids = if ahead.lines[..next].iter().any(is_frame) { 2 } else { 0 };
    for _ in 0..more_grids {
        let (Ok(earlier), Some((after, Ok(later)))) = (&game, grid_at(ahead, start)?) else {
            break;
        };
        let (earlier, later_grid) = (earlier.position.grid(), later.position.grid());
        let (is_same, is_marks) =
            (earlier == later_grid, ahead.lines[start..after].iter().any(has_marks));
        // The same grid again is part of the game only if pencil marks follow.
        if is_same && is_marks || continues(earlier, later_grid) && !later_grid.is_full() {
            (game, end) = (with_state(game, Ok(later)), after);
        } else if !is_same {
            break;
        }
        if is_marks {
            break;
        }
        start = after;
    }
    while end < MOST_RECORDS
        && let Some((index, line)) = ahead.next_content(end)?.filter(|(_, line)| is_record(line))
    {
        (game, end) = (game.and_then(|game| with_record(game, line)), index + 1);
    }
    Ok((end > after_givens).then_some((end, game)))
}

/// The grid that comes next from `index` on, and the index after it.
fn grid_at(ahead: &Block, index: usize) -> Result<Option<(usize, Outcome)>, Wait> {
    let Some((start, _)) = ahead.next_content(index)? else { return Ok(None) };
    let Some(extent) = grid::detect(&ahead.from(start))? else { return Ok(None) };
    let found = grid::read(&ahead.from(start).cut_at(extent.lines)).pop();
    Ok(found.map(|found| (start + extent.lines, found.outcome)))
}

/// `Innd` enters the digit d in cell nn, and `Ennddd` crosses out the candidate ddd there.
fn is_record(line: &Line) -> bool {
    let text = line.text.trim();
    matches!(text.as_bytes(), [b'I', _, _, _] | [b'E', _, _, _, _, _])
        && text[1..].bytes().all(|byte| byte.is_ascii_digit())
}

fn with_record(mut game: Record, line: &Line) -> Outcome {
    let text = line.text.trim();
    let cell = text[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
    match (&text[..1], cell, text[3..].parse().ok().map(Digit::new)) {
        ("I", Some(cell), Some(digit)) => game.position.set_entry(cell, digit),
        ("E", Some(cell), Some(Some(digit))) => {
            game.position.cross_out(Candidate::new(cell, digit).into())
        }
        _ => {
            return Err(Cause::Other(format!("the record '{text}' names no cell and digit"))
                .at(line.number));
        }
    }
    Ok(game)
}
