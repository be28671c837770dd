//! How much a check tells.

use super::state::Desk;

/// How much a check tells of the player's mistakes. To hear that there is one, and then find it, is
/// part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Only how many there are.
    HowMany,
    /// Their cells.
    Where,
}

impl Desk {
    /// Notes that the player asks for a check, and says how much it is to tell. It tells where only
    /// if the last one was of the same digits and candidates.
    pub fn ask_for_a_check(&mut self) -> Detail {
        let position = self.game().position();
        let checked = (*position.grid(), position.all_candidates());
        let checked_before = self.last_checked.replace(checked);
        if checked_before == Some(checked) { Detail::Where } else { Detail::HowMany }
    }
}
