//! The fields of a record in a table.

use std::cell::RefCell;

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
    /// One for each of [`OF_CSV`]. Building a reader takes far longer than reading a line.
    static READERS: RefCell<[Reader; 4]> =
        RefCell::new(OF_CSV.map(|it| ReaderBuilder::new().delimiter(it.byte()).build()));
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
        let values = match OF_CSV.iter().position(|&it| it == self) {
            Some(index) => READERS.with_borrow_mut(|all| read_record(&mut all[index], text))?,
            None => self.words(text),
        };
        Some(Fields { delimiter: self, values })
    }

    /// What stands between spaces or colons, where there is no quoting.
    fn words(self, text: &str) -> Vec<String> {
        let words = text.split(char::from(self.byte()));
        let words = words.filter(|word| self != Self::Space || !word.is_empty());
        words.take(MOST_FIELDS).map(|word| word.trim().to_owned()).collect()
    }
}

/// The fields of `text`, if it is a whole record.
fn read_record(reader: &mut Reader, text: &str) -> Option<Vec<String>> {
    let line = [text.as_bytes(), b"\n"].concat();
    let mut unquoted = vec![0; line.len()];
    // Each field starts where the one before it ends, so a leading 0 starts the first.
    let mut ends = vec![0; line.len().min(MOST_FIELDS) + 1];
    reader.reset();
    let (result, .., count) = reader.read_record(&line, &mut unquoted, &mut ends[1..]);
    let value = |(&start, &end)| String::from_utf8_lossy(&unquoted[start..end]).trim().to_owned();
    (result == ReadRecordResult::Record)
        .then(|| ends[..=count].iter().tuple_windows().map(value).collect())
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
