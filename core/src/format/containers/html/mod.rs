//! HTML: the text and the tables that a browser would show, and the puzzles in links and scripts.

mod hiding;
mod inputs;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use self::hiding::Hiding;
use super::flow::{Flow, Span};
use super::source::Source;
use crate::format::block::{Context, Output, Part};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind};
use crate::format::limits::MOST_SHOWN;
use crate::format::names::{self, Role};
use crate::format::syntax::tags::{self, Lenient, TagKind};
use crate::format::syntax::{FEWEST_CELLS, token};

/// A document that starts with one of these, or with one of the next two lists, is HTML.
#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "article", "blockquote", "body", "center", "dd", "details", "div", "dl", "figure", "form", "h1",
    "h2", "h3", "h4", "h5", "h6", "head", "html", "iframe", "li", "main", "ol", "p", "pre",
    "script", "section", "style", "summary", "table", "textarea", "title", "ul",
    "tbody", "td", "thead", "tr",
];
/// These start no new line.
const INLINE: &[&str] = &[
    "a", "b", "big", "code", "em", "font", "i", "input", "kbd", "label", "mark", "option",
    "select", "small", "span", "strong", "sub", "sup", "tt", "u",
];
/// These have no content, and so none to hide.
const VOID: &[&str] = &["br", "col", "hr", "img", "input", "link", "meta"];
/// These attributes are long, and never hold a puzzle.
const DECORATION: [&str; 6] = ["style", "class", "d", "points", "srcset", "integrity"];
/// So many scattered digits in elements of their own are a puzzle.
const FEWEST_SCATTERED: usize = 13;

pub fn is_element(name: &str) -> bool {
    [BLOCKS, INLINE, VOID].iter().any(|list| list.contains(&name))
}

pub fn is_void(name: &str) -> bool {
    VOID.contains(&name)
}

pub fn read(source: &Source, output: &mut Output) {
    let mut page = Page::new(source, output.context);
    let Some(read_up_to) = page.take_all(source) else {
        let too_long = format!("the page shows more than {MOST_SHOWN} lines");
        return output.found.push(Found::error(source.line_at(0), Cause::Other(too_long)));
    };
    let unread = page.unread_grid();
    let mut found = output.context.read_parts(source.line_at(0), page.flow.finish().into_iter());
    // A page may have a link to the puzzle that it draws.
    found.dedup_by(|later, earlier| {
        later.kind != earlier.kind && later.parsed.is_ok() && later.parsed == earlier.parsed
    });
    found.extend(unread.filter(|_| found.is_empty()));

    // A tag, a comment or a script that was cut short has taken the lines after it.
    if !source.text[read_up_to..].trim().is_empty() {
        let line = source.line_at(read_up_to);
        if found.last().is_none_or(|last| last.parsed.is_ok()) {
            found.push(Found::error(line, Cause::BreaksOff("tag, comment or script")));
        }
        let later = source.lines(source.next_line(read_up_to)..source.text.len());
        found.extend(output.context.read_parts(line, later));
    }
    output.found.extend(found);
}

/// The tokenizer was given text, so that is what it gives back.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

#[derive(Clone, Copy)]
enum Code {
    Script,
    Style,
}

struct Page<'a> {
    context: &'a Context,
    flow: Flow,
    hiding: Hiding,
    /// Its givens are inputs that cannot be changed, so a digit in any other is the player's.
    locks_givens: bool,
    /// What the open element holds, if that is no text.
    code: Option<Code>,
    /// Each digit that is all the text of its element, and its line.
    lone_digits: Vec<(usize, char)>,
}

impl<'a> Page<'a> {
    fn new(source: &Source, context: &'a Context) -> Self {
        Self {
            context,
            flow: Flow::default(),
            hiding: Hiding::default(),
            locks_givens: inputs::has_locked_digit(&source.text),
            code: None,
            lone_digits: Vec::new(),
        }
    }

    /// Takes the tokens of `source`, and says where the last whole one ends. None if they are too
    /// many.
    fn take_all(&mut self, source: &Source) -> Option<usize> {
        let emitter = Lenient(DefaultEmitter::<usize>::new_with_span());
        let mut tokens = Tokenizer::new_with_emitter(source.text.as_str(), emitter);
        let mut read_up_to = 0;
        while let Some(Ok(token)) = tokens.next() {
            // The source ends with a line end, so what reaches that has not been closed.
            let is_closed = |end| end < source.text.len();
            read_up_to = match token {
                Token::StartTag(tag) => {
                    self.open(source.line_at(tag.span.start), &tag);
                    if let Some(state) = tags::state_inside(&tag.name).filter(|_| !tag.self_closing)
                    {
                        tokens.set_state(state);
                    }
                    tag.span.end
                }
                Token::EndTag(tag) => {
                    self.close(text(&tag.name));
                    tag.span.end
                }
                Token::String(words) if self.code.is_none() || is_closed(words.span.end) => {
                    self.add(source.line_at(words.span.start), text(&words.value));
                    words.span.end
                }
                Token::Comment(comment) if is_closed(comment.span.end) => comment.span.end,
                Token::Doctype(doctype) if is_closed(doctype.span.end) => doctype.span.end,
                Token::ProcessingInstruction(instruction) => instruction.span.end,
                _ => read_up_to,
            };
            if self.flow.parts.len() > MOST_SHOWN {
                return None;
            }
        }
        Some(source.text.floor_char_boundary(read_up_to))
    }

