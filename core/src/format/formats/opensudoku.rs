//! OpenSudoku's XML: a `game` tag for each puzzle, whose `data` is 81 digits or a game in progress.

use itertools::Itertools;

use super::line;
use crate::board::{Candidates, Digit, Digits, Position};
use crate::format::companions::is_puzzle;
use crate::format::html::{attribute, unescaped};
use crate::format::outcome::{Cause, Found, Parsed};
use crate::format::syntax::layers::{digits_of, layer};
use crate::format::syntax::{Ahead, Token, token};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku game");
/// In bytes, what a tag may run on for past its first line.
const LONGEST_TAG: usize = 1 << 17;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead.next().filter(|line| line.text.split('<').skip(1).any(is_game))?;
    let (mut lines, mut size) = (vec![first], 0);
    ahead.is_short = is_in_tag(&first.text, false);
    while ahead.is_short
        && size < LONGEST_TAG
        && let Some(line) = ahead
            .attempt(|ahead| ahead.next().filter(|line| !line.text.trim_start().starts_with('<')))
    {
        (size, ahead.is_short) = (size + line.text.len() + 16, is_in_tag(&line.text, true));
        lines.push(line);
    }
    let (mut found, mut index) = (Vec::new(), 0);
    // Each tag is read by itself, so that a broken one does not take the rest with it.
    for piece in lines.iter().map(|line| &line.text).join("\n").split('<') {
        let number = lines[index].number;
        let elsewhere = || (ahead.read_inner)(&piece.replace(['\n', '>'], " "), number);
        match piece.split_once('>').map(|(tag, _)| (game(tag), tag.ends_with('/'))) {
            _ if !is_game(piece) => {
                let is_puzzle = |found: &Found| found.digits().is_some_and(is_puzzle);
                found.extend(elsewhere().into_iter().filter(is_puzzle));
            }
            Some((Some(parsed), _)) => found.push(Found::line(number, parsed)),
            Some((None, is_empty)) => {
                let missing = is_empty.then(|| Found::line(number, Err(Cause::MissingPuzzle)));
                found.extend(elsewhere().pop().or(missing));
            }
            None => found.push(Found::line(number, Err(Cause::BreaksOff(0)))),
        }
        index += piece.matches('\n').count();
    }
    Some(found)
}

fn is_in_tag(line: &str, was_in_tag: bool) -> bool {
    line.rfind(['<', '>']).map_or(was_in_tag, |at| line[at..].starts_with('<'))
}

fn is_game(tag: &str) -> bool {
    tag.strip_prefix("game")
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

fn game(tag: &str) -> Option<Parsed> {
    let data = unescaped(attribute(tag, "cells_data").or(attribute(tag, "data"))?);
    Some(match data.strip_prefix("version:").map(str::trim_start) {
        Some(game) => in_progress(game).ok_or(DAMAGED),
        None => line::position(data.trim()),
    })
}

/// The version, and then for each cell its value, its marks and whether it is editable. Version 4
/// adds second marks after the first, and version 5 a colour after those.
fn in_progress(game: &str) -> Option<Position> {
    let (version, cells) = game.split_once(char::is_whitespace)?;
    let width = match version {
        "4" => 4,
        "5" => 5,
        _ => 3,
    };
    let marks = |note: &str| match (version, note) {
        (_, "-") => Some(Digits::NONE),
        ("1", _) => note.chars().filter(|&character| character != ',').map(token::digit).collect(),
        _ => note.parse().ok().filter(|&mask| mask < 1 << 9).map(digits_of),
    };
    let digit = |cell: &[&str]| match (cell[0].parse().ok()?, cell[width - 1]) {
        (0, _) => Some(Token::Empty),
        (value, "0") => Digit::new(value).map(Token::Given),
        (value, "1") => Digit::new(value).map(Token::Entry),
        _ => None,
    };
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect_vec();
    let cells = (fields.len() == width * 81).then(|| fields.chunks(width))?;
    let layer_at = |at: usize| {
        Some(layer(cells.clone().map(|cell| marks(cell[at])).collect::<Option<Vec<_>>>()?))
    };
    let (first, second) = (layer_at(1)?, if width > 3 { layer_at(2)? } else { Candidates::NONE });
    let position = token::whole(&cells.map(digit).collect::<Option<Vec<_>>>()?).ok()?;
    Some(position.with_marks(first, second))
}
