//! An explanation as data: claims in order.

use super::claim::{Claim, Connective, Scope, cells_of};
use super::statement::{Conclusion, Implication, Statement};
use crate::board::{Candidate, Candidates, Cell, Cells, Digit, Digits, House, Marks};

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    /// The position in which it holds.
    pub marks: Marks,
    /// Where someone who looks for it should start.
    pub focus: Focus,
    /// What players call this form of the technique, such as `type 4`.
    pub variety: Option<&'static str>,
    /// The removals that the claims name.
    pub named: Candidates,
    pub claims: Vec<Claim>,
    /// The candidates that are gone although no digit on the board rules them out.
    removed: Candidates,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Focus {
    In(House),
    On(Digit),
    From(Cell),
}

impl Focus {
    /// At the first of `cells`, of which a pattern always has some.
    pub(super) fn from_first(cells: Cells) -> Self {
        Self::From(cells.first().unwrap_or(Cell::from_index(0)))
    }
}

/// Building an argument. Each method adds a claim, and is named for the word that joins it on.
impl Argument {
    pub(super) fn new(marks: &Marks, named: Candidates, focus: Focus) -> Self {
        let removed = marks.crossed_out();
        Self { marks: *marks, focus, variety: None, named, claims: Vec::with_capacity(4), removed }
    }

    pub(super) fn state(&mut self, statement: impl Into<Statement>) -> &mut Self {
        self.add(Connective::Next, statement)
    }

    pub(super) fn and(&mut self, statement: impl Into<Statement>) -> &mut Self {
        self.add(Connective::And, statement)
    }

    pub(super) fn so(&mut self, statement: impl Into<Statement>) -> &mut Self {
        self.add(Connective::So, statement)
    }

    pub(super) fn hence(&mut self, statement: impl Into<Statement>) -> &mut Self {
        self.add(Connective::Hence, statement)
    }

    pub(super) fn add(&mut self, connective: Connective, said: impl Into<Statement>) -> &mut Self {
        let statement = said.into();
        let Scope { span, allowed, houses } = Scope::of(&statement, &self.marks);
        self.claims.push(Claim {
            connective,
            statement,
            candidates: allowed & *self.marks.candidates(),
            digits: Candidates::NONE,
            houses,
            relies_on: (span - allowed) & self.removed,
        });
        self
    }

    /// Makes the last claim cite these digits on the board.
    pub(super) fn citing(&mut self, digits: Candidates) -> &mut Self {
        self.claims.last_mut().into_iter().for_each(|claim| claim.digits = digits);
        self
    }

    /// Ends with what the claims remove.
    pub(super) fn conclude(&mut self) {
        self.state(Conclusion::Takes(self.named));
    }
}

/// Reading an argument.
impl Argument {
    pub(super) fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.claims.iter().map(|claim| &claim.statement)
    }

    pub(super) fn implications(&self) -> impl Iterator<Item = &Implication> {
        self.statements().filter_map(|statement| match statement {
            Statement::Implication(implication) => Some(&**implication),
            Statement::Premise(_) | Statement::Conclusion(_) => None,
        })
    }

    /// The digits on the board that the claims cite.
    pub(super) fn cited(&self) -> Candidates {
        self.claims.iter().map(Claim::digits).collect()
    }

    pub(super) fn relies_on(&self) -> Candidates {
        self.claims.iter().map(Claim::relies_on).collect()
    }

    /// Sets of candidates of which the claims show at least one to be true. A removal that such a
    /// set accounts for can be argued later in a sentence, so it need not be named at once.
    pub(super) fn certainties(&self) -> Vec<Candidates> {
        let each_digit = |digits: Digits, cells| -> Vec<Candidates> {
            digits.iter().map(|digit| Candidates::of(digit, cells)).collect()
        };
        let shown = |statement: &Statement| -> Vec<Candidates> {
            let Statement::Conclusion(conclusion) = statement else { return Vec::new() };
            match *conclusion {
                Conclusion::OneOf(candidates) => vec![candidates],
                Conclusion::UsedUp { cells, digits, .. } => each_digit(digits, cells),
                Conclusion::JoinsSubset { roof, cells, digits, .. } => {
                    each_digit(digits, roof | cells)
                }
                Conclusion::Alternate { digits, ends } => {
                    each_digit(digits, ends.into_iter().collect())
                }
                Conclusion::JustEnough { cells, sectors, in_both } => (sectors.iter())
                    .flat_map(|&(house, digits)| each_digit(digits, cells & house.cells()))
                    .chain(each_digit(in_both, cells))
                    .collect(),
                Conclusion::SectorsUsedUp(ref msls) => (msls.sectors.iter())
                    .flat_map(|&(house, digits)| each_digit(digits, msls.cells & house.cells()))
                    .collect(),
                Conclusion::Fill { cells, digits } => {
                    cells.iter().map(|cell| Candidates::of(digits, cell)).collect()
                }
                Conclusion::ColourClash { second, .. } => second.iter().map(Into::into).collect(),
                Conclusion::CoversUsedUp(ref fish) => {
                    let body = |cover: &House| cover.cells() & cells_of(&fish.bases);
                    let held = |cover| Candidates::of(fish.digit, body(cover) | fish.fins);
                    fish.covers.iter().map(held).collect()
                }
                _ => Vec::new(),
            }
        };
        self.statements().flat_map(shown).map(|set| set & *self.marks.candidates()).collect()
    }
}

/// Whether `candidate` is false whichever of `certainty` is true.
pub(super) fn rules_out(certainty: &Candidates, candidate: Candidate) -> bool {
    certainty.is_within(&candidate.rivals())
}