    fn open(&mut self, line: usize, tag: &StartTag<usize>) {
        let name = text(&tag.name);
        if self.hiding.has(name, TagKind::Opening, self.flow.is_in_cell()) {
            return;
        }
        let is_hidden = self.hiding.hides(tag, self.flow.is_in_cell());
        if !is_hidden && !self.flow.open(line, name, span(tag)) && !INLINE.contains(&name) {
            self.flow.break_line();
        }
        self.code = match name {
            "script" if !tag.self_closing => Some(Code::Script),
            "style" if !tag.self_closing => Some(Code::Style),
            _ => None,
        };
        if runs_into_another(tag) {
            // What stood here is lost, so the cell must not pass for a blank.
            self.flow.add(line, "<");
        }

        let has_puzzle = self.add_attributes(line, tag);
        if name == "input" && !is_hidden && !has_puzzle {
            self.add_input(line, tag);
        }
        // The text of a link is at most its address again.
        let is_puzzle_link = has_puzzle && name == "a";
        if (is_hidden || is_puzzle_link) && !is_void(name) && !tag.self_closing {
            self.hiding.begin(name);
        }
    }

    fn close(&mut self, name: &str) {
        self.code = None;
        if !self.hiding.has(name, TagKind::Closing, self.flow.is_in_cell())
            && !self.flow.close(name)
            && !INLINE.contains(&name)
        {
            self.flow.break_line();
        }
    }

    fn add_input(&mut self, line: usize, input: &StartTag<usize>) {
        let value = attribute(input, "value").unwrap_or_default();
        if self.locks_givens && inputs::has_free_digit(input) {
            // This is the sign of an entry in any cell.
            self.flow.add(line, "+");
        }
        self.add(line, value);
    }

    fn add(&mut self, line: usize, words: &str) {
        match self.code {
            _ if self.hiding.is_on() => {}
            Some(Code::Style) => self.hiding.learn_classes(words),
            Some(Code::Script) => self.add_script(line, words),
            None => self.add_text(line, words),
        }
    }

    /// Most of a script is code, whose faults as a puzzle mean nothing.
    fn add_script(&mut self, line: usize, script: &str) {
        let found = self.context.read_text(line, script).into_iter();
        let puzzles = found.filter(|found| found.parsed.is_ok() && found.is_puzzle());
        self.flow.parts.extend(puzzles.map(|found| Part::Found(Box::new(found))));
    }

    fn add_text(&mut self, line: usize, words: &str) {
        let digit = words.trim().parse().ok().filter(|&it| token::digit(it).is_some());
        if let Some(digit) = digit
            && self.lone_digits.len() < 1000
        {
            self.lone_digits.push((line, digit));
        }
        self.flow.add(line, words);
    }

    /// Adds the attributes of `tag` that hold a puzzle, and says whether there were any.
    fn add_attributes(&mut self, line: usize, tag: &StartTag<usize>) -> bool {
        let mut has_puzzle = false;
        let long = tag.attributes.iter().filter(|(_, it)| it.value.len() >= FEWEST_CELLS);
        for (name, value) in long {
            let name = text(name);
            let value = text(&value.value);
            let role = names::role(name);
            if DECORATION.contains(&name) || !matches!(role, Role::Puzzle | Role::Unknown) {
                continue;
            }
            let may_be_broken = name == "href" || role == Role::Puzzle;
            let is_puzzle =
                |found: &Found| found.is_puzzle() && (may_be_broken || found.parsed.is_ok());
            if self.context.read_text(line, value).iter().any(is_puzzle) {
                self.flow.break_line();
                self.flow.add(line, value);
                self.flow.break_line();
                has_puzzle = true;
            }
        }
        has_puzzle
    }

    /// The error for a grid that is laid out by other means than one table. Digits that count up
    /// are a keypad or a list of pages.
    fn unread_grid(&self) -> Option<Found> {
        let counts_up = |pair: &&[(usize, char)]| pair[0].1 as u32 + 1 == pair[1].1 as u32;
        let scattered = self.lone_digits.windows(2).filter(|pair| !counts_up(pair)).count();
        let (line, _) = self.lone_digits.first().filter(|_| scattered >= FEWEST_SCATTERED)?;
        Some(Found::new(Kind::Doubtful, *line, Err(Cause::UnknownLayout)))
    }
}

fn attribute<'a>(tag: &'a StartTag<usize>, name: &str) -> Option<&'a str> {
    tag.attributes.get(name.as_bytes()).map(|attribute| text(&attribute.value))
}

fn span(cell: &StartTag<usize>) -> Span {
    let number = |name| attribute(cell, name).and_then(|it| it.trim().parse().ok()).unwrap_or(1);
    Span { columns: number("colspan"), rows: number("rowspan") }
}

/// Whether `tag` was cut short, and has the start of the next in it.
fn runs_into_another(tag: &StartTag<usize>) -> bool {
    tag.attributes.keys().chain([&tag.name]).any(|name| name.contains(&b'<'))
}
