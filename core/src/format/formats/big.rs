//! The big grid, with candidates along the top and the bottom of each cell. A digit stands on a
//! line between the two, or, in the short form, on the top one.

use itertools::{Itertools, izip};
use regex_lite::Regex;

use crate::board::Digits;
use crate::format::outcome::{Cause, Found};
use crate::format::syntax::{Ahead, Line, Row, Token, margins, token};

pub fn read(ahead: &mut Ahead) -> Option<Vec<Found>> {
    let first = ahead
        .lines
        .first()
        .filter(|line| line.text.matches('|').count() == 10 && line.text.len() >= 9 * 6)?;
    // Candidates start in the corner, where a digit has a space before it.
    let edges = regex!(r"^[^|]*\|(([1-9][1-9 _]{4,}|[ _]{5,})\|){9}$");
    let digits = regex!(r"^[^|]*\|([^0-9|][^|]{4,}\|){9}$");
    let labelled = regex!(r"^[^|][^|]*\|(([1-9][1-9 _]{4,}|[^0-9|][^|]{4,})\|){9}$");
    let floors = regex!(r"^\|(([1-9][1-9 _]{4,}|[ _]{5,})\|){9}$");
    let forms = [&[labelled, floors][..], &[edges, digits, edges]];
    let form = forms.into_iter().max_by_key(|form| following(&mut ahead.clone(), form).len())?;
    let lines = following(ahead, form);
    // Without candidates a first line may as well be the row of a wide table.
    let has_candidates = !lines.is_empty() && !candidates(fields(first)).is_empty();
    if lines.len() < form.len() && (!has_candidates || ahead.past_filler().next().is_some()) {
        return None;
    }
    ahead.is_short = lines.len() < 9 * form.len();
    let rows = lines.chunks_exact(form.len()).map(|lines| {
        let part = |from_bottom| fields(lines[form.len() - from_bottom]);
        let cells = izip!(fields(lines[0]), part(2), part(1)).map(cell);
        Row { line: lines[0].number, ..Row::of(cells) }
    });
    let cut_short = Found::line(first.number, Err(Cause::RowCount(0)));
    Some(vec![margins::grid(&rows.collect_vec(), true).unwrap_or(cut_short)])
}

/// The lines ahead, as far as each row's follow `form`.
fn following<'a>(ahead: &mut Ahead<'a>, form: &[&Regex]) -> Vec<&'a Line> {
    let parts = itertools::repeat_n(form.iter().enumerate(), 9).flatten();
    let line = |(index, part): (usize, &&Regex)| {
        let fits = |line: &&Line| part.is_match(line.text.trim());
        // Inside a row, an edge without candidates may look like a rule.
        let is_next = |line: &&Line| !line.is_filler() || index > 0 && fits(line);
        ahead.attempt(|ahead| ahead.take(8).find(is_next).filter(fits))
    };
    parts.map_while(line).collect()
}

/// Where a cell has candidates, what stands between them is the sign of a step, and no digit.
fn cell((top, middle, bottom): (&str, &str, &str)) -> Token {
    let marks = candidates([top, bottom]);
    match Token::of_word(middle) {
        digit if marks.is_empty() && digit != Token::Empty => digit,
        _ => Token::marks(marks),
    }
}

fn fields(line: &Line) -> impl Iterator<Item = &str> {
    line.text.split('|').skip(1).take(9)
}

fn candidates<'a>(fields: impl IntoIterator<Item = &'a str>) -> Digits {
    let edges = fields.into_iter().filter(|field| field.starts_with(char::is_numeric));
    edges.flat_map(str::chars).filter_map(token::digit).collect()
}
