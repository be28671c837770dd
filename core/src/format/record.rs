//! Which of the grids in a record is its puzzle.

use itertools::Itertools;

use super::error::Cause;
use super::found::{Found, Kind, continues};
use super::names::{self, Role};
use crate::board::Position;
use crate::printable::printable;

/// A grid that breaks the rules so often is a table of something else, and no puzzle with a slip.
const MANY_CLASHES: usize = 4;

/// A part of a record that has grids in it.
pub struct Member<'a> {
    pub name: &'a str,
    pub found: Vec<Found>,
    /// It is not itself a grid, but a list of puzzles or a record of its own.
    pub is_nested: bool,
}

/// A member that holds just one grid, and its place among the members.
struct Single<'a> {
    index: usize,
    name: &'a str,
    role: Role,
    found: Found,
    is_nested: bool,
}

/// A member that holds several grids.
struct List {
    index: usize,
    role: Role,
    all: Vec<Found>,
}

/// A puzzle or an error, and the place of the member that has it.
type Answer = (usize, Found);

/// The answers for a record whose parts have names, and which member has the first.
pub fn with_names(members: Vec<Member>) -> Option<(usize, Vec<Found>)> {
    let (mut singles, mut lists) = sorted(members);
    let is_main = |role| matches!(role, Role::Puzzle | Role::Unknown);
    let has_puzzles = |list: &List| is_main(list.role) && list.all.iter().any(Found::is_puzzle);
    let has_puzzle = singles.iter().any(|single| is_main(single.role) && single.found.is_puzzle());
    // Beside a puzzle, notes and lists of solutions do not count.
    if has_puzzle || lists.iter().any(has_puzzles) {
        lists.retain(has_puzzles);
        singles.retain(|single| single.role != Role::Aside);
    }

    let mut answers = if singles.iter().any(|single| single.found.is_puzzle()) {
        puzzles_among(singles)
    } else {
        Vec::from_iter(stand_in(singles).filter(|_| lists.is_empty()))
    };
    if let [(_, only)] = &answers[..] {
        lists.retain(|list| !is_history_of(only, list));
    }
    for List { index, all, .. } in lists {
        answers.extend(all.into_iter().map(|found| (index, found)));
    }
    if !answers.is_sorted_by_key(|(index, _)| *index) {
        answers.sort_by_key(|(index, _)| *index);
    }
    let first_member = answers.first()?.0;
    Some((first_member, answers.into_iter().map(|(_, found)| found).collect()))
}

/// The `members` that have one grid, and those that have several.
fn sorted(members: Vec<Member<'_>>) -> (Vec<Single<'_>>, Vec<List>) {
    let mut singles = Vec::new();
    let mut lists = Vec::new();
    for (index, Member { name, mut found, is_nested }) in members.into_iter().enumerate() {
        if found.is_empty() {
            continue;
        }
        let role = names::role(name);
        found.iter_mut().for_each(|found| call(found, role));
        if found.len() == 1 {
            singles.push(Single { index, name, role, found: found.remove(0), is_nested });
        } else {
            lists.push(List { index, role, all: found });
        }
    }
    (singles, lists)
}

/// Whether each grid of `list` is `puzzle` with more digits, as in the history of its game.
fn is_history_of(puzzle: &Found, list: &List) -> bool {
    let Ok(puzzle) = &puzzle.parsed else { return false };
    list.all.iter().all(|later| later.digits().is_some_and(|it| continues(puzzle.givens(), it)))
}

/// Notes in `found` what its name has called it.
fn call(found: &mut Found, role: Role) {
    match role {
        Role::Solution => found.kind = Kind::Solution,
        // A full grid may still be the finished board that stands beside its puzzle.
        Role::Puzzle if found.is_puzzle() => found.kind = Kind::Puzzle,
        _ => {}
    }
}

/// The puzzles among `grids`, or the error that lists them if their names do not tell.
fn puzzles_among(mut grids: Vec<Single>) -> Vec<Answer> {
    let is_finished_game = |single: &Single| single.role == Role::Game && single.found.is_full();
    grids.retain(|single| single.found.is_puzzle() || is_finished_game(single));
    if grids.len() > 1 && grids.iter().any(|single| single.role == Role::Puzzle) {
        grids.retain(|single| single.role != Role::Unknown || !is_other_table(single));
    }
    if !is_set_of_puzzles(&grids) {
        grids = with_games_joined(grids);
        if grids.len() > 1 && !grids.iter().all(is_named_as_puzzle) {
            let names = printable(&grids.iter().map(|single| single.name).join(", "));
            let error = Found::error(grids[0].found.line, Cause::SeveralGrids(names));
            return vec![(grids[0].index, error)];
        }
    }
    grids.into_iter().map(|single| (single.index, single.found)).collect()
}

