//! SadMan's `.sdk`: a `[Puzzle]` section, and perhaps a `[State]` with the player's digits too.

use regex::regex;

use super::{grid, line, literal};
use crate::format::companions::with_state;
use crate::format::outcome::Found;
use crate::format::syntax::Ahead;

const MOST_SECTIONS: usize = 8;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    name(ahead).filter(|name| name == "puzzle")?;
    let mut game = Vec::from_iter(section(ahead));
    for _ in 1..MOST_SECTIONS {
        let next = ahead.attempt(|ahead| name(ahead.past_filler()).filter(|name| name != "puzzle"));
        let Some(name) = next else { break };
        game.extend(section(ahead).filter(|_| name == "state"));
    }
    Some(Vec::from_iter(game.into_iter().reduce(with_state)))
}

/// The name in a line like `[Puzzle]`, in lower case.
fn name(ahead: &mut Ahead) -> Option<String> {
    Some(regex!(r"^\[([A-Za-z]+)\]$").captures(ahead.next()?.text.trim())?[1].to_lowercase())
}

/// The one grid or line under a name.
fn section(ahead: &mut Ahead) -> Option<Found> {
    let found = [literal::read, grid::read::<false>, line::read].into_iter().find_map(|read| {
        ahead.is_short = false;
        ahead.attempt(|ahead| read(ahead.past_filler())?.pop())
    });
    ahead.is_short |= found.is_none();
    found
}
