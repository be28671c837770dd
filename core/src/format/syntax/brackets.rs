//! Values in brackets, as JSON and programming languages write them.
//!
//! A JSON parser would not do: Python, C, MATLAB and SudokuPad's short form are wanted too, with
//! the line of each value, and with what there is of a text that breaks off.

use std::iter::from_fn;
use std::sync::Arc;

use super::token::FEWEST_CELLS;
use crate::format::outcome::{Cause, DEEPEST, MOST_VALUES};

/// A longer key may be a puzzle, with its solution for a value.
const LONGEST_KEY: usize = 64;

/// A value: a list of `items`, of which an object's have keys; or else `text`.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub key: Option<Box<str>>,
    pub line: usize,
    pub text: Box<str>,
    pub items: Vec<Self>,
    pub is_list: bool,
    /// Its closing bracket never came.
    pub is_cut: bool,
    /// It is a long list, whose earlier items have been read and dropped.
    pub is_rest: bool,
    /// How many values like it were dropped. At `MOST_HELD` they are no longer counted.
    pub repeats: usize,
    /// What the records among its dropped items were like.
    pub earlier: Option<Arc<Outline>>,
}

/// What the records of a list have in common.
#[derive(Debug)]
pub struct Outline {
    /// The key of each member. A tuple has none.
    pub keys: Vec<Option<Box<str>>>,
    /// Which member holds the puzzle.
    pub puzzle: usize,
}

/// Builds values from lines, as they come.
#[derive(Clone, Debug)]
pub struct Parser {
    /// The lists that are open, inside a list of all the values so far.
    pub open: Vec<Node>,
    /// The limit that was passed, and where.
    pub fault: Option<(usize, Cause)>,
    key: Option<Box<str>>,
    last: Last,
    /// How many brackets are open past the limit.
    too_deep: usize,
    /// How many values the lines in hand have had.
    values: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    /// A comma, an opening bracket or the sign after a key.
    Sign,
    Scalar,
    /// A word that may be the name of a call, as in `array(...)` or `vec![...]`.
    Name,
    List,
}

impl Node {
    /// The first value in `text`, which was unpacked from a `link`.
    pub fn of_link(text: &str, link: &'static str) -> Result<Self, Cause> {
        let mut parser = Parser::default();
        parser.read(text.lines().map(|line| (1, line)));
        parser.fault.take().map_or(Ok(()), |(_, cause)| Err(cause))?;
        parser
            .open
            .swap_remove(0)
            .items
            .into_iter()
            .find(Self::is_object)
            .ok_or(Cause::Damaged(link))
    }

    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or_default()
    }

    pub fn member(&self, key: &str) -> Option<&Self> {
        self.any_member(&[key])
    }

    pub fn any_member(&self, keys: &[&str]) -> Option<&Self> {
        self.items.iter().find(|item| item.key.as_deref().is_some_and(|key| keys.contains(&key)))
    }

    /// The items of the member with one of these `keys`; none if there is no such member.
    pub fn list(&self, keys: &[&str]) -> &[Self] {
        self.any_member(keys).map_or(&[], |list| &list.items)
    }

    /// The text of the member with one of these `keys`; empty if there is no such member.
    pub fn text_of(&self, keys: &[&str]) -> &str {
        self.any_member(keys).map_or("", |member| &member.text)
    }

    pub fn is_object(&self) -> bool {
        self.items.iter().any(|item| item.key.is_some())
    }

    /// Whether it is `true`, or a list with something in it.
    pub fn is_set(&self) -> bool {
        self.text.eq_ignore_ascii_case("true") || !self.items.is_empty()
    }

    /// About how many values it takes the memory of.
    pub fn weight(&self) -> usize {
        1 + self.text.len() / 32 + self.items.iter().map(Self::weight).sum::<usize>()
    }
}

impl Default for Parser {
    fn default() -> Self {
        let open = vec![Node::default()];
        Self { open, fault: None, key: None, last: Last::List, too_deep: 0, values: 0 }
    }
}

