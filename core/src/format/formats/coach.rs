//! sudoku.coach's `SCv7_32_`: JSON, in zlib, in base 32.

use data_encoding::BASE32HEX_NOPAD;
use itertools::Itertools;
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush};
use serde::Deserialize;
use serde_json::Value;

use crate::board::{Digit, Digits};
use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::limits::LARGEST_LINK;
use crate::format::syntax::layers::{digits_of, layer};
use crate::format::syntax::{Document, Token, link, token, variants};

const NAME: &str = "sudoku.coach code";
const DAMAGED: Cause = Cause::Damaged(NAME);
/// So many bytes make a group of eight characters in base 32.
const GROUP: usize = 5;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Game {
    grid_size: Option<usize>,
    given_digits: Option<String>,
    user_digits: Option<String>,
    user_cell_candidates: Option<String>,
    user_box_candidates: Option<String>,
    given_constraints: Option<Vec<Value>>,
    regions: Option<Value>,
}

pub fn read(word: &str) -> Option<Parsed> {
    let code = link::code(link::after(word, "SCv7_32_")?);
    Some(unpack(code).and_then(position))
}

fn unpack(code: &str) -> Result<Game, Cause> {
    // Spare bits are dropped, where the standard would refuse some. Filling the last group gives
    // a few bytes after the end of the stream.
    let filled =
        code.to_ascii_uppercase() + &"0".repeat(code.len().next_multiple_of(8) - code.len());
    let bytes = BASE32HEX_NOPAD.decode(filled.as_bytes()).map_err(|_| DAMAGED)?;
    let mut json = vec![0; LARGEST_LINK + 1];
    let mut zlib = InflateState::new_boxed(DataFormat::Zlib);
    let unpacked = inflate(&mut zlib, &bytes, &mut json, MZFlush::Finish);
    json.truncate(unpacked.bytes_written);
    if json.len() > LARGEST_LINK {
        return Err(link::TOO_LARGE);
    } else if unpacked.status.is_err() || bytes.len() - unpacked.bytes_consumed > GROUP {
        return Err(DAMAGED);
    }
    let game = Document::of_link(&String::from_utf8_lossy(&json), NAME)?;
    serde_json::from_value(game.to_serde()).map_err(|_| DAMAGED)
}

fn position(game: Game) -> Parsed {
    if let Some(size) = game.grid_size.filter(|&size| size != 9) {
        return Err(Cause::Size(size));
    }
    let rules = game.given_constraints.iter().flatten().map(|rule| match rule["type"].as_str() {
        Some("cage") => "killer cage",
        name => name.unwrap_or("unnamed"),
    });
    variants::expect_none(rules)?;
    variants::expect_boxes(&regions(&game.regions.unwrap_or_default()))?;

    let cells = digits(game.given_digits)?.into_iter().zip(digits(game.user_digits)?);
    let cell = |(given, entry): (Option<_>, Option<_>)| {
        given.map(Token::Given).or(entry.map(Token::Entry)).unwrap_or(Token::Empty)
    };
    let centre = marks(game.user_cell_candidates)?;
    let corner = marks(game.user_box_candidates)?;
    Ok(token::whole(&cells.map(cell).collect_vec())?.with_marks(layer(centre), layer(corner)))
}

fn digits(layer: Option<String>) -> Result<[Option<Digit>; 81], Cause> {
    let Some(layer) = layer.filter(|layer| !layer.is_empty()) else { return Ok([None; 81]) };
    let cell = |character| token::is_cell(character).then(|| token::digit(character));
    layer.chars().map_while(cell).collect_array().ok_or(DAMAGED)
}

/// Here bit 1 is the candidate 1.
fn marks(layer: Option<String>) -> Result<[Digits; 81], Cause> {
    let Some(layer) = layer.filter(|layer| !layer.is_empty()) else {
        return Ok([Digits::NONE; 81]);
    };
    let cell = |mask: &str| Some(digits_of(mask.parse::<u64>().ok()? >> 1));
    layer.split('-').map_while(cell).collect_array().ok_or(DAMAGED)
}

/// The cells of each region, from a list of them or from each cell's region. What is neither
/// gives an empty region, which is no box.
fn regions(list: &Value) -> Vec<Vec<usize>> {
    let list = list.as_array().map_or(&[][..], Vec::as_slice);
    let index = |cell: &Value| match (cell.as_u64(), cell[0].as_u64().zip(cell[1].as_u64())) {
        (index, None) => Some(index? as usize),
        (_, Some((row, column))) => Some((row % 9 * 9 + column % 9) as usize),
    };
    let cells =
        |region: &Value| region.as_array().into_iter().flatten().filter_map(index).collect();
    match list.len() {
        81 => variants::labelled_regions(list),
        _ => list.iter().map(cells).collect(),
    }
}
