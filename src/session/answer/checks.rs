//! Judging a puzzle: what is wrong with it, how hard it is, and its solutions.

use std::sync::Arc;

use super::verdict::Verdict;
use crate::board::Cell;
use crate::game::Stuck;
use crate::logic::Level;
use crate::search::Solutions;
use crate::session::command::Command;
use crate::session::reply::{Flaw, Part, Report};
use crate::session::state::{Mode, Outcome, Session};
use crate::view::Diagram;
use crate::words::{capitalised, counted};

impl Session {
    pub(super) fn verdict(&self) -> Verdict {
        let (position, diagnosis) = (*self.game.position(), self.game.diagnose());
        Verdict { position, diagnosis, offers_commands: self.mode != Mode::CommandLine }
    }

    pub(super) fn check(&mut self) -> Outcome {
        let verdict = self.verdict();
        let mistakes = verdict.diagnosis.wrong_entries | verdict.diagnosis.wrong_crossings;
        if let Some(flaw) = verdict.flaw() {
            self.reply.found(flaw);
            self.draw_board(|session| session.diagram().with_doubts(mistakes | verdict.suspects()));
        }
        let mut sentences = vec![verdict.of_givens()];
        sentences.extend(verdict.of_work());
        sentences.extend(match verdict.flaw() {
            None => Some("No mistakes so far.".to_owned()),
            _ if !verdict.offers_commands => None,
            Some(Flaw::Mistake) => {
                Some("`rewind` goes back to before the first mistake.".to_owned())
            }
            Some(_) => Some(verdict.how_to_mend()),
        });
        self.say(sentences.join(" "));
        self.reply.report(Report::Check(verdict.diagnosis));
        Ok(())
    }

    pub(super) fn check_entry(&mut self, cell: Cell) -> Outcome {
        let position = self.game.position();
        let Some(digit) = position.entry(cell) else {
            let state = if position.grid().get(cell).is_some() { "a given" } else { "empty" };
            return Err(format!("{cell} is {state}, so there is no entry to check.").into());
        };
        let is_right = match self.game.solutions() {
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

    pub(super) fn rate(&mut self) -> Outcome {
        let rating = self.game.rate()?;
        match rating.hardest() {
            None => self.say("The grid is full: there is nothing to rate."),
            Some(hardest) => {
                let (level, score) = (capitalised(rating.level().id()), rating.score());
                self.say(format!(
                    "{level}, score {score:.1}. Hardest technique: {}.",
                    hardest.name()
                ));
                let time = duration(rating.minutes());
                let in_print = match rating.level() {
                    Level::Medium => " Newspapers call such puzzles Medium or Hard.",
                    _ => "",
                };
                self.say(format!("A typical player takes about {time}.{in_print}"));
                for (technique, count) in rating.uses() {
                    self.reply.push(Part::Verbatim(format!("{count:4} {}", technique.name())));
                }
            }
        }
        self.reply.report(Report::Rating(*self.game.position().grid(), rating));
        Ok(())
    }

    pub(super) fn solve(&mut self) -> Outcome {
        let solution = self.game.solution().ok_or(Stuck::NoSolution)?;
        self.reply.push(Part::Grid(Diagram::of_solution(&solution, self.game.position())));
        if let Solutions::Multiple(..) = self.game.solutions() {
            self.say("This is one of several solutions.");
        }
        Ok(())
    }

    pub(super) fn count(&mut self, limit: u64) -> Outcome {
        let count = self.game.count_solutions(limit)?;
        self.reply.tell_count(self.game.position(), *self.game.solutions(), count, limit);
        Ok(())
    }

    /// Says why there is no move, and the way out.
    pub(super) fn give_up(&mut self, stuck: Stuck) {
        self.reply.report(match stuck {
            Stuck::Solved => Report::Steps(*self.game.position().grid(), Arc::default()),
            _ => Report::Error(stuck.to_string()),
        });
        let flaw = match stuck {
            Stuck::Cancelled => return self.reply.fail("Interrupted."),
            Stuck::NothingThere => return self.reply.fail(sentence(stuck)),
            Stuck::Solved | Stuck::OutOfTechniques => return self.tell_why_stuck(stuck),
            _ if self.mode == Mode::CommandLine => return self.tell_why_stuck(stuck),
            Stuck::Mistake => Flaw::Mistake,
            Stuck::NoSolution => Flaw::NoSolution,
            Stuck::SeveralSolutions => Flaw::SeveralSolutions,
        };
        let way_out = match flaw {
            Flaw::Mistake => "`check` names it, and `rewind` goes back to before it.".to_owned(),
            _ => {
                let verdict = self.verdict();
                format!("{} {}", verdict.detail(), verdict.how_to_mend())
            }
        };
        self.reply.found(flaw);
        self.say(format!("{} {way_out}", sentence(stuck)));
    }

    pub(super) fn tell_why_stuck(&mut self, stuck: Stuck) {
        let is_by_choice = stuck == Stuck::OutOfTechniques && self.mode != Mode::CommandLine;
        let way_out = if is_by_choice { " `rules full` brings every technique back." } else { "" };
        self.say(sentence(stuck) + way_out);
    }

    /// With no conversation in which a flaw was told, each answer must tell it.
    pub(super) fn report_flaw_for(&mut self, command: &Command) {
        use Command::*;
        if matches!(command, Check(_) | Count(_) | Export(_) | Rules(..) | Notation(_) | Help(_)) {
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

fn sentence(stuck: Stuck) -> String {
    match stuck {
        Stuck::SeveralSolutions => format!("This is as far as it goes: {stuck}."),
        _ => capitalised(&format!("{stuck}.")),
    }
}

fn duration(minutes: f64) -> String {
    match minutes.round().max(1.0) as usize {
        minutes @ ..100 => counted(minutes, "minute"),
        minutes => counted((minutes + 30) / 60, "hour"),
    }
}
