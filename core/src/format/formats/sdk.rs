//! SadMan's `.sdk`: a `[Puzzle]` section, and perhaps the player's `[State]` and `[PencilMarks]`.

use itertools::Itertools;

use super::{grid, line, literal};
use crate::board::{Candidates, Digits};
use crate::format::companions::with_state;
use crate::format::outcome::{Cause, Found};
use crate::format::syntax::layers::layer;
use crate::format::syntax::{Ahead, Line, token};

const MOST_SECTIONS: usize = 8;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    name(ahead).filter(|name| name == "puzzle")?;
    let mut games = section(ahead);
    for _ in 1..MOST_SECTIONS {
        let next = ahead.attempt(|ahead| name(ahead.past_filler()).filter(|name| name != "puzzle"));
        let Some(name) = next else { break };
        if name == "pencilmarks" {
            let marks = pencil_marks(ahead);
            if let Some(game) = games.last_mut() {
                game.parsed = game
                    .parsed
                    .clone()
                    .and_then(|game| Ok(game.with_marks(marks?, Candidates::NONE)));
            }
            continue;
        }
        let states = section(ahead).into_iter().filter(|_| name == "state");
        let last = games.pop().into_iter().chain(states).reduce(with_state);
        games.extend(last);
    }
    Some(games)
}

/// The name in a line like `[Puzzle]`, in lower case.
fn name(ahead: &mut Ahead) -> Option<String> {
    let name = ahead.next()?.text.trim().strip_prefix('[')?.strip_suffix(']')?;
    (!name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic())).then(|| name.to_lowercase())
}

/// Nine lines, each of nine groups of digits with commas between.
fn pencil_marks(ahead: &mut Ahead) -> Result<Candidates, Cause> {
    let row = |line: &Line| {
        let group = |digits: &str| digits.trim().chars().map(token::digit).collect();
        let groups: Vec<Digits> = line.text.split(',').map(group).collect::<Option<_>>()?;
        (groups.len() > 1).then_some(groups)
    };
    let next = |ahead: &mut Ahead| row(ahead.take(3).find(|line| !line.text.trim().is_empty())?);
    let rows = (0..9).map_while(|_| ahead.attempt(next)).collect_vec();
    ahead.is_short = rows.len() < 9;
    // A comma may close each line.
    let is_whole = |row: &Vec<Digits>| matches!(row.get(9..), Some([] | [Digits::NONE]));
    if !rows.iter().all(is_whole) {
        return Err(Cause::Damaged("[PencilMarks] section"));
    } else if (1..9).contains(&rows.len()) {
        return Err(Cause::RowCount(rows.len()));
    }
    Ok(layer(rows.iter().flat_map(|row| &row[..9]).copied()))
}

/// What is in the first block under a name.
fn section(ahead: &mut Ahead) -> Vec<Found> {
    let found = [literal::read, grid::read::<false>, line::read].into_iter().find_map(|read| {
        ahead.is_short = false;
        ahead.attempt(|ahead| read(ahead.past_filler()).filter(|found| !found.is_empty()))
    });
    ahead.is_short |= found.is_none();
    found.unwrap_or_default()
}
