//! What a drawing marks for one step. Each mark has a sign of its own, so colour is never needed.

use super::{Line, Role, frame};
use crate::board::{Candidate, Candidates, Cell, Cells, Digits};
use crate::explain::Explanation;
use crate::logic::Pattern;

#[derive(Default)]
pub(super) struct Highlight {
    pattern: Candidates,
    contrast: Candidates,
    contrast_meaning: &'static str,
    removed: Candidates,
    placed: Option<Candidate>,
    /// The cells in question, where the answer is kept back.
    asked: Cells,
    /// The digits on the page that the words cite.
    cited: Candidates,
}

impl Highlight {
    pub(super) fn of(explanation: &Explanation, reveal: bool) -> Self {
        let (step, marks) = (explanation.step(), &explanation.marks);
        let cited = explanation.cited;
        let (contrast, contrast_meaning) = match &step.pattern {
            Pattern::Fish(fish) => (Candidates::of(fish.digit, fish.fins), "fin"),
            Pattern::Colouring(web) => (Candidates::of(web.digit, web.colours[1]), "second group"),
            _ => (Candidates::NONE, ""),
        };
        let plain = Self { cited, contrast, contrast_meaning, ..Self::default() };
        match step.placement() {
            Some(_) if !reveal => {
                Self { asked: step.span().cells() & marks.empty_cells(), ..plain }
            }
            placed @ Some(_) => Self { placed, ..plain },
            None => {
                let pattern = (step.span() & *marks.candidates()) - contrast - step.effect;
                Self { pattern, removed: step.effect, ..plain }
            }
        }
    }

    pub(super) fn cites(&self, cell: Cell) -> bool {
        self.cited.cells().contains(cell)
    }

    pub(super) fn role(&self, candidate: Candidate) -> Role {
        let sets = [
            (self.removed, Role::Removed),
            (self.contrast, Role::Contrast),
            (self.pattern, Role::Pattern),
        ];
        sets.into_iter()
            .find(|(set, _)| set.contains(candidate))
            .map_or(Role::Candidate, |(_, role)| role)
    }

    pub(super) fn marks(&self, cell: Cell) -> Line {
        let placed = self.placed.filter(|placed| placed.cell == cell).map(|placed| placed.digit);
        let signs = Signs {
            cited: self.cited.digits_in(cell),
            pattern: self.pattern.digits_in(cell),
            contrast: self.contrast.digits_in(cell),
            removed: self.removed.digits_in(cell),
            placed: placed.into_iter().collect(),
            asked: self.asked.contains(cell),
        };
        signs.written().into_iter().flatten().collect()
    }

    /// Each kind of mark in use, by an example and its meaning.
    pub(super) fn legend(&self) -> Line {
        let first = |set: Candidates| set.digits().first().into_iter().collect();
        let samples = Signs {
            cited: first(self.cited),
            pattern: first(self.pattern),
            contrast: first(self.contrast),
            removed: first(self.removed),
            placed: self.placed.iter().map(|placed| placed.digit).collect(),
            asked: !self.asked.is_empty(),
        };
        let meanings = [
            "digit to look at",
            "candidate in the pattern",
            self.contrast_meaning,
            "removed",
            "placed",
            "in question",
        ];
        let entries = samples.written().into_iter().zip(meanings);
        entries
            .filter_map(|(sign, meaning)| {
                Some([frame("    "), sign?, frame(format!(" {meaning}"))])
            })
            .flatten()
            .collect()
    }
}

/// The marks of one cell.
struct Signs {
    cited: Digits,
    pattern: Digits,
    contrast: Digits,
    removed: Digits,
    placed: Digits,
    asked: bool,
}

impl Signs {
    fn written(&self) -> [Option<(String, Role)>; 6] {
        let sign = |before, digits: Digits, after, role| {
            (!digits.is_empty()).then(|| (format!("{before}{digits}{after}"), role))
        };
        [
            sign("*", self.cited, "*", Role::Pattern),
            sign("(", self.pattern, ")", Role::Pattern),
            sign("[", self.contrast, "]", Role::Contrast),
            sign("-", self.removed, "", Role::Removed),
            sign(">", self.placed, "<", Role::Latest),
            self.asked.then(|| ("?".to_owned(), Role::Contrast)),
        ]
    }
}
