//! What a cell may hold.

use super::network::{CLASSES, EMPTY, STRAY};

/// A reading is clear from this chance up.
const CLEAR: f32 = 0.9;
/// A mark is taken for no printed digit from this chance up.
const STRANGE: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The chance of each number, 0 for no digit, if the cell holds one of them.
    chances: [f32; 10],
    /// The chance that it holds something else, such as handwriting.
    stray: f32,
}

impl Guess {
    pub(super) fn new(classes: [f32; CLASSES]) -> Self {
        let total = classes[..STRAY].iter().sum::<f32>().max(f32::MIN_POSITIVE);
        Self { chances: std::array::from_fn(|n| classes[n] / total), stray: classes[STRAY] }
    }

    /// This guess, but for a `chance` that the mark is no digit after all.
    pub fn unless_empty(self, chance: f32) -> Self {
        let mut chances = self.chances.map(|of_number| of_number * (1.0 - chance));
        chances[EMPTY] += chance;
        Self { chances, stray: self.stray * (1.0 - chance) }
    }

    /// The likeliest number.
    pub fn number(&self) -> u8 {
        let likelier = |a: &u8, b: &u8| self.chance_of(*a).total_cmp(&self.chance_of(*b));
        (0..10).max_by(likelier).unwrap_or_default()
    }

    pub fn chance_of(&self, number: u8) -> f32 {
        self.chances[usize::from(number)]
    }

    /// The chance that the likeliest number is what is printed there.
    pub fn confidence(&self) -> f32 {
        self.chance_of(self.number()) * (1.0 - self.stray)
    }

    pub fn is_strange(&self) -> bool {
        self.stray >= STRANGE
    }

    pub fn is_clear(&self) -> bool {
        self.chance_of(self.number()) >= CLEAR && !self.is_strange()
    }
}
