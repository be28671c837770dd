//! Takes from a line what makes no difference: typography, colours, forum tags and comments.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Itertools;

use super::tags::{TagKind, Tags};
use super::token::is_cell;
use crate::printable::is_invisible;

/// The tags that change only how a text looks.
const STYLES: [&str; 12] =
    ["b", "br", "code", "color", "font", "i", "pre", "quote", "row", "size", "u", "url"];

/// `line` in plain ASCII, as far as cells and frames go. A line that is all comment is none.
pub fn tidy(line: &str) -> Option<Cow<'_, str>> {
    // A quotation in mail or Markdown.
    let line = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    let is_plain = |byte| matches!(byte, b'\t' | b' '..=b'~') && !b"[<\\#`/".contains(&byte);
    if line.bytes().all(is_plain) {
        return Some(line.into());
    }
    let mut line = in_ascii(&without_styles(&without_colours(line))).into_owned();
    if line.contains('\\') {
        // Markdown escapes these two blanks.
        line = line.replace("\\_", "_").replace("\\*", "*");
    }
    if line.matches('#').count() == 4 && line.matches('|').count() == 6 {
        // A table drawn in ASCII may have `#` for its thick walls.
        return Some(line.replace('#', "|").into());
    }
    let Some(start) = comment(&line) else { return Some(line.into()) };
    let kept = line[..start].trim_end_matches(' ');
    (!kept.trim().is_empty()).then(|| kept.to_owned().into())
}

/// `text` with ASCII for each typographic form of a digit, a blank, a frame or a space.
pub fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
        return text.into();
    }
    // A keycap emoji is its digit and two marks.
    let is_shown = |&c: &char| !is_invisible(c) && !matches!(c, '\u{fe0f}' | '\u{20e3}');
    text.replace('…', "...").chars().filter(is_shown).map(plain).collect()
}

/// `text` without a terminal's colours, which may be in any format.
pub fn without_colours(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        regex!(r"\x1b\[[0-9;]*m").replace_all(text, "")
    } else {
        text.into()
    }
}

/// `line` without the tags for style of forums and of HTML.
fn without_styles(line: &str) -> String {
    let mut styles = forum_styles(line).chain(html_styles(line)).collect_vec();
    styles.sort_by_key(|style| style.start);
    let mut plain = String::with_capacity(line.len());
    let mut start = 0;
    for style in styles {
        plain.push_str(line.get(start..style.start).unwrap_or_default());
        start = start.max(style.end);
    }
    plain + &line[start..]
}

/// Where `line` has a tag such as `[b]`.
fn forum_styles(line: &str) -> impl Iterator<Item = Range<usize>> {
    let tag = regex!(r"^\[[/ ]*([A-Za-z]+)(?:=[^/\]>]{0,200})?[/ ]*\]");
    let starts_name = |next: char| next.is_ascii_alphabetic() || next == '/' || next == ' ';
    let brackets = memchr::memchr_iter(b'[', line.as_bytes());
    brackets.filter(move |at| line[at + 1..].starts_with(starts_name)).filter_map(|at| {
        let parts = tag.captures(&line[at..])?;
        is_style(&parts[1]).then(|| at..at + parts[0].len())
    })
}

/// Where `line` has a tag such as `<b>`.
fn html_styles(line: &str) -> impl Iterator<Item = Range<usize>> {
    let tags = line.contains('<').then(|| Tags::of(line)).into_iter().flatten();
    tags.filter(|tag| tag.kind != TagKind::FirstName && is_style(tag.name())).map(|tag| tag.place)
}

fn is_style(name: &str) -> bool {
    STYLES.iter().any(|style| style.eq_ignore_ascii_case(name))
}

/// Where the comment in `line` starts.
fn comment(line: &str) -> Option<usize> {
    let mut signs = memchr::memchr3_iter(b'#', b'/', b'`', line.as_bytes());
    let start = signs.find(|&at| is_comment_sign(line, at))?;
    let (before, comment) = line.split_at(start);
    let is_in_line = !before.trim().is_empty();
    let is_in_string = before.matches('"').count() % 2 == 1;
    let is_in_cell = is_in_line && comment.contains('|');
    // As in `Puzzle # 3: ` before the cells.
    let is_in_title =
        is_in_line && comment.starts_with('#') && has_puzzle(comment) && !has_many_cells(before);
    let is_text = is_in_string || is_in_cell || is_in_title;
    (!is_text && !is_spreadsheet_error(comment) && !has_hashes_for_blanks(line)).then_some(start)
}

fn is_comment_sign(line: &str, at: usize) -> bool {
    let (before, sign) = line.split_at(at);
    let is_first = || before.trim_end().is_empty();
    let is_apart = before.is_empty() || before.ends_with([' ', '\t']);
    match sign.as_bytes() {
        [b'`', ..] => is_first() && regex!("^```[+A-Za-z]* *$").is_match(sign),
        [b'/', next @ ..] => is_apart && next.starts_with(b"/"),
        // The last row of an `.sdk` may run into the next file's header.
        [_, b'A'..=b'Z', ..] if at == 9 => true,
        // Beside a digit, `#` is forum markup.
        [_, b'0'..=b'9', ..] => is_first(),
        _ => is_apart,
    }
}

fn has_puzzle(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 81)
}

fn has_many_cells(text: &str) -> bool {
    text.matches(is_cell).count() > 60
}

/// Whether `text` starts with a field like `#VALUE!`.
fn is_spreadsheet_error(text: &str) -> bool {
    text.contains(['!', '?', '/']) && regex!(r"^#([A-Z0-9/]+[!?]|N/A)([,;\t]|$)").is_match(text)
}

/// A puzzle with `#` for its blanks is not read, but it must not vanish as a comment.
fn has_hashes_for_blanks(line: &str) -> bool {
    line.chars().all(|c| matches!(c, ' ' | '#' | '1'..='9'))
        && matches!(line.matches(|c| c != ' ').count(), 9 | 81)
        && line.matches('#').count() > 1
        && line.contains(char::is_numeric)
}

fn plain(character: char) -> char {
    match character {
        '\t' | ' '..='~' => character,
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '□' | '☐' | '⬜' | '⬛' | '▫' | '◻' | '◦' | '▪'
        | '‣' => '.',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '‐'..='―' | '−' | '─'..='┉' | '═' | '╌' | '╍' => '-',
        '┌'..='╿' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' => 'x',
        '←' => '<',
        // The full-width forms come in the order of ASCII.
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        // DOS ends a file with Ctrl-Z.
        _ if character.is_whitespace() || character == '\u{1a}' => ' ',
        _ => character,
    }
}
