//! Cuts a line into cells: at commas or tabs, at bars, at spaces, or at every character.

use std::borrow::Cow;

use itertools::Itertools;

use super::fields::{Delimiter, Fields};
use super::row::{Beside, Row, SHORTEST_ROW, SHORTEST_SLIP, Style, letters};
use super::tidy::in_ascii;
use super::token::{FEWEST_CELLS, Token, has_coordinates, is_cell, unquoted};
use crate::format::names::mentions;

/// In bytes. A longer line is not made of cells that stand apart.
const LONGEST: usize = 1 << 16;

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The tokens of `line`, whether or not they make a row.
pub fn row(line: &str) -> Row {
    if line.len() > LONGEST {
        return Row::default();
    }
    let whole = cells(line);
    let is_plain = !whole.tokens.iter().any(|token| token.is_odd() || token.is_marks());
    if is_plain && !line.contains('[') || whole.tokens.len() >= 81 {
        return whole;
    }
    // Beside the cells may stand a name, as in `row1 = [...]` or `Solution: ...`, or a remark.
    let unremarked = before_remark(line);
    let texts = [line].into_iter().chain(unremarked);
    let names = texts.flat_map(|text| [in_brackets(text), text.split_once([':', '='])]).flatten();
    // A step has a name before its digits too: `Naked pair: 3,8 in r1c3,r1c4`.
    let is_step =
        |name: &str| has_coordinates(line) && letters(name) > 2 && !has_word_for_cells(name);
    let named = names.filter(|(name, _)| !is_step(name)).filter_map(with_name);
    let is_row = |row: &Row| row.tokens.len() >= SHORTEST_SLIP && row.is_plausible();
    named.chain(unremarked.into_iter().map(with_remark)).find(is_row).unwrap_or(whole)
}

/// The tokens of a row of a container's table.
pub fn of_cells(cells: &Fields) -> Row {
    let is_narrow = cells.values.len() < SHORTEST_ROW;
    match cells.only().filter(|text| is_narrow && text.len() >= 9) {
        Some(text) => row(&in_ascii(text)),
        None if is_narrow && cells.values.len() != 4 => Row::default(),
        None => {
            let values = cells.values.iter().map(|value| in_ascii(value)).collect_vec();
            fields(&values, cells.delimiter)
        }
    }
}

/// The text before the last pair of brackets in `line`, and the text between them.
fn in_brackets(line: &str) -> Option<(&str, &str)> {
    let last_digit = line.rfind(char::is_numeric).unwrap_or(0);
    let last_close = line.rfind([']', ')', '}']).filter(|&at| at >= last_digit)?;
    let open = line[..last_close].rfind(['[', '(', '{'])?;
    let from = last_digit.max(open);
    let close = from + line[from..].find([']', ')', '}'])?;
    let inside = &line[open + 1..close];
    Some((&line[..open], inside.strip_suffix(',').unwrap_or(inside)))
}

fn has_word_for_cells(name: &str) -> bool {
    mentions(name, &["puzzle", "grid", "board", "sudoku", "solution", "answer", "row"])
}

fn with_name((name, text): (&str, &str)) -> Option<Row> {
    let row = cells(text);
    let digits_in_name = name.matches(char::is_numeric).count();
    // A rating or a time is no nine cells, or it has both dots and zeros.
    let is_figure = row.tokens.len() != 9 || text.contains('.') && text.contains('0');
    let is_named_figure = digits_in_name == 0 && row.is_compact() && is_figure;
    if digits_in_name >= SHORTEST_ROW || is_named_figure {
        return None;
    }
    let is_number = row.is_compact() && row.tokens.iter().all(|token| token.number().is_some());
    let beside = match letters(name) {
        0 => Beside::Nothing,
        _ if is_number && !has_word_for_cells(name) => Beside::Id,
        _ => Beside::Words,
    };
    Some(Row { beside, ..row })
}

fn with_remark(text: &str) -> Row {
    Row { beside: Beside::Words, ..cells(text.strip_suffix(SEPARATORS).unwrap_or(text)) }
}

/// `line` up to its first arrow or word, after room for eight cells.
fn before_remark(line: &str) -> Option<&str> {
    let is_word = |word: &str| word == "I" || letters(word) > 1 && !word.starts_with('#');
    let is_odd = |word| Token::of_word(word).is_odd() && (word.starts_with('<') || is_word(word));
    let mut start = 0;
    for word in line.split(SEPARATORS) {
        if start > SHORTEST_SLIP && (word == "--" || is_odd(word) || has_coordinates(word)) {
            return Some(line[..start].trim_end_matches(' '));
        }
        start += word.len() + 1;
    }
    None
}

