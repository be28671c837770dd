//! A template is one way to put a digit in every house that lacks it. An argument about one digit
//! can remove only the candidates that are in none.

use crate::board::{Cells, House};

/// Those of a digit's `places` that are in no template.
pub(super) fn unusable(places: Cells) -> Cells {
    let needy: Vec<Cells> =
        House::all().map(House::cells).filter(|house| house.meets(places)).collect();
    let (mut untried, mut unusable) = (places, Cells::NONE);
    while let Some(cell) = untried.first() {
        match completed(cell.into(), places - unusable - cell.peers(), &needy) {
            Some(template) => untried -= template,
            None => (untried, unusable) = (untried - cell, unusable | cell),
        }
    }
    unusable
}

/// A template that adds some of `left` to `chosen`.
fn completed(chosen: Cells, left: Cells, needy: &[Cells]) -> Option<Cells> {
    let options = needy.iter().filter(|house| !house.meets(chosen)).map(|&house| house & left);
    let Some(fewest) = options.min_by_key(|options| options.len()) else { return Some(chosen) };
    fewest.iter().find_map(|cell| completed(chosen | cell, left - cell.peers(), needy))
}
