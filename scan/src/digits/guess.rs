//! What a cell may hold.

use std::array;

use super::network::digit::{EMPTY, HANDWRITTEN, STRAY};
use super::network::{Scores, sigmoid, softmax};

/// A reading is clear from this chance up.
const CLEAR: f32 = 0.9;
/// From this chance up, nothing else is worth considering.
const CERTAIN: f32 = 0.995;
/// A mark is taken for no digit from this chance up.
const STRANGE: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The chance of each number, 0 for no digit, if the cell holds one of them.
    chances: [f32; 10],
    /// The chance that it holds something else, such as a letter or a scribble.
    stray: f32,
    /// The chance that its digit, if it has one, is written by hand.
    pub by_hand: f32,
}

impl Guess {
    /// The mean of several `looks` at one cell.
    pub(super) fn new(looks: &[Scores]) -> Self {
        let count = looks.len() as f32;
        let each = looks.iter().map(softmax).collect::<Vec<_>>();
        let mean = |class: usize| each.iter().map(|chances| chances[class]).sum::<f32>() / count;
        let by_hand = sigmoid(looks.iter().map(|scores| scores[HANDWRITTEN]).sum::<f32>() / count);
        Self { chances: [1.0; 10], stray: mean(STRAY), by_hand }.weighed(|n| mean(n.into()))
    }

    /// This guess, with each number's chance multiplied by its `weight`.
    pub fn weighed(self, weight: impl Fn(u8) -> f32) -> Self {
        let chances: [f32; 10] = array::from_fn(|n| (self.chances[n] * weight(n as u8)).max(1e-20));
        let total: f32 = chances.iter().sum();
        Self { chances: chances.map(|chance| chance / total), ..self }
    }

    /// This guess, with the odds of a stray mark multiplied by `weight`.
    pub fn with_stray_weighed(self, weight: f32) -> Self {
        Self { stray: weighed(self.stray, weight), ..self }
    }

    /// This guess, but for a `chance` that the mark does not count as a digit.
    pub fn unless_empty(self, chance: f32) -> Self {
        let mut chances = self.chances.map(|of_number| of_number * (1.0 - chance));
        chances[EMPTY] += chance;
        Self { chances, stray: self.stray * (1.0 - chance), ..self }
    }

    /// The likeliest number.
    pub fn number(&self) -> u8 {
        let likelier = |a: &u8, b: &u8| self.chance_of(*a).total_cmp(&self.chance_of(*b));
        (0..10).max_by(likelier).unwrap_or_default()
    }

    pub fn chance_of(&self, number: u8) -> f32 {
        self.chances[usize::from(number)]
    }

    /// The chance that the likeliest number is what is there.
    pub fn confidence(&self) -> f32 {
        self.chance_of(self.number()) * (1.0 - self.stray)
    }

    pub fn is_certain(&self) -> bool {
        let origin = if self.number() == 0 { 1.0 } else { self.by_hand.max(1.0 - self.by_hand) };
        self.confidence().min(origin) >= CERTAIN
    }

    fn is_strange(&self) -> bool {
        self.stray >= STRANGE
    }

    pub fn is_clear(&self) -> bool {
        self.chance_of(self.number()) >= CLEAR && !self.is_strange()
    }
}

/// A `chance` whose odds have been multiplied by `weight`.
pub fn weighed(chance: f32, weight: f32) -> f32 {
    chance * weight / (chance * weight + 1.0 - chance)
}