impl Parser {
    /// Takes `lines`, which come with their numbers.
    pub fn read<'a>(&mut self, lines: impl Iterator<Item = (usize, &'a str)>) {
        self.values = 0;
        for (line, text) in lines {
            words(text).for_each(|word| self.take(line, word));
            if self.last == Last::Name {
                self.last = Last::Scalar;
            }
        }
    }

    pub const fn depth(&self) -> usize {
        self.open.len() - 1 + self.too_deep
    }

    /// Ends the lists that are open, as they stand.
    pub fn break_off(&mut self) {
        while self.open.len() > 1 {
            self.close(true);
        }
        (self.too_deep, self.key, self.last) = (0, None, Last::List);
    }

    fn take(&mut self, line: usize, word: &str) {
        let last = std::mem::replace(&mut self.last, Last::Sign);
        match word {
            "[" | "{" | "(" if self.depth() >= DEEPEST => {
                self.fault =
                    self.fault.take().or((self.too_deep == 0).then_some((line, Cause::TooDeep)));
                self.too_deep += 1;
            }
            "]" | "}" | ")" if self.too_deep > 0 => self.too_deep -= 1,
            _ if self.too_deep > 0 => {}
            "[" | "{" | "(" => {
                let key =
                    self.take_back(last == Last::Name).map_or(self.key.take(), |name| name.key);
                self.open.push(Node { key, line, is_list: true, ..Node::default() });
            }
            "]" | "}" | ")" => self.close(false),
            ":" | "=" => {
                let key = self.take_back(matches!(last, Last::Scalar | Last::Name));
                self.key = key.map(|key| key.text).or(self.key.take());
            }
            // JavaScript lets a list have holes.
            "," if last == Last::Sign => self.scalar(line, ""),
            // The second half of PHP's `=>`.
            "," | ">" => {}
            _ => {
                let text = word.strip_prefix(['"', '\'']);
                let text = text.map_or(word, |text| text.strip_suffix(&word[..1]).unwrap_or(text));
                // MiniZinc ends a row with a bar, as MATLAB does with a semicolon.
                self.scalar(line, if word == "|" { ";" } else { text });
                self.last =
                    if word.starts_with(char::is_alphabetic) { Last::Name } else { Last::Scalar };
            }
        }
    }

    fn scalar(&mut self, line: usize, text: &str) {
        let key = self.key.take();
        self.add(Node { key, line, text: text.into(), ..Node::default() });
    }

    fn close(&mut self, is_cut: bool) {
        (self.key, self.last) = (None, Last::List);
        if self.open.len() > 1
            && let Some(mut list) = self.open.pop()
        {
            // Spare room in many short lists would take most of the memory.
            list.items.shrink_to_fit();
            self.add(Node { is_cut, ..list });
        }
    }

    fn add(&mut self, value: Node) {
        self.values += 1;
        match self.open.last_mut() {
            Some(list) if self.values <= MOST_VALUES => list.items.push(value),
            _ => self.fault = Some((value.line, Cause::TooManyValues)),
        }
    }

    /// The last word, if it `is_no_value` after all.
    fn take_back(&mut self, is_no_value: bool) -> Option<Node> {
        self.open.last_mut()?.items.pop_if(|word| is_no_value && word.text.len() <= LONGEST_KEY)
    }
}

/// How many brackets are open after `line`, if `depth` were before it.
pub fn depth_after(line: &str, depth: usize) -> usize {
    words(line).fold(depth, |depth, word| match word {
        "[" | "{" | "(" => depth + 1,
        "]" | "}" | ")" => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The strings, the bare words and the signs of `line`, without its comments.
fn words(mut rest: &str) -> impl Iterator<Item = &str> {
    let is_remark =
        |text: &str| text.len() < 200 && text.split(' ').all(|word| word.len() < FEWEST_CELLS);
    from_fn(move || {
        let mut text = rest.trim_start();
        while let Some(comment) = text.strip_prefix("/*") {
            text = comment.split_once("*/")?.1.trim_start();
        }
        let end = match *text.as_bytes().first()? {
            b'%' if is_remark(text) => return None,
            quote @ (b'"' | b'\'') => string_length(text.as_bytes(), quote),
            _ => text.bytes().position(ends_word).unwrap_or(text.len()).max(1),
        };
        rest = &text[end..];
        Some(&text[..end])
    })
}

const fn ends_word(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | b',' | b';' | b':' | b'=' | b'|'
    )
}

/// The length of the string that `text` starts with. One that is not closed runs to the end.
fn string_length(text: &[u8], quote: u8) -> usize {
    let is_escaped =
        |at: usize| text[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
    memchr::memchr_iter(quote, text)
        .skip(1)
        .find(|&at| !is_escaped(at))
        .map_or(text.len(), |at| at + 1)
}
