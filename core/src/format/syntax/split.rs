//! Cuts a line into cells: at commas or tabs, at bars, at spaces, or at every character.

use itertools::Itertools;

use super::row::{Row, SHORTEST_ROW, SHORTEST_SLIP, letters};
use super::token::{FEWEST_CELLS, Token, is_cell, names_a_cell, unquoted};
use crate::format::companions::mentions;
use crate::format::text_lines::PIECE;

/// A longer piece of a line ends in one long word, and so is not made of cells that stand apart.
const LONGEST: usize = 2 * PIECE;

const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

/// The tokens of `line`, whether or not they make a row.
pub fn row(line: &str) -> Row {
    if line.len() > LONGEST {
        return Row::default();
    }
    let whole = cells(line);
    let is_plain = whole.count(|token| token.is_odd() || token.is_marks()) == 0;
    if is_plain && !line.contains('[') || whole.tokens.len() >= 81 {
        return whole;
    }
    // Beside the cells may stand a name, as in `row1 = [...]` or `Solution: ...`, or a remark.
    let texts = [line].into_iter().chain(before_remark(line));
    let named = texts.flat_map(|text| [in_brackets(text), text.split_once([':', '='])]).flatten();
    // The name of a step stands before its digits in the same way.
    let named = named
        .filter(|(name, _)| !names_a_cell(line) || letters(name) < 3 || names_cells(name))
        .filter_map(with_name);
    let remarked = before_remark(line).map(|text| {
        let fields = text.strip_suffix(SEPARATORS);
        Row { is_worded: true, is_ragged: fields.is_some(), ..cells(fields.unwrap_or(text)) }
    });
    let is_row = |row: &Row| row.tokens.len() >= SHORTEST_SLIP && row.is_plausible();
    named.chain(remarked).find(is_row).unwrap_or(whole)
}

/// The text before the last pair of brackets in `line`, and the text between them.
fn in_brackets(line: &str) -> Option<(&str, &str)> {
    let last_digit = line.rfind(char::is_numeric).unwrap_or(0);
    let last_close = line.rfind([']', ')', '}']).filter(|&at| at >= last_digit)?;
    let open = line[..last_close].rfind(['[', '(', '{'])?;
    let from = last_digit.max(open);
    let inside = &line[open + 1..from + line[from..].find([']', ')', '}'])?];
    Some((&line[..open], inside.strip_suffix(',').unwrap_or(inside)))
}

fn names_cells(name: &str) -> bool {
    mentions(name, &["puzzle", "grid", "board", "sudoku", "solution", "answer", "row"])
}

fn with_name((name, text): (&str, &str)) -> Option<Row> {
    let mut row = Row { is_worded: letters(name) > 0, ..cells(text) };
    row.is_id = row.is_worded
        && row.is_compact
        && !names_cells(name)
        && row.tokens.iter().all(|token| token.number().is_some());
    // A rating or a time is no nine cells, or it has both dots and zeros.
    let is_figure = row.tokens.len() != 9 || text.contains('.') && text.contains('0');
    match name.matches(char::is_numeric).count() {
        0 if row.is_compact && is_figure => None,
        digits => (digits < SHORTEST_ROW).then_some(row),
    }
}

/// `line` up to its first arrow or word, after room for eight cells.
fn before_remark(line: &str) -> Option<&str> {
    let is_words = |word: &str| word == "I" || letters(word) > 1 && !word.starts_with('#');
    let is_odd = |word| Token::of_word(word).is_odd() && (word.starts_with('<') || is_words(word));
    let is_remark = |word| word == "--" || is_odd(word) || names_a_cell(word);
    let start = |word: &str| word.as_ptr().addr() - line.as_ptr().addr();
    let remark =
        line.split(SEPARATORS).find(|word| start(word) > SHORTEST_SLIP && is_remark(word))?;
    Some(line[..start(remark)].trim_end_matches(' '))
}

fn cells(line: &str) -> Row {
    // The step of a solution is full of digits, and could pass for pencil marks.
    if names_a_cell(line) && words(line).count() < 2 * FEWEST_CELLS {
        return Row::of([Token::Odd(line.trim().into())]);
    }
    let pieces = |delimiter| line.split(delimiter).count();
    let delimiter = [',', ';', '\t'].into_iter().max_by_key(|&delimiter| pieces(delimiter));
    let is_one_cell = |field| !matches!(Token::of_word(field), Token::Odd(_) | Token::Marks(..));
    let is_trimmed = || pieces('\t') > 1 && line.split('\t').all(is_one_cell);
    // With two bars between boxes there are nearly as many as between cells.
    let boxes = || line.split('|').filter(|piece| is_box(piece)).count();
    match delimiter.filter(|&delimiter| pieces(delimiter) >= SHORTEST_ROW || is_trimmed()) {
        _ if pieces('|') == 11 || pieces('|') >= 8 && boxes() < 3 => fields(between_bars(line)),
        Some(delimiter) if !line.contains('|') => {
            Row { is_ragged: delimiter == '\t', ..fields(line.split(delimiter).collect()) }
        }
        _ => free(&plain_frame(line)),
    }
}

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
        fields.drain(..usize::from(fields[0].trim().is_empty()));
    }
    let written = fields.iter().copied().filter(|field| !field.is_empty()).collect_vec();
    let shows_blanks = written.iter().any(|field| field.contains([' ', '.', '0', '_']));
    if written.len() == 9 && shows_blanks { written } else { fields }
}

