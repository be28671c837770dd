//! XML. An element is read as an object whose members are its attributes, elements and text.

use itertools::Itertools;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::source::Source;
use super::values::Values;
use crate::format::block::Output;
use crate::format::error::Cause;
use crate::format::found::{Found, Kind};
use crate::format::limits::MOST_ANSWERS;
use crate::format::syntax::{FEWEST_GIVENS, Shape, Tree};
use crate::printable::printable;

pub fn read(source: &Source, output: &mut Output) {
    let mut reader = Reader::from_str(&source.text);
    let mut elements = Elements::default();
    let mut values = Values::default();
    let before = output.found.len();
    loop {
        let start = reader.buffer_position() as usize;
        let line = source.line_at(start);
        let taken = match reader.read_event() {
            Ok(Event::Eof) if elements.open.is_empty() => break,
            Ok(Event::Eof) => Err(Cause::BreaksOff("XML")),
            Ok(Event::Text(text)) if elements.open.is_empty() => {
                if !text.trim().is_empty() {
                    output.parts.extend(source.lines(start..start + text.len()));
                }
                Ok(())
            }
            Ok(event) => elements.take(line, event),
            Err(error) => Err(broken(error)),
        };
        elements.tree.stop(0);
        values.read(&mut elements.tree, output);
        let is_too_long = output.found.len() - before > MOST_ANSWERS;
        if let Some(cause) = taken.err().or(is_too_long.then_some(Cause::TooManyPuzzles)) {
            if is_too_long {
                output.found.truncate(before);
            }
            return refuse(source, start, cause, output);
        }
    }
    // So many digits in elements or attributes of their own are a grid, which must not vanish.
    if output.found.len() == before && elements.lone_digits >= FEWEST_GIVENS {
        output.found.push(Found::new(Kind::Doubtful, source.line_at(0), Err(Cause::UnknownLayout)));
    }
}

/// Refuses the document for a fault at `offset`, and reads what follows it. That starts after its
/// last tag, or sooner at the left edge after an empty line.
fn refuse(source: &Source, offset: usize, cause: Cause, output: &mut Output) {
    let text = &source.text;
    let last_tag = text.rfind(['<', '>']).unwrap_or(0);
    // A document that breaks off may have been cut anywhere.
    let from = if offset == text.len() { 0 } else { offset.min(last_tag) };
    let mut gaps =
        text[from..last_tag].match_indices("\n\n").map(|(at, gap)| from + at + gap.len());
    let at_edge = gaps.find(|&start| !text[start..].starts_with(char::is_whitespace));
    let next = at_edge.unwrap_or(source.next_line(last_tag));

    let line = source.line_at(offset.min(last_tag).min(next - 1));
    output.found.push(Found::error(line, cause));
    output.found.extend(output.context.read_parts(line, source.lines(next..text.len())));
}

#[derive(Default)]
struct Elements {
    tree: Tree,
    open: Vec<Element>,
    lone_digits: usize,
}

struct Element {
    name: String,
    line: usize,
    text: String,
    /// It has attributes or elements, and so is open in the tree. Otherwise it is just its text.
    is_object: bool,
}

impl Element {
    const fn new(name: String, line: usize) -> Self {
        Self { name, line, text: String::new(), is_object: false }
    }
}

impl Elements {
    fn take(&mut self, line: usize, event: Event) -> Result<(), Cause> {
        match event {
            Event::Start(tag) => self.start(line, &tag)?,
            Event::Empty(tag) => {
                self.start(line, &tag)?;
                self.end();
            }
            Event::End(_) => self.end(),
            Event::Text(text) => self.add(&text),
            Event::CData(text) => self.add(&text),
            Event::GeneralRef(name) => {
                self.add(&escape::unescape(&format!("&{};", &*name)).unwrap_or(" ".into()));
            }
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, line: usize, tag: &BytesStart) -> Result<(), Cause> {
        self.make_object()?;
        if let Some(name) = name_in_attribute(tag) {
            self.open.push(Element::new(name, line));
            return Ok(());
        }
        self.open.push(Element::new(tag.local_name().into_inner().to_owned(), line));
        // The check for a repeated attribute takes the square of their number.
        for attribute in tag.attributes().with_checks(tag.len() < 1 << 16) {
            let attribute = attribute.map_err(broken)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(broken)?;
            self.make_object()?;
            self.member(line, attribute.key.local_name().into_inner(), &value);
        }
        Ok(())
    }

    fn member(&mut self, line: usize, name: &str, text: &str) {
        self.lone_digits += usize::from(matches!(text.as_bytes(), [b'1'..=b'9']));
        self.tree.key(name);
        self.tree.scalar(line, Shape::String, text);
    }

    fn make_object(&mut self) -> Result<(), Cause> {
        let Some(element) = self.open.last_mut().filter(|it| !it.is_object) else { return Ok(()) };
        element.is_object = true;
        self.tree.key(&element.name);
        self.tree.open(element.line, Shape::Object).map_err(|_| Cause::TooDeep("tags"))
    }

    fn add(&mut self, text: &str) {
        if let Some(element) = self.open.last_mut() {
            element.text.push_str(text);
        }
    }

    fn end(&mut self) {
        let Some(Element { name, line, text, is_object }) = self.open.pop() else { return };
        if !is_object || !text.trim().is_empty() {
            self.member(line, &name, text.trim_matches('\n'));
        }
        if is_object {
            self.tree.close();
        }
    }
}

/// The name of an element like `<field name="puzzle">`, as databases and settings have them.
fn name_in_attribute(tag: &BytesStart) -> Option<String> {
    let is_general = matches!(tag.local_name().into_inner(), "field" | "column" | "string");
    let only = tag.attributes().take_while(|_| is_general).exactly_one().ok()?.ok()?;
    (only.key.into_inner() == "name").then(|| only.value.into_owned())
}

fn broken(error: impl ToString) -> Cause {
    Cause::Other(format!("the XML is broken: {}", printable(&error.to_string())))
}
