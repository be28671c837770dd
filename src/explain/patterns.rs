//! Words for the patterns that are seen at a glance rather than followed link by link.

use itertools::Itertools;

use super::{Context, Wording};
use crate::board::{Candidates, Cell, Cells, Digit, Digits, House};
use crate::logic::{Colouring, Fish, SueDeCoq};
use crate::words::{self, agreeing, and, or};

impl Context<'_> {
    /// ` (see the 4s at r1c2 and r2c6)`, if there are such digits to see.
    fn see(&self) -> String {
        if self.cited.is_empty() {
            String::new()
        } else {
            format!(" (see {})", words::cited(self.cited))
        }
    }

    pub(super) fn intersection(&self, digit: Digit, base: House, cover: House) -> Wording {
        let see = self.see();
        let places = or(self.marks.places_in(base, digit));
        self.paragraph(format!(
            "{base} has room for {digit} only in {places}{see}, so that is also the {digit} of \
             {cover}."
        ))
    }

    pub(super) fn naked_subset(&self, cells: Cells, digits: Digits) -> Wording {
        let holding = match cells.len() {
            2 => format!("can each be only {}", or(digits)),
            _ => format!("have only {} to choose from", and(digits)),
        };
        let houses = words::houses(&houses_emptied(cells, self.named));
        self.paragraph(format!(
            "{} {holding}, so they use up the {} of {houses}.",
            and(cells),
            and(self.named.digits())
        ))
    }

    pub(super) fn hidden_subset(&self, house: House, cells: Cells, digits: Digits) -> Wording {
        self.paragraph(format!(
            "{house} has room for {} only in {}{}, so those digits fill those cells.",
            and(digits),
            and(cells),
            self.see()
        ))
    }

    pub(super) fn fish(&self, Fish { digit, bases, covers, fins }: &Fish) -> Wording {
        let confined = format!(
            "{} have room for {digit} only in {}",
            words::houses(bases),
            words::houses(covers)
        );
        let (base, cover) = (bases[0].kind(), covers[0].kind());
        let see = self.see();
        let use_up = format!("those {base}s use up the {digit}s of those {cover}s");
        let Some(block) = fins.shared_houses().next_back() else {
            return self.paragraph(format!(
                "{confined}{see}. Each {base} needs its own {digit}, so {use_up}."
            ));
        };
        let (fin, a_fin) = if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        let reason = format!(
            "{confined}, or in the {fin}, {}{see}. If {a_fin} is {digit}, it is the {digit} of \
             {block}. If not, {use_up}.",
            or(*fins)
        );
        self.concluded(reason, "Either way, that")
    }

    pub(super) fn colouring(
        &self,
        Colouring { digit, houses, colours, clash }: &Colouring,
    ) -> Wording {
        let [first, second] = colours.map(and);
        let either = format!(
            "{digit} has just two places in each of {}. So it goes either in {first}, or in \
             {second}.",
            words::houses(houses)
        );
        let clash = clash.and_then(|cells| Some((cells, cells.shared_houses().next()?)));
        self.paragraph(match clash {
            Some((cells, house)) => {
                format!("{either} It cannot be the first group: {} share {house}.", and(cells))
            }
            None => {
                let targets = self.named.cells();
                let share = agreeing(targets.len(), "shares", "each share");
                format!("{either} {} {share} a house with a cell of each group.", and(targets))
            }
        })
    }

    pub(super) fn remote_pair(&self, digits: Digits, path: &[Cell]) -> Wording {
        self.paragraph(format!(
            "{} can each be only {}, and each shares a house with the next, so the digits \
             alternate. The ends, {} and {}, hold one each, so a cell that shares a house with \
             both has neither.",
            and(path),
            or(digits),
            path[0],
            path[path.len() - 1]
        ))
    }

    pub(super) fn sue_de_coq(&self, SueDeCoq { core, wings }: &SueDeCoq) -> Wording {
        let cells = *core | wings[0].1 | wings[1].1;
        let core_only = wings[0].2 & wings[1].2 & self.marks.digits_of(*core);
        let room = |digits: Digits| {
            format!("{} {}", agreeing(digits.len(), "one", "one each of"), and(digits))
        };
        let in_wings = wings
            .iter()
            .map(|&(house, _, digits)| format!("{} in {house}", room(digits - core_only)));
        let in_core =
            (!core_only.is_empty()).then(|| format!("{} where they cross", room(core_only)));
        self.paragraph(format!(
            "the {} cells {} have only {} to choose from. They have room for {}. That is just \
             enough to fill them, so they use up every one.",
            cells.len(),
            and(cells),
            and(self.marks.digits_of(cells)),
            in_wings.chain(in_core).join(", and ")
        ))
    }
}

/// The fewest houses that hold all of `cells` and, between them, all of `removed`.
pub(super) fn houses_emptied(cells: Cells, removed: Candidates) -> Vec<House> {
    let holds_all = |house: &House| removed.cells().is_within(house.cells());
    let one = cells.shared_houses().rev().find(holds_all);
    one.map_or_else(|| cells.shared_houses().collect(), |house| vec![house])
}
