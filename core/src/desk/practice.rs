//! Questions, marked and counted.

use itertools::Itertools;
use serde::Serialize;

use crate::board::{Candidate, Candidates, Position};
use crate::claim::{Conclusions, Judgement, Reasoning};
use crate::coach::Event;
use crate::explain::{Explanation, HintLevel};
use crate::game::{Game, Refusal, Stuck, Why};
use crate::generate::GenerateError;
use crate::logic::{Cancel, Level, Technique};
use crate::save::library_line;

/// A wrong digit is argued against only if that takes no more steps than this.
const LONGEST_REBUTTAL: usize = 3;

/// Practice in progress: a position in which one technique is the way forward, and the score.
#[derive(Clone, Debug)]
pub struct Practice {
    technique: Technique,
    source: Source,
    question: Game,
    score: Score,
    /// How many questions were over when this one was set.
    asked_before: usize,
    /// How far the hints at this question have gone.
    hinted: Option<HintLevel>,
    /// Whether this question was answered wrongly, or given away.
    is_missed: bool,
    /// Whether the record has been told how this question went.
    is_recorded: bool,
}

/// A position in which a technique is the way forward.
pub(super) struct Question {
    pub technique: Technique,
    pub position: Position,
    pub source: Source,
}

/// Why a question is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The player named its technique.
    Chosen,
    /// The coach brings in a technique that the player has not met.
    NewTechnique,
    /// The coach asks a technique that they have met, among others.
    Mixed,
    /// It is a position where they needed help, which the record has as this line.
    Setback(String),
}

/// How practice has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// The questions that were answered at the first try, with no hint that showed the pattern.
    pub right: usize,
    /// The questions that are over.
    pub asked: usize,
}

/// What a player says that the technique gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This digit goes in this cell.
    Digit(Candidate),
    /// These candidates go.
    Removal(Candidates),
}

/// What an answer with its reasons comes to.
#[derive(Clone, Debug)]
pub struct MarkedClaim {
    /// Whether the reasons hold, if there were any.
    pub judgement: Option<Judgement>,
    /// The marking of the conclusion, if there was one and its reasons did not fail.
    pub marking: Option<Marking>,
}

/// What an [`Answer`] comes to.
#[derive(Clone, Debug)]
pub enum Marking {
    /// These steps of the technique give it. The question is over.
    Right(Vec<Explanation>),
    /// The digit is right, but the technique does not show it. That counts neither way.
    DigitForAnotherReason(Candidate),
    /// These removals are right, but the technique does not show them. That counts neither way.
    RemovalsForAnotherReason(Candidates),
    /// The digit is already in one of the cell's houses.
    Clash(Candidate, Refusal),
    /// The digit is wrong. The steps show that, where a few are enough.
    WrongDigit(Candidate, Vec<Explanation>),
    /// The removals are wrong. These are the ones that no step of the technique makes.
    WrongRemovals(Candidates),
}

