//! Takes from a line what makes no difference: typography, colours, forum tags and comments.

use crate::format::printable::is_invisible;

/// The tags of forums and web pages that may stand right beside cells.
const TAGS: [&str; 12] =
    ["code", "quote", "pre", "b", "i", "u", "color", "size", "font", "url", "br", "row"];

/// `line` in plain ASCII, as far as cells and frames go. A line that is all comment is none.
pub fn tidy(line: &str) -> Option<String> {
    let mut tidied = String::with_capacity(line.len());
    // Mail and Markdown put `>` before a quotation.
    let mut rest = if line.starts_with('>') { line.trim_start_matches(['>', ' ']) } else { line };
    while let Some(character) = rest.chars().next() {
        let skipped = colour_code(rest).or_else(|| tag(rest));
        match character {
            _ if skipped.is_some() || is_invisible(character) => {}
            '…' => tidied.push_str("..."),
            _ => tidied.push(plain(character)),
        }
        rest = &rest[skipped.unwrap_or(character.len_utf8())..];
    }
    // A table drawn in ASCII may have `#` for its thick walls.
    if tidied.matches('|').count() == 6 && tidied.matches('#').count() == 4 {
        return Some(tidied.replace('#', "|"));
    }
    let start = comment(&tidied).unwrap_or(tidied.len());
    let is_all_comment = start < tidied.len() && tidied[..start].trim().is_empty();
    tidied.truncate(start);
    (!is_all_comment).then_some(tidied)
}

/// Where the comment in `line` starts.
fn comment(line: &str) -> Option<usize> {
    let text = line.trim();
    // With `#` for its blanks a puzzle is not read, but it must not vanish.
    let has_hash_blanks = text.chars().all(|c| matches!(c, '#' | '1'..='9' | ' '))
        && text.matches('#').count() > 1
        && text.contains(char::is_numeric)
        && matches!(text.replace(' ', "").len(), 9 | 81);
    // Nor may a record that starts with a spreadsheet's `#VALUE!`.
    let first = text.split([',', ';', '\t']).next().unwrap_or_default();
    let is_error = first.len() < text.len()
        && first.starts_with('#')
        && !first.contains(char::is_lowercase)
        && (first.ends_with(['!', '?']) || first == "#N/A");
    if has_hash_blanks || is_error {
        return None;
    } else if ["#", "//", "```"].iter().any(|mark| text.starts_with(mark)) {
        return Some(0);
    }
    let marks = line.match_indices(['#', '/']).map(|(start, _)| start);
    let start = marks.filter(|&start| start > 0).find(|&start| {
        match line.as_bytes()[start - 1..] {
            // Beside a digit it is forum markup.
            [_, b'#', b'0'..=b'9', ..] => false,
            [b' ' | b'\t', b'#', ..] | [b' ' | b'\t', b'/', b'/', ..] => true,
            // The last row of an `.sdk` file runs into the header of the next.
            [_, b'#', b'A'..=b'Z', ..] => start == 9,
            _ => false,
        }
    })?;
    let is_in_string = line[..start].matches('"').count() % 2 == 1;
    let is_in_cell = line[start..].contains('|');
    (!is_in_string && !is_in_cell).then(|| line[..start].trim_end_matches(' ').len())
}

fn plain(character: char) -> char {
    match character {
        '\t' => '\t',
        '·' | '•' | '∙' | '⋅' | '・' | '･' | '□' | '☐' | '◦' | '▪' | '‣' => '.',
        '‐'..='―' | '−' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => {
            '-'
        }
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '┌'..='╿' => '+',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' => 'x',
        '←' => '<',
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
    const LONGEST: usize = 60;
    let inside = text.strip_prefix(['[', '<'])?;
    let end = inside.bytes().take(LONGEST).position(|byte| matches!(byte, b']' | b'>'))?;
    let name = inside[..end].trim_matches(['/', ' ']).split('=').next()?;
    let holds_link = inside[..end].contains("://");
    (!holds_link && TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name))).then_some(end + 2)
}
