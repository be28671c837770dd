//! The key map. The screen of keys is drawn from it, and so is every key that the screen names.

use stepdoku::Digit;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::terminal::{Direction, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    /// To the next or the last empty cell, or place of the lit digit.
    Jump(Way),
    Extend(Direction),
    ToggleSelected,
    /// Select the lit digit's places in the next box that has only one or two.
    NextBox,
    Digit(Digit),
    Erase,
    /// The same, but among the printed digits it goes back a cell first.
    Backspace,
    SwitchPen,
    ToggleCandidates,
    Colour,
    Undo,
    Redo,
    EditGivens,
    Light,
    Enter,
    Hint,
    PassStep,
    MakeMove,
    Link(Way),
    Check,
    Claim,
    Games,
    Pause,
    CommandLine,
    Scroll(Way),
    Keys,
    Escape,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    On,
}

/// Keys that stand under one heading.
pub struct Group {
    pub title: &'static str,
    pub rows: &'static [Row],
}

/// One line of the screen of keys.
pub struct Row {
    pub label: &'static str,
    pub help: &'static str,
    /// Empty where the line tells of a key that another line binds, or of the mouse.
    bindings: &'static [(Key, Action)],
}

const fn row(label: &'static str, help: &'static str, bindings: &'static [(Key, Action)]) -> Row {
    Row { label, help, bindings }
}

pub static KEY_MAP: &[Group] = &[MOVING, WRITING, LIGHTING, HELP, GAME];

const MOVING: Group = {
    use Action::{Extend, Jump, Move};
    use Direction::{Down, Left, Right, Up};
    use Key::{Arrow, Char, ShiftArrow};
    const ARROWS: &[(Key, Action)] = &[
        (Arrow(Left), Move(Left)),
        (Arrow(Down), Move(Down)),
        (Arrow(Up), Move(Up)),
        (Arrow(Right), Move(Right)),
        (Char('h'), Move(Left)),
        (Char('j'), Move(Down)),
        (Char('k'), Move(Up)),
        (Char('l'), Move(Right)),
    ];
    const SHIFTED_ARROWS: &[(Key, Action)] = &[
        (ShiftArrow(Left), Extend(Left)),
        (ShiftArrow(Down), Extend(Down)),
        (ShiftArrow(Up), Extend(Up)),
        (ShiftArrow(Right), Extend(Right)),
        (Char('H'), Extend(Left)),
        (Char('J'), Extend(Down)),
        (Char('K'), Extend(Up)),
        (Char('L'), Extend(Right)),
    ];
    Group {
        title: "Move and select",
        rows: &[
            row("arrows", "move; or h j k l, a click", ARROWS),
            row("Tab", "next empty or lit cell", &[(Key::Tab, Jump(Way::On))]),
            row("Shift-Tab", "the one before", &[(Key::ShiftTab, Jump(Way::Back))]),
            row("Shift-arrow", "select; or H J K L, a drag", SHIFTED_ARROWS),
            row("v", "add a cell; or Ctrl-click", &[(Char('v'), Action::ToggleSelected)]),
            row("Esc", "drop selection, then light", &[(Key::Esc, Action::Escape)]),
        ],
    }
};

const WRITING: Group = {
    use Action::{Erase, SwitchPen};
    use Key::Char;
    const ERASERS: &[(Key, Action)] = &[
        (Char('0'), Erase),
        (Char('.'), Erase),
        (Key::Delete, Erase),
        (Key::Backspace, Action::Backspace),
    ];
    Group {
        title: "Write",
        rows: &[
            row("1-9", "a digit, or a note", &[]),
            row("0 Backspace", "rub out", ERASERS),
            row("n Space", "digits or notes", &[(Char('n'), SwitchPen), (Char(' '), SwitchPen)]),
            row("a", "candidates on or off", &[(Char('a'), Action::ToggleCandidates)]),
            row("o 1-4", "colour cells; o 0 wipes", &[(Char('o'), Action::Colour)]),
            row("u r", "undo, redo", &[(Char('u'), Action::Undo), (Char('r'), Action::Redo)]),
            row("e", "edit the printed digits", &[(Char('e'), Action::EditGivens)]),
        ],
    }
};

const LIGHTING: Group = Group {
    title: "Light up",
    rows: &[
        row("f 1-9", "a digit and its places", &[(Key::Char('f'), Action::Light)]),
        row("b", "next box with 1 or 2 places", &[(Key::Char('b'), Action::NextBox)]),
        row("Enter", "write the lit digit or note", &[(Key::Enter, Action::Enter)]),
        row("f f", "cells with two candidates", &[]),
    ],
};

