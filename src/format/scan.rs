//! Tells what kind of line a line is, and hands on its parts.

use itertools::Itertools;

use super::list::Lists;
use super::part::{Content, Gap, Part, Role, Take};
use super::row::Row;
use super::token::{self, Token};
use super::{fields, library, split, tidy};

pub(super) fn scan(number: usize, line: &str, lists: &mut Lists, take: Take) -> Content {
    let trimmed = line.trim();
    if ["#", "//", "```"].iter().any(|mark| trimmed.starts_with(mark)) {
        return Content::Scaffolding;
    }
    // Eight tabs are a row of a spreadsheet.
    if trimmed.is_empty() && line.matches('\t').count() < 8 {
        take(number, Part::Gap(Gap::EmptyLine));
        return Content::Scaffolding;
    }
    let line = tidy::without_comment(line);
    if section(trimmed).is_none() && !starts_with_cells(trimmed) && lists.claim(line) {
        return lists.read(number, line, take);
    }
    lists.end(take);
    unbracketed(line, &mut |part| take(number, part))
}

/// Whether a puzzle or a row comes before any bracket, which is then part of a remark.
fn starts_with_cells(line: &str) -> bool {
    line.starts_with(':')
        || line.chars().take_while(|&character| token::is_cell(character)).count()
            >= fields::FEWEST_CELLS
}

fn unbracketed(line: &str, take: &mut dyn FnMut(Part)) -> Content {
    let trimmed = line.trim();
    if let Some(name) = section(trimmed) {
        take(Part::End);
        take(Part::Name(Role::of_section(name)));
        return Content::Scaffolding;
    }
    if let Some(result) = library::read(trimmed) {
        take(Part::Whole(result));
        return Content::Cells;
    }
    if fields::read(line, take) {
        return Content::Cells;
    }
    let part = (line.len() < split::LONGEST_ROW && !starts_with_date(trimmed)).then(|| cells(line));
    match part.flatten() {
        Some(part) => {
            let content =
                if matches!(part, Part::Gap(_)) { Content::Scaffolding } else { Content::Cells };
            take(part);
            content
        }
        None => text(trimmed, take),
    }
}

/// The name in a line like `[Puzzle]`.
fn section(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic())).then_some(name)
}

/// A date such as `25.1.2026` is made of cells, but no row has both dots and zeros for blanks.
fn starts_with_date(line: &str) -> bool {
    let word = line.split([' ', ',', ';', '\t', 'T']).next().unwrap_or(line);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_day = |part: &str| matches!(part.len(), 1 | 2);
    word.split(['.', '-', '/']).collect_tuple().is_some_and(|(first, month, last)| {
        is_day(month) && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
    })
}

/// The row, the spread-out puzzle or the rule that `line` is, if any.
fn cells(line: &str) -> Option<Part> {
    let mut row = split::row(line);
    let is_row_of_blanks = row.tokens.len() >= 9
        && row.is_blank()
        && (row.stroke().is_none() && !line.contains("--")
            || row.tokens.len() == 9 && !line.contains('+'));
    if is_drawn(line) && !is_row_of_blanks || labels_columns(line, &row) {
        return Some(Part::Gap(Gap::Rule));
    }
    if !row.is_plausible() || row.tokens.len() >= fields::FEWEST_CELLS && row.tokens[0].is_odd() {
        // A name may stand before all the cells, as in `Puzzle 7: 9 4 0 ...`.
        row = split::row(line.rsplit_once([':', '='])?.1);
        if row.tokens.len() < 81 {
            return None;
        }
    }
    if row.tokens.len() < fields::FEWEST_CELLS {
        return Some(Part::Row(row));
    }
    if row.tokens.iter().any(|token| matches!(token, Token::Blank(_))) {
        // Where blanks are written out, a last comma is not one.
        row.tokens.pop_if(|last| *last == Token::Empty);
    }
    Some(Part::Whole(token::whole(&row.tokens)))
}

fn is_drawn(line: &str) -> bool {
    line.chars().all(|character| character.is_whitespace() || character.is_ascii_punctuation())
}

/// Whether `line` is like `c1 2 3 ...` or `A B C ...`. Bare numbers may be a row, unless they have
/// an empty corner beside them.
fn labels_columns(line: &str, row: &Row) -> bool {
    let signs = |test: fn(&char) -> bool| line.chars().filter(test).collect::<String>();
    let (digits, letters) = (signs(char::is_ascii_digit), signs(char::is_ascii_alphabetic));
    let is_numbered = digits == "123456789" || digits == "012345678";
    let is_lettered =
        ["abcdefghi", "abcdefghj"].iter().any(|all| letters.eq_ignore_ascii_case(all));
    let is_named = !row.is_labelled
        && letters.contains(['c', 'C'])
        && row.tokens.len() <= 10
        && !row.is_compact;
    is_numbered && is_named
        || digits.is_empty() && is_lettered
        || row.counts_columns() && row.tokens.len() > 9
}

/// A title, a tag or the header of a table. Any of them ends a grid.
fn text(line: &str, take: &mut dyn FnMut(Part)) -> Content {
    let name = line.trim_matches(|character: char| !character.is_alphanumeric());
    let is_key =
        !name.is_empty() && name.chars().all(char::is_alphabetic) && !line.starts_with("</");
    let role = if is_key { Role::of_key(name) } else { Role::Other };
    take(Part::End);
    take(Part::Name(if role == Role::Solution { role } else { Role::Unnamed }));
    if line.starts_with('<') || is_header(line) { Content::Scaffolding } else { Content::Text }
}

fn is_header(line: &str) -> bool {
    let fields =
        || line.split([',', ';', '\t', '|']).map(|field| token::unquoted(field).to_lowercase());
    let names_grid = |field: String| {
        ["puzzle", "quiz", "question", "solution", "grid", "board"]
            .iter()
            .any(|name| field.starts_with(name))
    };
    let count = fields().count();
    count >= 9 || count > 1 && fields().any(names_grid)
}
