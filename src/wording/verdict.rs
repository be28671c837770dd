//! What is wrong with a position. The right digits are never given.

use itertools::Itertools;

use super::refusals::clashes;
use crate::words::{agreeing, and, counted};
use crate::{Cell, Cells, Detail, Diagnosis, Flaw, Game, Position, Slip, SlipKind, Solutions};

/// More suspects than this are no help.
const MOST_SLIPS: usize = 3;
const MOST_CELLS: usize = 8;

/// A position, judged.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// What was judged.
    pub position: Position,
    /// What is wrong with it.
    pub diagnosis: Diagnosis,
    how_to_tell_apart: &'static str,
}

impl Verdict {
    /// Judges the position of `game`. `how_to_tell_apart` ends the sentence "If some of these
    /// digits are your own, ...", which is said of givens that have no solution.
    pub fn of(game: &Game, how_to_tell_apart: &'static str) -> Self {
        Self { position: *game.position(), diagnosis: game.diagnose(), how_to_tell_apart }
    }

    /// The worst that is wrong.
    pub const fn flaw(&self) -> Option<Flaw> {
        self.diagnosis.flaw()
    }

    /// All that a check says.
    pub fn in_full(&self, detail: Detail) -> String {
        let mut sentences = vec![self.of_givens()];
        sentences.extend(self.of_entries(detail));
        sentences.extend(self.of_crossings_out(detail));
        let misleading = self.diagnosis.misleading;
        let of_notes = format!("notes in {} mislead: they lack the right digit.", and(misleading));
        match (self.flaw(), misleading.is_empty()) {
            (None, true) => sentences.push("No mistakes so far.".to_owned()),
            (None, false) => sentences.push(format!("No entry is wrong, but your {of_notes}")),
            (Some(_), true) => {}
            (Some(_), false) => sentences.push(format!("Your {of_notes}")),
        }
        sentences.join(" ")
    }

    /// The cells that [`in_full`](Self::in_full) names.
    pub fn cells_named(&self, detail: Detail) -> Cells {
        let Diagnosis { wrong_entries, wrong_crossings, misleading, .. } = self.diagnosis;
        let mistakes = match detail {
            Detail::HowMany => Cells::NONE,
            Detail::Where => wrong_entries | wrong_crossings,
        };
        mistakes | misleading | self.suspects()
    }

    /// The size of the puzzle, and whatever is wrong with its givens.
    pub fn of_givens(&self) -> String {
        let count = self.position.givens().placed().count();
        let own = self.position.entries().len();
        let own = if own == 0 { String::new() } else { format!(" {own} filled in,") };
        let marks = if self.position.is_marks_only() { " with pencil marks" } else { "" };
        let givens = format!("{}{marks},{own}", counted(count, "given"));
        match self.diagnosis.solutions {
            Solutions::Unique(_) => format!("{givens} one solution."),
            Solutions::Multiple(..) => {
                format!("{givens} several solutions. {}", self.where_to_look())
            }
            Solutions::None => format!("{givens} no solution. {}", self.where_to_look()),
        }
    }

    /// Where to look, in givens that have no solution or several.
    pub fn where_to_look(&self) -> String {
        let Diagnosis { solutions, undecided, .. } = &self.diagnosis;
        let givens = self.position.givens();
        let mut sentences = Vec::new();
        if *solutions == Solutions::None && givens == self.position.grid() {
            let how = self.how_to_tell_apart;
            sentences.push(format!("If some of these digits are your own, {how}."));
        }
        let found = givens.clashes();
        if !found.is_empty() {
            sentences.push(clashes(&found));
        }
        if !undecided.is_empty() {
            sentences.push(format!("Two of them differ in {}.", some_of(*undecided)));
        }
        sentences.push(self.of_slips());
        sentences.push("Or the puzzle may have extra rules.".to_owned());
        sentences.join(" ")
    }

    /// The cells of the slips that the words name.
    pub fn suspects(&self) -> Cells {
        self.likely_slips().flat_map(|slip| slip.cells.iter().copied()).collect()
    }

    /// The two cells of the likeliest swap that the words name.
    pub fn suspected_swap(&self) -> Option<[Cell; 2]> {
        let swap = self.likely_slips().find(|slip| slip.kind == SlipKind::Swapped)?;
        swap.cells.as_slice().try_into().ok()
    }

    fn of_slips(&self) -> String {
        let likely = self.likely_slips().map(suspicion).join("; or ");
        if likely.is_empty() {
            "No single slip explains it: compare the whole grid with the page.".to_owned()
        } else {
            format!("Compare with the page: {likely}.")
        }
    }

    /// A cell is named once, for its likeliest slip.
    fn likely_slips(&self) -> impl Iterator<Item = &Slip> {
        self.diagnosis.slips.iter().unique_by(|slip| &slip.cells).take(MOST_SLIPS)
    }

    fn of_entries(&self, detail: Detail) -> Option<String> {
        let cells = Some(self.diagnosis.wrong_entries).filter(|cells| !cells.is_empty())?;
        let entries = match detail {
            Detail::HowMany => counted(cells.len(), "entry"),
            Detail::Where => {
                format!("The {} in {}", agreeing(cells.len(), "entry", "entries"), and(cells))
            }
        };
        Some(format!("{entries} {} wrong.", agreeing(cells.len(), "is", "are")))
    }

    fn of_crossings_out(&self, detail: Detail) -> Option<String> {
        let cells = Some(self.diagnosis.wrong_crossings).filter(|cells| !cells.is_empty())?;
        let place = match detail {
            Detail::HowMany => counted(cells.len(), "cell"),
            Detail::Where => and(cells),
        };
        Some(format!("The right digit is crossed out in {place}."))
    }
}

fn suspicion(Slip { kind, cells, .. }: &Slip) -> String {
    let cells = and(cells);
    match kind {
        SlipKind::Wrong => format!("{cells} may be mistyped"),
        SlipKind::Missing => format!("a digit may be missing from {cells}"),
        SlipKind::Extra => format!("{cells} may be one digit too many"),
        SlipKind::Swapped => format!("{cells} may be swapped"),
    }
}

fn some_of(cells: Cells) -> String {
    let others = cells.len().saturating_sub(MOST_CELLS);
    let named = cells.iter().take(MOST_CELLS).map(|cell| cell.to_string());
    and(named.chain((others > 0).then(|| counted(others, "other cell"))))
}
