//! The fields of a record in a table.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{Reader, ReaderBuilder};
use itertools::Itertools;

use super::token::{Token, unquoted};

/// Commas come after the others, as they are also found in numbers and names.
const FIRM: [u8; 4] = *b"\t;,|";
/// These are found in any sentence, and so are weak signs of a table.
const LOOSE: [u8; 2] = *b" :";

/// No record has more. Each takes far more memory than its delimiter does.
const MOST_FIELDS: usize = 1 << 16;

thread_local! {
    /// Building a reader takes far longer than reading a line.
    static READERS: RefCell<[Reader; 4]> =
        RefCell::new(FIRM.map(|one| ReaderBuilder::new().delimiter(one).build()));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delimiter(pub u8);

impl Delimiter {
    /// Those that `text` has outside quotation marks, the likeliest first.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let framed = text.trim_start().starts_with('|').then_some(b'|');
        let has = |one: &u8| text.split('"').step_by(2).any(|part| part.as_bytes().contains(one));
        framed.into_iter().chain(FIRM).chain(LOOSE).filter(has).map(Self)
    }

    pub fn is_firm(self) -> bool {
        FIRM.contains(&self.0)
    }

    pub const fn is_comma(self) -> bool {
        self.0 == b','
    }

    pub fn split(self, text: &str) -> Vec<Cow<'_, str>> {
        match FIRM.iter().position(|&one| one == self.0) {
            Some(index) if text.contains('"') => quoted_fields(self.unframed(text), index),
            _ => self.plain_fields(text).take(MOST_FIELDS).map(Cow::from).collect(),
        }
    }

    pub fn field(self, text: &str, column: usize) -> Option<Cow<'_, str>> {
        if text.contains('"') {
            self.split(text).into_iter().nth(column)
        } else {
            self.plain_fields(text).nth(column).map(Cow::from)
        }
    }

    fn plain_fields(self, text: &str) -> impl Iterator<Item = &str> {
        let fields = self.unframed(text).split(char::from(self.0));
        fields.filter(move |field| self.0 != b' ' || !field.is_empty()).map(unquoted)
    }

    /// The outer bars of a table are its frame.
    fn unframed(self, text: &str) -> &str {
        let inside = || text.trim().strip_prefix('|')?.strip_suffix('|');
        if self.0 == b'|' { inside().unwrap_or(text) } else { text }
    }
}

fn quoted_fields(text: &str, delimiter: usize) -> Vec<Cow<'_, str>> {
    let most = text.bytes().filter(|&byte| byte == FIRM[delimiter]).count() + 1;
    let (mut bytes, mut ends) = (vec![0; text.len() + 1], vec![0; most.min(MOST_FIELDS) + 2]);
    let (.., count) = READERS.with_borrow_mut(|readers| {
        readers[delimiter].reset();
        readers[delimiter].read_record(format!("{text}\n").as_bytes(), &mut bytes, &mut ends[1..])
    });
    let fields = ends[..=count].iter().tuple_windows().map(|(&start, &end)| &bytes[start..end]);
    fields.map(|field| unquoted(&String::from_utf8_lossy(field)).to_owned().into()).collect()
}

/// Whether `field` is empty, or one of the ways to say that there is nothing.
pub fn is_void(field: &str) -> bool {
    let words = ["n/a", "#n/a", "missing", "\\n", "--", "---", "...", "???"];
    field != "0" && field.len() < 10 && Token::of_word(field).is_blank()
        || words.iter().any(|word| field.eq_ignore_ascii_case(word))
}