fn cells(line: &str) -> Row {
    if line.len() == 9 && line.chars().all(is_cell) {
        return Row {
            style: Style::Touching { words: 1, first: 9 },
            ..Row::of(Token::of_run(line))
        };
    }
    // The step of a solution is full of digits, and could pass for pencil marks.
    if has_coordinates(line) && words(line).count() < 2 * FEWEST_CELLS {
        return Row::of([Token::Odd(line.trim().into())]);
    }
    let bars = line.matches('|').count();
    // `|9|4| | |2| |7| | |` has bars between cells, and `||94.||.2.||7..||` nearly as many.
    let boxes = || line.split('|').filter(|piece| is_box(piece)).count();
    let row = if bars == 10 || bars >= 7 && boxes() < 3 {
        fields(&between_bars(line), Delimiter::Bar)
    } else if let Some(csv) = (bars == 0).then(|| as_csv(line)).flatten() {
        fields(&csv.values, csv.delimiter)
    } else {
        free(&plain_frame(line))
    };
    Row { bars, ..row }
}

/// The fields of `line`, if there are enough for a row, or it is one that has lost its last tabs.
fn as_csv(line: &str) -> Option<Fields> {
    let count = |it: Delimiter| line.bytes().filter(|&byte| byte == it.byte()).count();
    let delimiters = [Delimiter::Comma, Delimiter::Semicolon, Delimiter::Tab];
    let delimiter = delimiters.into_iter().max_by_key(|&it| count(it))?;
    let is_long = count(delimiter) + 1 >= SHORTEST_ROW;
    if !is_long && !line.contains('\t') {
        return None;
    }
    let fields = delimiter.split(line)?;
    let is_cell =
        |field: &String| !matches!(Token::of_word(field), Token::Odd(_) | Token::Marks(..));
    // The delimiters that were counted may have been in quotes.
    let has_enough_fields = is_long && fields.values.len() >= SHORTEST_ROW;
    (has_enough_fields || fields.values.iter().all(is_cell)).then_some(fields)
}

/// Whether `piece` is three cells, unlike the one cell that a spreadsheet writes as `9.0`.
fn is_box(piece: &str) -> bool {
    let is_spread = piece.trim().len() >= 5 || piece.contains(['.', '0']) && !piece.ends_with(".0");
    is_spread && run(piece).len() >= 3 && run(piece).chars().all(is_cell)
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
    let written = fields.iter().copied().filter(|field| !field.is_empty()).collect_vec();
    let shows_blanks = written.iter().any(|field| field.contains([' ', '.', '0', '_']));
    if written.len() == 9 && shows_blanks { written } else { fields }
}

fn fields(mut fields: &[impl AsRef<str>], delimiter: Delimiter) -> Row {
    let is_labelled = fields.first().is_some_and(|it| is_label(it.as_ref(), fields.len() - 1));
    if is_labelled {
        fields = &fields[1..];
        if fields.last().is_some_and(|last| is_label(last.as_ref(), 0)) {
            fields = &fields[..fields.len() - 1];
        }
    }
    let mut tokens = fields.iter().map(|field| Token::of_word(field.as_ref())).collect_vec();
    // A sheet may have a column of remarks beside the grid.
    let is_remark = |token: &Token| matches!(token, Token::Odd(text) if letters(text) > 2);
    let is_beside = |token: &Token| is_remark(token) || *token == Token::Empty;
    let remark = (9..tokens.len()).find(|&at| is_remark(&tokens[at]));
    let remark = remark.filter(|&at| at < FEWEST_CELLS && tokens[at..].iter().all(is_beside));
    tokens.truncate(remark.unwrap_or(usize::MAX));
    let beside = if remark.is_some() { Beside::Words } else { Beside::Nothing };
    Row { is_labelled, beside, style: Style::Fields(delimiter), ..Row::of(tokens) }
}

/// Whether `text` is like `r1`, `Row 1:`, `1)` or `A`. With just eight cells `after` it, a letter
/// is a blank or a slip.
fn is_label(text: &str, after: usize) -> bool {
    let label = regex!(r"^\**(?i:r(ow)? *[0-9][:)]*|[0-9][:)]+|[a-k][:)]*)\**$");
    text.contains(|c: char| c.is_ascii_alphabetic() || c == ':' || c == ')')
        && label.is_match(unquoted(text))
        && (after != 8 || text.trim().len() > 1)
}

/// `line` with single bars, and without the brackets or marks that may stand between its cells.
fn plain_frame(line: &str) -> Cow<'_, str> {
    if !line.contains(['!', '[', '(', '*', '#', '@', '^']) && !line.contains("||") {
        return line.into();
    }
    // Simple Sudoku draws its bars as `!`.
    let other_bar = if line.contains('|') { "||" } else { "!" };
    let mut line = line.replace(other_bar, "|").replace("[ ]", "[.]");
    // Where each cell has its parentheses, they do not mark a last candidate.
    let has_boxed_cells = line.matches('(').count() >= SHORTEST_SLIP
        && ["( )", "(.)", "(0)", "(_)", ")("].iter().any(|sign| line.contains(sign));
    if has_boxed_cells {
        line = line.replace("( )", "(.)").replace("()", "(.)").replace(['(', ')'], " ");
    }
    // A forum's mark may stand by itself, or take the place of the only space between two cells.
    let unmarked = line.replace(['*', '#', '@', '^'], " ");
    let is_pencilled = || words(&unmarked).any(|word| Token::of_word(word).is_marks());
    let is_mended = words(&line).count() != 9 && matches!(words(&unmarked).count(), 9 | 10);
    if is_mended && is_pencilled() { unmarked.into() } else { line.into() }
}

