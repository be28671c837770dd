//! What a workbook may take, so that a small file cannot ask for all the memory.

use std::borrow::Cow;
use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::DAMAGED;
use crate::format::error::Cause;
use crate::format::limits::workbook::{LARGEST_FILE, LARGEST_UNPACKED, MOST_CELLS};

const UNPACKS_TOO_LARGE: Cause =
    Cause::TooLarge { what: "the workbook unpacks to", most: LARGEST_UNPACKED };

pub const fn check_size(bytes: usize) -> Result<(), Cause> {
    if bytes > LARGEST_FILE {
        Err(Cause::TooLarge { what: "the workbook has", most: LARGEST_FILE })
    } else {
        Ok(())
    }
}

/// The sizes that a zip states may be false, so its parts are unpacked and counted.
pub fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Cause> {
    let mut room = LARGEST_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| DAMAGED)?;
        if part.size() > room {
            return Err(UNPACKS_TOO_LARGE);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| DAMAGED)?;
        room = room.checked_sub(size).ok_or(UNPACKS_TOO_LARGE)?;
    }
    Ok(())
}

/// What is left for the cells of a workbook, and for their text.
pub struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    pub const fn new() -> Self {
        Self { cells: MOST_CELLS, bytes: LARGEST_UNPACKED }
    }

    pub fn spend_cells(&mut self, cells: usize) -> Result<(), Cause> {
        let too_many =
            || Cause::Other(format!("the workbook's sheets span more than {MOST_CELLS} cells"));
        self.cells = self.cells.checked_sub(cells).ok_or_else(too_many)?;
        Ok(())
    }

    pub fn spend_bytes(&mut self, bytes: usize) -> Result<(), Cause> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(UNPACKS_TOO_LARGE)?;
        Ok(())
    }

    /// In ods a few bytes can repeat a cell a million times, and calamine makes each copy. This
    /// counts them first.
    pub fn spend_on_ods(&mut self, content: impl Read) -> Result<(), Cause> {
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
        let mut buffer = Vec::new();
        let mut sheet = OdsSheet::default();
        loop {
            buffer.clear();
            match &reader.read_event_into(&mut buffer).map_err(|_| DAMAGED)? {
                Event::Eof => return Ok(()),
                Event::Start(tag) | Event::Empty(tag) => sheet.open(tag, self)?,
                Event::Text(text) => self.spend_bytes(sheet.in_all_copies(text.trim().len()))?,
                _ => {}
            }
        }
    }
}

/// How far a sheet in ods reaches.
#[derive(Default)]
struct OdsSheet {
    rows: Repeated,
    /// Those of the last row.
    columns: Repeated,
    /// How many columns reach to the last that has a value.
    width: usize,
    cells_paid_for: usize,
}

/// Rows or columns, of which one tag may stand for many.
#[derive(Default)]
struct Repeated {
    so_far: usize,
    of_last_tag: usize,
}

impl OdsSheet {
    fn open(&mut self, tag: &BytesStart, budget: &mut Budget) -> Result<(), Cause> {
        let count = |name| attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1_usize);
        match tag.name().into_inner() {
            "table:table" => *self = Self::default(),
            "table:table-row" => {
                self.rows.add(count("table:number-rows-repeated"));
                self.columns = Repeated::default();
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.columns.add(count("table:number-columns-repeated"));
                if has_value(tag) {
                    self.pay_for_cell(tag, budget)?;
                }
            }
            // This stands for a number of spaces.
            "text:s" => budget.spend_bytes(self.in_all_copies(count("text:c")))?,
            _ => {}
        }
        Ok(())
    }

    fn pay_for_cell(&mut self, cell: &BytesStart, budget: &mut Budget) -> Result<(), Cause> {
        self.width = self.width.max(self.columns.so_far);
        let cells = self.width.saturating_mul(self.rows.so_far);
        budget.spend_cells(cells - self.cells_paid_for)?;
        self.cells_paid_for = cells;
        let text = attribute(cell, "office:string-value").or(attribute(cell, "table:formula"));
        budget.spend_bytes(self.in_all_copies(text.map_or(0, |text| text.len())))
    }

    /// What so many `bytes` in the last cell come to, as often as that stands in the sheet.
    const fn in_all_copies(&self, bytes: usize) -> usize {
        bytes.saturating_mul(self.rows.of_last_tag).saturating_mul(self.columns.of_last_tag)
    }
}

impl Repeated {
    const fn add(&mut self, count: usize) {
        self.so_far = self.so_far.saturating_add(count);
        self.of_last_tag = count;
    }
}

fn attribute<'a>(tag: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    Some(tag.try_get_attribute(name).ok()??.value)
}

fn has_value(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|attribute| attribute.key.into_inner());
    names.any(|name| name.starts_with("office:") || name == "table:formula")
}
