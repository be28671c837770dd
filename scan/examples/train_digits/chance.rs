//! Seeded random draws.

pub struct Chance(fastrand::Rng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// A value within `reach` of 0, and more often near it.
    pub fn around_zero(&mut self, reach: f32) -> f32 {
        (self.0.f32() - self.0.f32()) * reach
    }

    pub fn happens(&mut self, share: f32) -> bool {
        self.0.f32() < share
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
