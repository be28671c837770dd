//! Many positions side by side, one to each bit of a word.

/// A set of positions, a bit each. A candidate's lanes are the positions in which it is left.
pub(super) type Lanes = u128;

/// How many positions fit side by side.
pub(super) const WIDTH: usize = Lanes::BITS as usize;

/// A count for each lane, kept as binary digits so that one addition serves them all.
#[derive(Default)]
pub(super) struct Tally([Lanes; 10]);

impl Tally {
    /// Adds one in each of `lanes`.
    #[inline]
    pub(super) fn add(&mut self, mut lanes: Lanes) {
        for digit in &mut self.0 {
            (*digit, lanes) = (*digit ^ lanes, *digit & lanes);
        }
    }

    pub(super) fn get(&self, lane: usize) -> u16 {
        self.0.iter().rev().fold(0, |count, &digit| count << 1 | u16::from(has(digit, lane)))
    }
}

impl FromIterator<Lanes> for Tally {
    fn from_iter<I: IntoIterator<Item = Lanes>>(all: I) -> Self {
        let mut tally = Self::default();
        all.into_iter().for_each(|lanes| tally.add(lanes));
        tally
    }
}

#[inline]
pub(super) const fn has(lanes: Lanes, lane: usize) -> bool {
    lanes >> lane & 1 == 1
}
