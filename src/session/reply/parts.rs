//! A reply, and the parts that it is made of.

use super::listing::Listing;
use super::report::Report;
use super::screen::Paragraph;
use crate::session::command::View;
use crate::view::Diagram;

/// The answer to a command.
#[derive(Default)]
pub struct Reply {
    pub(super) parts: Vec<Part>,
    pub(super) report: Option<Report>,
    complaints: Vec<Complaint>,
    flaw: Option<Flaw>,
}

pub(crate) enum Part {
    Words(Paragraph),
    Steps(Listing),
    /// Text that must not be wrapped.
    Verbatim(String),
    /// The position in a view that was asked for.
    View(Diagram, View),
    /// A diagram above the words that follow.
    Grid(Diagram),
    /// A diagram beside the words that follow, where there is room.
    Board(Diagram),
    /// A diagram above the words that follow, as large as leaves room for them.
    Figure(Diagram),
    /// The words that follow do not belong to the diagram before.
    Break,
}

impl Part {
    pub(crate) fn words(text: impl Into<String>) -> Self {
        Self::Words(Paragraph::of(text))
    }
}

/// Something to be said apart from the results, as on standard error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    /// What is the matter.
    pub text: String,
    /// Whether the command failed by it.
    pub is_failure: bool,
}

/// What is wrong with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// Its givens have no solution.
    NoSolution,
    /// They have several.
    SeveralSolutions,
    /// An entry or a crossing-out is wrong.
    Mistake,
}

/// How a command went, as an exit status. A run ends with the worst that it met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All is well.
    #[default]
    Done = 0,
    /// A puzzle has no solution, several, or a mistake.
    Flawed = 1,
    /// The input could not be read, or the command not carried out.
    Failed = 2,
}

impl Reply {
    /// Errors and warnings.
    pub fn complaints(&self) -> &[Complaint] {
        &self.complaints
    }

    /// The flaw that stopped the command, or that it was asked to find.
    pub const fn flaw(&self) -> Option<Flaw> {
        self.flaw
    }

    /// How the command went.
    pub fn status(&self) -> Status {
        match self.flaw {
            _ if self.complaints.iter().any(|complaint| complaint.is_failure) => Status::Failed,
            Some(_) => Status::Flawed,
            None => Status::Done,
        }
    }

    pub(crate) fn push(&mut self, part: Part) {
        self.parts.push(part);
    }

    pub(crate) fn report(&mut self, report: Report) {
        self.report = Some(report);
    }

    pub(crate) fn warn(&mut self, text: impl Into<String>) {
        self.complaints.push(Complaint { text: text.into(), is_failure: false });
    }

    pub(crate) fn fail(&mut self, text: impl Into<String>) {
        self.complaints.push(Complaint { text: text.into(), is_failure: true });
    }

    pub(crate) const fn found(&mut self, flaw: Flaw) {
        self.flaw = Some(flaw);
    }
}
