//! The links of puzz.link and pzv.jp: `?sudoku/9/9/CODE`, where `g` to `z` are 1 to 20 blanks.

use std::iter::repeat_n;

use itertools::Itertools;

use crate::format::error::Cause;
use crate::format::found::Parsed;
use crate::format::syntax::{Token, link, token, variants};

const DAMAGED: Cause = Cause::Damaged("puzz.link code");

pub fn read(word: &str) -> Option<Parsed> {
    let (site, query) = word.split_once('?')?;
    // Settings such as `type=editor&` may come first, and `v:` announces a variant.
    let path = query.split('&').find(|part| part.contains('/'))?;
    let is_variant = |part: &&str| part.starts_with("v:");
    let parts = path.split('/').filter(|part| !is_variant(part));
    let [kind, columns, rows, code] = parts.pad_using(4, |_| "").next_array()?;
    let columns = columns.parse::<usize>().ok()?;
    let rows = rows.parse::<usize>().ok()?;
    match kind.trim_end_matches("_edit").trim_end_matches("_play") {
        "sudoku" if columns != 9 || rows != 9 => Some(Err(Cause::Size(columns.max(rows)))),
        "sudoku" if path.split('/').any(|part| is_variant(&part)) => {
            Some(Err(Cause::Variant("the link calls it a variant".into())))
        }
        "sudoku" => Some(
            cells(code.trim_end_matches(['.', '!', '?'])).and_then(|cells| token::whole(&cells)),
        ),
        _ if site.contains("puzz.link") || site.contains("pzv.jp") => {
            variants::expect_none([link::code(kind)]).err().map(Err)
        }
        _ => None,
    }
}

/// The code always covers all 81 cells, so one that is short was cut.
fn cells(code: &str) -> Result<Vec<Token>, Cause> {
    let mut cells = Vec::new();
    for character in code.split('#').next().unwrap_or_default().chars() {
        match (token::digit(character), character) {
            _ if cells.len() > 81 => break,
            (Some(digit), _) => cells.push(Token::Given(digit)),
            (_, 'g'..='z') => {
                cells.extend(repeat_n(Token::Empty, character as usize - 'f' as usize))
            }
            _ => return Err(DAMAGED),
        }
    }
    if cells.len() < 81 { Err(DAMAGED) } else { Ok(cells) }
}
