//! Cuts a line into cells: at commas or tabs, at bars, at spaces, or at every character.

use itertools::Itertools;

use super::row::{Row, SHORTEST_ROW, SHORTEST_SLIP};
use super::token::{self, Token, is_cell, unquoted};

/// In bytes. A longer line is not cut into cells, which keeps memory small.
pub const LONGEST_ROW: usize = 4096;

/// The tokens of `line`, whether or not they make a row.
pub fn row(line: &str) -> Row {
    let whole = cells(line);
    if whole.count(|token| token.is_odd() || token.is_marks()) == 0 {
        return whole;
    }
    // Beside the cells may stand a name, as in `row1 = [...]` or `Solution: ...`, or a remark.
    let in_brackets = line.rsplit_once(['[', '(', '{']).and_then(|(before, after)| {
        let (inside, rest) = after.split_once([']', ')', '}'])?;
        (!rest.contains(char::is_numeric))
            .then(|| (before, inside.strip_suffix(',').unwrap_or(inside)))
    });
    let named = in_brackets.into_iter().chain(line.split_once([':', '=']));
    let named = named.filter(|(name, _)| name.matches(char::is_numeric).count() < SHORTEST_ROW);
    let named = named.map(|(name, text)| (name.contains(char::is_alphabetic), cells(text)));
    let remarked = remark(line).map(|start| {
        let text = line[..start].trim_end_matches(' ');
        let fields = text.strip_suffix([',', ';', '\t']);
        (true, Row { is_ragged: fields.is_some(), ..cells(fields.unwrap_or(text)) })
    });
    let is_row = |(_, row): &(bool, Row)| row.tokens.len() >= SHORTEST_SLIP && row.is_plausible();
    named.chain(remarked).find(is_row).map_or(whole, |(is_worded, row)| Row { is_worded, ..row })
}

/// Where the first arrow or word of `line` starts, after room for eight cells.
fn remark(line: &str) -> Option<usize> {
    let starts = line.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at + 1);
    starts.filter(|&start| start > SHORTEST_SLIP).find(|&start| {
        let word = line[start..].split([' ', '\t', ',', ';']).next().unwrap_or_default();
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        let is_words = (letters > 1 || word == "I") && !word.starts_with('#');
        word == "--" || (word.starts_with('<') || is_words) && Token::of_word(word).is_odd()
    })
}

fn cells(line: &str) -> Row {
    let pieces = |delimiter| line.split(delimiter).count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&delimiter| pieces(delimiter));
    let is_one_cell = |field| !matches!(Token::of_word(field), Token::Odd(_) | Token::Marks(..));
    let is_trimmed = || pieces('\t') > 1 && line.split('\t').all(is_one_cell);
    match delimiter.filter(|&delimiter| pieces(delimiter) >= SHORTEST_ROW || is_trimmed()) {
        _ if has_bars_between_cells(line) => fields(between_bars(line)),
        Some(delimiter) if !line.contains('|') => {
            Row { is_ragged: delimiter == '\t', ..fields(line.split(delimiter).collect()) }
        }
        _ => free(line),
    }
}

fn has_bars_between_cells(line: &str) -> bool {
    let is_box = |piece: &&str| {
        let is_spread =
            piece.trim().len() >= 5 || piece.contains(['.', '0']) && !piece.ends_with(".0");
        is_spread && characters(piece).count() >= 3 && characters(piece).all(is_cell)
    };
    let pieces = line.split('|').count();
    pieces == 11 || pieces >= 8 && line.split('|').filter(is_box).count() < 3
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
    let is_labelled = is_label(fields[0]) && (fields.len() != 9 || fields[0].trim().len() > 1);
    if is_labelled {
        fields.remove(0);
        fields.pop_if(|last| is_label(last));
    }
    Row { is_labelled, ..Row::of_tokens(fields.into_iter().map(Token::of_word).collect()) }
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

/// `line` with single bars, and without the marks that a forum post sets between cells.
fn plain_frame(line: &str) -> String {
    // Simple Sudoku draws its bars as `!`.
    let line = if line.contains('|') { line.replace("||", "|") } else { line.replace('!', "|") };
    let line = line.replace("[ ]", "[.]");
    let count = |line: &str| cell_words(line).filter(|&word| word != "|").count();
    // A mark may stand by itself, or take the place of the only space between two cells.
    let unmarked = line.replace(['*', '#', '@', '^'], " ");
    let is_pencilled = || cell_words(&unmarked).any(|word| Token::of_word(word).is_marks());
    let is_mended = count(&line) != 9 && matches!(count(&unmarked), 9 | 10);
    if is_mended && is_pencilled() { unmarked } else { line }
}

fn boxed(boxes: [&str; 3], is_framed: bool) -> Row {
    let has_three =
        |part: &&str| cell_words(part).count() == 3 || Token::of_chars(characters(part)).len() == 3;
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
    let left = format!("{:>width$}", left.trim_start());
    let mut tokens = vec![BLANK; 9];
    for (index, part) in [&left, middle, right.trim_end()].into_iter().enumerate() {
        let is_pencilled = width > 3 && part.split(' ').any(|word| word.len() > 1);
        if width < 3 || part.len() > width || is_pencilled {
            return None;
        }
        for (place, character) in part.char_indices().filter(|&(_, character)| character != ' ') {
            let token = &mut tokens[index * 3 + place * 3 / width];
            if *token != BLANK {
                return None;
            }
            *token = Token::Given(token::digit(character)?);
        }
    }
    Some(tokens)
}

fn words(text: &str) -> Row {
    let words = cell_words(text).collect_vec();
    let is_in_threes = words.len() == 27 && words.iter().all(|word| word.len() == 3);
    if words.len() > SHORTEST_ROW && !is_in_threes {
        // A framed grid that has lost its line ends has rules among its cells.
        let words = words.into_iter().filter(|word| !word.contains("---"));
        return Row::of_tokens(words.map(Token::of_word).collect());
    }
    let is_letter = |character: char| character.is_alphabetic() && !is_cell(character);
    let is_language = |word: &&&str| {
        word.chars().tuple_windows().any(|(a, b)| a != b && is_letter(a) && is_letter(b))
    };
    match words.iter().find(is_language) {
        Some(word) => Row::of_tokens(vec![Token::odd(word)]),
        None => Row {
            is_compact: words.first().is_some_and(|first| first.len() > 1),
            ..Row::of_tokens(Token::of_chars(characters(text)))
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
        let (label, rest) = (&line[indent..end], &line[end..]);
        let next = cell_words(rest).next().unwrap_or_default();
        match label.as_bytes() {
            // These mark an item of a list, unless the next word shows that they are cells.
            [b'-' | b'*' | b'.'] => next.len() > 3,
            [b'1'..=b'9', b'.'] => next.len() == 1 || Token::of_word(next).number().is_none(),
            // Before eight more cells, a letter is a blank or a slip.
            [_] if cell_words(&rest.replace('|', " ")).count() == 8 => false,
            _ => is_label(label),
        }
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