const HELP: Group = {
    use Action::Link;
    use Key::Char;
    const LINKS: &[(Key, Action)] = &[(Char('['), Link(Way::Back)), (Char(']'), Link(Way::On))];
    Group {
        title: "When you are stuck",
        rows: &[
            row("?", "a hint; again tells more", &[(Char('?'), Action::Hint)]),
            row("x", "on to the hint's next step", &[(Char('x'), Action::PassStep)]),
            row("[ ]", "back and on along a chain", LINKS),
            row("s", "make the next move", &[(Char('s'), Action::MakeMove)]),
            row("c", "check; again says where", &[(Char('c'), Action::Check)]),
            row("t", "test your own reasoning", &[(Char('t'), Action::Claim)]),
        ],
    }
};

const GAME: Group = {
    use Action::Scroll;
    use Key::Char;
    const PAGES: &[(Key, Action)] =
        &[(Key::PageDown, Scroll(Way::On)), (Key::PageUp, Scroll(Way::Back))];
    Group {
        title: "The game",
        rows: &[
            row("m", "new and saved games", &[(Char('m'), Action::Games)]),
            row("p", "pause", &[(Char('p'), Action::Pause)]),
            row(":", "a command; :help lists them", &[(Char(':'), Action::CommandLine)]),
            row("PgDn PgUp", "scroll the words; or Enter", PAGES),
            row("F1", "these keys", &[(Key::F1, Action::Keys)]),
            row("q Ctrl-C", "leave; Ctrl-Z suspends", &[(Char('q'), Action::Leave)]),
        ],
    }
};

/// Stands for all the digits, where their keys are named.
pub const ANY_DIGIT: Action = Action::Digit(Digit::new(1).expect("1 is a digit"));

/// These two work whatever is on the screen, even while a line is typed.
pub const INTERRUPT: Key = Key::Control('c');
pub const SUSPEND: Key = Key::Control('z');

fn bindings() -> impl Iterator<Item = (Key, Action)> {
    KEY_MAP.iter().flat_map(|group| group.rows).flat_map(|row| row.bindings).copied()
}

pub fn action_of(key: Key) -> Option<Action> {
    let bound_to = |key| bindings().find(|&(bound, _)| bound == key).map(|(_, action)| action);
    let Key::Char(character) = key else { return bound_to(key) };
    match decimal_value(character) {
        Some(value) => Some(Digit::new(value).map_or(Action::Erase, Action::Digit)),
        // Caps Lock should not make the letters dead.
        None => bound_to(key).or_else(|| bound_to(Key::Char(character.to_ascii_lowercase()))),
    }
}

/// What the screen calls the key for `action`.
pub fn name_of(action: Action) -> String {
    if matches!(action, Action::Digit(_)) {
        return "1-9".to_owned();
    }
    match bindings().find(|&(_, bound)| bound == action) {
        Some((Key::Char(character), _)) => character.to_string(),
        Some((Key::Arrow(_), _)) => "arrows".to_owned(),
        Some((key, _)) => format!("{key:?}"),
        None => "(no key)".to_owned(),
    }
}

/// The value of a digit in any script. Unicode gives each script's digits in a run from 0 to 9.
fn decimal_value(character: char) -> Option<u8> {
    let is_a_digit = |earlier: &char| earlier.general_category() == GeneralCategory::DecimalNumber;
    let run = ('\0'..=character).rev().take_while(is_a_digit).count();
    run.checked_sub(1).map(|before| (before % 10) as u8)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn digits_of_any_script_are_digits() {
        let seven = Digit::new(7).map(Action::Digit);
        for character in "7７٧۷७৭๗𝟩".chars() {
            assert_eq!(action_of(Key::Char(character)), seven, "{character}");
        }
        assert_eq!(action_of(Key::Char('０')), Some(Action::Erase));
        assert_eq!(action_of(Key::Char('²')), None);
    }

    #[test]
    fn an_action_is_named_by_its_first_key() {
        let actions = [ANY_DIGIT, Action::Erase, Action::Move(Direction::Up), Action::Enter];
        assert_eq!(actions.map(name_of), ["1-9", "0", "arrows", "Enter"]);
    }

    #[test]
    fn no_key_is_bound_twice() {
        assert!(bindings().map(|(key, _)| format!("{key:?}")).all_unique());
    }
}
