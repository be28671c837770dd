//! The fields of a record in a table.

use std::cell::RefCell;
use std::mem;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use itertools::Itertools;

use super::token::Token;
use crate::format::limits::MOST_FIELDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Space,
    Colon,
    /// The fields are the cells of a sheet, or of a table in HTML or LaTeX.
    Cells,
}

/// Commas come after tabs and semicolons, as they are also found in numbers and names.
const OF_CSV: [Delimiter; 4] =
    [Delimiter::Tab, Delimiter::Semicolon, Delimiter::Comma, Delimiter::Bar];

thread_local! {
    /// Building a reader takes far longer than reading a line, so they are kept.
    static CSV: RefCell<Csv> = RefCell::new(Csv {
        readers: OF_CSV.map(|it| ReaderBuilder::new().delimiter(it.byte()).build()),
        bytes: Vec::new(),
        ends: vec![0; MOST_FIELDS],
    });
}

/// The parser of CSV, and the record that it has read last.
struct Csv {
    /// One for each of [`OF_CSV`].
    readers: [Reader; 4],
    /// The fields, one after the other, and where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields {
    pub delimiter: Delimiter,
    pub values: Vec<String>,
}

impl Delimiter {
    /// The delimiter of `text`, if it is a line of CSV or of a table in Markdown.
    pub fn of(text: &str) -> Option<Self> {
        let is_framed = text.trim_start().starts_with('|');
        let unquoted = text.split('"').step_by(2);
        let is_used = |it: &Self| unquoted.clone().any(|part| part.as_bytes().contains(&it.byte()));
        if is_framed { Some(Self::Bar) } else { OF_CSV.into_iter().find(is_used) }
    }

    pub const fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Comma => b',',
            Self::Bar => b'|',
            Self::Space => b' ',
            Self::Colon => b':',
            Self::Cells => b'\n',
        }
    }

    /// Spaces and colons are found in any sentence, and so are weak signs of a table.
    pub const fn is_firm(self) -> bool {
        !matches!(self, Self::Space | Self::Colon)
    }

    /// The fields of `text`, without the spaces around them. None if it ends inside quotes.
    pub fn split(self, text: &str) -> Option<Fields> {
        // The outer bars of a table are its frame.
        let inside = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let text = inside.filter(|_| self == Self::Bar).unwrap_or(text);
        let mut values = Vec::new();
        self.try_each_field(text, |field| {
            values.push(String::from_utf8_lossy(field).trim().to_owned());
            Some(())
        })?;
        Some(Fields { delimiter: self, values })
    }

    /// Hands each field of `text` to `take`. None if that refuses one, or `text` ends inside quotes.
    #[inline]
    pub fn try_each_field(self, text: &str, take: impl FnMut(&[u8]) -> Option<()>) -> Option<()> {
        match OF_CSV.iter().position(|&it| it == self) {
            Some(reader) => CSV.with_borrow_mut(|csv| csv.read(reader, text)?.try_for_each(take)),
            None => self.words(text).take(MOST_FIELDS).try_for_each(take),
        }
    }

    /// What stands between spaces or colons, where there is no quoting.
    #[inline]
    fn words(self, text: &str) -> impl Iterator<Item = &[u8]> {
        let ends = memchr::memchr_iter(self.byte(), text.as_bytes()).chain([text.len()]);
        let mut start = 0;
        let words = ends.map(move |end| &text.as_bytes()[mem::replace(&mut start, end + 1)..end]);
        words.filter(move |word| self != Self::Space || !word.is_empty())
    }
}

impl Csv {
    /// The fields of `text`, if it is a whole record.
    #[inline]
    fn read(&mut self, reader: usize, text: &str) -> Option<impl Iterator<Item = &[u8]>> {
        let Self { readers, bytes, ends } = self;
        let reader = &mut readers[reader];
        if bytes.len() <= text.len() {
            bytes.resize(text.len() + 1, 0);
        }
        reader.reset();
        let (.., length, count) = reader.read_record(text.as_bytes(), bytes, ends);
        let (result, ..) = reader.read_record(b"\n", &mut bytes[length..], &mut ends[count..]);
        if result != ReadRecordResult::Record {
            return None;
        }
        let mut start = 0;
        let bytes = &*bytes;
        Some(ends[..=count].iter().map(move |&end| &bytes[mem::replace(&mut start, end)..end]))
    }
}

impl Fields {
    pub fn of_cells(values: Vec<String>) -> Self {
        Self { delimiter: Delimiter::Cells, values }
    }

    /// The only field that is not empty.
    pub fn only(&self) -> Option<&str> {
        self.values.iter().filter(|value| !value.is_empty()).exactly_one().ok().map(String::as_str)
    }
}

/// Whether `field` is empty, or one of the ways to say that there is nothing.
pub fn is_void(field: &str) -> bool {
    let words = ["n/a", "#n/a", "missing", "\\n", "--", "---", "...", "???"];
    field != "0" && field.len() < 10 && Token::of_word(field).is_blank()
        || words.iter().any(|word| field.eq_ignore_ascii_case(word))
}
