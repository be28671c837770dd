//! HTML: the text and the tables that a browser would show, and the puzzles in links and scripts.

use html5gum::{DefaultEmitter, Error, StartTag, Token, Tokenizer};

use super::flow::{Flow, Span};
use super::source::Source;
use crate::format::block::{Context, Output, Part};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind};
use crate::format::limits::MOST_ANSWERS;
use crate::format::names::{self, Role};
use crate::format::syntax::tags::{self, TagKind};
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
    "a", "b", "big", "code", "em", "font", "i", "input", "kbd", "label", "mark", "small", "span",
    "strong", "sub", "sup", "tt", "u",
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
    let mut page = Page {
        context: output.context,
        flow: Flow::default(),
        hidden: None,
        is_in_script: false,
        lone_digits: Vec::new(),
    };
    let emitter = DefaultEmitter::<usize>::new_with_span();
    let mut tokens = Tokenizer::new_with_emitter(source.text.as_str(), emitter);
    let mut breaks_off = false;
    while let Some(Ok(token)) = tokens.next() {
        match token {
            Token::StartTag(tag) => {
                page.open(source.line_at(tag.span.start), &tag);
                if let Some(state) = tags::state_inside(&tag.name)
                    && !tag.self_closing
                {
                    tokens.set_state(state);
                }
            }
            Token::EndTag(tag) => page.close(text(&tag.name)),
            Token::String(words) => page.add(source.line_at(words.span.start), text(&words.value)),
            Token::Error(error) => {
                breaks_off |= matches!(error.value, Error::EofInTag | Error::EofInComment);
            }
            _ => {}
        }
        if page.flow.parts.len() > 4 * MOST_ANSWERS {
            return output.found.push(Found::error(source.line_at(0), Cause::TooManyPuzzles));
        }
    }
    let unread = page.unread_grid();
    let found = output.context.read_parts(source.line_at(0), page.flow.finish().into_iter());
    output.found.extend(unread.filter(|_| found.is_empty()));
    // A tag or a comment without its end has taken all the text after it.
    let has_told_of_it = found.last().is_some_and(|last| last.parsed.is_err());
    output.found.extend(found);
    if breaks_off && !has_told_of_it {
        let last_line = source.line_at(source.text.len());
        output.found.push(Found::error(last_line, Cause::BreaksOff("HTML")));
    }
}

/// The tokenizer was given text, so that is what it gives back.
fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

struct Page<'a> {
    context: &'a Context,
    flow: Flow,
    hidden: Option<Hidden>,
    is_in_script: bool,
    /// Each digit that is all the text of its element, and its line.
    lone_digits: Vec<(usize, char)>,
}

/// An open element whose content does not count.
struct Hidden {
    name: String,
    /// How many of that name are open.
    depth: usize,
}

impl Page<'_> {
    fn open(&mut self, line: usize, tag: &StartTag<usize>) {
        let name = text(&tag.name);
        if self.stays_hidden(name, TagKind::Opening) {
            return;
        }
        let is_hidden = is_hidden(tag);
        if !is_hidden && !self.flow.open(line, name, span(tag)) && !INLINE.contains(&name) {
            self.flow.break_line();
        }
        self.is_in_script = name == "script";
        if runs_into_another(tag) {
            // What stood here is lost, so the cell must not pass for a blank.
            self.flow.add(line, "<");
        }

        let has_puzzle = self.add_attributes(line, tag);
        if name == "input" && !is_hidden && !has_puzzle {
            self.add(line, attribute(tag, "value").unwrap_or_default());
        }
        // The text of a link is at most its address again.
        let is_puzzle_link = has_puzzle && name == "a";
        if (is_hidden || is_puzzle_link) && !is_void(name) && !tag.self_closing {
            self.hidden = Some(Hidden { name: name.to_owned(), depth: 1 });
        }
    }

    fn close(&mut self, name: &str) {
        self.is_in_script = false;
        if !self.stays_hidden(name, TagKind::Closing)
            && !self.flow.close(name)
            && !INLINE.contains(&name)
        {
            self.flow.break_line();
        }
    }

    /// Follows a tag with this `name`, and says whether it is part of a hidden element.
    fn stays_hidden(&mut self, name: &str, kind: TagKind) -> bool {
        let Some(hidden) = &mut self.hidden else { return false };
        let opens = kind == TagKind::Opening;
        // The next cell or row ends whatever was left open in the last.
        let is_after_it = match hidden.name.as_str() {
            "td" | "th" => matches!(name, "tr" | "table") || opens && matches!(name, "td" | "th"),
            "tr" => name == "table" || opens && name == "tr",
            "table" | "div" | "template" => false,
            _ => self.flow.is_in_cell() && matches!(name, "td" | "th" | "tr"),
        };
        if hidden.name == name {
            hidden.depth = if opens { hidden.depth + 1 } else { hidden.depth - 1 };
        }
        if is_after_it || hidden.depth == 0 {
            self.hidden = None;
        }
        !is_after_it
    }

    fn add(&mut self, line: usize, words: &str) {
        if self.hidden.is_some() {
            return;
        } else if self.is_in_script {
            // Most of a script is code, whose faults as a puzzle mean nothing.
            let found = self.context.read_text(line, words).into_iter();
            let puzzles = found.filter(|found| found.parsed.is_ok() && found.is_puzzle());
            return self.flow.parts.extend(puzzles.map(|found| Part::Found(Box::new(found))));
        }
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

fn is_hidden(tag: &StartTag<usize>) -> bool {
    let hides = |style: &str| {
        let style = style.to_ascii_lowercase().replace(char::is_whitespace, "");
        style.contains("display:none") || style.contains("visibility:hidden")
    };
    matches!(text(&tag.name), "style" | "template")
        || attribute(tag, "hidden").is_some()
        || attribute(tag, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("hidden"))
        || attribute(tag, "style").is_some_and(hides)
}

fn span(cell: &StartTag<usize>) -> Span {
    let number = |name| attribute(cell, name).and_then(|it| it.trim().parse().ok()).unwrap_or(1);
    Span { columns: number("colspan"), rows: number("rowspan") }
}

/// Whether `tag` was cut short, and has the start of the next in it.
fn runs_into_another(tag: &StartTag<usize>) -> bool {
    tag.attributes.keys().chain([&tag.name]).any(|name| name.contains(&b'<'))
}
