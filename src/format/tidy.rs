//! Takes from a line what makes no difference: typography, colours, forum tags and comments.

use super::printable::is_invisible;

/// The tags of forums and web pages that may stand right beside cells.
const TAGS: [&str; 12] =
    ["code", "quote", "pre", "b", "i", "u", "color", "size", "font", "url", "br", "row"];

/// `line` in plain ASCII, as far as cells and frames go.
pub(super) fn tidy(line: &str) -> String {
    let mut tidied = String::with_capacity(line.len());
    // Mail and Markdown put `>` before a quotation.
    let mut rest = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    while let Some(character) = rest.chars().next() {
        let skipped = colour_code(rest).or_else(|| tag(rest));
        if skipped.is_none() && !is_invisible(character) {
            tidied.push(plain(character));
        }
        rest = &rest[skipped.unwrap_or(character.len_utf8())..];
    }
    // A table drawn in ASCII may have `#` for its thick walls.
    if tidied.matches('|').count() == 6 && tidied.matches('#').count() == 4 {
        return tidied.replace('#', "|");
    }
    tidied
}

/// `line` without a comment at its end. A `#` that touches a digit is forum markup.
pub(super) fn without_comment(line: &str) -> &str {
    let starts_comment = |&start: &usize| match line.as_bytes()[start + 1..] {
        [b'#', b'0'..=b'9', ..] => false,
        [b'#', ..] | [b'/', b'/', ..] => true,
        _ => false,
    };
    let start = line.match_indices([' ', '\t']).map(|(start, _)| start).find(starts_comment);
    let is_in_cell_or_string = |start: &usize| {
        line[*start..].contains('|') || line[..*start].matches('"').count() % 2 == 1
    };
    start.filter(|start| !is_in_cell_or_string(start)).map_or(line, |start| &line[..start])
}

fn plain(character: char) -> char {
    match character {
        '\t' => '\t',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '□' | '☐' => '.',
        '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
            '-'
        }
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '┌'..='╿' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' => 'x',
        // The full-width forms come in the order of ASCII.
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        // DOS ends a file with Ctrl-Z.
        '\u{1a}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The length of the terminal colour code that `text` starts with.
fn colour_code(text: &str) -> Option<usize> {
    let numbers = text.strip_prefix("\u{1b}[")?;
    let after = numbers.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    Some(text.len() - after.strip_prefix('m')?.len())
}

/// The length of the tag that `text` starts with, such as `[/code]`, `[color=red]` or `<br />`.
fn tag(text: &str) -> Option<usize> {
    // A longer tag may hold a link to a puzzle.
    const LONGEST: usize = 60;
    let inside = text.strip_prefix(['[', '<'])?;
    let end = inside.bytes().take(LONGEST).position(|byte| matches!(byte, b']' | b'>'))?;
    let name = inside[..end].trim_matches(['/', ' ']).split('=').next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 2)
}
