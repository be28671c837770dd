//! Questions on one technique, marked and counted.

use std::mem;

use itertools::Itertools;

use crate::board::{Candidate, Candidates, Cells, Digits};
use crate::explain::Explanation;
use crate::game::{Game, Generator, Refusal, Stuck, Why};
use crate::logic::Technique;
use crate::session::command::View;
use crate::session::reply::{Numbering, Part};
use crate::session::state::{Drill, Outcome, Session, Told};
use crate::words::{capitalised, denied};

/// The first technique to learn after the singles.
const FIRST_LESSON: Technique = Technique::Pointing;
/// A wrong digit is argued against only if that takes no more steps than this.
const LONGEST_REBUTTAL: usize = 3;

impl Session {
    pub(super) fn practise(&mut self, technique: Option<Technique>) -> Outcome {
        let in_progress = self.drill.as_ref().map(|drill| drill.technique);
        let technique = technique.or(in_progress).or(self.tally.weakest()).unwrap_or(FIRST_LESSON);
        if technique == Technique::Guess {
            return Err("A guess is no pattern to look for. For example: practice x-wing".into());
        }
        let question = self.new_question(technique)?;
        if in_progress != Some(technique) {
            self.end_practice();
            let put_aside =
                self.has_puzzle.then(|| (self.game.clone(), mem::take(&mut self.tally)));
            self.drill = Some(Drill {
                technique,
                put_aside,
                asked: 0,
                right: 0,
                hints: 0,
                is_missed: false,
            });
        }
        self.ask(question, technique);
        self.say("`hint` helps, `step` gives the answer, and `practice off` ends.");
        Ok(())
    }

    fn new_question(&self, technique: Technique) -> Outcome<Game> {
        let generator = Generator::new(fastrand::u64(..)).cancelled_by(self.cancel.clone());
        let position = generator.technique(technique).practice();
        self.heed_cancel()?;
        Ok(Game::new(position.map_err(|error| capitalised(&format!("{error}.")))?))
    }

    fn ask(&mut self, question: Game, technique: Technique) {
        (self.game, self.has_puzzle, self.told, self.again) =
            (question, true, Told::default(), None);
        self.draw_question();
        let name = technique.name();
        if technique.is_single() {
            self.say(format!("Find a {name}, and write its digit in the manner of `r3c9=4`."));
        } else {
            self.say(format!(
                "Find the {name}, and name a candidate that it removes, in the manner of `r7c3<>1`."
            ));
        }
    }

    /// Singles are sought without pencil marks, and all else with them.
    fn draw_question(&mut self) {
        if self.drill.as_ref().is_some_and(|drill| drill.technique.is_single()) {
            self.draw_grid(self.diagram());
        } else {
            self.reply.push(Part::View(self.diagram(), View::Marks));
        }
    }

    /// Where to look, what to look for, and then the step itself.
    pub(super) fn hint_at_the_answer(&mut self) -> Outcome {
        let answer = self.answers()?.into_iter().take(1).collect_vec();
        let Some(drill) = &mut self.drill else { return Ok(()) };
        let pointer = answer.iter().flat_map(Explanation::pointers).nth(drill.hints);
        drill.hints += 1;
        drill.is_missed |= pointer.is_none();
        self.list(answer);
        let Some(pointer) = pointer else { return self.explain(None) };
        if self.draws_the_board() {
            self.draw_question();
        }
        self.say(pointer);
        Ok(())
    }

    pub(super) fn mark_placement(&mut self, placed: Candidate) -> Outcome {
        let Candidate { cell, digit } = placed;
        match self.game.clone().set(cell, digit) {
            Err(refusal @ Refusal::Clash { .. }) => {
                return self.wrong(format!("{cell} cannot be {digit}: {refusal}."));
            }
            other => other.map_err(|refusal| format!("{refusal}."))?,
        }
        if !self.solution()?.contains(placed) {
            let rebuttal = match self.game.why(cell, Some(digit))? {
                Why::Steps(steps) if steps.len() <= LONGEST_REBUTTAL => steps,
                _ => {
                    return self.wrong(format!(
                        "{cell} is not {digit}; `why {cell} {digit}` gives the argument."
                    ));
                }
            };
            self.wrong(format!("{cell} cannot be {digit}:"))?;
            self.list(rebuttal);
            self.tell(0..self.told.steps.len(), Numbering::All);
            return Ok(());
        }
        let leads_there = |explained: &Explanation| {
            let mut marks = self.game.position().marks();
            marks.remove(&explained.step().removals().into_iter().collect());
            let is_alone = |house| marks.places_in(house, digit).len() == 1;
            let is_single =
                marks.digits(cell).len() == 1 || cell.houses().into_iter().any(is_alone);
            explained.step().placement().map_or(is_single, |own| own == placed)
        };
        let step = self.answers()?.into_iter().find(leads_there);
        self.right_if_by(step.into_iter().collect(), &format!("{cell} is {digit}"))
    }

