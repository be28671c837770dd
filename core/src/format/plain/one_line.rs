//! The puzzles on one line, among whatever words: runs of cells, library lines, links and codes.

use std::ops::Range;

use itertools::Itertools;

use super::spread::{self, is_delimiter};
use crate::format::block::Context;
use crate::format::error::Cause;
use crate::format::formats::{self, library, puzzle_id};
use crate::format::found::{Found, Kind, within_limit};
use crate::format::limits::MOST_ANSWERS;
use crate::format::record;
use crate::format::syntax::{
    FEWEST_CELLS, FEWEST_GIVENS, Line, is_cell, link, run, split, token, variants,
};

/// Something that was read, and where it stands in its line.
type Placed = (Range<usize>, Found);

/// The puzzles on `line`, without their solutions.
pub fn read(line: &Line, context: &Context) -> Vec<Found> {
    let whole = |parsed| Found::new(Kind::Line, line.number, parsed).in_format(run::NAMES);
    match line.fields() {
        Some(cells) if line.is_fields() => {
            Vec::from_iter(spread::of_row(&split::of_cells(cells)).map(whole))
        }
        _ => read_text(line.number, line.text(), context),
    }
}

pub fn read_text(number: usize, text: &str, context: &Context) -> Vec<Found> {
    let placed = in_words(number, text);
    let mut found = Vec::new();
    let mut end = 0;
    for (place, own) in placed {
        found.extend(in_between(number, &text[end..place.start], context));
        found.push(own);
        end = place.end;
    }
    if !found.is_empty() {
        found.extend(in_between(number, &text[end..], context));
    }
    let mut found = record::without_names(within_limit(found.into_iter()));
    // A stray space may have cut one puzzle in two, and a link may show its own address.
    let is_marked_up = link::is_marked_up(text);
    found.dedup_by(|later, earlier| match (&earlier.parsed, &later.parsed) {
        (Err(Cause::CellCount(first)), Err(Cause::CellCount(second))) => first + second <= 82,
        (earlier, later) => is_marked_up && earlier == later,
    });
    if !found.iter().any(Found::is_puzzle)
        && let Some(rounded) = text.split(is_delimiter).find(|word| run::is_rounded(word))
    {
        return vec![Found::error(number, Cause::Rounded(rounded.into()))];
    }
    if found.is_empty() {
        let parsed = spread::read(text).or_else(|| puzzle_id::read(text));
        found.extend(parsed.map(|it| Found::new(Kind::Line, number, it).in_format(run::NAMES)));
    }
    found
}

/// What is in the long words of `text`, in order.
fn in_words(number: usize, text: &str) -> Vec<Placed> {
    let is_sentence = text.split_whitespace().nth(2).is_some();
    let mut placed = Vec::new();
    let mut start = 0;
    while start < text.len() && placed.len() <= MOST_ANSWERS {
        let length = link::word_length(&text[start..]);
        let end = start + length;
        if length < link::SHORTEST {
            start = text.ceil_char_boundary(start + length.max(1));
        } else if let Some((length, found)) = library::at_start(number, &text[start..], length) {
            placed.push((start..start + length, found));
            start += length;
        } else if let Some(found) = formats::read_code(number, &link::decoded(&text[start..end])) {
            placed.push((start..end, found));
            start = end;
        } else {
            let runs = runs(text, start..end, is_sentence).take(MOST_ANSWERS + 1);
            let word = &text[start..end];
            placed.extend(runs.map(|(place, cells)| (place, read_run(number, cells, word))));
            start = end;
        }
    }
    // Three runs of about 27 cells are one puzzle.
    let is_third = |(place, _): &Placed| place.len().abs_diff(27) < 2;
    if placed.len() == 3 && placed.iter().all(is_third) { Vec::new() } else { placed }
}

/// The runs of cells in the `word` of `text`, each with the place of the part that holds it.
fn runs(
    text: &str,
    word: Range<usize>,
    is_in_sentence: bool,
) -> impl Iterator<Item = (Range<usize>, &str)> {
    let is_link = ["://", "www."].iter().any(|sign| text[word.clone()].contains(sign));
    let mut start = word.start;
    let parts = text[word].split(move |c| is_delimiter(c) || is_link && c == '?');
    parts.filter_map(move |part| {
        let place = start..start + part.len();
        start = place.end + 1;
        if part.len() < run::SHORTEST_PART {
            return None;
        }
        let in_link = if is_link { in_link(part) } else { None };
        let cells = in_link.unwrap_or_else(|| unpunctuated(part, is_in_sentence));
        (run::is_run(cells) || run::is_part(cells)).then_some((place, cells))
    })
}

/// Reads `cells`, which stand in `word`. A site may have a page for each variant.
fn read_run(number: usize, cells: &str, word: &str) -> Found {
    let found = run::found(number, cells);
    let Some((_, address)) = word.split_once("://").filter(|_| word.len() < 1000) else {
        return found;
    };
    let page = address.split(['/', '?', '&']).find(|part| variants::names_a_variant(part));
    let parsed = found.parsed.clone().and_then(|it| variants::unless_classic(it, page));
    Found { parsed, ..found }
}

/// The puzzles that are written in some other way in `text`, which stands beside a run or a code.
fn in_between(number: usize, text: &str, context: &Context) -> Vec<Found> {
    // Without a blank it is a solution at most.
    let may_be_puzzle = text.len() >= run::NEARLY_WHOLE
        && text.matches(char::is_numeric).count() >= FEWEST_GIVENS
        && text.contains(['0', '.', '_', '-']);
    if !may_be_puzzle {
        return Vec::new();
    }
    let text = text.trim_matches([' ', '\t', ',', ';', ':', '|']);
    let is_meant = |found: &Found| match found.parsed {
        Ok(_) => true,
        Err(Cause::CellCount(count)) => count.abs_diff(81) < 12,
        Err(_) => !matches!(found.kind, Kind::Grid | Kind::Doubtful),
    };
    let found = context.read_text(number, text).into_iter().filter(is_meant);
    found.map(|found| Found { kind: Kind::Line, ..found }).collect_vec()
}

/// `word` without the stop of a sentence or the stars of Markdown, where they cannot be blanks.
fn unpunctuated(word: &str, is_in_sentence: bool) -> &str {
    let is_full = |rest: &str| rest.chars().all(|character| token::digit(character).is_some());
    let is_ended = |rest: &&str| run::length(rest) >= 81 || is_in_sentence && !is_full(rest);
    let has_other_blanks = |rest: &&str| !rest.contains(&word[rest.len()..]);
    let cells = word.strip_suffix(['.', '?', '!']).filter(is_ended).filter(has_other_blanks);
    let cells = cells.unwrap_or(word);
    let inside = |mark| cells.strip_prefix(mark)?.strip_suffix(mark);
    let mut insides = ["**", "__", "*", "_", "***"].into_iter().filter_map(inside);
    insides.find(|inside| run::length(inside) == 81).unwrap_or(cells)
}

/// The cells in a part of a link, without a name or an extension that touches them. They have one
/// kind of blank, so that the dot of `.html` cannot make up for a missing zero.
fn in_link(part: &str) -> Option<&str> {
    let pieces = |blank| part.split(move |c| !matches!(c, '1'..='9') && c != blank);
    let cells = "0.-_".chars().flat_map(pieces).find(|piece| piece.len() == 81);
    cells.filter(|_| part.len() >= FEWEST_CELLS && !part.chars().all(is_cell))
}
