//! Judging a puzzle: what is wrong with it, how hard it is, and its solutions.

use std::sync::Arc;

use super::mending::how_to_mend;
use crate::session::command::Command;
use crate::session::reply::{Paragraph, Part, Report, Suggestion};
use crate::session::state::{Fallible, Mode, Session};
use crate::wording::{self, Verdict, effects};
use crate::words::counted;
use crate::{Cell, Detail, Diagram, Flaw, Level, Rating, Role, Solutions, Stuck};

impl Session {
    pub(super) fn verdict(&self) -> Verdict {
        let how_to_tell_apart = match self.mode {
            Mode::CommandLine => "a + before each tells them apart",
            Mode::Terminal | Mode::Script => "`printed` tells them apart",
        };
        Verdict::of(self.desk.game(), how_to_tell_apart)
    }

    pub(super) fn check(&mut self) -> Fallible {
        let verdict = self.verdict();
        let detail =
            if self.is_at_a_terminal() { self.desk.ask_for_a_check() } else { Detail::Where };
        let named = verdict.cells_named(detail);
        if !named.is_empty() {
            self.reply.push(Part::Board(self.diagram().with_doubts(named)));
        }
        self.say(verdict.in_full(detail));
        match verdict.flaw() {
            None => {}
            Some(Flaw::Mistake) if detail == Detail::Where => self.suggest([self.rewinding()]),
            Some(Flaw::Mistake) => self.suggest([Suggestion::new("check", effects::SAYS_WHERE)]),
            Some(_) => self.suggest(how_to_mend(&verdict)),
        }
        verdict.flaw().into_iter().for_each(|flaw| self.reply.found(flaw));
        self.reply.report(Report::Check(verdict.diagnosis));
        Ok(())
    }

    pub(super) fn check_entry(&mut self, cell: Cell) -> Fallible {
        let position = self.desk.game().position();
        let Some(digit) = position.entry(cell) else {
            let state = if position.grid().get(cell).is_some() { "a given" } else { "empty" };
            return Err(format!("{cell} is {state}, so there is no entry to check.").into());
        };
        let is_right = match self.desk.game().solutions() {
            Solutions::None => return Err(Stuck::NoSolution.into()),
            Solutions::Multiple(..) => return Err(Stuck::SeveralSolutions.into()),
            Solutions::Unique(solution) => solution.get(cell) == Some(digit),
        };
        if !is_right {
            self.reply.found(Flaw::Mistake);
        }
        self.say(format!("The {digit} in {cell} is {}.", if is_right { "right" } else { "wrong" }));
        Ok(())
    }

    pub(super) fn rate(&mut self) -> Fallible {
        let rating = self.desk.game().rate()?;
        let position = *self.desk.game().position();
        let is_begun = position.marks() != self.desk.game().puzzle().marks();
        let left = is_begun.then(|| self.desk.game().rate_what_is_left().ok()).flatten();
        self.heed_cancel()?;
        match headline(&rating) {
            None => self.say("The grid is full: there is nothing to rate."),
            Some(headline) => {
                self.say(format!("The printed puzzle is {headline}"));
                let in_print = match rating.level() {
                    Level::Medium => " Newspapers call such puzzles Medium or Hard.",
                    _ => "",
                };
                self.say(match rating.minutes().map(duration) {
                    Some(time) => format!("A typical player takes about {time}.{in_print}"),
                    None => "No player was timed on a puzzle as hard.".to_owned(),
                });
                for (technique, count) in rating.uses() {
                    let line =
                        Paragraph::labelled(format!("{count:3} "), Role::Plain, technique.name());
                    self.reply.push(Part::Words(line));
                }
            }
        }
        if let Some(headline) = left.as_ref().and_then(headline) {
            self.say(format!("What is left of it is {headline}"));
        }
        self.reply.report(Report::Rating { puzzle: *position.grid(), rating, left });
        Ok(())
    }

    pub(super) fn solve(&mut self) -> Fallible {
        let solution = self.desk.game().solution().ok_or(Stuck::NoSolution)?;
        self.desk.game_mut().count_solution_as_seen();
        self.reply.push(Part::Grid(Diagram::of_solution(&solution, self.desk.game().position())));
        if let Solutions::Multiple(..) = self.desk.game().solutions() {
            self.say("This is one of several solutions.");
        }
        Ok(())
    }