/// A row whose cells touch or stand apart by spaces, with or without bars around the boxes.
fn free(line: &str) -> Row {
    let unlabelled = after_label(line.trim_start());
    let cells = unlabelled.unwrap_or(line);
    let (outside, row) = match cells.split('|').collect_vec()[..] {
        [left, middle, right] => ("", boxed([left, middle, right], true)),
        [outside, left, middle, right, _] => {
            let is_aligned = left.len() == middle.len() && middle.len() == right.len();
            (outside, boxed([left, middle, right], is_aligned))
        }
        _ => ("", spaced(cells)),
    };
    Row { is_labelled: unlabelled.is_some() || !outside.trim().is_empty(), ..row }
}

/// What follows the label or the bullet that `text` starts with.
fn after_label(text: &str) -> Option<&str> {
    let word = text.get(..4).filter(|word| word.eq_ignore_ascii_case("row ")).map_or(0, str::len);
    let end = text[word..].find([' ', '\t', '|']).filter(|&end| end > 0)?;
    let (first, rest) = text.split_at(word + end);
    let next = rest.split_whitespace().next().unwrap_or_default();
    let is_label = match first.as_bytes() {
        // These mark an item of a list, unless the next word shows that they are cells.
        [b'-' | b'*' | b'.'] => next.len() > 3,
        [b'1'..=b'9', b'.'] => next.len() == 1 || Token::of_word(next).number().is_none(),
        [b'0'..=b'9'] => false,
        _ => is_label(first, words(rest).count()),
    };
    is_label.then_some(rest)
}

fn boxed(boxes: [&str; 3], is_aligned: bool) -> Row {
    if let Some(tokens) = by_place(boxes).filter(|_| is_aligned) {
        return Row { style: Style::Boxed, ..Row::of(tokens) };
    }
    // The first box may start with the row's number.
    let has_three = |part: &&str| words(part).count() == 3 || Token::of_run(&run(part)).len() == 3;
    let has_uneven_boxes = !boxes[1..].iter().all(has_three);
    Row { has_uneven_boxes, ..spaced(&boxes.join(" ")) }
}

/// The cells of boxes that leave their blanks as spaces, so that only its place tells a digit's
/// column. The middle box gives the width, since the outer ones may lack a bar.
fn by_place([left, middle, right]: [&str; 3]) -> Option<Vec<Token>> {
    let width = middle.len();
    let text = format!("{:>width$}{middle}{:width$}", left.trim_start(), right.trim_end());
    let touch = [left, middle, right].into_iter().flat_map(words).any(|word| word.len() > 1);
    let fits = text.len() == 3 * width && (width == 3 || width > 3 && !touch);
    let start = |index: usize| (index * width).div_ceil(3);
    let cell = |index| match text.get(start(index)..start(index + 1))?.trim() {
        "" => Some(Token::Blank(' ')),
        word => Some(Token::of_word(word)).filter(|token| word.len() == 1 && !token.is_blank()),
    };
    if fits { (0..9).map(cell).collect() } else { None }
}

/// Cells that are words, or else characters.
fn spaced(text: &str) -> Row {
    let all = words(text).collect_vec();
    let is_letter = |character: char| character.is_alphabetic() && !is_cell(character);
    let is_prose =
        || text.chars().tuple_windows().any(|(a, b)| a != b && is_letter(a) && is_letter(b));
    match all[..] {
        // A framed grid that has lost its line ends has rules among its cells.
        _ if all.len() > SHORTEST_ROW => {
            Row::of(all.into_iter().filter(|word| !word.contains("---")).map(Token::of_word))
        }

        [word] if Token::is_float(word) || matches!(Token::of_word(word), Token::Blank(_)) => {
            Row { style: Style::Touching { words: 1, first: 1 }, ..Row::of([Token::of_word(word)]) }
        }
        _ if is_prose() => Row::of([Token::Odd(text.trim().into())]),
        _ => {
            let first = all.first().map_or(0, |word| Token::of_run(&run(word)).len());
            let style = Style::Touching { words: all.len(), first };
            Row { style, ..Row::of(Token::of_run(&run(text))) }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '|']).filter(|word| !matches!(unquoted(word), "" | "+" | ":"))
}

/// The characters of `text` that may be cells.
fn run(text: &str) -> String {
    words(text).flat_map(str::chars).filter(|&character| !"\"'`[]()".contains(character)).collect()
}
