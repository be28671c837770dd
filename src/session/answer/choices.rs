//! The rules, the notation and the board, and remembering them.

use std::mem;

use crate::logic::{Rules, Strategy, Technique};
use crate::session::command::Command;
use crate::session::host::Host;
use crate::session::settings::Notation;
use crate::session::state::{Outcome, Session};
use crate::words::and;

impl Session {
    /// The same session with files; and at a terminal, with the settings that `host` remembers.
    pub fn hosted_by(mut self, host: impl Host + 'static) -> Self {
        let remembered = if self.is_at_a_terminal() { host.remembered() } else { String::new() };
        for command in remembered.lines().filter_map(|line| line.parse().ok()) {
            if matches!(command, Command::Rules(..) | Command::Notation(_) | Command::Board(_)) {
                self.answer(command);
            }
        }
        Self { host: Box::new(host), ..self }
    }

    pub(super) fn choose_rules(
        &mut self,
        rules: Option<Rules>,
        without: Vec<Technique>,
    ) -> Outcome {
        if let Some(single) = without.iter().find(|technique| technique.is_single()) {
            return Err(format!(
                "`{single}` cannot be left out: every move ends in a single or a guess."
            )
            .into());
        }
        if rules.is_some() || !without.is_empty() {
            let strategy = rules.map(Strategy::from).or(self.settings.strategy).unwrap_or_default();
            self.settings.strategy = Some(strategy.without(without));
            if mem::take(&mut self.told.is_of_hint) {
                self.told.steps = Default::default();
            }
            self.told.hinted = None;
            self.remember();
        }
        self.tell_rules();
        Ok(())
    }

    pub(super) fn tell_rules(&mut self) {
        let strategy = self.settings.strategy.unwrap_or_default();
        let (rules, left_out) = (strategy.rules(), and(strategy.left_out()));
        let without = if left_out.is_empty() { left_out } else { format!(", without {left_out}") };
        self.say(format!("Rules: {rules} ({}){without}.", rules.summary()));
    }

    pub(super) fn choose_notation(&mut self, notation: Option<Notation>) -> Outcome {
        if let Some(notation) = notation {
            self.settings.notation = notation;
            self.remember();
        }
        self.say(format!("Notation: {}.", self.settings.notation));
        Ok(())
    }

    pub(super) fn choose_board(&mut self, is_on: Option<bool>) -> Outcome {
        if let Some(is_on) = is_on {
            self.settings.board = is_on;
            self.remember();
        }
        self.say(match self.settings.board {
            true => "Board: on. At a terminal, each change and each hint draws it.",
            false => "Board: off. `show` draws it.",
        });
        Ok(())
    }

    fn remember(&mut self) {
        if self.is_at_a_terminal()
            && let Err(cause) = self.host.remember(&self.settings.to_string())
        {
            self.reply.warn(format!("Warning: that holds for this run only ({cause})."));
        }
    }
}