    pub(super) fn count(&mut self, limit: u64) -> Fallible {
        let count = self.desk.game().count_solutions(limit)?;
        self.reply.tell_count(
            self.desk.game().position(),
            *self.desk.game().solutions(),
            count,
            limit,
        );
        Ok(())
    }

    /// Says why there is no move, and the way out.
    pub(super) fn give_up(&mut self, stuck: Stuck) {
        self.reply.report(match stuck {
            Stuck::Solved => Report::Steps(*self.desk.game().position().grid(), Arc::default()),
            _ => Report::Error(stuck.to_string()),
        });
        let flaw = match stuck {
            Stuck::Cancelled => return self.reply.fail(wording::INTERRUPTED),
            Stuck::Solved | Stuck::OutOfTechniques => return self.tell_why_stuck(stuck),
            Stuck::NothingThere => return self.reply.fail(wording::stuck(stuck)),
            _ if self.mode == Mode::CommandLine => return self.tell_why_stuck(stuck),
            Stuck::Mistake => Flaw::Mistake,
            Stuck::NoSolution => Flaw::NoSolution,
            Stuck::SeveralSolutions => Flaw::SeveralSolutions,
            _ => return self.reply.fail(wording::stuck(stuck)),
        };
        self.reply.found(flaw);
        if flaw == Flaw::Mistake {
            self.say(wording::stuck(stuck));
            self.suggest(self.ways_out_of_a_mistake());
        } else {
            let verdict = self.verdict();
            self.say(format!("{} {}", wording::stuck(stuck), verdict.where_to_look()));
            self.suggest(how_to_mend(&verdict));
        }
    }

    pub(super) fn ways_out_of_a_mistake(&self) -> [Suggestion; 2] {
        [Suggestion::new("check", effects::FINDS_IT), self.rewinding()]
    }

    pub(super) fn tell_why_stuck(&mut self, stuck: Stuck) {
        self.say(wording::stuck(stuck));
        if stuck == Stuck::OutOfTechniques {
            self.suggest([Suggestion::new("rules full", effects::BRINGS_TECHNIQUES_BACK)]);
        }
    }

    /// Outside a conversation nothing has told of a flaw before, so each answer must tell of it.
    pub(super) fn report_flaw_for(&mut self, command: &Command) {
        use Command::*;
        // A claim is answered without the solution, so it tells of no mistake.
        if matches!(
            command,
            Claim(_) | Check(_) | Count(_) | Export(_) | Rules(..) | Notation(_) | Help(_)
        ) {
            return;
        }
        let verdict = self.verdict();
        let has_several = matches!(verdict.diagnosis.solutions, Solutions::Multiple(..));
        let flaw = match (verdict.flaw(), command) {
            // A grid can be drawn and read whatever is wrong with it, and a mistake is a spoiler.
            (Some(Flaw::NoSolution), Show(_) | Candidates(_)) => {
                return self.reply.warn(verdict.of_givens());
            }
            (None, _) | (_, Show(_) | Candidates(_)) => return,
            (Some(Flaw::Mistake), Rate) if has_several => Flaw::SeveralSolutions,
            (Some(Flaw::Mistake), Rate) => return,
            (Some(flaw), _) => flaw,
        };
        self.reply.found(flaw);
        self.reply.warn(match flaw {
            Flaw::Mistake => format!("{}; `stepdoku check` names it", Stuck::Mistake),
            _ => verdict.of_givens(),
        });
    }
}

/// `medium, score 3.0. Hardest technique: naked pair.`; nothing for a full grid.
fn headline(rating: &Rating) -> Option<String> {
    let level = rating.level();
    let score = rating.score();
    let hardest = rating.hardest()?.name();
    let by_eye = if rating.needs_pencil_marks() { "" } else { ", as it needs no pencil marks" };
    Some(format!("{level}, score {score:.1}{by_eye}. Hardest technique: {hardest}."))
}

fn duration(minutes: f64) -> String {
    match minutes.round().max(1.0) as usize {
        minutes @ ..100 => counted(minutes, "minute"),
        minutes => counted((minutes + 30) / 60, "hour"),
    }
}
