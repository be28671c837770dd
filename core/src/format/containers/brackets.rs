//! Values in brackets that follow each other: one document of JSON, the records of JSON Lines, or
//! the lists in a program.

use std::mem;

use super::opening;
use super::unclosed::{Broken, Fault, Unclosed};
use super::values::Values;
use crate::format::block::{Block, Output, Part, State, Taken};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind};
use crate::format::limits::{LONGEST_LINE, MOST_ANSWERS};
use crate::format::plain::one_line;
use crate::format::syntax::{Line, SHORTEST_ROW, Step, link};

#[derive(Default)]
struct Brackets {
    stage: Stage,
    values: Values,
}

#[derive(Default)]
enum Stage {
    #[default]
    Between,
    Inside(Box<Unclosed>),
    /// In the rest of a document that has been refused.
    Skipping(Broken),
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    opens_document(line).then(|| Box::new(Brackets::default()) as _)
}

/// A line that is one row, such as `[9, 4, 0, 0, 2, 0, 7, 0, 0],`, is part of a plain grid.
fn opens_document(line: &Line) -> bool {
    let is_row = || line.row().is_some_and(|row| row.tokens.len() >= SHORTEST_ROW);
    let is_comment = || line.raw.trim_start().starts_with(['#', '/']) && line.text().is_empty();
    let is_plainly_one = line.raw.starts_with("{\"") || line.raw.starts_with("[[");
    is_plainly_one || opening::find(line.raw).is_some() && !is_row() && !is_comment()
}

impl Block for Brackets {
    fn take(&mut self, line: &Line, output: &mut Output) -> Taken {
        match &mut self.stage {
            _ if line.is_fields() => return Taken::No,
            Stage::Inside(inside) => {
                let text = mem::take(&mut inside.tail) + line.raw;
                return self.read(line, &text, output);
            }
            Stage::Skipping(broken) if broken.has(line) => {
                *broken = Broken::at(line);
                return Taken::Yes;
            }
            _ if line.raw.is_empty() => return Taken::Yes,
            _ => self.stage = Stage::Between,
        }
        if opens_document(line) { self.read(line, line.raw, output) } else { Taken::No }
    }

    fn state(&self) -> State {
        if matches!(self.stage, Stage::Inside(_)) { State::Unclosed } else { State::Short }
    }

    fn finish(&mut self, output: &mut Output) {
        if let Stage::Inside(inside) = mem::take(&mut self.stage) {
            inside.give_up(None, output);
        }
    }

    fn takes_pieces(&self) -> bool {
        !matches!(self.stage, Stage::Between)
    }
}

impl Brackets {
    /// Reads the documents in `text`, which is `line` or its end.
    fn read(&mut self, line: &Line, mut text: &str, output: &mut Output) -> Taken {
        loop {
            let mut inside = match mem::take(&mut self.stage) {
                Stage::Inside(inside) => inside,
                _ => {
                    let Some(opening) = opening::find(text) else {
                        return hand_on(line, text, output);
                    };
                    let before;
                    (before, text) = text.split_at(opening.at);
                    if before.len() >= link::SHORTEST {
                        output.found.extend(one_line::read_text(
                            line.number,
                            before,
                            output.context,
                        ));
                    }
                    Box::new(Unclosed::new(line.number, opening))
                }
            };
            let step = inside.document.read(line.number, text, !line.goes_on);
            self.values.read(&mut inside.document.tree, output);
            match step {
                _ if output.found.len() > MOST_ANSWERS => {
                    output.found = vec![Found::error(line.number, Cause::TooManyPuzzles)];
                    self.stage = Stage::Skipping(Broken::at(line));
                    return Taken::Yes;
                }
                Step::Ended(consumed) => {
                    if let [only] = &mut output.found[..]
                        && inside.opening.is_solution
                    {
                        only.kind = Kind::Solution;
                    }
                    text = &text[consumed..];
                }
                Step::Heavy(consumed) => {
                    text = &text[consumed..];
                    self.stage = Stage::Inside(inside);
                }
                Step::Unfinished(consumed) if text.len() - consumed <= LONGEST_LINE => {
                    inside.tail = text[consumed..].to_owned();
                    inside.last_line = line.number;
                    self.stage = Stage::Inside(inside);
                    return Taken::Yes;
                }
                Step::Unfinished(_) => {
                    let cause = Cause::TooLarge { what: "a string has", most: LONGEST_LINE };
                    return self.break_off(*inside, Fault { line, text, cause }, output);
                }
                Step::Broken(cause) => {
                    return self.break_off(*inside, Fault { line, text, cause }, output);
                }
            }
        }
    }

    fn break_off(&mut self, inside: Unclosed, fault: Fault, output: &mut Output) -> Taken {
        let Some(rest) = inside.give_up(Some(fault), output) else { return Taken::Last };
        self.stage = Stage::Skipping(rest);
        Taken::Yes
    }
}

/// Hands on the `rest` of a line after its last document, if a puzzle may be in it.
fn hand_on(line: &Line, rest: &str, output: &mut Output) -> Taken {
    if line.goes_on || rest.contains(|c: char| c.is_numeric() || c == '.' || c == '<') {
        output.parts.push(Part::of(line, rest));
        Taken::Last
    } else {
        Taken::Yes
    }
}
