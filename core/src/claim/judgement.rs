//! The answer to a claim, and the calls of a game that give one and act on it.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::basis::Board;
use super::finding::{Evidence, Finding, Outcome};
use super::reasoning::{Conclusions, Reasoning};
use super::{drawing, judge, wording};
use crate::board::{Candidates, Position};
use crate::game::{Game, Stuck};
use crate::logic::{Fact, Level, Technique};
use crate::view::Diagram;

/// The answer to a player's claim. It tells nothing that the claim did not ask.
///
/// It serialises with the fields `follows`, `place`, `remove`, `broken_link`, `outcome`,
/// `technique`, `level` and `text`.
#[derive(Clone, Debug)]
pub struct Judgement {
    finding: Finding,
    text: String,
    diagram: Diagram,
    /// The position that it was judged on.
    position: Position,
}

impl Game {
    /// Judges a player's reasoning on the position as it stands, mistakes and all. It never looks
    /// at the solution, and changes nothing.
    ///
    /// ```
    /// use stepdoku::{Game, Outcome, Position};
    ///
    /// let puzzle: Position =
    ///     "7..398.6168.4.19379316.7..8198.6...3.761..8922.3.8..1.8..5163.9.1.8...2.36..7.185".parse()?;
    /// let mut game = Game::new(puzzle);
    ///
    /// let pattern = game.judge(&"x-wing 4 c1 c5".parse()?)?;
    /// assert_eq!(pattern.outcome(), Outcome::SomethingFollows);
    ///
    /// let removal = game.judge(&"x-wing 4 c1 c5 => r8c9<>4".parse()?)?;
    /// assert_eq!(removal.text(), "Yes, that is an X-wing. It follows that r8c9 cannot be 4.");
    /// assert!(game.apply_claim(&removal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only [`Stuck::Cancelled`].
    pub fn judge(&self, claim: &Reasoning) -> Result<Judgement, Stuck> {
        let position = self.position();
        let puzzle = self.puzzle();
        // Where the marks are part of the puzzle, they alone may rule out a deadly pattern.
        let is_unique = self.solutions().unique().is_some() && puzzle.crossed_out().is_empty();
        let board = Board {
            marks: position.marks(),
            puzzle: puzzle.marks(),
            unique_givens: is_unique.then_some(position.givens()),
            cancel: &self.cancel,
        };
        let finding = judge::judge(&board, claim)?;
        Ok(Judgement {
            text: wording::text(&board, claim, &finding),
            diagram: Diagram::annotated(position, drawing::annotation(&board, claim, &finding)),
            position: *position,
            finding,
        })
    }

    /// Makes what a claim showed, as one change that counts as the player's own work. If it claimed
    /// only that something follows, everything that follows is made. Says whether there was
    /// anything to make: there is not if the claim failed, or if this position does not go on from
    /// the one judged.
    pub fn apply_claim(&mut self, judgement: &Judgement) -> bool {
        let left = self.position().all_candidates();
        let judged = &judgement.position;
        let has_same_givens = self.position().givens() == judged.givens();
        let keeps_digits = judged.grid().missing_from(self.position().grid()).is_empty();
        let keeps_removals = left.is_within(&judged.all_candidates());
        let goes_on = has_same_givens && keeps_digits && keeps_removals;
        let made = judgement.finding.to_make().among(left);
        let is_made = goes_on && !made.is_empty();
        if is_made {
            self.conclude(made.place, made.remove);
        }
        is_made
    }
}

impl Judgement {
    /// Whether all that was claimed holds.
    pub const fn follows(&self) -> bool {
        self.finding.follows
    }

    /// The kind of answer.
    pub const fn outcome(&self) -> Outcome {
        self.finding.outcome()
    }

    /// The conclusions that were claimed and follow, less any that the position has already.
    pub const fn proved(&self) -> Conclusions {
        self.finding.proved
    }

    /// Whether [`Game::apply_claim`] has anything to make of it.
    pub fn can_be_applied(&self) -> bool {
        !self.finding.to_make().is_empty()
    }

    /// The first link that does not hold, counting each `=` and `-` of the chain from 1.
    pub const fn broken_link(&self) -> Option<usize> {
        match &self.finding.evidence {
            Evidence::BrokenLink(broken) => broken.number,
            _ => None,
        }
    }

    /// A way to meet all the reasons in which a conclusion is false.
    pub const fn counter_example(&self) -> Option<Candidates> {
        match self.finding.evidence {
            Evidence::DoesNotFollow { way, .. } => Some(way),
            _ => None,
        }
    }

    /// The facts that the reasons come to. For a chain, they are those behind its strong links.
    pub fn basis(&self) -> &[Fact] {
        &self.finding.basis.facts
    }

    /// The name for the reasons: the player's if it is not wrong, or else the easiest that fits.
    pub const fn technique(&self) -> Option<Technique> {
        self.finding.technique
    }

    /// For a conclusion with no reasons: the easiest level at which one step shows it.
    pub const fn level(&self) -> Option<Level> {
        match self.finding.evidence {
            Evidence::Shown(level) => Some(level),
            _ => None,
        }
    }

    /// The answer in a few sentences.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The reasons on the board; or why they fail.
    pub const fn diagram(&self) -> &Diagram {
        &self.diagram
    }
}

impl Serialize for Judgement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Judgement", 8)?;
        object.serialize_field("follows", &self.follows())?;
        object.serialize_field("place", &self.proved().place)?;
        object.serialize_field("remove", &self.proved().remove)?;
        object.serialize_field("broken_link", &self.broken_link())?;
        object.serialize_field("outcome", &self.outcome())?;
        object.serialize_field("technique", &self.technique())?;
        object.serialize_field("level", &self.level().map(Level::id))?;
        object.serialize_field("text", self.text())?;
        object.end()
    }
}
