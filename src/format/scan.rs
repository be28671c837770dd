//! Tells what kind of line a line is, and hands on its parts.

use itertools::Itertools;

use super::list::Lists;
use super::part::{Content, Gap, Part, Role, Take};
use super::row::Row;
use super::table::PUZZLE_NAMES;
use super::token::{self, Token, is_cell};
use super::{fields, split, tidy};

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
    if section(trimmed).is_none() && !starts_with_puzzle(trimmed) && lists.claim(line) {
        return lists.read(number, line, take);
    }
    lists.end(take);
    outside_lists(line, &mut |part| take(number, part))
}

/// Hands on the parts of a line that belongs to no list.
fn outside_lists(line: &str, take: &mut dyn FnMut(Part)) -> Content {
    if let Some(name) = section(line.trim()) {
        take(Part::End);
        take(Part::Name(Role::of_section(name)));
        Content::Scaffolding
    } else if fields::read(line, take) {
        Content::Cells
    } else if let Some(part) = cells_or_rule(line) {
        let content =
            if matches!(part, Part::Gap(_)) { Content::Scaffolding } else { Content::Cells };
        take(part);
        content
    } else {
        text(line.trim(), take)
    }
}

/// Whether a puzzle or a library line comes first, so that any bracket is part of a remark.
fn starts_with_puzzle(line: &str) -> bool {
    line.starts_with(':')
        || line.chars().take_while(|&c| is_cell(c)).count() >= fields::FEWEST_CELLS
}

/// The name in a line like `[Puzzle]`.
fn section(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    (name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic())).then_some(name)
}

/// The row, the rule or the puzzle of 81 separate cells that `line` is, if any.
fn cells_or_rule(line: &str) -> Option<Part> {
    if line.len() > split::LONGEST_ROW || starts_with_date(line.trim()) {
        return None;
    }
    let row = split::row(line);
    // A name may stand before all the cells, as in `Puzzle 7: 9 4 0 ...`.
    let after_name = line.rsplit_once([':', '=']).map(|(_, cells)| split::row(cells));
    if is_rule(line, &row) || labels_columns(line, &row) {
        Some(Part::Gap(Gap::Rule))
    } else if let Some(row) = after_name.filter(|row| row.tokens.len() >= 81) {
        whole(row)
    } else if row.tokens.len() >= fields::FEWEST_CELLS {
        whole(row)
    } else {
        row.is_plausible().then_some(Part::Row(row))
    }
}

fn whole(mut row: Row) -> Option<Part> {
    if row.tokens.iter().any(|token| matches!(token, Token::Blank(_))) {
        // Where blanks are written out, a last comma is not one.
        row.tokens.pop_if(|last| *last == Token::Empty);
    }
    (row.is_plausible() && !row.is_empty()).then(|| Part::Whole(token::whole(&row.tokens)))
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

/// Whether `line` is drawn and cannot be a row of blanks. Nine dashes can, so they are left open.
fn is_rule(line: &str, row: &Row) -> bool {
    let is_drawn = line.chars().all(|c| c.is_whitespace() || c.is_ascii_punctuation() && c != '?');
    let may_be_blanks = match row.tokens.len() {
        9 => !line.contains('+'),
        // Dots and empty fields make a row of any length, to be refused if that is wrong.
        _ => row.stroke().is_none() && row.tokens.len() >= 8 && !line.contains("--"),
    };
    is_drawn && !(row.is_blank() && may_be_blanks)
}

/// Whether `line` is like `c1 2 3 ...` or `A B C ...`. Bare numbers may be a row, unless they have
/// an empty corner beside them.
fn labels_columns(line: &str, row: &Row) -> bool {
    let all = |test: fn(&char) -> bool| line.chars().filter(test).collect::<String>();
    let (digits, letters) = (all(char::is_ascii_digit), all(char::is_ascii_alphabetic));
    match digits.as_str() {
        "" => ["abcdefghi", "abcdefghj"].iter().any(|names| letters.eq_ignore_ascii_case(names)),
        "123456789" | "012345678" if row.counts_columns() => row.tokens.len() > 9,
        "123456789" | "012345678" => {
            !letters.is_empty() && !row.is_labelled && !row.is_compact && row.tokens.len() >= 9
        }
        _ => false,
    }
}

/// A title, a tag or the header of a table. Any of them ends a grid, and `Solution:` names the
/// next.
fn text(line: &str, take: &mut dyn FnMut(Part)) -> Content {
    let name = line.trim_matches(|character: char| !character.is_alphanumeric());
    let is_key = name.chars().all(char::is_alphabetic) && !line.starts_with("</");
    let is_solution = is_key && Role::of_key(name) == Role::Solution;
    take(Part::End);
    take(Part::Name(if is_solution { Role::Solution } else { Role::Unnamed }));
    if line.starts_with('<') || header(line, take) { Content::Scaffolding } else { Content::Text }
}

/// Says whether `line` is the header of a table, and hands on what that tells of the columns.
fn header(line: &str, take: &mut dyn FnMut(Part)) -> bool {
    let names =
        || line.split([',', ';', '\t', '|']).map(|name| token::unquoted(name).to_lowercase());
    let has_puzzles = names().any(|name| PUZZLE_NAMES.iter().any(|start| name.starts_with(start)));
    let columns = names().count();
    if columns > 1 && has_puzzles && names().any(|name| Role::of_key(&name) == Role::Solution) {
        take(Part::SolutionColumn);
    }
    // Excel announces its delimiter with `sep=;`.
    columns >= 9 || columns > 1 && has_puzzles || line.starts_with("sep=")
}
