//! The one place where a command is answered.

use std::mem;

use crate::board::Candidate;
use crate::session::command::Command;
use crate::session::help;
use crate::session::reply::{Part, Reply};
use crate::session::state::{Failure, Mode, Outcome, Purpose, Session};

impl Session {
    /// Carries a command out.
    pub fn answer(&mut self, command: Command) -> Reply {
        self.attempt(|session| session.obey(command));
        mem::take(&mut self.reply)
    }

    /// Runs an action as one command: its failure is told, and its change is saved.
    pub(in crate::session) fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Outcome) {
        let before = self.game().map(|game| *game.position());
        match action(self) {
            Ok(()) => {}
            Err(Failure::Stuck(stuck)) => self.give_up(stuck),
            Err(Failure::Refused(cause)) => self.reply.fail(cause),
        }
        if self.game().map(|game| *game.position()) != before {
            self.keep_safe();
        }
        self.reply.push(Part::Break);
    }

    pub(in crate::session) fn obey(&mut self, command: Command) -> Outcome {
        if command.needs_a_puzzle() && !self.has_puzzle {
            return Err("There is no puzzle yet. Type or paste one, or try `example`.".into());
        }
        self.game.set_cancel(self.cancel.clone());
        // Practice positions are those where the full rules need the technique.
        let strategy = self.settings.strategy.filter(|_| self.drill.is_none());
        self.game.set_strategy(strategy.unwrap_or_default());
        if self.mode == Mode::CommandLine {
            self.report_flaw_for(&command);
        }
        self.again =
            matches!(command, Command::Hint(..) | Command::Step(_)).then(|| command.clone());
        self.dispatch(command)
    }

    fn dispatch(&mut self, command: Command) -> Outcome {
        let is_practising = self.drill.is_some();
        match command {
            Command::Set(cell, digit) if is_practising => {
                self.mark_placement(Candidate::new(cell, digit))
            }
            Command::Remove(cells, digits) if is_practising => self.mark_removal(cells, digits),
            Command::Hint(..) if is_practising => self.hint_at_the_answer(),
            Command::Step(_) if is_practising => self.give_the_answer(),
            Command::Practice(technique) => self.practise(technique),
            Command::EndPractice => self.leave_practice(),

            Command::Hint(target, level) => self.hint(target, level),
            Command::Step(count) => self.step(count),
            Command::WalkThrough => self.walk_through(),
            Command::Apply(number) => self.apply(number),
            Command::Explain(path) => self.explain(path),
            Command::ExplainWalkThrough { path, as_svg } => {
                self.explain_walk_through(&path, as_svg)
            }

            Command::Candidates(cell) => self.candidates(cell),
            Command::Why(cell, digit) => self.why(cell, digit),
            Command::Moves(however_hard) => self.moves(however_hard),
            Command::MovesOf(techniques) => self.moves_of(&techniques),
            Command::Show(view) => self.show(view),
            Command::Export(export) => self.export(export),

            Command::Check(None) => self.check(),
            Command::Check(Some(cell)) => self.check_entry(cell),
            Command::Rate => self.rate(),
            Command::Solve => self.solve(),
            Command::Count(limit) => self.count(limit),

            Command::Set(cell, digit) => self.set(cell, digit),
            Command::Clear(cell) => self.clear(cell),
            Command::Remove(cells, digits) => self.remove(cells, digits),
            Command::Edit(cell, digit) => self.edit(|game| game.edit(cell, digit)),
            Command::Retype(row, givens) => self.edit(|game| game.retype(row, givens)),
            Command::Undo(count) => self.undo(count),
            Command::Redo(count) => self.redo(count),
            Command::Rewind => self.rewind(),
            Command::Restart => self.restart(),

            Command::Mine(grid) => self.ask_for_grid(Purpose::Mine, grid),
            Command::Printed(grid) => self.ask_for_grid(Purpose::Printed, grid),
            Command::Example(level) => self.example(level),
            Command::Generate(level, technique) => self.generate(level, technique),
            Command::Load(operand) => self.load(&operand),
            Command::Save(name) => self.save(name),
            Command::Draw(name) => self.draw(name),
            Command::Games => self.games(),
            Command::Resume(number) => self.resume(number),

            Command::Rules(rules, without) => self.choose_rules(rules, without),
            Command::Notation(notation) => self.choose_notation(notation),
            Command::Board(is_on) => self.choose_board(is_on),
            Command::Help(topic) => help::on(&topic, self.settings.notation, &mut self.reply),
            Command::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }
}
