//! A record of CSV that has line ends in a quoted field, as a spreadsheet saves a cell with a grid.

use itertools::Itertools;

use crate::format::block::{Block, Output, Part, State, Taken};
use crate::format::syntax::{Delimiter, Line, run};

/// Enough for several framed grids. Past this, the quote was a stray one.
const MOST_LINES: usize = 200;

struct Quoted {
    /// None until a line has one outside quotes.
    delimiter: Option<Delimiter>,
    lines: Vec<(usize, String)>,
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    let text = Some(line.raw).filter(|text| text.contains('"'))?;
    let is_code = text.trim_start().starts_with(['{', '[', '<', '#']) || text.starts_with("\"\"\"");
    if is_code {
        return None;
    }
    let block = Quoted { delimiter: Delimiter::of(text), lines: Vec::new() };
    block.ends_in_quotes(text).then(|| Box::new(block) as _)
}

impl Block for Quoted {
    fn take(&mut self, line: &Line, _: &mut Output) -> Taken {
        let is_first = self.lines.is_empty();
        if !is_first && (self.lines.len() == MOST_LINES || self.is_next_record(line)) {
            return Taken::No;
        }
        self.lines.push((line.number, line.raw.to_owned()));
        if is_first {
            return Taken::Yes;
        }
        // With a quote before it, the line is parsed from inside a field, which is where it starts.
        let from_inside = format!("\"{}", line.raw);
        self.delimiter = self.delimiter.or_else(|| Delimiter::of(&from_inside));
        if self.ends_in_quotes(&from_inside) { Taken::Yes } else { Taken::Last }
    }

    fn state(&self) -> State {
        State::Unclosed
    }

    fn finish(&mut self, output: &mut Output) {
        let record = self.lines.iter().map(|(_, text)| text).join("\n");
        let delimiter = Delimiter::of(&record).unwrap_or(self.delimiter());
        let fields = delimiter.split(&record).filter(|_| ends_a_field_with_its_quote(&record));
        let Some((number, first)) = self.lines.first_mut() else { return };
        match fields {
            Some(fields) => output.parts.push(Part::Fields(*number, fields)),
            None => {
                // The quote was a stray one, and the lines are what they would be without it.
                first.remove(first.rfind('"').unwrap_or(0));
                let lines = self.lines.drain(..);
                output.parts.extend(lines.map(|(number, text)| Part::Text(number, text)));
            }
        }
    }
}

impl Quoted {
    fn delimiter(&self) -> Delimiter {
        self.delimiter.unwrap_or(Delimiter::Comma)
    }

    fn ends_in_quotes(&self, text: &str) -> bool {
        self.delimiter().split(text).is_none()
    }

    /// A stray quote must not make one field of the records that follow it.
    fn is_next_record(&self, line: &Line) -> bool {
        let before_quote = line.raw.split('"').next().unwrap_or_default();
        let fields = self.delimiter().split(before_quote).map_or(Vec::new(), |it| it.values);
        line.is_fields() || fields.len() > 1 && fields.iter().any(|field| run::is_run(field))
    }
}

/// Whether the last quote of `record` has a delimiter after it, or nothing.
fn ends_a_field_with_its_quote(record: &str) -> bool {
    let after = record.rsplit('"').next().unwrap_or_default();
    after.trim_end().is_empty()
        || Delimiter::of(after).is_some_and(|it| after.starts_with(char::from(it.byte())))
}
