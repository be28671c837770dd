//! The fields of a record in CSV.

use csv_core::ReaderBuilder;
use itertools::Itertools;

use super::token::unquoted;

/// In bytes. A longer line is no record.
const LONGEST: usize = 1 << 16;

/// The fields of `text`, with the delimiter that `model` has outside its quotes.
pub fn fields(text: &str, model: &str) -> Vec<String> {
    let has = |one| model.split('"').step_by(2).any(|part| part.contains(one));
    // Commas are also found in numbers and names.
    let delimiter = ['\t', ';', ','].into_iter().find(|&one| has(one) && text.len() <= LONGEST);
    let Some(delimiter) = delimiter else { return Vec::new() };
    // Without its table of states the reader is quick to build, and here it reads only one line.
    let mut reader = ReaderBuilder::new().delimiter(delimiter as u8).nfa(true).build();
    let (mut bytes, mut ends) = (vec![0; text.len() + 1], vec![0; text.len() + 2]);
    let (.., count) =
        reader.read_record(format!("{text}\n").as_bytes(), &mut bytes, &mut ends[1..]);
    let fields = ends[..=count].iter().tuple_windows().map(|(&start, &end)| &bytes[start..end]);
    fields.map(|field| unquoted(&String::from_utf8_lossy(field)).to_owned()).collect()
}
