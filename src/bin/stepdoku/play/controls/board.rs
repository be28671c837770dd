//! What each key does on the board. A key that needs the desk gives a job.

use stepdoku::{Cell, Cells, Digit};

use crate::play::app::{App, Focus, Pen};
use crate::play::command_line::CommandLine;
use crate::play::job::{Edit, Job};
use crate::play::keys::{Action, Way};
use crate::play::light::facts_for_a_claim;
use crate::play::message::{Block, Message, Slide, Topic};

impl App {
    pub(super) fn act(&mut self, action: Action) -> Option<Job> {
        let is_reading =
            matches!(action, Action::Enter | Action::Scroll(_) | Action::Link(_) | Action::Keys);
        if self.message.is_past() && !is_reading {
            // The board in view is not the position in hand, so no key may write on it yet.
            self.turn_slide(Way::On);
            return None;
        }
        if self.pen == Pen::Givens { self.edit_givens(action) } else { self.play(action) }
    }

    fn play(&mut self, action: Action) -> Option<Job> {
        let targets = self.selection.targets();
        match action {
            Action::Move(direction) => self.selection.step(direction),
            Action::Jump(way) => self.selection.jump(self.stops(), way),
            Action::Extend(direction) => self.selection.extend(direction),
            Action::ToggleSelected => self.selection.toggle(self.selection.in_hand),
            Action::NextBox => self.sweep_next_box(),
            Action::SwitchPen if self.pen == Pen::Digits => self.pen = Pen::Notes,
            Action::SwitchPen => self.pen = Pen::Digits,
            Action::EditGivens => self.begin_editing(),
            Action::Light => self.focus = Focus::WhatToLight,
            Action::Colour => self.focus = Focus::WhichColour,
            Action::Pause => self.focus = Focus::Paused,
            Action::Keys => self.show_the_keys(),
            Action::CommandLine => self.focus = Focus::CommandLine(CommandLine::default()),
            Action::Claim => self.begin_a_claim(),
            Action::Link(way) => self.turn_slide(way),
            Action::Scroll(way) => self.scroll_a_page(way),
            Action::Escape => self.dismiss(),
            Action::Leave => self.is_leaving = true,
            Action::Enter => return self.enter(),
            Action::Digit(digit) => return Some(self.write(digit)),
            Action::Erase | Action::Backspace => return Some(Job::Edit(Edit::Erase(targets))),
            Action::ToggleCandidates => {
                return Some(Job::Edit(Edit::Candidates(!self.position().shows_candidates())));
            }
            Action::Undo => return Some(Job::Edit(Edit::Undo)),
            Action::Redo => return Some(Job::Edit(Edit::Redo)),
            Action::Hint => return Some(Job::Hint(None)),
            Action::PassStep => return Some(Job::PassStep),
            Action::MakeMove => return Some(Job::MakeMove),
            Action::Check => return Some(Job::Check),
            Action::Games => return Some(Job::ListGames),
        }
        None
    }

    fn edit_givens(&mut self, action: Action) -> Option<Job> {
        let cell = self.selection.in_hand;
        match action {
            Action::Digit(digit) => Some(self.type_a_given(Some(digit))),
            Action::Erase | Action::SwitchPen => Some(self.type_a_given(None)),
            Action::Backspace => {
                let before = Cell::all().rfind(|&before| before < cell).unwrap_or(cell);
                self.selection.go_to(before);
                Some(Job::Edit(Edit::Given(before, None)))
            }
            Action::Enter | Action::Escape | Action::EditGivens => {
                self.pen = Pen::Digits;
                Some(Job::Introduce)
            }
            _ => self.play(action),
        }
    }

    fn begin_editing(&mut self) {
        if self.desk.game.is_some_and(|game| game.practising.is_some()) {
            return self.say(Block::Problem("A practice position cannot be edited.".to_owned()));
        }
        self.pen = Pen::Givens;
        self.light = None;
        self.selection.clear();
        self.say(Message::default());
    }

    fn type_a_given(&mut self, given: Option<Digit>) -> Job {
        let cell = self.selection.in_hand;
        self.selection.jump(Cells::ALL, Way::On);
        Job::Edit(Edit::Given(cell, given))
    }

    fn write(&self, digit: Digit) -> Job {
        Job::Edit(if self.writes_notes() {
            Edit::Note(self.selection.targets(), digit)
        } else {
            Edit::Write(self.selection.in_hand, digit)
        })
    }

    fn enter(&mut self) -> Option<Job> {
        if self.has_more_to_read() {
            self.scroll_a_page(Way::On);
        } else if self.message.has_slide(Way::On) {
            self.turn_slide(Way::On);
        } else if self.message.topic == Topic::Review {
            return Some(Job::AnotherPuzzle);
        } else if let Some(digit) = self.lit_digit() {
            return Some(self.write(digit));
        }
        None
    }

    /// The cells that Tab goes to.
    fn stops(&self) -> Cells {
        let position = self.position();
        match self.light {
            Some(light) => light.places(&position),
            None => position.grid().blanks(),
        }
    }

    fn sweep_next_box(&mut self) {
        let Some(digit) = self.lit_digit() else {
            return self.say(Slide::of([
                Block::Words("No digit is lit.".to_owned()),
                Block::key(Action::Light, "and a digit light up its places"),
            ]));
        };
        if !self.selection.sweep_next_box(self.stops()) {
            self.say(Block::Aside(format!("No box has only one or two places for {digit}.")));
        }
    }

    fn begin_a_claim(&mut self) {
        let facts = facts_for_a_claim(self.selection.targets(), self.lit_digit(), &self.position());
        self.focus = Focus::CommandLine(CommandLine::claiming(&facts));
        self.say(Slide::of([
            Block::Heading("Your own reasoning".to_owned()),
            Block::key(Action::Enter, "asks if anything follows from these"),
            Block::Words("Or first add what you think follows, as in =>\u{a0}r8c9<>4.".to_owned()),
        ]));
    }

    fn turn_slide(&mut self, way: Way) {
        self.message.turn(way);
        self.scroll = 0;
    }

    /// Ends the selection or, if there is none, puts out the light and the words.
    fn dismiss(&mut self) {
        if self.selection.selected().is_empty() {
            self.light = None;
            self.say(Message::default());
        }
        self.selection.clear();
    }
}
