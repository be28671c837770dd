//! The key map. The bar of keys and the suggestions are drawn from the same rows.

use ratatui_crossterm::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use stepdoku::Digit;
use stepdoku::session::Suggestion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By so many rows and columns.
    Move(i8, i8),
    Digit(Digit),
    Erase,
    /// The same, but among the givens it goes back a cell first.
    Backspace,
    SwitchMode,
    NoteAll,
    Find,
    Hint,
    Step,
    Seen,
    Undo,
    Redo,
    Check,
    EditGivens,
    Menu,
    CommandLine,
    /// Read on, or end the editing of the givens.
    Enter,
    /// By so many pages.
    Scroll(i8),
    Escape,
    Leave,
}

pub struct Binding {
    keys: &'static [KeyCode],
    pub action: Action,
    /// What the bar calls the keys, and what it says that they do. Empty if it leaves them out.
    pub label: &'static str,
    pub help: &'static str,
    /// The commands of the REPL that they stand for.
    commands: &'static [&'static str],
}

const fn bind(
    keys: &'static [KeyCode],
    action: Action,
    [label, help]: [&'static str; 2],
    commands: &'static [&'static str],
) -> Binding {
    Binding { keys, action, label, help, commands }
}

const UNLISTED: [&str; 2] = ["", ""];
const ANY_DIGIT: Digit = Digit::new(1).expect("1 is a digit");

/// In the order of the bar.
pub static BINDINGS: &[Binding] = {
    use KeyCode::*;
    &[
        bind(&[Left, Char('h')], Action::Move(0, -1), ["arrows", "move"], &[]),
        bind(&[Down, Char('j')], Action::Move(1, 0), UNLISTED, &[]),
        bind(&[Up, Char('k')], Action::Move(-1, 0), UNLISTED, &[]),
        bind(&[Right, Char('l')], Action::Move(0, 1), UNLISTED, &[]),
        // `action_of` knows the digits' keys.
        bind(&[], Action::Digit(ANY_DIGIT), ["1-9", "write"], &["set", "remove"]),
        bind(&[Char('0'), Char('.'), Delete], Action::Erase, ["0", "erase"], &[]),
        bind(&[Char('n'), Char(' ')], Action::SwitchMode, ["n", "notes"], &[]),
        bind(&[Char('a')], Action::NoteAll, ["a", "all notes"], &["note"]),
        bind(&[Char('f')], Action::Find, ["f", "find"], &[]),
        bind(&[Char('u')], Action::Undo, ["u", "undo"], &["undo"]),
        bind(&[Char('r')], Action::Redo, ["r", "redo"], &[]),
        bind(&[Char('?')], Action::Hint, ["?", "hint"], &["hint"]),
        bind(&[Char('x')], Action::Seen, ["x", "seen"], &["seen"]),
        bind(&[Char('s')], Action::Step, ["s", "make move"], &["step"]),
        bind(&[Char('c')], Action::Check, ["c", "check"], &["check"]),
        bind(&[Char('e')], Action::EditGivens, ["e", "edit"], &["edit"]),
        bind(&[Char('m')], Action::Menu, ["m", "games"], &["games", "resume"]),
        bind(&[Char(':')], Action::CommandLine, [":", "command"], &[]),
        bind(&[Char('q')], Action::Leave, ["q", "leave"], &[]),
        bind(&[Backspace], Action::Backspace, UNLISTED, &[]),
        bind(&[Enter], Action::Enter, UNLISTED, &[]),
        bind(&[PageDown], Action::Scroll(1), UNLISTED, &[]),
        bind(&[PageUp], Action::Scroll(-1), UNLISTED, &[]),
        bind(&[Esc], Action::Escape, UNLISTED, &[]),
    ]
};

pub fn action_of(key: KeyEvent) -> Option<Action> {
    // Caps Lock should not make the letters dead.
    let code = match key.code {
        _ if key.modifiers.contains(KeyModifiers::CONTROL) => return None,
        KeyCode::Char(digit @ '1'..='9') => {
            return Digit::new(digit as u8 - b'0').map(Action::Digit);
        }
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        code => code,
    };
    BINDINGS.iter().find(|binding| binding.keys.contains(&code)).map(|binding| binding.action)
}

pub fn is_control(key: KeyEvent, letter: char) -> bool {
    key.code == KeyCode::Char(letter) && key.modifiers.contains(KeyModifiers::CONTROL)
}

pub fn is_suspend(key: KeyEvent) -> bool {
    is_control(key, 'z')
}

/// Whether a suggestion is of any use here, where the player's digits are typed straight in.
pub fn is_useful(suggestion: &Suggestion) -> bool {
    suggestion.name() != "mine"
}

/// How a suggestion is followed here: by its key, or else by its command after a colon.
pub fn way_to_follow(suggestion: &Suggestion) -> String {
    match BINDINGS.iter().find(|binding| binding.commands.contains(&suggestion.name())) {
        Some(binding) => format!("[{}]", binding.label),
        None => format!("[:{}]", suggestion.command),
    }
}
