//! A document in HTML or XML, which ends with its first element. `html` or `xml` then reads it.

use super::source::Source;
use super::{html, xml};
use crate::format::block::{Block, Output, Part, State, Taken};
use crate::format::syntax::Line;
use crate::format::syntax::tags::{self, Tag, TagKind, Tags};

/// A grid may have one of these for each row, so all that follow each other are one document.
const PARAGRAPHS: [&str; 3] = ["div", "li", "p"];
/// A table may be copied without its own tags.
const IN_TABLE: [&str; 4] = ["tr", "td", "tbody", "thead"];

#[derive(Default)]
struct Markup {
    source: Source,
    tags: Tags,
    root: Option<Root>,
    /// A declaration has promised an element, so a comment is not the whole document.
    has_prologue: bool,
    /// Its last line has ended it, unless another paragraph follows.
    is_whole: bool,
    /// Until an element has ended, its tags may be titles, such as `<Easy>`.
    has_ended_an_element: bool,
}

/// The first element.
struct Root {
    name: String,
    is_html: bool,
    /// How many elements of that name are open.
    depth: usize,
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    let raw = Some(line.raw.trim_start()).filter(|raw| raw.contains('<'))?;
    // A mail's `>` or a forum's `[code]` may stand before it.
    let text = if raw.starts_with('<') { raw } else { line.text().trim_start() };
    let has_prologue = is_prologue(text);
    let is_start = match tags::element_at_start(text) {
        Some(name) => html::is_element(&name) || !is_chat(text) && !is_title(text),
        None => has_prologue || text.starts_with("<!--") || has_table(raw),
    };
    is_start.then(|| Box::new(Markup { has_prologue, ..Markup::default() }) as _)
}

fn is_prologue(text: &str) -> bool {
    text.starts_with("<?xml")
        || text.get(..9).is_some_and(|it| it.eq_ignore_ascii_case("<!doctype"))
}

/// In a chat, `<Bob> words` is what Bob said.
fn is_chat(text: &str) -> bool {
    text.contains("> ") && !text.contains("</") && !text.ends_with('>')
}

/// No tag of XML is like `<Puzzle 1>`, since each attribute has a value.
fn is_title(text: &str) -> bool {
    let inside = text.trim_end().strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    inside.is_some_and(|words| words.trim().contains(' ') && !words.contains(['=', '<', '/']))
}

/// A table in a string of JSON or CSV is read when that string is, and a sentence may just
/// mention the tag.
fn has_table(text: &str) -> bool {
    let is_in_string = text.chars().take_while(|&c| c != '<').any(|c| c == '"');
    let opens_table = |tag: Tag| {
        let after = text[tag.place.end.min(text.len())..].trim_start();
        tag.is_named("table")
            && tag.kind == TagKind::Opening
            && (after.is_empty() || after.starts_with('<'))
    };
    !is_in_string && Tags::of(text).any(opens_table)
}

impl Block for Markup {
    fn take(&mut self, line: &Line, output: &mut Output) -> Taken {
        if line.is_fields() || self.has_ended_before(line.raw) {
            return Taken::No;
        }
        // Markup that was copied from a page has spaces that do not break.
        let text = line.raw.replace('\u{a0}', " ");
        let end = self.end_in(&text);
        let (own, rest) = text.split_at(end.unwrap_or(text.len()));
        output.found.extend(self.source.add(&Line::new(line.number, own)));
        self.is_whole = end.is_some();
        if !rest.trim().is_empty() {
            output.parts.push(Part::of(line, rest));
            return Taken::Last;
        }
        let is_paragraph = |root: &Root| PARAGRAPHS.contains(&root.name.as_str());
        let may_go_on = !self.is_whole || self.root.as_ref().is_some_and(is_paragraph);
        if may_go_on { Taken::Yes } else { Taken::Last }
    }

    fn state(&self) -> State {
        if self.is_whole { State::Whole } else { State::Unclosed }
    }

    fn finish(&mut self, output: &mut Output) {
        let is_xml = self.root.as_ref().is_some_and(|root| !root.is_html)
            && (self.has_prologue || self.has_ended_an_element);
        if is_xml { xml::read(&self.source, output) } else { html::read(&self.source, output) }
    }
}

impl Markup {
    /// Whether `line` starts something else, though this document may then be cut short.
    fn has_ended_before(&self, line: &str) -> bool {
        let Some(root) = &self.root else { return false };
        // Elements of HTML nest in their own kind at the left edge, while XML is indented.
        if is_prologue(line) {
            true
        } else if root.is_html {
            self.is_whole && !root.is_repeated_by(line)
        } else {
            root.is_repeated_by(line)
        }
    }

    /// Follows the tags of `line`, and gives the place in it where the document ends, if it does.
    /// Elements of one name that share a line are one document.
    fn end_in(&mut self, line: &str) -> Option<usize> {
        let mut end = None;
        self.tags.feed(line);
        while let Some(tag) = self.tags.next() {
            if tag.kind == TagKind::Comment {
                if self.root.is_none() && !self.has_prologue {
                    end = Some(tag.place.end);
                }
                continue;
            }
            self.has_ended_an_element |=
                matches!(tag.kind, TagKind::Closing | TagKind::SelfClosing);
            let root = self.root.get_or_insert_with(|| Root::of(&tag));
            if root.is_html {
                self.tags.read_on_as_html(&tag);
            }
            if tag.is_named(&root.name) && tag.kind != TagKind::FirstName {
                root.follow(&tag);
                end = Some(tag.place.end);
            }
        }
        end.filter(|_| self.root.as_ref().is_none_or(|root| root.depth == 0))
    }
}

impl Root {
    fn of(first: &Tag) -> Self {
        if IN_TABLE.contains(&first.name()) {
            Self { name: "table".into(), is_html: true, depth: 1 }
        } else {
            Self { name: first.name().into(), is_html: html::is_element(first.name()), depth: 0 }
        }
    }

    fn is_repeated_by(&self, line: &str) -> bool {
        let may_be =
            line.get(1..=self.name.len()).is_some_and(|it| it.eq_ignore_ascii_case(&self.name));
        may_be && tags::element_at_start(line).is_some_and(|name| name == self.name)
    }

    fn follow(&mut self, own: &Tag) {
        match own.kind {
            TagKind::Opening if !html::is_void(own.name()) => self.depth += 1,
            TagKind::Closing => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}
