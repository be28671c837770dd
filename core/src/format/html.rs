//! Rewrites each row of an HTML table as a line with bars between its cells, which the other
//! stages read as they read a table in Markdown: as a grid, or as records.

use std::borrow::Cow;
use std::mem;

use super::text_lines::PIECE;
use super::tidy::is_in_string;

/// A tag with a longer word may hold a puzzle or a link to one, and is kept as text.
const LONGEST_MARKUP: usize = 60;
/// What is left of a table's own tags. It is no row, and so it ends a grid.
const BOUNDARY: &str = "<table>";

#[derive(Clone, Debug, Default)]
pub struct Tables {
    /// The line that the open row began on, and its cells so far.
    row: Option<(usize, Vec<String>)>,
    /// In bytes, of the open row.
    size: usize,
    is_in_table: bool,
    /// The start of a tag that goes on in the next line.
    tag: String,
}

impl Tables {
    /// Hands on the lines that `line` ends: itself, unless it is part of a table.
    pub fn push(&mut self, number: usize, line: &str, take: &mut dyn FnMut(usize, &str)) {
        if !self.is_in_table && !opens_table(line) || line.is_empty() && !self.is_in_row() {
            return take(number, line);
        }
        // Forums write the same tags in square brackets.
        let forum_tags = regex!(r"(?i)\[(/?t(?:able|r|d|h))(?:[= ][^\]]*)?\]");
        let line =
            if line.contains('[') { forum_tags.replace_all(line, "<$1>") } else { line.into() };
        let text = mem::take(&mut self.tag) + &line;
        let (mut rest, mut outside) = (&*text, String::new());
        while let Some(at) = next_tag(rest) {
            self.add(&rest[..at], &mut outside);
            let close = if rest[at..].starts_with("<!--") { "-->" } else { ">" };
            let Some(length) = rest[at..].find(close) else {
                (self.tag, rest) = (rest[at..].to_owned() + " ", "");
                break;
            };
            self.follow(number, &rest[at..at + length + close.len()], &mut outside, take);
            rest = &rest[at + length + close.len()..];
        }
        self.add(rest, &mut outside);
        self.add("\n", &mut outside);
        if self.size + self.tag.len() > PIECE {
            self.finish(number, take);
        }
        hand_on(number, &outside, take);
    }

    /// Hands on what is left of a table that breaks off.
    pub fn finish(&mut self, number: usize, take: &mut dyn FnMut(usize, &str)) {
        self.end_row(take);
        hand_on(number, &mem::take(&mut self.tag), take);
    }

    pub const fn is_in_row(&self) -> bool {
        self.row.is_some()
    }

    fn follow(
        &mut self,
        number: usize,
        tag: &str,
        outside: &mut String,
        take: &mut dyn FnMut(usize, &str),
    ) {
        let name = tag[1..].split([' ', '\t', '>']).next().unwrap_or_default().to_lowercase();
        let is_structure = matches!(&*name, "table" | "/table" | "tr" | "/tr");
        if is_structure {
            self.end_row(take);
            hand_on(number, &mem::take(outside), take);
        }
        match &*name {
            "table" | "/table" => {
                self.is_in_table = name == "table";
                take(number, BOUNDARY);
            }
            "tr" => (self.row, self.is_in_table) = (Some((number, Vec::new())), true),
            "td" | "th" => self.row.iter_mut().for_each(|(_, cells)| cells.push(String::new())),
            "br" | "br/" | "/p" | "/li" => self.add("\n", outside),
            "input" => self.add(attribute(tag, "value").unwrap_or_default(), outside),
            _ => {}
        }
        if name != "input" && tag.split([' ', '"']).any(|word| word.len() > LONGEST_MARKUP) {
            self.add(tag, outside);
        }
    }

    /// Adds `text` to the open cell, or else to what is `outside` the cells.
    fn add(&mut self, text: &str, outside: &mut String) {
        self.size += text.len() + 1;
        let cell = self.row.as_mut().and_then(|(_, cells)| cells.last_mut());
        cell.unwrap_or(outside).push_str(text);
    }

    fn end_row(&mut self, take: &mut dyn FnMut(usize, &str)) {
        self.size = 0;
        let Some((number, cells)) = self.row.take() else { return };
        let cells: Vec<_> = cells.iter().map(|cell| unescaped(cell).trim().to_owned()).collect();
        // A table that lays out a page has whole texts in its cells.
        if cells.len() < 2 || cells.iter().any(|cell| cell.contains(['\n', '|'])) {
            cells
                .iter()
                .flat_map(|cell| cell.lines().chain([""]))
                .for_each(|line| take(number, line));
        } else {
            take(number, &format!("| {} |", cells.join(" | ")));
        }
    }
}

/// A table in a string of JSON is read when that string is.
fn opens_table(line: &str) -> bool {
    let is_tag = |at: &usize| {
        let name = &line[at + 1..];
        name.starts_with(['t', 'T']) && regex!(r"^(?i)(table|tr)([>\] \t=]|$)").is_match(name)
    };
    memchr::memchr2_iter(b'<', b'[', line.as_bytes())
        .find(is_tag)
        .is_some_and(|at| !is_in_string(line, at))
}

fn next_tag(text: &str) -> Option<usize> {
    let is_name = |next: char| next.is_ascii_alphabetic() || next == '/' || next == '!';
    text.match_indices('<').map(|(at, _)| at).find(|at| text[at + 1..].starts_with(is_name))
}

/// What tags leave of a line is not handed on if it is empty, as that would set two rows apart.
fn hand_on(number: usize, text: &str, take: &mut dyn FnMut(usize, &str)) {
    text.lines().filter(|line| !line.trim().is_empty()).for_each(|line| take(number, line));
}

/// The value of the attribute with this `name` in `tag`, still escaped.
pub fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let value = |(at, _)| {
        let (before, after) = (&tag[..at], &tag[at + name.len()..]);
        let value = after
            .trim_start()
            .strip_prefix('=')
            .filter(|_| before.ends_with(char::is_whitespace))?;
        match value.trim_start().split_at_checked(1)? {
            (quote @ ("\"" | "'"), rest) => Some(rest.split_once(quote)?.0),
            _ => value.trim_start().split([' ', '/', '>']).next(),
        }
    };
    tag.match_indices(name).find_map(value)
}

/// `text` with the characters that its entities stand for, as far as cells and frames go.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    regex!("&(#?[[:alnum:]]+);").replace_all(text, |entity: &regex_lite::Captures| {
        let character = match &entity[1] {
            "nbsp" | "ensp" | "emsp" | "thinsp" => Some(' '),
            "middot" | "bull" | "sdot" => Some('.'),
            "ndash" | "mdash" | "minus" => Some('-'),
            "amp" => Some('&'),
            name => match name.strip_prefix("#x") {
                Some(hex) => u32::from_str_radix(hex, 16).ok(),
                None => name.strip_prefix('#').and_then(|number| number.parse().ok()),
            }
            .and_then(char::from_u32),
        };
        character.map_or_else(|| entity[0].to_owned(), String::from)
    })
}
