//! Tab completion, from the table of commands.

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Cmd, ConditionalEventHandler, Context, Event, EventContext, Helper, RepeatCount};

use super::command::{self, Offer};

#[derive(Default)]
pub struct Completion {
    files: FilenameCompleter,
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = line[..cursor].trim_start();
        let Some((name, operand)) = typed.split_once(' ') else {
            return Ok((
                cursor - typed.len(),
                starting_with(typed, command::names().map(|name| format!("{name} "))),
            ));
        };
        let operand = operand.trim_start();
        let pairs = match command::named(name).map(|row| row.offer) {
            Some(Offer::Words(words)) => starting_with(operand, words()),
            Some(Offer::Files) => {
                // An opening quote makes the spaces part of the name, as they are for the command.
                let quoted = format!("'{operand}");
                self.files.complete_path(&quoted, quoted.len())?.1
            }
            Some(Offer::Nothing) | None => Vec::new(),
        };
        Ok((cursor - operand.len(), pairs))
    }
}

fn starting_with(typed: &str, words: impl IntoIterator<Item = String>) -> Vec<Pair> {
    let matching = words.into_iter().filter(|word| word.starts_with(&typed.to_lowercase()));
    matching.map(|word| Pair { display: word.clone(), replacement: word }).collect()
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}

/// In a line with no letters, Tab is a tab: a spreadsheet's row may be arriving as keystrokes.
pub struct TabInRows;

impl ConditionalEventHandler for TabInRows {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, context: &EventContext) -> Option<Cmd> {
        (!context.line().contains(char::is_alphabetic)).then(|| Cmd::Insert(1, "\t".to_owned()))
    }
}
