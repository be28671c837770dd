//! What a session is waiting for.

use std::mem;

use crate::board::{House, HouseKind};
use crate::printable::printable;
use crate::session::host::Origin;
use crate::session::state::{Purpose, Session};

/// How to ask for the next line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// What to show before it.
    pub text: String,
    /// A row as it stands, to be typed over; or nothing.
    pub draft: String,
    /// Whether the line will be a command or a puzzle's start, and so is worth recalling.
    pub is_for_a_command: bool,
}

impl Session {
    /// How to ask for the next line.
    pub fn prompt(&self) -> Prompt {
        let text = match &self.to_write {
            Some(draft) => {
                let name = printable(&draft.name);
                match self.host.origin(&draft.name) {
                    Some(Origin::Loaded) => {
                        format!("{name} would lose its notes and layout. Replace it? [y/N] ")
                    }
                    _ => format!("{name} exists. Replace it? [y/N] "),
                }
            }
            None if self.is_in_rows() => format!("row {}> ", self.typing.entry.rows() + 1),
            None => "> ".to_owned(),
        };
        let draft = self.row_in_hand().unwrap_or_default();
        Prompt { text, is_for_a_command: self.to_write.is_none() && draft.is_empty(), draft }
    }

    /// Drops a grid being typed or a question being asked, and says whether there was one.
    pub fn abandon(&mut self) -> bool {
        let was_busy = self.is_in_rows() || !self.typing.entry.is_idle();
        (self.typing, self.again) = Default::default();
        mem::take(&mut self.to_write).is_some() || was_busy
    }

    /// Keeps an empty line from repeating the last `hint` or `step`.
    pub fn forget_what_to_repeat(&mut self) {
        self.again = None;
    }

    pub(super) fn is_in_rows(&self) -> bool {
        self.typing.entry.rows() > 0 || self.typing.purpose != Purpose::NewPuzzle
    }

    /// The row that is being typed again.
    pub(super) fn row_asked_for(&self) -> Option<House> {
        let row = House::new(HouseKind::Row, u8::try_from(self.typing.entry.rows() + 1).ok()?);
        row.filter(|_| self.typing.purpose != Purpose::NewPuzzle)
    }

    /// That row as it stands.
    pub(super) fn row_in_hand(&self) -> Option<String> {
        let position = self.game.position();
        let grid = if self.typing.purpose == Purpose::Printed {
            position.givens()
        } else {
            position.grid()
        };
        let shown = |cell| grid.get(cell).map_or(".".to_owned(), |digit| digit.to_string());
        Some(self.row_asked_for()?.cells().iter().map(shown).collect())
    }
}
