//! Finding links and codes in a line, and taking them apart.

use std::borrow::Cow;

use itertools::{Itertools, chain};
use percent_encoding::percent_decode_str;

use super::token::FEWEST_CELLS;

/// No link or code that holds a puzzle is shorter.
const SHORTEST: usize = 16;

/// The words of `line` that may be links or codes, with their percent escapes undone.
pub fn words(line: &str) -> impl Iterator<Item = Cow<'_, str>> {
    line.split(ends_word).filter(|word| word.len() >= SHORTEST).map(|word| {
        let in_bold = word.strip_prefix("**").and_then(|rest| rest.rsplit_once("**"));
        percent_decode_str(in_bold.map_or(word, |(inside, _)| inside)).decode_utf8_lossy()
    })
}

pub fn has_long_word(line: &str) -> bool {
    line.len() >= SHORTEST && line.split(ends_word).any(|word| word.len() >= SHORTEST)
}

/// `line` in parts, each with one word at most that is as long as a puzzle.
pub fn parts(line: &str) -> impl Iterator<Item = &str> {
    let long = line.split(ends_word).filter(|word| word.len() >= FEWEST_CELLS);
    let cuts = long.skip(1).map(|word| word.as_ptr().addr() - line.as_ptr().addr());
    chain!([0], cuts, [line.len()]).tuple_windows().map(|(start, end)| &line[start..end])
}

fn ends_word(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}' | '|' | ',' | ';'
        )
}

/// What follows `prefix` where that starts `word`, a part of its path or a value in its query.
pub fn after<'a>(word: &'a str, prefix: &str) -> Option<&'a str> {
    let is_start = |&at: &usize| at == 0 || word[..at].ends_with(['/', '=', '?', '&', '#', ':']);
    let at = word.match_indices(prefix).map(|(at, _)| at).find(is_start)?;
    Some(&word[at + prefix.len()..])
}

/// The letters and digits that `text` starts with.
pub fn code(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Whether `line` may have a link in markup, which often shows its own address as its text.
pub fn is_marked_up(line: &str) -> bool {
    ["](", "</a>", "[url", "[URL", "|http"].iter().any(|sign| line.contains(sign))
}
