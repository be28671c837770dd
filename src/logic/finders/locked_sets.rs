//! The one search behind subsets, fish and almost locked sets: among nine things, each with some
//! of nine options, find a few that have few options between them. Both are held as nine-bit masks.

use std::array;
use std::ops::RangeInclusive;

use crate::board::{Cells, Digits, House, HouseKind, Marks};

/// Calls `found(chosen, options)` for each choice of things whose number is in `sizes`, and which
/// have at most `spare` options more than that number. Things with no options are left out.
pub(super) fn confined(
    options: [u16; 9],
    sizes: RangeInclusive<usize>,
    spare: usize,
    mut found: impl FnMut(u16, u16),
) {
    let most_options = (sizes.end() + spare) as u32;
    let usable = mask(|thing| (1..=most_options).contains(&options[thing].count_ones()));
    let mut search = Search { options, sizes, spare, found: &mut found };
    search.extend(usable, 0, 0, 1);
}

struct Search<'a, F> {
    options: [u16; 9],
    sizes: RangeInclusive<usize>,
    spare: usize,
    found: &'a mut F,
}

impl<F: FnMut(u16, u16)> Search<'_, F> {
    fn extend(&mut self, mut untried: u16, chosen: u16, options: u16, size: usize) {
        while untried != 0 {
            let thing = untried.trailing_zeros() as usize;
            untried &= untried - 1;
            let (chosen, options) = (chosen | 1 << thing, options | self.options[thing]);
            let count = options.count_ones() as usize;
            if size >= *self.sizes.start() && count <= size + self.spare {
                (self.found)(chosen, options);
            }
            if size < *self.sizes.end() && count <= self.sizes.end() + self.spare {
                self.extend(untried, chosen, options, size + 1);
            }
        }
    }
}

/// Leaves out the things with one option: those are singles, and no part of a larger pattern.
pub(super) fn undecided(options: [u16; 9]) -> [u16; 9] {
    options.map(|options| if options.is_power_of_two() { 0 } else { options })
}

/// The candidates of each cell of `house`.
pub(super) fn digits_by_cell(marks: &Marks, house: House) -> [u16; 9] {
    let mut cells = house.cells().iter();
    array::from_fn(|_| cells.next().map_or(0, |cell| marks.digits(cell).0))
}

/// Swaps things and options.
pub(super) fn transposed(options: [u16; 9]) -> [u16; 9] {
    array::from_fn(|option| mask(|thing| options[thing] >> option & 1 == 1))
}

/// The cells of `house` that `chosen` picks.
pub(super) fn cells_of(house: House, chosen: u16) -> Cells {
    let numbered = house.cells().iter().enumerate();
    numbered.filter(|(index, _)| chosen >> index & 1 == 1).map(|(_, cell)| cell).collect()
}

/// The houses of `kind` that `chosen` picks.
pub(super) fn houses_of(kind: HouseKind, chosen: u16) -> impl Iterator<Item = House> {
    Digits(chosen).iter().map(move |number| House::nth(kind, number.index() as u8))
}

fn mask(is_set: impl Fn(usize) -> bool) -> u16 {
    (0..9).fold(0, |mask, bit| mask | u16::from(is_set(bit)) << bit)
}