/// As in `{"easy": ..., "hard": ...}`, or in XML that repeats one name.
fn is_set_of_puzzles(grids: &[Single]) -> bool {
    let names = || grids.iter().map(|single| single.name);
    names().all_equal() || names().all(names::is_label)
}

/// As `puzzle_a` and `day 7` are, and `left` is not.
fn is_named_as_puzzle(single: &Single) -> bool {
    single.is_nested || single.role == Role::Puzzle || names::is_label(single.name)
}

/// The grid that best stands for the puzzle of a record that has none. What is called the puzzle
/// comes first, then an error, and a solution last.
fn stand_in(singles: Vec<Single>) -> Option<Answer> {
    let rank = |single: &Single| {
        (single.role == Role::Solution, single.role != Role::Puzzle, single.found.parsed.is_ok())
    };
    let mut best = singles.into_iter().min_by_key(rank)?;
    if best.role == Role::Puzzle && best.found.kind != Kind::Solution && best.found.parsed.is_ok() {
        best.found.kind = Kind::Puzzle;
    }
    Some((best.index, best.found))
}

fn is_other_table(single: &Single) -> bool {
    match single.found.digits() {
        Some(grid) => !single.is_nested && grid.clashes().len() >= MANY_CLASHES,
        None => single.found.kind == Kind::Grid,
    }
}

/// `grids` with each game made part of its puzzle, which is the grid with the fewest digits.
fn with_games_joined(mut grids: Vec<Single>) -> Vec<Single> {
    let age = |single: &Single| {
        (single.role == Role::Game, single.found.digits().map(|grid| grid.filled().len()))
    };
    let Some(first) = grids.iter().position_min_by_key(|single| age(single)) else { return grids };
    let mut puzzle = grids.remove(first);
    let givens = puzzle.found.digits().copied();
    let is_game = |single: &mut Single| {
        let later = givens.zip(single.found.digits());
        single.role == Role::Game || later.is_some_and(|(givens, later)| continues(&givens, later))
    };
    for game in grids.extract_if(.., is_game) {
        puzzle.found = with_state(puzzle.found, game.found);
    }
    grids.insert(grids.partition_point(|other| other.index < puzzle.index), puzzle);
    grids
}

/// `puzzle` with the other digits of `state` as its entries, and with its crossings-out and notes.
pub fn with_state(puzzle: Found, state: Found) -> Found {
    let Ok(position) = puzzle.parsed else { return puzzle };
    let Ok(later) = state.parsed else { return Found { kind: Kind::Puzzle, ..state } };
    match position.with_entries(later.grid()) {
        Ok(mut game) => {
            game.cross_out(*later.crossed_out());
            Found { parsed: Ok(game.with_pencil_work_of(&later)), ..puzzle }
        }
        Err(cause) => Found::error(state.line, cause),
    }
}

/// The answers for the grids that share a line or a tuple, and have no names. Each is a puzzle,
/// but for solutions, masks and the same puzzle in another state.
pub fn without_names(mut found: Vec<Found>) -> Vec<Found> {
    if !found.iter().any(Found::is_puzzle) {
        let rank = |found: &Found| (found.kind == Kind::Solution, found.parsed.is_ok());
        return Vec::from_iter(found.into_iter().min_by_key(rank));
    }
    found.retain(Found::is_puzzle);
    found.into_iter().coalesce(one_game).collect()
}

/// One of two neighbours, if they are the same puzzle in two states. An exact repeat is not: a list
/// may well have a puzzle twice.
#[expect(clippy::result_large_err, reason = "`coalesce` asks for both back")]
fn one_game(earlier: Found, later: Found) -> Result<Found, (Found, Found)> {
    let (Ok(first), Ok(second)) = (&earlier.parsed, &later.parsed) else {
        return Err((earlier, later));
    };
    let is_bare = |position: &Position| *position == (*position.grid()).into();
    if is_bare(first) && !is_bare(second) && first.givens() == second.givens() {
        // A game says more than its plain cells do.
        Ok(Found { parsed: later.parsed, ..earlier })
    } else if first != second && is_bare(second) && continues(first.givens(), second.grid()) {
        Ok(earlier)
    } else {
        Err((earlier, later))
    }
}

/// The error for a record that has these `names`, and none that is `wanted`.
pub fn no_such_field<'a>(wanted: &str, mut names: impl Iterator<Item = &'a str>) -> Cause {
    Cause::NoSuchField { wanted: printable(wanted), names: printable(&names.join(", ")) }
}
