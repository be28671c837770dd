//! Questions about the position, which change nothing.

use itertools::Itertools;

use crate::session::command::{Export, Reach, View};
use crate::session::help;
use crate::session::reply::{Numbering, Paragraph, Part, Report};
use crate::session::state::{Fallible, Session};
use crate::{
    Candidate, Candidates, Cell, Digit, Digits, Explanation, Form, Level, Position, Role, Stuck,
    Technique, Why,
};

/// As many as a screen of 24 lines holds.
const MOST_MOVES: usize = 21;

impl Session {
    pub(super) fn show(&mut self, view: View) -> Fallible {
        let diagram = match view {
            View::Digit(digit) => self.diagram().with_notes(Candidates::NONE).with_digit(digit),
            _ => self.diagram(),
        };
        self.reply.push(Part::View(diagram, view));
        Ok(())
    }

    pub(super) fn help(&mut self, topic: &str) -> Fallible {
        let form_met = |technique| {
            let mut listed = self.list.steps.iter().map(Explanation::form);
            match self.desk.game().form_met(technique) {
                shown @ Form { variety: Some(_), .. } => shown,
                whole => listed.find(|form| form.technique == technique).unwrap_or(whole),
            }
        };
        for part in help::on(topic, self.desk.settings().notation, form_met)? {
            self.reply.push(part);
        }
        Ok(())
    }

    pub(super) fn export(&mut self, export: Export) -> Fallible {
        self.reply.push(Part::Verbatim(export.of(self.desk.game().position())));
        Ok(())
    }

    pub(super) fn candidates(&mut self, cell: Cell) -> Fallible {
        let position = *self.desk.game().position();
        self.reply.report(Report::Candidates(cell, position.candidates(cell)));
        if let Some(digit) = position.grid().get(cell) {
            let kind = if position.entry(cell).is_some() { "an entry" } else { "a given" };
            self.say(format!("{cell} is {digit}, {kind}."));
            return Ok(());
        }
        let cause = |digit| self.desk.game().what_rules_out(Candidate::new(cell, digit));
        let reason = |digit| cause(digit).map(|cause| format!("{digit} by {cause}"));
        let reasons = Digits::ALL.iter().filter_map(reason).join(", ");
        self.say(candidate_line(&position, cell));
        if !reasons.is_empty() {
            self.reply.push(Part::Words(Paragraph::labelled(
                "  ruled out: ",
                Role::Plain,
                reasons,
            )));
        }
        Ok(())
    }

    pub(super) fn why(&mut self, cell: Cell, digit: Option<Digit>) -> Fallible {
        let asked = digit.map(|digit| digit.to_string()).unwrap_or_default();
        let steps = match self.desk.game().why(cell, digit)? {
            Why::Steps(steps) => {
                if let Some(last) = digit.and(steps.last()).and_then(|last| last.step().placement())
                {
                    self.say(format!(
                        "{cell} cannot be {asked}, because {} is {}:",
                        last.cell, last.digit
                    ));
                }
                steps
            }
            Why::ItIsRight(steps) => {
                self.say(format!("{asked} cannot be ruled out of {cell}: it belongs there."));
                steps
            }
            Why::Filled(Candidate { digit, .. }) => {
                let is_entry = self.desk.game().position().entry(cell).is_some();
                let kind = if is_entry { "filled in already" } else { "a given" };
                self.say(format!("{cell} is {kind}: {digit}."));
                Vec::new()
            }
            Why::RuledOut(cause) => {
                self.say(format!("{asked} is already ruled out of {cell}, by {cause}."));
                match cause.explanation() {
                    Some(step) => vec![step.clone()],
                    None => self.argued_afresh(cell, digit)?,
                }
            }
        };
        self.desk.game_mut().count_help(&steps);
        self.tell_all(steps, Numbering::All);
        Ok(())
    }

