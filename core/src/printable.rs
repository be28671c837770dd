//! Echoing what someone else wrote.

/// Enough for a path or a one-line puzzle.
const LONGEST: usize = 120;

/// `text` made safe to show on a terminal: characters that move the cursor, turn the text around
/// or cannot be seen are escaped, and a long text is cut short.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == LONGEST {
            return shown + "...";
        } else if character.is_control() || is_invisible(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether `character` only steers the layout: a joiner, a direction mark, a byte-order mark.
pub(crate) const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}
