//! Cuts a text into blocks, and hands each line to the one that it belongs to.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::mem;

use super::block::{Block, Context, Output, Part, Start, State, Taken};
use super::containers::table::Table;
use super::containers::{brackets, cell_columns, forum_table, latex, markup, quoted};
use super::error::Cause;
use super::formats::{save, sdk, solo};
use super::found::Found;
use super::leftovers::Leftovers;
use super::limits::{LONGEST_LINE, MOST_ANSWERS};
use super::plain::{big, rows, wrapped};
use super::solutions::{Name, Solutions};
use super::syntax::{Line, run, without_colours};
use crate::board::Grid;

/// The first of these that knows a line starts its block. `mod.rs` describes each in a table.
const STARTS: [Start; 12] = [
    quoted::start,
    markup::start,
    forum_table::start,
    latex::start,
    sdk::start,
    solo::start,
    save::start,
    brackets::start,
    cell_columns::start,
    wrapped::start,
    big::start,
    rows::start,
];

pub struct Text {
    pub context: Context,
    /// The answers that are due, for the caller to take.
    pub found: Vec<Found>,
    open: Option<Open>,
    /// What blocks have handed on, which is read before the next line.
    waiting: VecDeque<Part>,
    long_line: LongLine,
    table: Table,
    solutions: Solutions,
    leftovers: Leftovers,
}

struct Open {
    block: Box<dyn Block>,
    /// What its first line calls the grid that follows.
    name: Name,
    /// Its first line, while that may yet prove to be a title.
    title: Option<(usize, String)>,
}

/// A line that comes in pieces, for a block that wants it whole.
enum LongLine {
    None,
    SoFar(String),
    Refused,
}

impl Text {
    pub fn new() -> Self {
        Self::with(Context { field: None, expects_marks: false, depth: 0, read: read_inner })
    }

    fn with(context: Context) -> Self {
        Self {
            context,
            found: Vec::new(),
            open: None,
            waiting: VecDeque::new(),
            long_line: LongLine::None,
            table: Table::default(),
            solutions: Solutions::default(),
            leftovers: Leftovers::default(),
        }
    }

    /// The puzzle and the id of the plain kind of line that large collections are made of, if no
    /// earlier line bears on it. This gives just what [`push`](Self::push) would, but far sooner.
    #[inline]
    pub fn read_quickly(&self, line: &str) -> Option<(Grid, Option<Box<str>>)> {
        let is_between_blocks = self.open.is_none()
            && matches!(self.long_line, LongLine::None)
            && !self.solutions.is_any_announced()
            && self.leftovers.is_empty();
        if !is_between_blocks {
            None
        } else if self.table.is_idle() {
            Some((run::before_comment(line)?, None))
        } else {
            self.table.read_quickly(line)
        }
    }

    pub fn push(&mut self, line: &Line) {
        self.read(line);
        self.read_waiting();
    }

    pub fn push_part(&mut self, part: Part) {
        self.waiting.push_back(part);
        self.read_waiting();
    }

    /// Ends the open block, if it is whole.
    pub fn pause(&mut self) {
        if self.state() == Some(State::Whole) {
            self.close();
            self.read_waiting();
        }
    }

    /// Ends the text. Another may follow, as the sheets of a workbook do.
    pub fn finish(&mut self) {
        while self.open.is_some() {
            self.close();
            self.read_waiting();
        }
        self.end_table();
    }

    /// How the open block stands.
    pub fn state(&self) -> Option<State> {
        self.open.as_ref().map(|open| open.block.state())
    }

    pub const fn has_header(&self) -> bool {
        self.table.has_only_a_header()
    }

    pub const fn has_passed_a_solution(&self) -> bool {
        self.solutions.has_passed_one
    }

    fn read_waiting(&mut self) {
        while let Some(part) = self.waiting.pop_front() {
            match &part {
                Part::Text(number, text) => self.read(&Line::new(*number, text)),
                Part::Piece(number, text) => self.read(&Line::piece(*number, text, true)),
                Part::Fields(number, fields) => self.offer(&Line::of_fields(*number, fields)),
                _ if self.open.is_some() => {
                    self.waiting.push_front(part);
                    self.close();
                }
                Part::Found(found) => self.answer(Name::None, vec![(**found).clone()]),
                Part::Edge => self.end_table(),
            }
        }
    }

    fn read(&mut self, line: &Line) {
        match without_colours(line.raw) {
            Cow::Borrowed(_) => self.join_pieces(line),
            Cow::Owned(plain) => self.join_pieces(&Line::piece(line.number, &plain, line.goes_on)),
        }
    }

    /// Puts a long line together, unless it is for a block that takes it in pieces.
    fn join_pieces(&mut self, line: &Line) {
        let mut text = match mem::replace(&mut self.long_line, LongLine::None) {
            LongLine::None if !line.goes_on || self.takes_pieces(line) => return self.offer(line),
            LongLine::None => String::new(),
            LongLine::SoFar(text) => text,
            LongLine::Refused => return self.skip_rest_of(line),
        };
        text.push_str(line.raw);
        if text.len() > LONGEST_LINE {
            let cause = Cause::TooLarge { what: "the line has", most: LONGEST_LINE };
            self.waiting.push_front(Part::error(line.number, cause));
            self.skip_rest_of(line);
        } else if line.goes_on {
            self.long_line = LongLine::SoFar(text);
        } else {
            self.offer(&Line::new(line.number, &text));
        }
    }

