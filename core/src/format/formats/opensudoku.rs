//! OpenSudoku's XML: a `game` tag for each puzzle, whose `data` is 81 digits or a game in progress.

use itertools::Itertools;

use crate::board::{Candidates, Digit, Digits, Position};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::syntax::layers::{digits_of, layer};
use crate::format::syntax::{Token, Value, run, token};

pub fn read(tag: &Value) -> Option<Parsed> {
    let data = tag.member("cells_data").or(tag.member("data")).filter(|_| &*tag.key == "game")?;
    let data = Some(data).filter(|data| data.is_scalar())?.text.trim();
    Some(match data.strip_prefix("version:") {
        Some(game) => in_progress(game.trim_start()).ok_or(Cause::Damaged("OpenSudoku game")),
        None if data.is_empty() => Err(Cause::MissingPuzzle),
        None => run::position(data),
    })
}

/// The version, and then for each cell its value, its marks and whether it is editable. Version
/// 4 has the corner marks and then the centre marks. Version 5 has them the other way round, and
/// adds a colour.
fn in_progress(game: &str) -> Option<Position> {
    let (version, cells) = game.split_once(char::is_whitespace)?;
    let width = match version {
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect_vec();
    if fields.len() != width * 81 {
        return None;
    }
    let cells = fields.chunks(width);
    let tokens: Option<Vec<_>> =
        cells.clone().map(|cell| digit(cell[0], cell[width - 1])).collect();
    let position = token::whole(&tokens?).ok()?;
    let layer_at = |at: usize| {
        let marks: Option<Vec<_>> = cells.clone().map(|cell| marks(version, cell[at])).collect();
        marks.map(layer)
    };
    Some(match width {
        3 => position.with_marks(layer_at(1)?, Candidates::NONE),
        4 => position.with_marks(layer_at(2)?, layer_at(1)?),
        _ => position.with_marks(layer_at(1)?, layer_at(2)?),
    })
}

fn digit(value: &str, is_editable: &str) -> Option<Token> {
    match (value.parse().ok()?, is_editable) {
        (0, _) => Some(Token::Empty),
        (value, "0") => Digit::new(value).map(Token::Given),
        (value, "1") => Digit::new(value).map(Token::Entry),
        _ => None,
    }
}

fn marks(version: &str, field: &str) -> Option<Digits> {
    match (version, field) {
        (_, "-") => Some(Digits::NONE),
        ("1", _) => field.chars().filter(|&character| character != ',').map(token::digit).collect(),
        _ => field.parse().ok().filter(|&mask| mask < 1 << 9).map(digits_of),
    }
}
