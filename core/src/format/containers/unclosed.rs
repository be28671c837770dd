//! A bracket that has opened, and what becomes of its text if it never closes as a value.
//!
//! What starts like JSON is then one error, up to the next line that starts something new. Anything
//! else was prose or a program's code, and its lines are plain text.

use std::mem;

use itertools::Itertools;

use super::opening::Opening;
use crate::format::block::{Output, Part};
use crate::format::error::Cause;
use crate::format::found::Found;
use crate::format::plain::one_line;
use crate::format::syntax::{Document, Line, SHORTEST_ROW};

/// In bytes. A longer line in brackets is a whole grid, and no row of one.
const LONGEST_ROW: usize = 100;
/// So many characters, without the spaces, show whether a text starts like JSON.
const TELLING: usize = 16;

/// A line's number and its text.
type Numbered = (usize, String);

pub struct Unclosed {
    pub document: Document,
    pub opening: Opening,
    first_line: usize,
    pub last_line: usize,
    /// The start of a token that goes on in the next piece of a long line.
    pub tail: String,
}

/// Where a document has proved to be broken.
pub struct Fault<'a, 'text> {
    pub line: &'a Line<'text>,
    /// The part of the line that is in the document.
    pub text: &'a str,
    pub cause: Cause,
}

/// The last line so far of a document that has been refused.
pub struct Broken {
    line_goes_on: bool,
    ending: Ending,
}

/// What a line of a broken document says of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// It ends in a comma, so a bracket starts the next item.
    ExpectsMore,
    /// It is empty, which a line of JSON seldom is.
    Empty,
    Other,
}

impl Unclosed {
    pub fn new(line: usize, opening: Opening) -> Self {
        let document = Document::default();
        Self { document, opening, first_line: line, last_line: line, tail: String::new() }
    }

    /// Ends a document that has a `fault`, or else has no end. If more of it may follow, which is
    /// to be skipped, this says how it stands.
    pub fn give_up(mut self, fault: Option<Fault>, output: &mut Output) -> Option<Broken> {
        let mut lines = mem::take(&mut self.document.held);
        lines.extend(fault.as_ref().map(|fault| (fault.line.number, fault.text.to_owned())));
        // The start of a very long document is not held.
        let has_start = lines.first().is_some_and(|(number, _)| *number == self.first_line);
        let is_json = self.opening.starts_line && starts_like_json(&lines);

        if fault.as_ref().is_some_and(Fault::passes_a_limit) {
            self.refuse(&lines, fault, output)
        } else if has_start && !is_json {
            read_as_text(lines, output);
            None
        } else if let Some(next) = next_start(&lines, has_start) {
            // The document was cut short, and what came after it was taken for more of it.
            let later = lines.split_off(next);
            hand_on(later, output);
            self.refuse(&lines, None, output)
        } else {
            self.refuse(&lines, fault, output)
        }
    }

    fn refuse(
        &self,
        lines: &[Numbered],
        fault: Option<Fault>,
        output: &mut Output,
    ) -> Option<Broken> {
        let rest = fault.as_ref().map(|Fault { line, .. }| Broken {
            line_goes_on: line.goes_on,
            // A record of JSON Lines may be cut after a comma.
            ending: if line.number > self.first_line {
                Ending::of(line.raw)
            } else {
                Ending::Other
            },
        });
        let last_line = lines.iter().rfind(|(_, text)| !text.is_empty()).map(|(number, _)| *number);
        output.found.push(self.error(fault, last_line.unwrap_or(self.last_line)));
        rest
    }

    /// The error for a document that has a `fault` in it, or else ends too soon at `last_line`.
    fn error(&self, fault: Option<Fault>, last_line: usize) -> Found {
        match (fault, self.document.json_fault()) {
            (Some(fault), Some((line, cause))) if *line == fault.line.number => {
                Found::error(*line, cause.clone())
            }
            (Some(fault), _) => Found::error(fault.line.number, fault.cause),
            // Another language may do without a comma, but it then closes its brackets.
            (None, Some((line, cause))) if (self.first_line + 1..last_line).contains(line) => {
                Found::error(*line, cause.clone())
            }
            (None, _) => Found::error(last_line, Cause::BreaksOff("list or record")),
        }
    }
}

impl Fault<'_, '_> {
    fn passes_a_limit(&self) -> bool {
        self.line.goes_on || matches!(self.cause, Cause::TooDeep(_) | Cause::TooLarge { .. })
    }
}

impl Broken {
    pub fn at(line: &Line) -> Self {
        Self { line_goes_on: line.goes_on, ending: Ending::of(line.raw) }
    }

    /// Whether the next `line` is still part of the document.
    pub fn has(&self, line: &Line) -> bool {
        self.line_goes_on || !starts_anew(line.raw, self.ending)
    }
}

/// The first of `lines` is read by itself, or its bracket would open a document again.
fn read_as_text(mut lines: Vec<Numbered>, output: &mut Output) {
    let (number, first) = lines.remove(0);
    output.found.extend(one_line::read_text(number, &first, output.context));
    hand_on(lines, output);
}

fn hand_on(lines: Vec<Numbered>, output: &mut Output) {
    output.parts.extend(lines.into_iter().map(|(number, text)| Part::Text(number, text)));
}

/// Whether the first thing inside the brackets is a quoted key, a string or a number. A record
/// that was cut after its `{` has the next record there, or nothing.
fn starts_like_json(lines: &[Numbered]) -> bool {
    let characters = lines.iter().flat_map(|(_, text)| text.chars());
    let start = characters.filter(|c| !c.is_whitespace()).take(TELLING).join("");
    regex!(r#"^(\[+($|["0-9-]|null)|\[*\{($|\{?"))"#).is_match(&start)
}

/// Which of `lines` is the first that is no part of the broken document.
fn next_start(lines: &[Numbered], has_start: bool) -> Option<usize> {
    (usize::from(has_start)..lines.len()).find(|&at| {
        let above = if at > 1 { Ending::of(&lines[at - 1].1) } else { Ending::Other };
        starts_anew(&lines[at].1, above)
    })
}

/// Whether `line` is no part of the broken document above it: it starts another, or is no code.
fn starts_anew(line: &str, above: Ending) -> bool {
    let text = line.trim();
    let starts_document = line.starts_with('{')
        || ["[[", "[{", "[\""].iter().any(|start| line.starts_with(start))
        || line.starts_with('[') && (line.len() > LONGEST_ROW || text == "[");
    let starts_at_edge =
        line.starts_with(|first: char| !first.is_whitespace() && !"]})".contains(first));
    match above {
        Ending::Empty if starts_at_edge => true,
        _ if starts_document => above != Ending::ExpectsMore && !text.ends_with(','),
        _ => !is_code(line),
    }
}

fn is_code(line: &str) -> bool {
    let text = line.trim();
    let is_section =
        text.strip_prefix('[').is_some_and(|name| name.starts_with(char::is_alphabetic));
    let starts_as_code = text.starts_with(['[', ']', '{', '}', '(', ')', '"', '\'']) && !is_section;
    let ends_as_code = text.ends_with([',', ';']) && !text.contains(",,") && text.len() < 81;
    let is_indented = line.starts_with(char::is_whitespace);
    let is_inner_line =
        is_indented && (text.contains([',', ':', ';']) || text.len() < SHORTEST_ROW);
    text.is_empty() || starts_as_code || ends_as_code || is_inner_line
}

impl Ending {
    fn of(line: &str) -> Self {
        match line.trim() {
            "" => Self::Empty,
            text if text.ends_with(',') || text == "[" => Self::ExpectsMore,
            _ => Self::Other,
        }
    }
}
