//! 81 cells on a line, alone or among other fields: an id, a rating, a solution, a link's address.

use itertools::Itertools;

use crate::format::companions::{self, continues};
use crate::format::outcome::{Cause, Found, Kind, Parsed};
use crate::format::syntax::token::{self, FEWEST_CELLS, Token, is_cell};
use crate::format::syntax::{Ahead, Line, Row, link, margins, split, variants};

/// Beside a good puzzle, so many cells are another one, whatever they look like.
pub const FEWEST_BESIDE_PUZZLE: usize = 70;
/// So many are part of one, if they have the blanks and the scattered digits of a puzzle.
pub const SHORTEST_PART: usize = 18;

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let &Line { number: line, ref text, .. } = ahead.next()?;
    let (mut fields, mut rest) = (Vec::new(), &text[..]);
    for run in runs(text) {
        let (before, after) = rest.split_at(run.as_ptr().addr() - rest.as_ptr().addr());
        fields.extend([beside_run(before, line, ahead), vec![of_run(run, line)]]);
        rest = &after[run.len()..];
    }
    fields.extend((!fields.is_empty()).then(|| beside_run(rest, line, ahead)));
    let is_marked_up = link::is_marked_up(text);
    let mut found = companions::of_record(fields.into_iter());
    found.dedup_by(|later, earlier| match (&earlier.parsed, &later.parsed) {
        (Ok(earlier), Ok(later)) if earlier == later => is_marked_up,
        // The same puzzle further on is its saved state.
        (Ok(earlier), Ok(later)) => continues(earlier.grid(), later.grid()),
        // A stray space has cut one puzzle in two.
        (Err(Cause::CellCount(first)), Err(Cause::CellCount(second))) => first + second <= 82,
        (earlier, later) => is_marked_up && earlier == later,
    });
    // A site may have a page for each variant.
    let address = text.split_once("://").and_then(|(_, rest)| rest.split(' ').next());
    let page = address.and_then(|address| {
        address.split(['/', '?', '&']).find(|part| variants::names_a_variant(part))
    });
    if let ([Found { parsed, .. }], Some(_)) = (&mut found[..], page) {
        *parsed = parsed.clone().and_then(|position| variants::unless_classic(position, page));
    }
    if !found.iter().filter_map(Found::digits).any(companions::is_puzzle)
        && let Some(number) = text.split(is_delimiter).find(|field| is_rounded(field))
    {
        found = vec![Found::line(line, Err(Cause::Rounded(number.into())))];
    } else if found.is_empty() {
        let ways = [groups, separate_cells, thirds];
        found.push(Found::line(
            line,
            ways.iter().filter(|_| text.len() >= FEWEST_CELLS).find_map(|read| read(text))?,
        ));
    }
    Some(found)
}

/// What a `run` of cells comes to. One that is broken may be a hash or a count instead.
pub fn of_run(run: &str, line: usize) -> Found {
    let parsed = position(run);
    let has_blanks = || run.contains(|c| is_cell(c) && token::digit(c).is_none());
    let is_meant =
        parsed.is_ok() || run.len() >= FEWEST_BESIDE_PUZZLE && has_blanks() || is_part(run);
    Found::of(if is_meant { Kind::Line } else { Kind::Doubtful }, line, parsed)
}

/// The puzzles that are written in some other way in `text`, which stands beside a run of cells.
fn beside_run(text: &str, line: usize, ahead: &Ahead) -> Vec<Found> {
    if text.len() < FEWEST_BESIDE_PUZZLE || text.matches(char::is_numeric).count() < 17 {
        return Vec::new();
    }
    let mut found = (ahead.read_inner)(text.trim_matches([' ', '\t', ',', ';', ':', '|']), line);
    found.retain_mut(|found| {
        let is_meant = match found.parsed {
            Ok(_) => true,
            Err(Cause::CellCount(count)) => count.abs_diff(81) < 12,
            Err(_) => found.kind != Kind::Grid,
        };
        found.kind = Kind::Line;
        // Without a blank it is a solution at most.
        is_meant && text.contains(['0', '.', '_', '-'])
    });
    found
}

/// Whether `field` is like the start of a puzzle, and unlike an id, a count or a row of leaders.
fn is_part(field: &str) -> bool {
    let is_blank = |c| is_cell(c) && token::digit(c).is_none();
    let shortest = if field.contains('0') { FEWEST_CELLS } else { SHORTEST_PART };
    field.len() >= shortest
        && field.chars().all(|c| is_cell(c) || c == '+')
        && field.matches(is_blank).count() * 3 >= field.len()
        && field.split(is_blank).filter(|digits| digits.contains(char::is_numeric)).count() > 2
}

/// The position in a run of cells that touch.
pub fn position(run: &str) -> Parsed {
    match run.chars().filter(|&character| character != '+').count() {
        count @ 730.. => Err(Cause::CellCount(count)),
        _ => of_tokens(&Token::of_run(run)),
    }
}

/// Whether `field` is meant as a puzzle, unlike a hash, a long word or a line of dashes.
pub fn is_run(field: &str) -> bool {
    let count = |test: fn(char) -> bool| field.matches(test).count();
    let (length, digits) = (count(|character| character != '+'), count(|c| c.is_ascii_digit()));
    let odd = length - count(is_cell);
    let has_odd_blank = || field.chars().filter(|c| !c.is_ascii_digit()).all_equal();
    match length {
        81 if digits == 0 => odd == 0 && !field.contains(['-', '_', '*']),
        81 => odd <= 16 || digits >= 17,
        70.. => digits > 0 && (odd * 5 <= length || has_odd_blank()),
        _ => digits > 0 && odd <= 1 && field.len() >= FEWEST_CELLS,
    }
}

