//! The big grid, whose cells are three lines tall: a digit in the middle, or candidates along the
//! top and the bottom.

use itertools::{Itertools, izip};

use crate::board::Digits;
use crate::format::block::{Block, Detection, Extent, Line};

use crate::format::record::Found;
use crate::format::rows::margins::{self, Placed};
use crate::format::syntax::row::Row;
use crate::format::syntax::token::{self, Token};

/// Room for three candidates with spaces between.
const NARROWEST: usize = 5;

pub fn detect(ahead: &Block) -> Detection {
    let Some(top) = edges(ahead.first()) else { return Ok(None) };
    let (mut lines, mut end) = (Vec::new(), 0);
    while lines.len() < 27
        && let Some((index, line)) = ahead.next_content(end)?
        && if lines.len() % 3 == 1 { middles(line).is_some() } else { edges(line).is_some() }
    {
        lines.push(line);
        end = index + 1;
    }
    // Empty edges may as well be the empty row of a wide table.
    let is_begun = ahead.next_content(end)?.is_none() && top != [Digits::NONE; 9];
    Ok((lines.len() >= 3 || is_begun).then(|| Extent::of(end, lines.len() == 27)))
}

pub fn read(block: &Block) -> Vec<Found> {
    let lines = block.lines.iter().filter(|line| !line.is_filler()).tuples();
    let rows = lines.filter_map(|(top, middle, bottom)| {
        let tokens = izip!(edges(top)?, middles(middle)?, edges(bottom)?).map(cell).collect();
        Some((Row::of_tokens(tokens), top.number))
    });
    let (rows, line) = (rows.collect_vec(), block.first().number);
    let placed = rows.iter().map(|(row, line)| Placed::new(row, *line)).collect_vec();

    vec![Found::grid(line, margins::position(&placed, true))]
}

fn cell((top, middle, bottom): (Digits, Token, Digits)) -> Token {
    match middle {
        Token::Empty => Token::Marks(top | bottom, format!("({})", top | bottom)),
        _ => middle,
    }
}

fn fields(line: &Line) -> Option<[&str; 9]> {
    let (_, inside) = line.text.trim_end().strip_suffix('|')?.split_once('|')?;
    inside
        .split('|')
        .collect_array()
        .filter(|fields| fields.iter().all(|field| field.len() >= NARROWEST))
}

/// Candidates start in the corner, where the digits of a table have a space before them.
fn edges(line: &Line) -> Option<[Digits; 9]> {
    let edge = |field: &str| {
        let digits = field.chars().filter(|&character| character != ' ').map(token::digit);
        digits
            .collect::<Option<Digits>>()
            .filter(|digits| digits.is_empty() || !field.starts_with(' '))
    };
    fields(line)?.into_iter().map_while(edge).collect_array()
}

fn middles(line: &Line) -> Option<[Token; 9]> {
    let fields = fields(line)
        .filter(|fields| fields.iter().all(|field| !field.starts_with(char::is_numeric)));
    Some(fields?.map(Token::of_word))
}
