//! `CELLS:DELETED`: 81 cells, and then the crossed-out candidates, each as digit, row and column.

use itertools::Itertools;

use super::line;
use crate::board::{Candidate, Cell, Digit};
use crate::format::error::Cause;
use crate::format::printable;
use crate::format::record::Parsed;
use crate::search::solve;

pub fn read(text: &str) -> Vec<Parsed> {
    let Some((cells, triples)) = text.trim().split_once(':') else { return Vec::new() };
    let triples = triples.trim_end_matches(':');
    let is_numbers =
        triples.chars().all(|character| character.is_ascii_digit() || character == ' ');
    let count = triples.split(' ').filter(|word| word.len() == 3).count();
    if !is_numbers || count == 0 || cells.contains([' ', ',', ';', '\t']) || !line::is_run(cells) {
        return Vec::new();
    }
    // One number may instead count the solutions, or be a score.
    let is_candidate = || {
        let (position, candidate) = (line::position(cells).ok()?, candidate(triples)?);
        let is_left = position.candidates(candidate.cell).contains(candidate.digit);
        Some(is_left && solve(position.givens()).unique().is_some())
    };
    let is_deleted = count > 1 || cells.contains('+') || is_candidate() == Some(true);
    Vec::from_iter(is_deleted.then(|| position(cells, triples)))
}

pub fn position(cells: &str, triples: &str) -> Parsed {
    let mut position = line::position(cells)?;
    for word in triples.split_whitespace() {
        let odd = || {
            format!(
                "'{}' is not a candidate, which is written as digit, row, column",
                printable(word)
            )
        };
        position.cross_out(candidate(word).ok_or_else(|| Cause::Other(odd()))?.into());
    }
    Ok(position)
}

fn candidate(word: &str) -> Option<Candidate> {
    let [digit, row, column] = word.bytes().map(|byte| byte.wrapping_sub(b'0')).collect_array()?;
    Some(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?))
}
