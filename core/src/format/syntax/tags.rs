//! The tags of HTML or XML, from a tokenizer that is given its text a line at a time.

use std::mem;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use html5gum::emitters::callback::{Callback, CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Readable, Span, State, Tokenizer};
use smallvec::SmallVec;
use thiserror::Error;

/// In bytes, how far into a line the name of its first tag may end.
const LONGEST_NAME: usize = 200;

/// A short name takes no memory of its own, which matters in a table of many cells.
type Name = SmallVec<[u8; 16]>;

pub struct Tag {
    name: Name,
    pub kind: TagKind,
    /// Where it stands in the line that it ends on.
    pub place: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TagKind {
    /// The name of the first opening tag. The whole tag follows once it has ended, if it does.
    FirstName,
    Opening,
    Closing,
    /// Like `<game/>`.
    SelfClosing,
    Comment,
}

/// As an iterator, it gives the tags that end on the last line that it was fed.
pub struct Tags {
    tokenizer: Tokenizer<Lines, Lenient<CallbackEmitter<TagBuilder, Tag, usize>>>,
    next_line: Arc<Mutex<Vec<u8>>>,
    /// Where the last line stands in the whole text.
    line: Range<usize>,
}

impl Tag {
    /// In lower case. A comment has none.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name).unwrap_or_default()
    }

    pub fn is_named(&self, name: &str) -> bool {
        *self.name == *name.as_bytes()
    }
}

impl Default for Tags {
    fn default() -> Self {
        let lines = Lines::default();
        let next_line = Arc::clone(&lines.next);
        let emitter = Lenient(CallbackEmitter::new(TagBuilder::default()));
        Self { tokenizer: Tokenizer::new_with_emitter(lines, emitter), next_line, line: 0..0 }
    }
}

impl Tags {
    /// The tags of a `line` that stands by itself.
    pub fn of(line: &str) -> Self {
        let mut tags = Self::default();
        tags.feed(line);
        tags
    }

    pub fn feed(&mut self, line: &str) {
        let text = [line.as_bytes(), b"\n"].concat();
        self.line = self.line.end..self.line.end + text.len();
        *self.next_line.lock().expect("nothing panics while it is held") = text;
    }

    /// Follows HTML's rule for what comes after `tag`: a script, for one, has no tags in it.
    pub fn read_on_as_html(&mut self, tag: &Tag) {
        if tag.kind == TagKind::Opening
            && let Some(state) = state_inside(&tag.name)
        {
            self.tokenizer.set_state(state);
        }
    }
}

impl Iterator for Tags {
    type Item = Tag;

    fn next(&mut self) -> Option<Tag> {
        let tag = self.tokenizer.next()?.ok()?;
        let in_line = |offset: usize| offset.saturating_sub(self.line.start);
        Some(Tag { place: in_line(tag.place.start)..in_line(tag.place.end), ..tag })
    }
}

/// How the content of the HTML element with this `name` is read, if it has no tags in it.
pub fn state_inside(name: &[u8]) -> Option<State> {
    match name {
        b"script" => Some(State::ScriptData),
        b"style" => Some(State::RawText),
        b"textarea" | b"title" => Some(State::RcData),
        _ => None,
    }
}

/// The name of the element that `text` starts with, though its tag may end on a later line.
pub fn element_at_start(text: &str) -> Option<String> {
    if !text.starts_with('<') {
        return None;
    }
    let start = &text[..text.floor_char_boundary(LONGEST_NAME)];
    let first = Tags::of(&format!("{start}>").replace('\u{a0}', " ")).next()?;
    let name = first.name();
    // Mail puts addresses in angle brackets too.
    let is_name =
        name.chars().all(|c| c.is_alphanumeric() || "-_:".contains(c)) && !name.ends_with(':');
    (first.kind == TagKind::FirstName && first.place.start == 0 && is_name).then(|| name.to_owned())
}

/// Makes tags of the tokenizer's events, and drops their attributes.
#[derive(Default)]
struct TagBuilder {
    name: Name,
    start: usize,
    has_had_a_name: bool,
}

impl Callback<Tag, usize> for TagBuilder {
    fn handle_event(&mut self, event: CallbackEvent, span: Span<usize>) -> Option<Tag> {
        let (name, kind, start) = match event {
            CallbackEvent::OpenStartTag { name } => {
                self.name = Name::from_slice(name);
                self.start = span.start;
                if mem::replace(&mut self.has_had_a_name, true) {
                    return None;
                }
                (self.name.clone(), TagKind::FirstName, span.start)
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let kind = if self_closing { TagKind::SelfClosing } else { TagKind::Opening };
                (mem::take(&mut self.name), kind, self.start)
            }
            CallbackEvent::EndTag { name } => {
                (Name::from_slice(name), TagKind::Closing, span.start)
            }
            CallbackEvent::Comment { .. } => (Name::new(), TagKind::Comment, span.start),
            _ => return None,
        };
        Some(Tag { name, kind, place: start..span.end })
    }
}

/// Has the tokenizer read `<![CDATA[...]]>` as text, as XML does, and look for no errors.
pub struct Lenient<E>(pub E);

impl<E: Emitter> ForwardingEmitter for Lenient<E> {
    type Token = E::Token;

    fn inner(&mut self) -> &mut impl Emitter<Token = E::Token> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&mut self) -> bool {
        true
    }
}

/// The tokenizer's input. At the end of a line it has the tokenizer stop, in whatever state, until
/// the next is fed. That loses nothing, since the tokenizer never looks ahead past a line end.
#[derive(Default)]
struct Lines {
    next: Arc<Mutex<Vec<u8>>>,
    line: Vec<u8>,
    consumed: usize,
}

#[derive(Debug, Error)]
#[error("the next line has not come yet")]
struct NotYet;

impl Lines {
    /// What is left of the line, which is at least one byte.
    #[inline]
    fn rest(&mut self) -> Result<&[u8], NotYet> {
        if self.consumed == self.line.len() {
            self.line = mem::take(&mut self.next.lock().expect("nothing panics while it is held"));
            self.consumed = 0;
        }
        if self.line.is_empty() { Err(NotYet) } else { Ok(&self.line[self.consumed..]) }
    }

    #[inline]
    fn consume(&mut self, length: usize) -> &[u8] {
        self.consumed += length;
        &self.line[self.consumed - length..self.consumed]
    }
}

impl html5gum::Reader for Lines {
    type Error = NotYet;

    #[inline]
    fn read_byte(&mut self) -> Result<Option<u8>, NotYet> {
        self.rest()?;
        Ok(Some(self.consume(1)[0]))
    }

    fn try_read_string(&mut self, wanted: &[u8], case_sensitive: bool) -> Result<bool, NotYet> {
        let mut rest = self.line[self.consumed..].to_reader();
        let Ok(is_next) = rest.try_read_string(wanted, case_sensitive);
        if is_next {
            self.consume(wanted.len());
        }
        Ok(is_next)
    }

    #[inline]
    fn read_until<'a>(
        &'a mut self,
        stops: &[u8],
        _: &'a mut [u8; 4],
    ) -> Result<Option<&'a [u8]>, NotYet> {
        let is_text = |byte: &&u8| stops.iter().all(|stop| stop != *byte);
        let length = self.rest()?.iter().take_while(is_text).count();
        // A stop is handed over by itself.
        Ok(Some(self.consume(length.max(1))))
    }
}