    pub(super) fn mark_removal(&mut self, cells: Cells, digits: Digits) -> Outcome {
        self.game.clone().cross_out_in(cells, digits).map_err(|refusal| format!("{refusal}."))?;
        let removed = Candidates::of(digits, cells) & *self.game.position().marks().candidates();
        if let Some(Candidate { cell, digit }) = (removed & self.solution()?).iter().next() {
            return self.wrong(format!(
                "{digit} is the digit that belongs in {cell}, so nothing can remove it."
            ));
        }
        let (answers, mut unexplained, mut steps) = (self.answers()?, removed, Vec::new());
        let taken_by = |it: &Explanation| it.step().removals().into_iter().collect::<Candidates>();
        for step in answers.into_iter().sorted_by_key(|step| (removed - taken_by(step)).len()) {
            if taken_by(&step).meets(&unexplained) {
                unexplained -= taken_by(&step);
                steps.push(step);
            }
        }
        if !unexplained.is_empty() {
            steps.clear();
        }
        self.right_if_by(steps, &denied(unexplained))
    }

    pub(super) fn give_the_answer(&mut self) -> Outcome {
        let answer = self.answers()?.into_iter().take(1).collect();
        self.say("One answer:");
        self.go_on(answer, false)
    }

    fn solution(&self) -> Outcome<Candidates> {
        Ok(self.game.solution().ok_or(Stuck::NoSolution)?.placed().collect())
    }

    fn answers(&self) -> Outcome<Vec<Explanation>> {
        let technique = self.drill.iter().map(|drill| drill.technique).collect_vec();
        Ok(self.game.steps_on_offer(&technique)?.collect())
    }

    fn wrong(&mut self, why: String) -> Outcome {
        self.drill.iter_mut().for_each(|drill| drill.is_missed = true);
        self.say(format!("No. {why}"));
        Ok(())
    }

    /// Takes a true `claim`, if the technique's `steps` show it.
    fn right_if_by(&mut self, steps: Vec<Explanation>, claim: &str) -> Outcome {
        if steps.is_empty() {
            let name = self.drill.as_ref().map_or("", |drill| drill.technique.name());
            self.say(format!("It is true that {claim}, but no {name} shows that here. Try again."));
            return Ok(());
        }
        self.say("Right.");
        self.go_on(steps, true)
    }

    fn go_on(&mut self, answer: Vec<Explanation>, is_right: bool) -> Outcome {
        self.list(answer);
        self.tell(0..self.told.steps.len(), Numbering::Removals);
        let Some(drill) = &mut self.drill else { return Ok(()) };
        (drill.asked, drill.hints) = (drill.asked + 1, 0);
        drill.right += usize::from(!mem::take(&mut drill.is_missed) && is_right);
        let (technique, score) = (drill.technique, score(drill));
        self.say(format!("{score} The next:"));
        self.ask(self.new_question(technique)?, technique);
        Ok(())
    }

    pub(super) fn leave_practice(&mut self) -> Outcome {
        let score = self.drill.as_ref().map(score).ok_or("There is no practice to end.")?;
        self.end_practice();
        if self.has_puzzle {
            self.draw_grid(self.diagram());
        }
        self.say(format!("{score}{}", if self.has_puzzle { " Back to your puzzle." } else { "" }));
        Ok(())
    }

    /// Brings back the game that practice put aside.
    pub(super) fn end_practice(&mut self) {
        let Some(Drill { put_aside, .. }) = self.drill.take() else { return };
        (self.has_puzzle, self.told) = (put_aside.is_some(), Told::default());
        if let Some(put_aside) = put_aside {
            (self.game, self.tally) = put_aside;
        }
    }

    /// The givens of a question are not the player's to change.
    pub(super) fn refuse_in_practice(&self) -> Outcome {
        match self.drill {
            Some(_) => {
                Err("This is a practice position. `practice off` goes back to your puzzle.".into())
            }
            None => Ok(()),
        }
    }
}

fn score(drill: &Drill) -> String {
    format!("{} of {} right at the first try.", drill.right, drill.asked)
}
