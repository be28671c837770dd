//! Tells the player's digits from the givens, where both are the values of inputs.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::{attribute, text};

/// Whether `input` has a digit that the player can change.
pub fn has_free_digit(input: &StartTag<usize>) -> bool {
    has_digit(input) && !is_locked(input)
}

pub fn has_locked_digit(page: &str) -> bool {
    let may_have_one = ["<input", "<INPUT"].iter().any(|tag| page.contains(tag));
    let is_locked_digit =
        |token| matches!(token, Ok(Token::StartTag(tag)) if has_digit(&tag) && is_locked(&tag));
    may_have_one
        && Tokenizer::new_with_emitter(page, DefaultEmitter::new_with_span()).any(is_locked_digit)
}

fn has_digit(input: &StartTag<usize>) -> bool {
    matches!(attribute(input, "value").map(str::as_bytes), Some([b'1'..=b'9']))
}

/// A button of a keypad may be disabled too.
fn is_locked(input: &StartTag<usize>) -> bool {
    let is_field = text(&input.name) == "input"
        && !matches!(attribute(input, "type"), Some("button" | "radio"));
    is_field && ["readonly", "disabled"].iter().any(|name| attribute(input, name).is_some())
}