    fn takes_pieces(&self, line: &Line) -> bool {
        self.open.as_ref().is_some_and(|open| open.block.takes_pieces())
            || self.state() != Some(State::Unclosed) && brackets::start(line).is_some()
    }

    fn skip_rest_of(&mut self, line: &Line) {
        if line.goes_on {
            self.long_line = LongLine::Refused;
        }
    }

    /// Gives `line` to the open block, or else starts afresh with it.
    fn offer(&mut self, line: &Line) {
        if self.open.is_none() {
            return self.start(line);
        }
        let waiting_before = self.waiting.len();
        if self.give_to_block(line) != Taken::No {
            return;
        }
        // A line that the block has not taken comes after what the block has handed on.
        match self.waiting.len() - waiting_before {
            0 if !line.goes_on => self.start(line),
            count => self.waiting.insert(count, Part::whole(line)),
        }
    }

    fn give_to_block(&mut self, line: &Line) -> Taken {
        let Some(open) = &mut self.open else { return Taken::No };
        let mut output = Output { context: &self.context, found: Vec::new(), parts: Vec::new() };
        let taken = open.block.take(line, &mut output);
        if taken != Taken::Yes {
            open.block.finish(&mut output);
        }
        let Output { found, parts, .. } = output;
        self.accept(found, parts);
        if taken != Taken::Yes {
            self.drop_block();
        }
        taken
    }

    fn close(&mut self) {
        let Some(open) = &mut self.open else { return };
        let mut output = Output { context: &self.context, found: Vec::new(), parts: Vec::new() };
        open.block.finish(&mut output);
        let Output { found, parts, .. } = output;
        self.accept(found, parts);
        self.drop_block();
    }

    /// Takes what the open block has given.
    fn accept(&mut self, found: Vec<Found>, parts: Vec<Part>) {
        let Some(open) = &mut self.open else { return };
        if !found.is_empty() || !parts.is_empty() {
            open.title = None;
        }
        if !found.is_empty() {
            let name = mem::replace(&mut open.name, Name::None);
            self.answer(name, found);
        }
        for part in parts.into_iter().rev() {
            self.waiting.push_front(part);
        }
    }

    /// Lets go of a block that has finished. If it gave nothing, its first line was a title.
    fn drop_block(&mut self) {
        if let Some(Open { title: Some((number, title)), .. }) = self.open.take() {
            self.pass_over(&Line::new(number, &title));
        }
    }

    fn start(&mut self, line: &Line) {
        if line.raw.is_empty() && !line.is_fields() {
            return self.pass_over(line);
        }
        if let Some(seam) = seam(line) {
            let (before, after) = line.raw.split_at(seam);
            self.waiting.push_front(Part::of(line, after));
            return self.waiting.push_front(Part::Text(line.number, before.to_owned()));
        }
        let block = if self.table.has_record(line) {
            None
        } else if line.goes_on {
            brackets::start(line)
        } else {
            STARTS.iter().find_map(|start| start(line))
        };
        if let Some(block) = block {
            let title = line.title().map(|title| (line.number, title.to_owned()));
            self.open = Some(Open { block, name: Name::of(line), title });
            if self.give_to_block(line) != Taken::No {
                return;
            }
        }
        if let Some(found) = self.table.read(line, &self.context) {
            self.found.extend(self.leftovers.end());
            self.solutions.sift(Name::of(line), found, &mut self.found);
        } else {
            self.pass_over(line);
        }
    }

    /// Takes what was found in a block, which ends any table before it.
    fn answer(&mut self, name: Name, found: Vec<Found>) {
        self.table.forget();
        self.found.extend(self.leftovers.end());
        self.solutions.sift(name, found, &mut self.found);
    }

    /// Takes a line that holds no puzzle.
    fn pass_over(&mut self, line: &Line) {
        self.solutions.note_title(line);
        self.table.hold(line);
        self.found.extend(self.leftovers.push(line));
    }

    fn end_table(&mut self) {
        self.found.extend(self.table.end());
        self.found.extend(self.leftovers.end());
    }
}

/// Where a document starts in the middle of `line`, as one does that was joined to the end of
/// another file. In a string or a field of its own, it is read when that is.
fn seam(line: &Line) -> Option<usize> {
    let at = line.raw.bytes().position(|byte| matches!(byte, b'{' | b'[' | b'(' | b'<' | b'"'))?;
    let (before, rest) = line.raw.split_at(at);
    let is_start =
        ["{\"", "<game ", "<?xml", "<!DOCTYPE"].iter().any(|start| rest.starts_with(start));
    let touches = before.ends_with(|last: char| last.is_alphanumeric() || ".|+".contains(last));
    // A name may touch its list, but none is as long as a puzzle.
    let is_list = rest.starts_with('[') && before.len() >= 81;
    (touches && (is_start || is_list)).then_some(at)
}

fn read_inner(context: Context, parts: &mut dyn Iterator<Item = Part>) -> Vec<Found> {
    let mut text = Text::with(context);
    for part in parts {
        text.push_part(part);
        if text.found.len() > MOST_ANSWERS {
            return vec![Found::error(text.found[0].line, Cause::TooManyPuzzles)];
        }
    }
    text.finish();
    text.found
}
