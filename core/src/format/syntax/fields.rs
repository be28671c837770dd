//! The fields of a record in a table.

use std::cell::RefCell;
use std::ops::Range;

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
    static SPLITTER: RefCell<Splitter> = RefCell::new(Splitter {
        readers: OF_CSV.map(|it| ReaderBuilder::new().delimiter(it.byte()).build()),
        unquoted: Vec::new(),
        ends: vec![0; MOST_FIELDS],
        places: Vec::new(),
    });
}

/// The parsers of CSV, and room for one record.
struct Splitter {
    /// One for each of [`OF_CSV`].
    readers: [Reader; 4],
    /// What a parser gives: the fields one after the other, and where each ends.
    unquoted: Vec<u8>,
    ends: Vec<usize>,
    places: Vec<Range<usize>>,
}

/// The fields of a record, for as long as it is the last that was split.
pub struct BorrowedFields<'a> {
    bytes: &'a [u8],
    places: &'a [Range<usize>],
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
        let owned = |field: &[u8]| String::from_utf8_lossy(field).trim().to_owned();
        let values = self.with_fields(text, |fields| fields.iter().map(owned).collect())?;
        Some(Fields { delimiter: self, values })
    }

    /// What `take` makes of the fields of `text`. None if that ends inside quotes.
    #[inline]
    pub fn with_fields<T>(self, text: &str, take: impl FnOnce(BorrowedFields) -> T) -> Option<T> {
        SPLITTER.with_borrow_mut(|splitter| {
            splitter.places.clear();
            let fields = match OF_CSV.iter().position(|&it| it == self) {
                Some(reader) => splitter.record(reader, text)?,
                None => splitter.words(self, text),
            };
            Some(take(fields))
        })
    }
}

impl Splitter {
    #[inline]
    fn record(&mut self, reader: usize, text: &str) -> Option<BorrowedFields<'_>> {
        let Self { readers, unquoted, ends, places } = self;
        let reader = &mut readers[reader];
        if unquoted.len() <= text.len() {
            unquoted.resize(text.len() + 1, 0);
        }
        reader.reset();
        let (.., length, count) = reader.read_record(text.as_bytes(), unquoted, ends);
        let (result, ..) = reader.read_record(b"\n", &mut unquoted[length..], &mut ends[count..]);
        if result != ReadRecordResult::Record {
            return None;
        }
        let mut start = 0;
        for &end in &ends[..=count] {
            places.push(start..end);
            start = end;
        }
        Some(BorrowedFields { bytes: unquoted, places })
    }

    /// What stands between spaces or colons, where there is no quoting.
    #[inline]
    fn words<'a>(&'a mut self, delimiter: Delimiter, text: &'a str) -> BorrowedFields<'a> {
        let ends = memchr::memchr_iter(delimiter.byte(), text.as_bytes()).chain([text.len()]);
        let mut start = 0;
        for end in ends {
            let is_field = end > start || delimiter != Delimiter::Space;
            if is_field && self.places.len() < MOST_FIELDS {
                self.places.push(start..end);
            }
            start = end + 1;
        }
        BorrowedFields { bytes: text.as_bytes(), places: &self.places }
    }
}

impl BorrowedFields<'_> {
    pub const fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub fn get(&self, column: usize) -> Option<&[u8]> {
        Some(&self.bytes[self.places.get(column)?.clone()])
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.places.iter().map(|place| &self.bytes[place.clone()])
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
