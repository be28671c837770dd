//! Taking links and codes apart.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::format::error::Cause;
use crate::format::limits::LARGEST_LINK;

/// No link or code that holds a puzzle is shorter.
pub const SHORTEST: usize = 16;

pub const TOO_LARGE: Cause = Cause::TooLarge { what: "the link unpacks to", most: LARGEST_LINK };

/// What shows the start of a link or a code, even where it touches the word before.
const STARTS: [&str; 5] = ["https://", "http://", "SCv7_32_", ":0000:x:", "3x3:"];

/// The length of the word that `text` starts with. It ends where another link or code starts.
pub fn word_length(text: &str) -> usize {
    let starts_link = |at: usize| {
        let is_in_bold = &text[..at] == "**";
        at > 0 && !is_in_bold && STARTS.iter().any(|start| text[at..].starts_with(start))
    };
    let is_end = |&(at, character): &(usize, char)| {
        ends_word(character) || matches!(character, 'h' | 'S' | ':' | '3') && starts_link(at)
    };
    text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
}

fn ends_word(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '"' | '\'' | '`' | '<' | '>' | '(' | ')' | '[' | ']' | '{' | '}' | '|' | ',' | ';'
        )
}

/// `word` without Markdown's stars around it, and with its percent escapes undone.
pub fn decoded(word: &str) -> Cow<'_, str> {
    let in_bold = word.strip_prefix("**").and_then(|rest| rest.rsplit_once("**"));
    percent_decode_str(in_bold.map_or(word, |(inside, _)| inside)).decode_utf8_lossy()
}

/// What follows `prefix` where that starts `word`, a part of its path or a value in its query.
pub fn after<'a>(word: &'a str, prefix: &str) -> Option<&'a str> {
    let is_start = |&at: &usize| at == 0 || word[..at].ends_with(['/', '=', '?', '&', '#', ':']);
    let at = word.match_indices(prefix).map(|(at, _)| at).find(is_start)?;
    Some(&word[at + prefix.len()..])
}

/// The code that `text` starts with. Whatever is joined to its end is part of it, and so spoils it.
pub fn code(text: &str) -> &str {
    let part = text.split(['&', '#', '?', '/', ':', ' ']).next().unwrap_or_default();
    part.trim_end_matches(|character: char| !character.is_ascii_alphanumeric())
}

/// Whether `line` may have a link in markup, which often shows its own address as its text.
pub fn is_marked_up(line: &str) -> bool {
    ["](", "</a>", "[url", "[URL", "|http"].iter().any(|sign| line.contains(sign))
}
