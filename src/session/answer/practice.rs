//! Questions on one technique, and their answers.

use crate::session::reply::{Numbering, Part, Suggestion};
use crate::session::state::{Failure, Fallible, Session, StepList};
use crate::wording::{self, effects};
use crate::{
    Answer, Candidate, Diagram, Explanation, MarkedClaim, Marking, PracticeError, Reasoning,
    Technique,
};

const NO_PRACTICE: &str = "There is no practice in progress.";

impl Session {
    pub(super) fn practise(&mut self, technique: Option<Technique>) -> Fallible {
        self.ask_a_question(technique)?;
        self.suggest([
            Suggestion::new("claim", "takes an answer with its reasons"),
            Suggestion::new("hint", "helps"),
            Suggestion::new("step", effects::GIVES_THE_ANSWER),
            Suggestion::new("practice off", "ends"),
        ]);
        Ok(())
    }

    fn ask_a_question(&mut self, technique: Option<Technique>) -> Fallible {
        let asked = self.desk.practise(technique);
        let asked = asked.map(|practice| (wording::question(practice), practice.technique()));
        let (question, technique) = self.heed_cancel().and(asked.map_err(Failure::from))?;
        self.list = StepList::default();
        self.reply.repeatable = None;
        self.reply.push(Part::Grid(self.diagram()));
        self.say(question);
        self.suggest([match technique.is_single() {
            true => Suggestion::new("set r c d", "answers with a digit"),
            false => Suggestion::new("remove r c d", "answers with a removal"),
        }]);
        Ok(())
    }

    pub(super) fn hint_at_the_answer(&mut self) -> Fallible {
        let practice = self.desk.practice_mut().ok_or(NO_PRACTICE)?;
        let (answer, level) = practice.hint()?;
        let diagram = Diagram::of_step_hint(&answer, level);
        self.reply.push(Part::Board(diagram.with_notes_of(practice.question().position())));
        self.say(answer.hint(level));
        self.list(vec![answer]);
        Ok(())
    }

    pub(super) fn mark(&mut self, answer: Answer) -> Fallible {
        let practice = self.desk.practice_mut().ok_or(NO_PRACTICE)?;
        let marking = practice.mark(answer)?;
        self.tell_marking(marking)
    }

    pub(super) fn mark_claim(&mut self, claim: &Reasoning) -> Fallible {
        let practice = self.desk.practice_mut().ok_or(NO_PRACTICE)?;
        let MarkedClaim { judgement, marking } = practice.mark_claim(claim)?;
        match (judgement, &marking) {
            (Some(judgement), None) => self.tell_judgement(claim, &judgement),
            (Some(judgement), Some(_)) => self.say(judgement.text()),
            (None, _) => {}
        }
        marking.map_or(Ok(()), |marking| self.tell_marking(marking))
    }

    fn tell_marking(&mut self, marking: Marking) -> Fallible {
        let practice = self.desk.practice().ok_or(NO_PRACTICE)?;
        let verdict = wording::marking(&marking, practice);
        if let Marking::Right(steps) = marking {
            return self.end_question(verdict, steps);
        }
        self.say(verdict);
        match marking {
            Marking::WrongDigit(Candidate { cell, digit }, steps) if steps.is_empty() => {
                let why = format!("why {cell} {digit}");
                self.suggest([Suggestion::new(why, "gives the argument")]);
            }
            Marking::WrongDigit(_, steps) => {
                self.list(steps);
                self.tell(0..self.list.steps.len(), Numbering::All);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn give_the_answer(&mut self) -> Fallible {
        let answer = self.desk.practice_mut().ok_or(NO_PRACTICE)?.give_up()?;
        self.end_question(wording::ONE_ANSWER.to_owned(), vec![answer])
    }

    /// Draws the `answer` after a `verdict`, and sets the next question.
    fn end_question(&mut self, verdict: String, answer: Vec<Explanation>) -> Fallible {
        let practice = self.desk.practice().ok_or(NO_PRACTICE)?;
        let score = practice.score();
        if let Some(first) = answer.first() {
            let diagram = Diagram::of_step(first).with_notes_of(practice.question().position());
            self.reply.push(Part::Grid(diagram));
        }
        self.say(verdict);
        self.list(answer);
        self.tell(0..self.list.steps.len(), Numbering::Removals);
        self.say(wording::score(score));
        self.reply.push(Part::Break);
        self.ask_a_question(None)
    }

    pub(super) fn leave_practice(&mut self) -> Fallible {
        let score = self.desk.end_practice().ok_or("There is no practice to end.")?;
        self.list = StepList::default();
        if self.desk.has_puzzle() {
            self.reply.push(Part::Grid(self.diagram()));
            self.say(format!("{} Back to your puzzle.", wording::score(score)));
        } else {
            self.say(wording::score(score));
        }
        Ok(())
    }

    /// The givens of a question are not the player's to change.
    pub(super) fn refuse_in_practice(&self) -> Fallible {
        match self.desk.practice() {
            Some(_) => {
                Err("This is a practice position. `practice off` goes back to your puzzle.".into())
            }
            None => Ok(()),
        }
    }
}

impl From<PracticeError> for Failure {
    fn from(error: PracticeError) -> Self {
        match error {
            PracticeError::Stuck(stuck) => stuck.into(),
            PracticeError::Refused(refusal) => wording::refusal(refusal, None).into(),
            PracticeError::Guess => {
                format!("{} For example: practice x-wing", wording::sentence(error)).into()
            }
            _ => wording::sentence(error).into(),
        }
    }
}