/// Why practice cannot go on as asked.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PracticeError {
    /// There is nothing to practise in a guess.
    #[error("a guess is no pattern to look for")]
    Guess,
    /// No question was found.
    #[error(transparent)]
    NoQuestion(#[from] GenerateError),
    /// The answer cannot be made on this grid, and so does not count.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The question's own steps could not be found.
    #[error(transparent)]
    Stuck(#[from] Stuck),
}

impl Practice {
    /// Singles are sought without pencil marks, and all else with the candidates on.
    pub(super) fn new(question: Question, score: Score, cancel: Cancel) -> Self {
        let Question { technique, mut position, source } = question;
        position.show_candidates(!technique.is_single());
        let mut question = Game::new(position);
        question.set_cancel(cancel);
        Self {
            technique,
            source,
            question,
            score,
            asked_before: score.asked,
            hinted: None,
            is_missed: false,
            is_recorded: false,
        }
    }

    /// The technique to be found. It is not always [for the player to know](Self::named_technique).
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The technique, unless the player is meant to work out which one it is.
    pub fn named_technique(&self) -> Option<Technique> {
        matches!(self.source, Source::Chosen | Source::NewTechnique).then_some(self.technique)
    }

    /// Whether this is a position where the player once needed help, in disguise.
    pub const fn has_come_back(&self) -> bool {
        matches!(self.source, Source::Setback(_))
    }

    /// The technique of every question in this practice, unless the coach chooses them.
    pub(super) fn chosen_technique(&self) -> Option<Technique> {
        (self.source == Source::Chosen).then_some(self.technique)
    }

    /// How the question went, once that is known: at the first help, or else when it is over. It is
    /// given only once.
    pub(super) fn take_result(&mut self) -> Option<Event> {
        let was_helped = self.is_missed || self.hinted.is_some() || self.question.has_had_help();
        let is_over = self.score.asked > self.asked_before;
        if self.is_recorded || !(was_helped || is_over) {
            return None;
        }
        self.is_recorded = true;
        let position = match &self.source {
            Source::Setback(line) => Some(line.clone()),
            _ => was_helped.then(|| library_line(self.question.position())),
        };
        Some(Event::Answered { technique: self.technique, alone: !was_helped, position })
    }

    /// Whether the answer is a removal, and not a digit.
    pub fn is_about_removals(&self) -> bool {
        !self.technique.is_single()
    }

    /// The position to find it in.
    pub const fn question(&self) -> &Game {
        &self.question
    }

    pub(super) const fn question_mut(&mut self) -> &mut Game {
        &mut self.question
    }

    /// How it has gone so far.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// One answer, and how much of it to tell: a little more than last time.
    ///
    /// # Errors
    /// If the search is cancelled.
    pub fn hint(&mut self) -> Result<(Explanation, HintLevel), Stuck> {
        let answer = self.first_answer()?;
        let level = HintLevel::after(self.hinted);
        self.hinted = Some(level);
        self.is_missed |= level >= HintLevel::Reasoning;
        Ok((answer, level))
    }

    /// Gives one answer, which ends the question.
    ///
    /// # Errors
    /// If the search is cancelled.
    pub fn give_up(&mut self) -> Result<Explanation, Stuck> {
        let answer = self.first_answer()?;
        self.score.asked += 1;
        self.is_missed = true;
        Ok(answer)
    }

    /// Judges an answer, and counts it.
    ///
    /// # Errors
    /// If the answer is about a filled cell or a candidate that is gone, or the search is
    /// cancelled.
    pub fn mark(&mut self, answer: Answer) -> Result<Marking, PracticeError> {
        let marking = match answer {
            Answer::Digit(placed) => self.mark_digit(placed)?,
            Answer::Removal(removed) => self.mark_removal(removed)?,
        };
        match marking {
            Marking::Right(_) => {
                self.score.asked += 1;
                self.score.right += usize::from(!self.is_missed);
            }
            Marking::DigitForAnotherReason(_) | Marking::RemovalsForAnotherReason(_) => {}
            Marking::Clash(..) | Marking::WrongDigit(..) | Marking::WrongRemovals(_) => {
                self.is_missed = true;
            }
        }
        Ok(marking)
    }

    /// Judges an answer's reasons, and then marks its conclusion as any other. Reasons that fail
    /// count as a miss.
    ///
    /// # Errors
    /// As for [`mark`](Self::mark).
    pub fn mark_claim(&mut self, claim: &Reasoning) -> Result<MarkedClaim, PracticeError> {
        let judgement = claim.has_reasons().then(|| self.question.judge(claim)).transpose()?;
        if judgement.as_ref().is_some_and(|judgement| !judgement.follows()) {
            self.is_missed = true;
            return Ok(MarkedClaim { judgement, marking: None });
        }
        let Conclusions { place, remove } =
            judgement.as_ref().map_or(claim.conclusions(), Judgement::proved);
        let removal = (!remove.is_empty()).then_some(Answer::Removal(remove));
        let answer = removal.or(place.iter().next().map(Answer::Digit));
        let marking = answer.map(|answer| self.mark(answer)).transpose()?;
        Ok(MarkedClaim { judgement, marking })
    }

    fn mark_digit(&self, placed: Candidate) -> Result<Marking, PracticeError> {
        let Candidate { cell, digit } = placed;
        match self.question.clone().set(cell, digit) {
            Err(refusal @ Refusal::Clash { .. }) => return Ok(Marking::Clash(placed, refusal)),
            other => other?,
        }
        if !self.true_digits()?.contains(placed) {
            let rebuttal = match self.question.why(cell, Some(digit))? {
                Why::Steps(steps) if steps.len() <= LONGEST_REBUTTAL => steps,
                _ => Vec::new(),
            };
            return Ok(Marking::WrongDigit(placed, rebuttal));
        }
        Ok(match self.answers()?.find(|step| self.leads_to(placed, step)) {
            Some(step) => Marking::Right(vec![step]),
            None => Marking::DigitForAnotherReason(placed),
        })
    }

    /// Whether `step` places the digit, or leaves it as a single.
    fn leads_to(&self, placed: Candidate, step: &Explanation) -> bool {
        if let Some(own) = step.step().placement() {
            return own == placed;
        }
        let mut marks = self.question.position().marks();
        marks.remove(&step.step().all_removals());
        let is_alone_in = |house| marks.places_in(house, placed.digit).len() == 1;
        marks.digits(placed.cell).len() == 1 || placed.cell.houses().into_iter().any(is_alone_in)
    }

    fn mark_removal(&self, answer: Candidates) -> Result<Marking, PracticeError> {
        self.question.clone().cross_out_all(answer)?;
        let removed = answer & self.question.position().all_candidates();
        let mut unexplained = removed;
        let mut steps = Vec::new();
        let left_over_by = |step: &Explanation| (removed - step.step().all_removals()).len();
        for step in self.answers()?.sorted_by_cached_key(left_over_by) {
            if step.step().all_removals().meets(&unexplained) {
                unexplained -= step.step().all_removals();
                steps.push(step);
            }
        }
        Ok(if unexplained.is_empty() {
            Marking::Right(steps)
        } else if unexplained.meets(&self.true_digits()?) {
            Marking::WrongRemovals(unexplained)
        } else {
            Marking::RemovalsForAnotherReason(unexplained)
        })
    }

    fn true_digits(&self) -> Result<Candidates, Stuck> {
        Ok(self.question.solution().ok_or(Stuck::NoSolution)?.placed().collect())
    }

    fn answers(&self) -> Result<impl Iterator<Item = Explanation> + use<>, Stuck> {
        let asked_for = self.question.steps_on_offer(&[self.technique])?;
        Ok(asked_for.chain(self.question.steps_on_offer(&self.other_right_techniques())?))
    }

    /// Where no technique is named, any of the same level or an easier one is a fair answer. Expert
    /// ones would take too long to look for, and a single is no answer to a question on removals.
    fn other_right_techniques(&self) -> Vec<Technique> {
        if self.named_technique().is_some() {
            return Vec::new();
        }
        let hardest = self.technique.level().min(Level::Hard);
        let is_fair = |other: &Technique| {
            *other != self.technique
                && other.level() <= hardest
                && other.is_single() == self.technique.is_single()
        };
        Technique::ALL.iter().copied().filter(is_fair).collect()
    }

    fn first_answer(&self) -> Result<Explanation, Stuck> {
        self.answers()?.next().ok_or(Stuck::OutOfTechniques)
    }
}
