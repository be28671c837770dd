//! Cuts a line into cells: at commas or tabs, at bars, at spaces, or at every character.

use itertools::Itertools;

use super::row::Row;
use super::token::{Token, is_cell, unquoted};

/// In bytes. A longer line is not cut into cells, which keeps memory small.
pub(super) const LONGEST_ROW: usize = 4096;

/// So many words on a line are a cell each. Fewer are groups of cells, as in `94. .2. 7..`.
const FEWEST_WORDS: usize = 7;

/// The tokens of `line`, whether or not they make a row.
pub(super) fn row(line: &str) -> Row {
    let bars = line.matches('|').count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&mark| line.matches(mark).count());
    match delimiter.filter(|&mark| line.matches(mark).count() >= 5) {
        _ if bars >= 7 && !has_boxes(line) => fields(between_bars(line)),
        Some(mark) if bars == 0 => fields(line.split(mark).collect()),
        _ => free(line),
    }
}

/// Whether the bars stand around groups of cells rather than around single ones.
fn has_boxes(line: &str) -> bool {
    let is_box = |part: &&str| {
        let cells = part.replace(' ', "");
        cells.len() == 3
            && cells.chars().all(is_cell)
            && (part.trim().len() > 3 || cells.contains(['.', '0']))
    };
    line.split('|').filter(is_box).count() >= 4
}

/// The fields of a table with a bar between all cells, and perhaps two between boxes.
fn between_bars(line: &str) -> Vec<&str> {
    let mut fields = line.split('|').collect_vec();
    if fields.len() > 10 {
        // The outer bars are frame.
        fields.pop_if(|last| last.trim().is_empty());
        if fields[0].trim().is_empty() {
            fields.remove(0);
        }
    }
    if fields.len() > 9
        && fields.iter().filter(|field| !field.is_empty()).count() == 9
        && fields.iter().any(|field| field.contains([' ', '.', '0']))
    {
        fields.retain(|field| !field.is_empty());
    }
    fields
}

fn fields(mut fields: Vec<&str>) -> Row {
    let count = fields.len();
    if fields.first().is_some_and(|first| is_label(first)) {
        fields.remove(0);
        fields.pop_if(|last| is_label(last));
    }
    let is_labelled = fields.len() < count;
    Row { is_labelled, ..Row::of_tokens(fields.into_iter().map(Token::of_word).collect()) }
}

/// A row whose cells touch or stand apart by spaces, with or without bars around the boxes.
fn free(line: &str) -> Row {
    let line = line.replace('!', if line.contains('|') { "!" } else { "|" }).replace("[ ]", "[.]");
    let (label, cells) = split_label(&line);
    let boxes = cells.split('|').collect_vec();
    let mut row = match boxes[..] {
        [left, middle, right] | [_, left, middle, right, _] => boxed([left, middle, right]),
        _ => words(&cells.replace('|', " ")),
    };
    row.is_labelled = !label.is_empty() || boxes.len() == 5 && !boxes[0].trim().is_empty();
    row
}

fn boxed(boxes: [&str; 3]) -> Row {
    if let Some(tokens) = spaced_out(boxes) {
        return Row::of_tokens(tokens);
    }
    let mut row = words(&boxes.join(" "));
    let has_three = |part: &&str| cell_words(part).count() == 3 || characters(part).count() == 3;
    row.has_uneven_boxes = !boxes[1..].iter().all(has_three);
    row
}

/// The cells of boxes that leave their blanks as spaces, so that only its place tells a digit's
/// column. The middle box gives the width, since the outer ones may lack a bar.
fn spaced_out([left, middle, right]: [&str; 3]) -> Option<Vec<Token>> {
    let width = middle.len();
    let (left, right) = (left.trim_start(), right.trim_end());
    let mut tokens = vec![Token::Empty; 9];
    for (index, part) in [&format!("{left:>width$}"), middle, right].into_iter().enumerate() {
        let is_pencilled = width > 3 && part.split(' ').any(|word| word.len() > 1);
        if width < 3 || part.len() > width || is_pencilled {
            return None;
        }
        for (place, character) in part.char_indices().filter(|&(_, character)| character != ' ') {
            let token = &mut tokens[index * 3 + place * 3 / width];
            if *token != Token::Empty || !matches!(character, '1'..='9') {
                return None;
            }
            *token = Token::of_char(character);
        }
    }
    Some(tokens)
}

fn words(text: &str) -> Row {
    let words = cell_words(text).collect_vec();
    let is_puzzle = characters(text).count() == 81 && words.iter().all(|word| word.len() == 3);
    if words.len() >= FEWEST_WORDS && !is_puzzle {
        return Row::of_tokens(words.into_iter().map(Token::of_word).collect());
    }
    let is_compact = words.first().is_some_and(|first| first.len() > 1);
    Row { is_compact, ..Row::of_tokens(characters(text).map(Token::of_char).collect()) }
}

fn cell_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';']).filter(|word| !matches!(unquoted(word), "" | "+" | ":"))
}

fn characters(text: &str) -> impl Iterator<Item = char> {
    cell_words(text).flat_map(str::chars).filter(|&character| !"\"'`[]()".contains(character))
}

/// The label at the start of `line`, which may be empty, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    let indent = line.len() - line.trim_start().len();
    let ends = line.match_indices([' ', '\t', '|']).map(|(end, _)| end);
    let end = ends.filter(|&end| end > indent).take(2).find(|&end| {
        // `1. 94..2.7..` is a numbered row, and `1. 4. 0.` is a row of floats.
        let is_numbered = matches!(line[indent..end].as_bytes(), [b'1'..=b'9', b'.'])
            && cell_words(&line[end..]).next().is_some_and(|word| !matches!(word.len(), 2 | 3));
        is_numbered || is_label(&line[..end])
    });
    line.split_at(end.unwrap_or(0))
}

/// Whether `text` names a row and cannot be a cell: `r1`, `Row 1:`, `A`, `1)`.
fn is_label(text: &str) -> bool {
    let text = unquoted(text).trim_matches('*').to_ascii_lowercase();
    let name = text.trim_end_matches([':', ')']);
    let number = name.strip_prefix("row").or(name.strip_prefix('r')).map(str::trim_start);
    match number.unwrap_or(name).as_bytes() {
        [b'0'..=b'9'] => text.len() > 1,
        [b'a'..=b'k'] => true,
        _ => false,
    }
}
