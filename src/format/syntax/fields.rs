//! The fields of a record in CSV.

use csv_core::ReaderBuilder;
use itertools::Itertools;

use super::token::unquoted;

/// In bytes. A longer line is no record.
const LONGEST: usize = 1 << 16;

pub const DELIMITERS: [u8; 3] = *b",;\t";

pub fn fields(text: &str, delimiter: u8) -> Vec<String> {
    if text.len() > LONGEST || !text.as_bytes().contains(&delimiter) {
        return Vec::new();
    }
    // Without its table of states the reader is quick to build, and here it reads only one line.
    let mut reader = ReaderBuilder::new().delimiter(delimiter).nfa(true).build();
    let (mut bytes, mut ends) = (vec![0; text.len() + 1], vec![0; text.len() + 2]);
    let (.., count) =
        reader.read_record(format!("{text}\n").as_bytes(), &mut bytes, &mut ends[1..]);
    let fields = ends[..=count].iter().tuple_windows().map(|(&start, &end)| &bytes[start..end]);
    fields.map(|field| unquoted(&String::from_utf8_lossy(field)).to_owned()).collect()
}