/// 81 cells, or those and their solution's.
fn of_tokens(tokens: &[Token]) -> Parsed {
    if let Some((puzzle, rest)) = tokens.split_at_checked(81)
        && let (Ok(puzzle), Ok(solution)) = (token::whole(puzzle), token::whole(rest))
        && solution.grid().is_full()
        && continues(puzzle.grid(), solution.grid())
    {
        return Ok(puzzle);
    }
    token::whole(tokens)
}

fn is_delimiter(character: char) -> bool {
    !character.is_ascii_digit()
        && character != '.'
        && (character.is_whitespace() || ",;:|\"'`=&/\\#<>()[]{}".contains(character))
}

/// Whether `field` is like `9.4002E+80`.
fn is_rounded(field: &str) -> bool {
    field.contains('+')
        && regex!(r"^[0-9]{1,20}(\.[0-9]{0,99})?[Ee]\+0?([5-7][0-9]|80)$").is_match(field)
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    let is_link = text.contains("://") || text.contains("www.");
    let is_sentence = text.split_whitespace().nth(2).is_some();
    let ends = move |character| is_delimiter(character) || is_link && character == '?';
    // By itself, a short part is a row or a line that was wrapped.
    let shortest = if text.trim().contains(is_delimiter) { SHORTEST_PART } else { FEWEST_CELLS };
    let fields = text.split(ends).filter(move |field| field.len() >= shortest);
    let in_link = move |field| is_link.then(|| in_link(field))?;
    let runs = fields.map(move |field| in_link(field).unwrap_or(unpunctuated(field, is_sentence)));
    let is_in_thirds =
        text.split(is_delimiter).filter(|field| field.len().abs_diff(27) < 2).count() == 3;
    runs.filter(move |run| is_run(run) || is_part(run) && !is_in_thirds)
}

/// `field` without the stop of a sentence or the stars of Markdown, where they cannot be blanks.
fn unpunctuated(field: &str, is_sentence: bool) -> &str {
    let cells = |text: &str| text.len() - text.matches('+').count();
    let is_full = |rest: &str| rest.chars().all(|character| token::digit(character).is_some());
    let is_ended = |rest: &&str| cells(rest) >= 81 || is_sentence && !is_full(rest);
    let rest = field.strip_suffix(['.', '?', '!']).filter(is_ended);
    let run = rest.filter(|rest| !rest.contains(&field[rest.len()..])).unwrap_or(field);
    let inside = |mark| run.strip_prefix(mark)?.strip_suffix(mark).filter(|rest| cells(rest) == 81);
    ["**", "__", "*", "_", "***"].into_iter().find_map(inside).unwrap_or(run)
}

/// The cells in a part of a link, without a name or an extension that touches them. They have one
/// kind of blank, so that the dot of `.html` cannot make up for a missing zero.
fn in_link(field: &str) -> Option<&str> {
    let pieces = |blank| field.split(move |c| !matches!(c, '1'..='9') && c != blank);
    let cells = "0.-_".chars().flat_map(pieces).find(|piece| piece.len() == 81);
    cells.filter(|_| !field.chars().all(is_cell))
}

/// Rows side by side, as in `940020700 001004009 ...`.
fn groups(text: &str) -> Option<Parsed> {
    let is_cells = |field: &&str| field.matches(|c| !is_cell(c)).count() <= 1;
    let groups = text.split(is_delimiter).filter(|field| (7..=11).contains(&field.len()));
    let groups = groups.filter(is_cells).take(81).collect_vec();
    // All nine digits in order are candidates, and only dashes are a rule.
    let is_row = |group: &&&str| group.len() == 9 && !matches!(**group, "123456789" | "---------");
    groups.iter().filter(is_row).nth(5)?;
    let row = |group| Row { is_compact: true, ..Row::of(Token::of_run(group)) };
    Some(margins::grid(&groups.into_iter().map(row).collect_vec(), false)?.parsed)
}

/// Thirds of the rows or of the grid side by side, as in `940 020 700 ...`, give or take a slip.
fn thirds(text: &str) -> Option<Parsed> {
    let text = text.rsplit([':', '=']).next().filter(|text| text.contains(char::is_numeric))?;
    [3, 27].into_iter().find_map(|width: usize| {
        let is_group = |field: &&str| field.len().abs_diff(width) < 2 && field.chars().all(is_cell);
        let groups = text.split(is_delimiter).filter(is_group).collect_vec();
        (groups.len().abs_diff(81 / width) < 2).then(|| position(&groups.concat()))
    })
}

/// Cells that stand apart, perhaps after a name, as in `Puzzle 7: 9 4 0 ...`.
fn separate_cells(text: &str) -> Option<Parsed> {
    let named = text.rsplit_once([':', '=']).map(|(_, cells)| split::row(cells));
    let row = named.filter(|row| row.tokens.len() >= 81).unwrap_or_else(|| split::row(text));
    // Where blanks are written out, a last comma is not one.
    let tokens = row.tokens.strip_suffix(&[Token::Empty]).filter(|_| row.spells_blanks());
    let tokens = tokens.unwrap_or(&row.tokens);
    let is_drawn = !text.contains(char::is_numeric)
        && (tokens.len() != 81 || text.contains(['-', '_', '*', '=', '~']));
    let is_puzzle = tokens.len() >= FEWEST_CELLS && row.is_plausible() && !row.is_empty();
    // Larger numbers are pencil marks or a larger Sudoku only in about the right count.
    let are_scores =
        row.count(Token::is_marks) * 4 > tokens.len() && tokens.len() < FEWEST_BESIDE_PUZZLE;
    (is_puzzle && !is_drawn && !are_scores).then(|| of_tokens(tokens))
}
