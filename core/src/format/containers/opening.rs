//! Tells the bracket that opens a list or an object from those of prose.

use crate::format::names::{self, Role};
use crate::format::syntax::{Token, is_cell};

/// With so many digits before it, a bracket follows some other puzzle.
const MOST_DIGITS_BEFORE: usize = 12;
/// A declaration has fewer brackets before that of its value.
const MOST_TRIED: usize = 8;

pub struct Opening {
    /// The place of the bracket.
    pub at: usize,
    /// Nothing stands before it, as in a document of JSON.
    pub starts_line: bool,
    /// The name before it is that of a solution.
    pub is_solution: bool,
}

/// The first bracket of `text` that opens a value.
pub fn find(text: &str) -> Option<Opening> {
    let brackets = memchr::memchr3_iter(b'[', b'{', b'(', text.as_bytes()).take(MOST_TRIED);
    let is_early = |&at: &usize| text[..at].matches(char::is_numeric).count() < MOST_DIGITS_BEFORE;
    let at = brackets.take_while(is_early).find(|&at| opens_value(&text[..at], &text[at..]))?;
    let before = text[..at].trim_matches(|c: char| c.is_whitespace() || c == '>');
    Some(Opening {
        at,
        starts_line: before.is_empty(),
        is_solution: before.ends_with(['=', ':']) && is_solution(before),
    })
}

fn is_solution(before: &str) -> bool {
    let mut words = before.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.next().is_some_and(|name| names::role(name) == Role::Solution)
}

fn opens_value(before: &str, rest: &str) -> bool {
    let (bracket, inside) = rest.split_at(1);
    let inside = inside.trim_start();
    let words = before.trim_end();
    let is_nested = bracket != "(" && inside.starts_with(['[', '{']) || rest.starts_with("{\"");
    let is_placed = words.is_empty()
        || words.ends_with(['=', ':', '>', ']'])
        || words.ends_with([',', '(']) && (bracket != "(" || words.contains('('))
        || words.ends_with("return")
        || before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '!');
    // In quotes it is part of a field, and after a backslash it is a command's argument in LaTeX.
    let is_text = before.matches('"').count() % 2 == 1 || before.contains('\\');
    !is_text && (is_nested || is_placed && starts_with_value(bracket, inside))
}

fn starts_with_value(bracket: &str, inside: &str) -> bool {
    let end =
        inside.find([',', ';', ' ', ':', '=', '(', '[', ']', '}', ')']).unwrap_or(inside.len());
    let (word, after) = inside.split_at(end);
    let is_number = !word.is_empty() && word.len() < 16 && word.chars().all(is_cell);
    let is_cell =
        word.len() < 16 && matches!(Token::of_word(word), Token::Given(_) | Token::Blank(_));
    let next = after.trim_start();
    match inside.chars().next() {
        None | Some('[' | '{' | '|' | '#' | '%') => true,
        Some('/') => inside[1..].starts_with(['/', '*']),
        Some('(') => {
            bracket != "(" || inside.contains(',') || inside[1..].starts_with(char::is_numeric)
        }
        Some('"' | '\'' | '“' | '‘') => {
            !inside.starts_with("\"\"\"") && !inside.starts_with("'''")
        }
        Some(',') => bracket == "[",
        _ if bracket == "{" && next.starts_with([':', '=']) => true,
        // As in `vec![vec![` or `array(array(`.
        _ if word.starts_with(char::is_alphabetic) && after.starts_with(['(', '[']) => true,
        _ if is_cell => !next.starts_with([']', '}', ')', ':']),
        _ => is_number && next.starts_with(','),
    }
}
