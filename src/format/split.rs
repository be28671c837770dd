//! Cuts a line into cells: at commas or tabs, at bars, at spaces, or at every character.

use itertools::Itertools;

use super::row::Row;
use super::tall;
use super::token::{Token, is_cell, unquoted};

/// In bytes. A longer line is not cut into cells, which keeps memory small.
pub(super) const LONGEST_ROW: usize = 4096;

/// So many pieces of a line are a cell each. Fewer are groups of cells, as in `94. .2. 7..`.
const FEWEST_PIECES: usize = 6;

/// The tokens of `line`, whether or not they make a row.
pub(super) fn row(line: &str) -> Row {
    let pieces = |delimiter| line.split(delimiter).count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&delimiter| pieces(delimiter));
    match delimiter.filter(|&delimiter| pieces(delimiter) >= FEWEST_PIECES) {
        _ if has_bars_between_cells(line) => fields(between_bars(line)),
        Some(delimiter) if !line.contains('|') => fields(line.split(delimiter).collect()),
        _ => free(line),
    }
}

fn has_bars_between_cells(line: &str) -> bool {
    let is_box = |piece: &&str| {
        let is_spread =
            piece.trim().len() >= 5 || piece.contains(['.', '0']) && !piece.ends_with(".0");
        is_spread && characters(piece).count() >= 3 && characters(piece).all(is_cell)
    };
    let pieces = line.split('|').collect_vec();
    // Nine wide pieces are tall cells, whose edges look like boxes.
    pieces.len() == 11 || pieces.len() >= 8 && pieces.into_iter().filter(is_box).count() < 3
}

/// The fields of a table with a bar between all cells, and perhaps two between boxes.
fn between_bars(line: &str) -> Vec<&str> {
    let mut fields = line.split('|').collect_vec();
    if fields.len() > 10 {
        // The outer bars are frame.
        fields.pop_if(|last| last.trim().is_empty());
        fields.drain(..usize::from(fields[0].trim().is_empty()));
    }
    let written = fields.iter().copied().filter(|field| !field.is_empty()).collect_vec();
    let shows_blanks = written.iter().any(|field| field.contains([' ', '.', '0', '_']));
    if written.len() == 9 && shows_blanks { written } else { fields }
}

fn fields(mut fields: Vec<&str>) -> Row {
    let is_labelled = is_label(fields[0]);
    if is_labelled {
        fields.remove(0);
        fields.pop_if(|last| is_label(last));
    }
    let tokens = fields.iter().copied().map(Token::of_word).collect();
    Row { is_labelled, edges: tall::edges(&fields), ..Row::of_tokens(tokens) }
}

/// A row whose cells touch or stand apart by spaces, with or without bars around the boxes.
fn free(line: &str) -> Row {
    let line = plain_frame(line);
    let (label, cells) = split_label(&line);
    let pieces = cells.split('|').collect_vec();
    let (outside, row) = match pieces[..] {
        [left, middle, right] => ("", boxed([left, middle, right], false)),
        [outside, left, middle, right, _] => (outside, boxed([left, middle, right], true)),
        _ => ("", words(&pieces.join(" "))),
    };
    Row { is_labelled: !label.is_empty() || !outside.trim().is_empty(), ..row }
}

/// `line` with single bars, and without the marks that a forum post sets beside candidates.
fn plain_frame(line: &str) -> String {
    // Simple Sudoku draws its bars as `!`.
    let line = if line.contains('|') { line.replace("||", "|") } else { line.replace('!', "|") };
    let line = line.replace("[ ]", "[.]");
    let is_pencilled = |word| matches!(Token::of_word(word), Token::Marks(..));
    if cell_words(&line).count() > 9 && cell_words(&line).any(is_pencilled) {
        line.replace(" * ", " ").replace(" # ", " ")
    } else {
        line
    }
}

fn boxed(boxes: [&str; 3], is_framed: bool) -> Row {
    let has_three = |part: &&str| cell_words(part).count() == 3 || characters(part).count() == 3;
    let is_aligned = !is_framed || boxes.iter().map(|part| part.len()).all_equal();
    let row = match spaced_out(boxes).filter(|_| is_aligned) {
        Some(tokens) => Row::of_tokens(tokens),
        // The first box may start with the row's number.
        None => {
            Row { has_uneven_boxes: !boxes[1..].iter().all(has_three), ..words(&boxes.join(" ")) }
        }
    };
    Row { is_framed, ..row }
}

/// The cells of boxes that leave their blanks as spaces, so that only its place tells a digit's
/// column. The middle box gives the width, since the outer ones may lack a bar.
fn spaced_out([left, middle, right]: [&str; 3]) -> Option<Vec<Token>> {
    const BLANK: Token = Token::Blank(' ');
    let width = middle.len();
    let indent = " ".repeat(width.saturating_sub(left.trim_start().len()));
    let mut tokens = vec![BLANK; 9];
    for (index, part) in
        [&(indent + left.trim_start()), middle, right.trim_end()].into_iter().enumerate()
    {
        let is_pencilled = width > 3 && part.split(' ').any(|word| word.len() > 1);
        if width < 3 || part.len() > width || is_pencilled {
            return None;
        }
        for (place, character) in part.char_indices().filter(|&(_, character)| character != ' ') {
            let token = &mut tokens[index * 3 + place * 3 / width];
            if *token != BLANK {
                return None;
            }
            *token = Token::Digit(Token::of_char(character).digit()?);
        }
    }
    Some(tokens)
}

fn words(text: &str) -> Row {
    let words = cell_words(text).collect_vec();
    let is_in_threes = words.len() == 27 && words.iter().all(|word| word.len() == 3);
    if words.len() > FEWEST_PIECES && !is_in_threes {
        // A framed grid that has lost its line ends has rules among its cells.
        let words = words.into_iter().filter(|word| !word.contains("---"));
        return Row::of_tokens(words.map(Token::of_word).collect());
    }
    let is_letter = |character: &char| character.is_alphabetic() && !is_cell(*character);
    match words
        .iter()
        .find(|word| word.chars().tuple_windows().any(|(a, b)| is_letter(&a) && is_letter(&b)))
    {
        Some(word) => Row::of_tokens(vec![Token::odd(word)]),
        None => Row {
            is_compact: words.first().is_some_and(|first| first.len() > 1),
            ..Row::of_tokens(characters(text).map(Token::of_char).collect())
        },
    }
}

fn cell_words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';']).filter(|word| !matches!(unquoted(word), "" | "+" | ":"))
}

fn characters(text: &str) -> impl Iterator<Item = char> {
    cell_words(text).flat_map(str::chars).filter(|&character| !"\"'`[]()".contains(character))
}

/// The label of one or two words at the start of `line`, which may be empty, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    let indent = line.len() - line.trim_start().len();
    let ends = line.match_indices([' ', '\t', '|']).map(|(end, _)| end);
    let end = ends.filter(|&end| end > indent).take(2).find(|&end| {
        // `-` and `1.` mark an item of a list, unless the next word shows that they are cells.
        let is_bullet = matches!(line.as_bytes()[indent..end], [b'-' | b'*']);
        let is_numbered = matches!(line.as_bytes()[indent..end], [b'1'..=b'9', b'.']);
        let next = cell_words(&line[end..]).next().unwrap_or_default();
        let is_float = next.len() > 1 && Token::of_word(next).number().is_some();
        is_bullet && next.len() >= 9 || is_numbered && !is_float || is_label(&line[..end])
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