    /// The argument for a crossing-out that came with none, as by hand or from a saved game.
    fn argued_afresh(&mut self, cell: Cell, digit: Option<Digit>) -> Fallible<Vec<Explanation>> {
        let candidate = digit.map(|digit| Candidate::new(cell, digit));
        let argument = candidate.and_then(|it| self.desk.game().argue_from_the_digits(it));
        self.heed_cancel()?;
        let Some(steps) = argument else { return Ok(Vec::new()) };
        self.say("From the digits alone:");
        Ok(steps)
    }

    pub(super) fn moves_of(&mut self, forms: &[Form]) -> Fallible {
        let techniques = forms.iter().map(|form| form.technique).collect_vec();
        let is_asked_for = |step: &Explanation| forms.iter().any(|form| form.includes(step.form()));
        let steps =
            self.desk.game().steps_on_offer(&techniques)?.filter(is_asked_for).collect_vec();
        self.heed_cancel()?;
        if steps.is_empty() {
            self.say("No step of that kind is on offer here.");
        }
        self.tell_all(steps, Numbering::All);
        Ok(())
    }

    pub(super) fn moves(&mut self, reach: Reach) -> Fallible {
        let is_held_back = self.is_at_a_terminal() && reach == Reach::PuzzlesLevel;
        let needed = if is_held_back { self.desk.game().level().ok() } else { None };
        let ceiling = needed.unwrap_or(Level::Extreme);
        let left_out = self.desk.game().strategy().left_out().collect_vec();
        let allowed = Technique::ALL.iter().filter(|technique| !left_out.contains(technique));
        let (within, beyond): (Vec<_>, Vec<_>) = allowed.partition(|it| it.level() <= ceiling);
        let mut steps = self.fresh_steps(&within)?;
        let is_capped = !steps.is_empty() && !beyond.is_empty();
        if steps.is_empty() {
            steps = self.fresh_steps(&beyond)?;
        }
        if steps.is_empty() {
            let is_unique = self.desk.game().solutions().unique().is_some();
            let stuck = if is_unique { Stuck::OutOfTechniques } else { Stuck::SeveralSolutions };
            return Err(stuck.into());
        }
        if is_capped {
            self.say(format!(
                "The easiest steps, up to {ceiling} (`moves all` goes on). `apply N` makes one."
            ));
        } else if steps.len() == MOST_MOVES {
            self.say("The easiest steps on offer:");
        }
        let numbering =
            if self.is_at_a_terminal() { Numbering::Screenful } else { Numbering::Brief };
        self.tell_all(steps, numbering);
        Ok(())
    }

    /// The easiest steps that each place a digit or remove something new; a guess only if alone.
    fn fresh_steps(&self, techniques: &[Technique]) -> Fallible<Vec<Explanation>> {
        let (guess, logic): (Vec<_>, Vec<_>) =
            techniques.iter().partition(|&&it| it == Technique::Guess);
        let mut removed = Candidates::NONE;
        let is_news = |explained: &Explanation| {
            let before = removed;
            removed |= explained.step().all_removals();
            explained.step().placement().is_some() || removed != before
        };
        let mut steps =
            self.desk.game().steps_on_offer(&logic)?.filter(is_news).take(MOST_MOVES).collect_vec();
        if steps.is_empty() {
            steps.extend(self.desk.game().steps_on_offer(&guess)?);
        }
        self.heed_cancel()?;
        Ok(steps)
    }

    fn tell_all(&mut self, steps: Vec<Explanation>, numbering: Numbering) {
        self.desk.game_mut().count_as_seen(&steps);
        self.list(steps);
        self.tell(0..self.list.steps.len(), numbering);
    }
}

/// `r9c1: 2 3 4`
pub(super) fn candidate_line(position: &Position, cell: Cell) -> String {
    match position.candidates(cell) {
        Digits::NONE => format!("{cell}: no candidates"),
        digits => format!("{cell}: {}", digits.iter().join(" ")),
    }
}
