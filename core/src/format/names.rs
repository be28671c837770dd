//! What the name of a column, a key, a tag or a heading says of the grid under it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    /// A game of the puzzle: its digits so far, or the player's entries alone.
    Game,
    Solution,
    /// Notes, or any other table that has a number for each cell.
    Aside,
    Unknown,
}

const SOLUTION: &[&str] = &["solution", "answer", "solved"];
const ASIDE: &[&str] = &["candidates", "pencil", "notes", "mask", "region"];
const ORIGINAL: &[&str] = &["initial", "original", "start"];
const GAME: &[&str] =
    &["state", "current", "progress", "entries", "user", "player", "saved", "history", "undo"];
const PUZZLE: &[&str] = &["puzzle", "quiz", "question", "problem", "grid", "board"];
/// With one of these, a name is that of some fact about the puzzle.
const ABOUT: &[&str] = &[" ", "id_", "_id", "eid", "size", "name", "number", "count", "type"];
const LEVELS: &[&str] = &[
    "beginner",
    "simple",
    "easy",
    "medium",
    "moderate",
    "normal",
    "intermediate",
    "hard",
    "difficult",
    "expert",
    "master",
    "evil",
    "extreme",
    "fiendish",
    "diabolical",
    "insane",
];

pub fn role(name: &str) -> Role {
    let name = name.to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if has(SOLUTION) && !name.contains("unsolved") {
        Role::Solution
    } else if has(ASIDE) {
        Role::Aside
    } else if has(GAME) && !has(ORIGINAL) && !has(&["statement", "puzzles"]) {
        Role::Game
    } else if has(PUZZLE) && !has(ABOUT) {
        Role::Puzzle
    } else {
        Role::Unknown
    }
}

/// Whether `name` tells one puzzle of a set from the others, as a number, a date or a level does.
pub fn is_label(name: &str) -> bool {
    name.contains(char::is_numeric) || mentions(name, &["day"]) || mentions(name, LEVELS)
}

/// Which of the `names` of a record's parts is that of its id.
pub fn id_among<'a>(mut names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let is_like_id = |name: &str| {
        let name = name.to_ascii_lowercase();
        matches!(name.trim_end_matches('.'), "no" | "nr" | "number" | "#" | "uid" | "puzzleid")
            || name.strip_suffix("id").is_some_and(|rest| rest.ends_with([' ', '_', '-']))
    };
    let exact = names.clone().position(|name| name.eq_ignore_ascii_case("id"));
    exact.or_else(|| names.position(is_like_id))
}

/// Whether `name` has one of these `parts` in it, in either case.
pub fn mentions(name: &str, parts: &[&str]) -> bool {
    let has = |part: &&str| {
        name.as_bytes().windows(part.len()).any(|own| own.eq_ignore_ascii_case(part.as_bytes()))
    };
    parts.iter().any(has)
}
