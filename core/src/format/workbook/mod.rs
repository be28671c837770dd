//! A workbook in xlsx or ods. Each sheet is read as its CSV would be.

mod budget;

use std::io::Cursor;

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

pub use self::budget::check_size;
use self::budget::{Budget, check_unpacked_size};
use super::block::Part;
use super::error::Cause;
use super::found::Found;
use super::limits::MOST_ANSWERS;
use super::syntax::Fields;
use super::text::Text;
use crate::printable::printable;

const DAMAGED: Cause = Cause::Damaged("workbook (xlsx or ods)");

/// So many empty rows or columns past the last value are kept if they have a style, as the blank
/// cells at the edge of a drawn grid do.
const MARGIN: u32 = 8;

pub struct Sheet {
    pub name: String,
    pub found: Vec<Found>,
}

/// A cell that has a value, with its row and column from 0.
type Filled = ((u32, u32), String);

/// The cells of a sheet.
#[derive(Default)]
struct Cells {
    filled: Vec<Filled>,
    /// How many rows and columns are in use.
    height: u32,
    width: u32,
}

/// Gives the rows of each sheet in `file` to `text`, and returns what that found.
pub fn read(file: &[u8], text: &mut Text) -> Result<Vec<Sheet>, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| DAMAGED)?;
    check_unpacked_size(&mut archive)?;
    let mut budget = Budget::new();
    let sheets = if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx_sheets(file, &mut budget)?
    } else if let Ok(content) = archive.by_name("content.xml") {
        budget.spend_on_ods(content)?;
        ods_sheets(file)?
    } else {
        let words =
            "this is a zip archive, but no xlsx or ods workbook; unpack it, or save it as text";
        return Err(Cause::Other(words.into()));
    };
    let mut answers = 0;
    let read_sheet = |(name, cells): (String, Cells)| {
        for row in cells.rows() {
            text.push_part(row);
            if answers + text.found.len() > MOST_ANSWERS {
                let words =
                    format!("the workbook has more than {MOST_ANSWERS} puzzles; save it as CSV");
                return Err(Cause::Other(words));
            }
        }
        text.finish();
        answers += text.found.len();
        Ok(Sheet { name: printable(&name), found: std::mem::take(&mut text.found) })
    };
    sheets.into_iter().map(read_sheet).collect()
}

fn xlsx_sheets(file: &[u8], budget: &mut Budget) -> Result<Vec<(String, Cells)>, Cause> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(|_| DAMAGED)?;
    let is_worksheet = |sheet: &&calamine::Sheet| sheet.typ == calamine::SheetType::WorkSheet;
    let names: Vec<_> =
        workbook.sheets_metadata().iter().filter(is_worksheet).map(|it| it.name.clone()).collect();
    let mut sheets = Vec::new();
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(|_| DAMAGED)?;
        let mut cells = Cells::default();
        let mut styled_rows: u32 = 0;
        let mut styled_columns: u32 = 0;
        while let Some(cell) = reader.next_cell().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            styled_rows = styled_rows.max(row.saturating_add(1));
            styled_columns = styled_columns.max(column.saturating_add(1));
            let value = shown(&cell.get_value().clone().into());
            budget.spend_bytes(value.len())?;
            cells.add((row, column), value);
        }
        cells.height = styled_rows.min(cells.height.saturating_add(MARGIN));
        cells.width = styled_columns.min(cells.width.saturating_add(MARGIN));
        budget.spend_cells(cells.height as usize * cells.width as usize)?;
        sheets.push((name, cells));
    }
    Ok(sheets)
}

fn ods_sheets(file: &[u8]) -> Result<Vec<(String, Cells)>, Cause> {
    let mut workbook = Ods::new(Cursor::new(file)).map_err(|_| DAMAGED)?;
    let names = workbook.sheet_names();
    let read = |name: String| {
        let range = workbook.worksheet_range(&name).map_err(|_| DAMAGED)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::default();
        for (row, column, value) in range.used_cells() {
            cells.add((top + row as u32, left + column as u32), shown(value));
        }
        Ok((name, cells))
    };
    names.into_iter().map(read).collect()
}

/// A value as a spreadsheet shows it. A number of many digits has lost most of them.
fn shown(value: &Data) -> String {
    match value {
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:.4E}").replace('E', "E+"),
        _ => value.to_string(),
    }
}

impl Cells {
    fn add(&mut self, (row, column): (u32, u32), value: String) {
        if !value.is_empty() {
            self.height = self.height.max(row.saturating_add(1));
            self.width = self.width.max(column.saturating_add(1));
            self.filled.push(((row, column), value));
        }
    }

    /// Each row from the first, with a field for each column. A one-column sheet is lines of text.
    fn rows(mut self) -> impl Iterator<Item = Part> {
        let Self { height, width, .. } = self;
        self.filled.sort_by_key(|(place, _)| *place);
        let mut filled = self.filled.into_iter().peekable();
        (0..height).map(move |row| {
            let mut values = vec![String::new(); width as usize];
            while let Some(((_, column), value)) = filled.next_if(|((own, _), _)| *own == row) {
                values[column as usize] = value.trim().to_owned();
            }
            match &mut values[..] {
                [only] if !only.contains('\n') => {
                    Part::Text(row as usize + 1, std::mem::take(only))
                }
                _ => Part::Fields(row as usize + 1, Fields::of_cells(values)),
            }
        })
    }
}
