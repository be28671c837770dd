//! A set of rules, less the techniques that someone does not want.

use super::rules::{Guessing, Removals, Rules};
use super::technique::{Family, Level, Technique, Trait};

/// What moves follow: an ordered list of techniques and a cost, both from a set of [`Rules`], and
/// the techniques that are left out of that list.
///
/// ```
/// use stepdoku::{Rules, Strategy, Technique};
///
/// let uniqueness = Technique::ALL.iter().copied().filter(|one| one.assumes_uniqueness());
/// let strategy = Strategy::from(Rules::Short).without(uniqueness);
/// assert!(strategy.left_out().any(|one| one == Technique::Bug));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Strategy {
    rules: Rules,
    /// A bit for each technique.
    left_out: u64,
}

const _: () = assert!(Technique::ALL.len() <= u64::BITS as usize);

impl Strategy {
    pub(crate) const fn of(rules: Rules) -> Self {
        Self { rules, left_out: 0 }
    }

    /// The rules that give the order and the cost.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// Leaves out `techniques` too, but for [singles](Technique::is_single), which always stay.
    #[must_use]
    pub fn without(mut self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        for technique in techniques.into_iter().filter(|technique| !technique.is_single()) {
            self.left_out |= 1 << technique as u32;
        }
        self
    }

    /// Leaves out the techniques above `level` too. The guess is [extreme](Level::Extreme).
    #[must_use]
    pub fn up_to(self, level: Level) -> Self {
        self.without(Technique::ALL.iter().copied().filter(|technique| technique.level() > level))
    }

    /// The techniques that are left out, from the easiest.
    pub fn left_out(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| !self.keeps(technique))
    }

    /// The techniques that remove candidates, in the order in which they are tried.
    pub(super) fn removers(self) -> Vec<Technique> {
        let order = self.rules.definition().removals;
        if order == Removals::None {
            return Vec::new();
        }
        let removes = |one: Technique| !matches!(one.family(), Family::Single | Family::Guess);
        let removers =
            Technique::ALL.iter().copied().filter(|&one| removes(one) && self.keeps(one));
        let comes_first = |one: &Technique| order == Removals::EasiestFirst || one.is(Trait::ByEye);
        let (first, later): (Vec<_>, _) = removers.partition(comes_first);
        [first, later].concat()
    }

    /// Where to guess, if at all.
    pub(super) fn guessing(self) -> Option<Guessing> {
        self.keeps(Technique::Guess).then_some(self.rules.definition().guess)
    }

    pub(super) const fn keeps(self, technique: Technique) -> bool {
        self.left_out >> technique as u32 & 1 == 0
    }
}

impl From<Rules> for Strategy {
    fn from(rules: Rules) -> Self {
        Self::of(rules)
    }
}
