//! The one place where a command is answered.

use crate::session::command::Command;
use crate::session::reply::{Part, Reply, Request};
use crate::session::state::{Failure, Fallible, Mode, Purpose, Session};
use crate::{Answer, Candidate, Candidates, Game, wording};

impl Session {
    /// Carries a command out.
    pub fn answer(&mut self, command: Command) -> Reply {
        self.attempt(|session| session.obey(command));
        self.take_reply()
    }

    /// Runs an action as one command: its failure is told, and the game is saved.
    pub(in crate::session) fn attempt(&mut self, action: impl FnOnce(&mut Self) -> Fallible) {
        self.refuse_confirmation();
        self.reply.repeatable = None;
        match action(self) {
            Ok(()) => {}
            Err(Failure::Stuck(stuck)) => self.give_up(stuck),
            Err(Failure::Refused(cause, ways_out)) => self.reply.fail_with(cause, ways_out),
        }
        self.autosave();
        self.reply.push(Part::Break);
    }

    pub(in crate::session) fn obey(&mut self, command: Command) -> Fallible {
        if command.needs_a_puzzle() && !self.desk.has_puzzle() {
            return Err(
                format!("{} Type or paste one, or try `example`.", wording::NO_PUZZLE).into()
            );
        }
        if self.mode == Mode::CommandLine && command.needs_a_puzzle() {
            self.report_flaw_for(&command);
        }
        self.reply.repeatable = match command {
            Command::Hint(..) | Command::Step(_) => Some(command.clone()),
            Command::Seen => Some(Command::Hint(None, None)),
            _ => None,
        };
        match self.desk.practice() {
            Some(practice) => self.dispatch_in_practice(command, practice.is_about_removals()),
            None => self.dispatch(command),
        }
    }

    /// In practice, a change is an answer to the question.
    fn dispatch_in_practice(&mut self, command: Command, is_about_removals: bool) -> Fallible {
        match command {
            Command::Enter(entries) => match entries[..] {
                [(cell, Some(digit))] => self.mark(Answer::Digit(Candidate::new(cell, digit))),
                _ => self.refuse_in_practice(),
            },
            Command::Remove(removed) => self.mark(Answer::Removal(removed)),
            Command::Claim(claim) => self.mark_claim(&claim),
            Command::Note(cells, digits) if is_about_removals => {
                self.mark(Answer::Removal(Candidates::of(digits, cells)))
            }
            Command::Seen => self.refuse_in_practice(),
            Command::Hint(..) => self.hint_at_the_answer(),
            Command::Step(_) => self.give_the_answer(),
            command => self.dispatch(command),
        }
    }

    fn dispatch(&mut self, command: Command) -> Fallible {
        match command {
            Command::Practice(technique) => self.practise(technique),
            Command::EndPractice => self.leave_practice(),
            Command::Stats => self.stats(),

            Command::Hint(target, level) => self.hint(target, level),
            Command::Seen => self.seen(),
            Command::Step(count) => self.step(count),
            Command::Basics => self.basics(),
            Command::WalkThrough => self.walk_through(),
            Command::Claim(claim) => self.claim(&claim),
            Command::ApplyClaim => self.apply_claim(),
            Command::Apply(1) if self.list.claim.is_some() => self.apply_claim(),
            Command::Apply(number) => self.apply(number),
            Command::Explain(path) => self.explain(path),
            Command::ExplainWalkThrough { path, as_svg } => {
                self.explain_walk_through(&path, as_svg)
            }

            Command::Candidates(cell) => self.candidates(cell),
            Command::Why(cell, digit) => self.why(cell, digit),
            Command::Moves(reach) => self.moves(reach),
            Command::MovesOf(techniques) => self.moves_of(&techniques),
            Command::Show(view) => self.show(view),
            Command::Export(export) => self.export(export),

            Command::Check(None) => self.check(),
            Command::Check(Some(cell)) => self.check_entry(cell),
            Command::Review => self.review(),
            Command::Rate => self.rate(),
            Command::Solve => self.solve(),
            Command::Count(limit) => self.count(limit),

            Command::Enter(entries) => self.enter(&entries),
            Command::Remove(removed) => self.remove(removed),
            Command::Note(cells, digits) => self.note(cells, digits),
            Command::NoteAll => self.renote(|game| game.show_candidates(true)),
            Command::NoteMine => self.renote(|game| game.show_candidates(false)),
            Command::NoteNone => self.renote(Game::clear_notes),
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
            Command::Daily(level) => self.daily(level),
            Command::Load(operand) => self.load(&operand),
            Command::Paste => self.paste_from_clipboard(),
            Command::Save(name) => self.save(name),
            Command::Draw(name) => self.draw(name),
            Command::Games => self.games(),
            Command::Resume(number) => self.resume(number),

            Command::Rules(choice) => self.choose_rules(choice),
            Command::Notation(notation) => self.choose_notation(notation),
            Command::Board(is_on) => self.choose_board(is_on),
            Command::Theme(theme) => self.choose_theme(theme),
            Command::Clock(is_on) => self.choose_clock(is_on),
            Command::Help(topic) => self.help(&topic),
            Command::Play => self.request(Request::Play),
            Command::Quit => self.request(Request::Quit),
        }
    }

    const fn request(&mut self, request: Request) -> Fallible {
        self.reply.request = Some(request);
        Ok(())
    }
}
