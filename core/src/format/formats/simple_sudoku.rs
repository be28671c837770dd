//! Simple Sudoku: the givens in a frame, and then the game. In an `.ss` file that is a record for
//! each move; on the clipboard it is the grid as it stands, and its pencil marks. HoDoKu
//! copies the same three grids in frames of its own.

use itertools::Itertools;

use super::grid;
use crate::board::{Candidate, Candidates, Cell, Digit, Position};
use crate::format::companions::{continues, with_state};
use crate::format::outcome::{Cause, Found};
use crate::format::syntax::{Ahead, Line, Token};

/// A whole game has fewer, even with many moves taken back.
const MOST_RECORDS: usize = 5000;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    ahead.lines.first().filter(|line| line.text.contains(['|', '!']))?;
    let mut game = one_grid(ahead)?;
    let after_givens = ahead.lines.len();
    let frame = ahead.clone().take(2).find(|line| !line.text.trim().is_empty());
    let has_marks = game.parsed.as_ref().is_ok_and(|game| !game.notes().is_empty());
    if !has_marks
        && frame
            .is_some_and(|frame| matches!(frame.text.trim_start().get(..3), Some("*--" | "'--")))
        && !is_clipboard(ahead.clone())
    {
        game = with_later_grids(game, ahead);
    }
    // `Innd` enters the digit d in cell nn, and `Ennddd` crosses out the candidate ddd there.
    let is_record = |line: &&Line| {
        line.text.contains(['I', 'E'])
            && regex!("^(I[0-9]{3}|E[0-9]{5})$").is_match(line.text.trim())
    };
    for _ in 0..MOST_RECORDS {
        let Some(line) = ahead.attempt(|ahead| ahead.past_filler().next().filter(is_record)) else {
            break;
        };
        game = with_record(game, line);
    }
    ahead.is_short = false;
    (ahead.lines.len() < after_givens).then(|| vec![game])
}

fn one_grid(ahead: &mut Ahead) -> Option<Found> {
    grid::read::<false>(ahead)?.into_iter().exactly_one().ok()
}

/// Whether the three grids ahead are a whole clipboard, of which the grid before them is no part.
fn is_clipboard(mut ahead: Ahead) -> bool {
    let mut next = || one_grid(ahead.past_filler())?.parsed.ok();
    let (Some(givens), Some(state)) = (next(), next()) else { return false };
    let are_bare = givens.notes().is_empty()
        && state.notes().is_empty()
        && givens.grid().missing_from(state.grid()).is_empty();
    are_bare
        && next().is_some_and(|marks| {
            !marks.notes().is_empty() && state.grid().missing_from(marks.grid()).is_empty()
        })
}

fn with_later_grids(mut game: Found, ahead: &mut Ahead) -> Found {
    let mut rest = ahead.clone();
    for is_last in [false, true] {
        let first_row = rest.past_filler().lines;
        let Some(mut later) = rest.attempt(one_grid) else { break };
        let lines = &first_row[..first_row.len() - rest.lines.len()];
        if let (Ok(state), Ok(marks), true) = (&game.parsed, &mut later.parsed, is_last)
            && !marks.notes().is_empty()
        {
            *marks = with_last_candidates(marks, state);
        }
        let Some((earlier, grid)) = game.digits().zip(later.digits()) else { break };
        let mut rows = lines.iter().filter_map(Line::row);
        let (is_same, is_marks) = (earlier == grid, rows.any(|row| row.count(Token::is_marks) > 0));
        // The same grid again is part of the game only if pencil marks follow.
        if is_marks && (is_same || continues(earlier, grid))
            || continues(earlier, grid) && !grid.is_full()
        {
            (game, *ahead) = (with_state(game, later), rest.clone());
        } else if !is_same {
            break;
        }
        if is_marks {
            break;
        }
    }
    game
}

/// `marks` in which a lone digit that `state` lacks is a last candidate, and has not been placed.
fn with_last_candidates(marks: &Position, state: &Position) -> Position {
    let lone = marks.grid().without(state.grid().filled());
    let open = Position::new(marks.grid().without(lone.filled()));
    open.with_marks(*marks.notes() | lone.placed().collect(), Candidates::NONE)
}

fn with_record(mut game: Found, line: &Line) -> Found {
    let (text, Ok(position)) = (line.text.trim(), &mut game.parsed) else { return game };
    let cell = text[1..3].parse().ok().and_then(|index| Cell::all().nth(index));
    match (&text[..1], cell, text[3..].parse().ok().map(Digit::new)) {
        ("I", Some(cell), Some(digit)) => position.set_entry(cell, digit),
        ("E", Some(cell), Some(Some(digit))) => {
            position.cross_out(Candidate::new(cell, digit).into())
        }
        _ => {
            let cause = Cause::Other(format!("the record '{text}' names no cell and digit"));
            return Found::line(line.number, Err(cause));
        }
    }
    game
}
