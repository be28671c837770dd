//! Lines of text from a stream, for a reader of commands.

use super::decoder::{self, Decoder};
use super::error::{Cause, ReadError};
use super::lines::{Lines, TooLong};

/// Cuts a stream into lines, with the same encodings, line ends and limit as a puzzle's reader.
#[derive(Clone, Debug, Default)]
pub struct TextLines {
    decoder: Decoder,
    lines: Lines,
}

impl TextLines {
    /// The lines that the next chunk completes.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Result<String, ReadError>> {
        let mut whole = Vec::new();
        self.lines
            .feed(&self.decoder.decode(bytes), &mut |number, line| whole.push(text(number, line)));
        whole
    }

    /// The last line, if it had no end.
    pub fn finish(self) -> Option<Result<String, ReadError>> {
        let mut last = None;
        self.lines.finish(&mut |number, line| last = Some(text(number, line)));
        last
    }
}

fn text(number: usize, line: Result<&[u8], TooLong>) -> Result<String, ReadError> {
    let line = line.map_err(|TooLong| Cause::LongLine.at(number))?;
    Ok(decoder::text(line).trim_start_matches('\u{feff}').to_owned())
}
