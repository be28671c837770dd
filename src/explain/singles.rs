//! Words for the steps that place a digit.

use itertools::Itertools;

use super::{Context, Wording};
use crate::board::{Candidate, Cell, Digit, Digits, House};
use crate::logic::{Fact, Forcing};
use crate::words::{agreeing, and, capitalised, cited, or};

impl Context<'_> {
    pub(super) fn single(&self, fact: Fact, Candidate { cell, digit }: Candidate) -> Wording {
        let now = if self.background.is_some() { "now " } else { "" };
        let (claim, on_the_page) = match fact {
            Fact::Cell(_) => {
                (format!("{cell} can {now}be only {digit}."), self.digits_around(cell))
            }
            Fact::Place(_, house) => {
                (format!("{digit} {now}has one place left in {house}."), self.blocked_cells())
            }
        };
        let argument =
            [Some(claim), self.background.clone(), on_the_page].into_iter().flatten().join(" ");
        Wording { argument, summary: None }
    }

    /// `Row 4 has 1, 2 and 3; column 2 has 4 and 7.` The fullest house comes first.
    fn digits_around(&self, cell: Cell) -> Option<String> {
        let held = |house: House| -> Digits {
            house.cells().iter().filter_map(|cell| self.marks.grid().get(cell)).collect()
        };
        let mut unnamed = self.cited.digits();
        let mut clauses = Vec::new();
        while !unnamed.is_empty() {
            let houses = cell.houses().into_iter().rev();
            let house = houses.max_by_key(|&house| (held(house) & unnamed).len())?;
            if held(house).len() == 8 {
                return Some(format!("It is the last empty cell in {house}."));
            }
            clauses.push(format!("{house} has {}", and(held(house) & unnamed)));
            unnamed -= held(house);
        }
        (!clauses.is_empty()).then(|| capitalised(&clauses.join("; ")) + ".")
    }

    fn blocked_cells(&self) -> Option<String> {
        let rule = agreeing(self.cited.len(), "rules", "rule");
        (!self.cited.is_empty()).then(|| {
            format!("{} {rule} out the other empty cells.", capitalised(&cited(self.cited)))
        })
    }

    pub(super) fn guess(
        &self,
        placed: Candidate,
        others: &[(Digit, Option<Forcing>)],
        last_resort: bool,
    ) -> Wording {
        let Candidate { cell, digit } = placed;
        let cause =
            if last_resort { "the named techniques have run out" } else { "no single is left" };
        let options = or(self.marks.digits(cell));
        let others =
            others.iter().filter(|other| self.marks.digits(cell).contains(other.0)).collect_vec();
        let mut sentences =
            vec![format!("{cause}, so each candidate of {cell} ({options}) was tried.")];
        for (other, refutation) in &others {
            sentences.extend(refutation.as_ref().map(|refutation| {
                format!(
                    "With {other}, the moves that follow leave {}.",
                    dead_end(refutation.broken)
                )
            }));
        }
        let deep =
            others.iter().filter(|other| other.1.is_none()).map(|other| other.0).collect_vec();
        if !deep.is_empty() {
            sentences.push(format!("With {}, every way of going on meets a dead end.", or(deep)));
        }
        sentences.push(format!("Only {digit} leads to the solution."));
        sentences.extend(self.background.as_ref().map(|told| format!("({told})")));
        Wording { argument: sentences.join(" "), summary: None }
    }
}

fn dead_end(broken: Fact) -> String {
    match broken {
        Fact::Cell(cell) => format!("{cell} with no digit"),
        Fact::Place(digit, house) => format!("{house} with no place for {digit}"),
    }
}