fn fields(mut fields: Vec<&str>) -> Row {
    let is_labelled = is_label(fields[0], fields.len() - 1);
    if is_labelled {
        fields.remove(0);
        fields.pop_if(|last| is_label(last, 0));
    }
    Row { is_labelled, ..Row::of(fields.into_iter().map(Token::of_word)) }
}

/// Whether `text` is like `r1`, `Row 1:`, `1)` or `A`. With just eight cells `after` it, a letter
/// is a blank or a slip.
fn is_label(text: &str, after: usize) -> bool {
    let label = regex!(r"^\**(?i:r(ow)? *[0-9][:)]*|[0-9][:)]+|[a-k][:)]*)\**$");
    text.contains(|c: char| c.is_ascii_alphabetic() || c == ':' || c == ')')
        && label.is_match(unquoted(text))
        && (after != 8 || text.trim().len() > 1)
}

/// `line` with single bars, and without the marks that a forum post sets between cells.
fn plain_frame(line: &str) -> String {
    // Simple Sudoku draws its bars as `!`.
    let line = line.replace(if line.contains('|') { "||" } else { "!" }, "|").replace("[ ]", "[.]");
    // Where each cell has its parentheses, they do not mark a last candidate.
    let has_boxed_cells = line.matches('(').count() >= SHORTEST_SLIP
        && ["( )", "(.)", "(0)", "(_)", ")("].iter().any(|sign| line.contains(sign));
    let line = if has_boxed_cells {
        line.replace("( )", "(.)").replace("()", "(.)").replace(['(', ')'], " ")
    } else {
        line
    };
    // A mark may stand by itself, or take the place of the only space between two cells.
    let unmarked = line.replace(['*', '#', '@', '^'], " ");
    let is_pencilled = || words(&unmarked).any(|word| Token::of_word(word).is_marks());
    let is_mended = words(&line).count() != 9 && matches!(words(&unmarked).count(), 9 | 10);
    if is_mended && is_pencilled() { unmarked } else { line }
}

/// A row whose cells touch or stand apart by spaces, with or without bars around the boxes.
fn free(line: &str) -> Row {
    let text = line.trim_start();
    let word =
        if text.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("row ")) { 4 } else { 0 };
    let start = text[word..]
        .find([' ', '\t', '|'])
        .filter(|&end| end > 0)
        .map(|end| text.split_at(word + end));
    let after_label = start.filter(|(first, rest)| {
        let next = rest.split_whitespace().next().unwrap_or_default();
        match first.as_bytes() {
            // These mark an item of a list, unless the next word shows that they are cells.
            [b'-' | b'*' | b'.'] => next.len() > 3,
            [b'1'..=b'9', b'.'] => next.len() == 1 || Token::of_word(next).number().is_none(),
            _ => is_label(first, words(rest).count()),
        }
    });
    let cells = after_label.map_or(line, |(_, rest)| rest);
    let (outside, row) = match cells.split('|').collect_vec()[..] {
        [left, middle, right] => ("", boxed([left, middle, right], false)),
        [outside, left, middle, right, _] => (outside, boxed([left, middle, right], true)),
        _ => ("", spaced(cells)),
    };
    Row { is_labelled: after_label.is_some() || !outside.trim().is_empty(), ..row }
}

fn boxed(boxes: [&str; 3], is_framed: bool) -> Row {
    let is_aligned = !is_framed || boxes.iter().map(|part| part.len()).all_equal();
    // The first box may start with the row's number.
    let has_three = |part: &&str| words(part).count() == 3 || Token::of_run(&run(part)).len() == 3;
    let has_uneven_boxes = !boxes[1..].iter().all(has_three);
    let by_place = by_place(boxes).filter(|_| is_aligned).map(Row::of);
    by_place.unwrap_or_else(|| Row { has_uneven_boxes, ..spaced(&boxes.join(" ")) })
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
    fits.then(|| (0..9).map(cell).collect())?
}

/// Cells that are words, or else characters.
fn spaced(text: &str) -> Row {
    let all = words(text).collect_vec();
    let is_letter = |character: char| character.is_alphabetic() && !is_cell(character);
    if all.len() > SHORTEST_ROW {
        // A framed grid that has lost its line ends has rules among its cells.
        Row::of(all.into_iter().filter(|word| !word.contains("---")).map(Token::of_word))
    } else if text.chars().tuple_windows().any(|(a, b)| a != b && is_letter(a) && is_letter(b)) {
        Row::of([Token::Odd(text.trim().into())])
    } else {
        let is_compact = all.first().is_some_and(|first| first.len() > 1);
        Row { is_compact, ..Row::of(Token::of_run(&run(text))) }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '|']).filter(|word| !matches!(unquoted(word), "" | "+" | ":"))
}

/// The characters of `text` that may be cells.
fn run(text: &str) -> String {
    words(text).flat_map(str::chars).filter(|&character| !"\"'`[]()".contains(character)).collect()
}
