//! Simon Tatham's Solo: a game id, `3x3:CODE`, and a save, whose lines are `KEY:length:value`.

use std::iter::repeat_n;

use crate::board::{Candidate, Candidates, Cell, Digit, Digits, Position};
use crate::format::block::{Block, Output, State, Taken};
use crate::format::error::Cause;
use crate::format::found::{Found, Kind, Parsed};
use crate::format::syntax::{Line, Token, token, variants};
use crate::printable::printable;

const DAMAGED_ID: Cause = Cause::Damaged("Solo game id");
const DAMAGED_SAVE: Cause = Cause::Damaged("Solo save");

const FIRST_KEY: &str = "SAVEFILE";
/// Far more than a game has, with every move that was taken back.
const MOST_LINES: usize = 100_000;

/// Reads a game id, by itself or after the `#` of a link.
pub fn read_id(word: &str) -> Option<Parsed> {
    let (settings, code) = word.split('#').filter_map(|part| part.split_once(':')).next_back()?;
    let is_code = code.starts_with(|c: char| c.is_ascii_alphanumeric())
        && code.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    let may_be_settings = settings.len() < 16 && settings.starts_with(char::is_numeric);
    let is_id =
        is_code && may_be_settings && regex!("^[0-9]+(x[0-9]+|j)[a-z0-9]*$").is_match(settings);
    is_id.then(|| position(settings, code.trim_end_matches(['.', '!', '?'])))
}

fn position(settings: &str, code: &str) -> Parsed {
    let parts = regex!("^([0-9]{1,2})(?:x([0-9]{1,2}))?([a-z0-9]*)$").captures(settings);
    let parts = parts.ok_or(DAMAGED_ID)?;
    // `d` and the letter after it name the difficulty, and `dk` would be no killer.
    let letters = regex!("d[a-z]").replace_all(&parts[3], "");
    let rules = [('x', "both diagonals"), ('j', "jigsaw regions"), ('k', "killer cages")];
    variants::expect_none(rules.iter().filter(|(sign, _)| letters.contains(*sign)).map(|it| it.1))?;

    let side = |index| parts.get(index).and_then(|side| side.as_str().parse::<usize>().ok());
    let width = side(1).ok_or(DAMAGED_ID)?;
    match (width, side(2).unwrap_or(width)) {
        (3, 3) => token::whole(&cells(code).ok_or(DAMAGED_ID)?),
        (width, height) => Err(Cause::Size(width * height)),
    }
}

/// A digit is a given, `a` to `z` are 1 to 26 blanks, and `_` parts two digits.
fn cells(code: &str) -> Option<Vec<Token>> {
    let mut cells = Vec::new();
    for character in code.chars() {
        match character {
            _ if cells.len() > 81 => return None,
            'a'..='z' => {
                cells.extend(repeat_n(Token::Empty, character as usize - 'a' as usize + 1))
            }
            '_' => {}
            _ => cells.push(Token::Given(token::digit(character)?)),
        }
    }
    (cells.len() == 81).then_some(cells)
}

struct Save {
    first_line: usize,
    /// Each key and its value, which is none if it lacks its stated length.
    entries: Vec<(String, Option<String>)>,
}

pub fn start(line: &Line) -> Option<Box<dyn Block>> {
    let is_start = line.raw.starts_with(['S', 'V'])
        && entry(line.raw).is_some_and(|(key, _)| key == FIRST_KEY || key == "VERSION");
    is_start.then(|| Box::new(Save { first_line: line.number, entries: Vec::new() }) as _)
}

/// A key is padded to eight characters.
fn entry(line: &str) -> Option<(String, Option<String>)> {
    let (key, rest) = line.split_at_checked(8)?;
    let (length, value) = rest.strip_prefix(':')?.split_once(':')?;
    let is_key = key.trim_end().chars().all(|c| c.is_ascii_uppercase());
    let is_whole = length.parse::<usize>().ok().filter(|_| is_key)? == value.len();
    Some((key.trim_end().to_owned(), is_whole.then(|| value.to_owned())))
}

impl Block for Save {
    fn take(&mut self, line: &Line, _: &mut Output) -> Taken {
        match entry(line.raw) {
            None if line.raw.is_empty() && !line.is_fields() => Taken::Yes,
            Some((key, _)) if key == FIRST_KEY && !self.entries.is_empty() => Taken::No,
            Some(entry) if self.entries.len() < MOST_LINES => {
                self.entries.push(entry);
                Taken::Yes
            }
            _ => Taken::No,
        }
    }

    fn state(&self) -> State {
        if self.position() == Err(DAMAGED_SAVE) { State::Unclosed } else { State::Whole }
    }

    fn finish(&mut self, output: &mut Output) {
        let found = Found::new(Kind::Puzzle, self.first_line, self.position());
        output.found.push(found.in_format(&["solo"]));
    }
}

impl Save {
    fn position(&self) -> Parsed {
        if self.entries.iter().any(|(_, value)| value.is_none()) {
            return Err(DAMAGED_SAVE);
        }
        let game = self.only("GAME")?;
        if game != "Solo" {
            return Err(Cause::Other(format!(
                "this is a save of {}, not of Solo",
                printable(game)
            )));
        }
        let start = position(self.only("CPARAMS").or(self.only("PARAMS"))?, self.only("DESC")?)?;

        // Each state but the first is made by a move.
        let number = |key| self.only(key)?.parse::<usize>().map_err(|_| DAMAGED_SAVE);
        let moves: Vec<_> = self.all(&["MOVE", "SOLVE", "RESTART"]).collect();
        let in_force = number("STATEPOS")?.checked_sub(1).and_then(|count| moves.get(..count));
        let in_force = in_force.filter(|_| number("NSTATES") == Ok(moves.len() + 1));
        let mut game = Game { position: start, marks: Candidates::NONE };
        for &(key, text) in in_force.ok_or(DAMAGED_SAVE)? {
            match key {
                "RESTART" => game = Game { position: start, marks: Candidates::NONE },
                _ => game.make(text).ok_or(DAMAGED_SAVE)?,
            }
        }
        Ok(game.position.with_marks(game.marks, Candidates::NONE))
    }

    fn all<'a>(&'a self, keys: &[&str]) -> impl Iterator<Item = (&'a str, &'a str)> {
        let entries = self.entries.iter().filter(|(key, _)| keys.contains(&key.as_str()));
        entries.map(|(key, value)| (key.as_str(), value.as_deref().unwrap_or_default()))
    }

    fn only(&self, key: &str) -> Result<&str, Cause> {
        match self.all(&[key]).collect::<Vec<_>>()[..] {
            [(_, value)] => Ok(value),
            _ => Err(DAMAGED_SAVE),
        }
    }
}

struct Game {
    position: Position,
    marks: Candidates,
}

impl Game {
    /// `R` enters a digit and `P` toggles a mark, each at a column and a row that count from 0. `M`
    /// marks every digit in every empty cell, and `S` gives the solution.
    fn make(&mut self, text: &str) -> Option<()> {
        let (kind, rest) = text.split_at_checked(1)?;
        let numbers = rest.split(',').filter(|number| !number.is_empty());
        let numbers: Vec<u8> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let cell = |column: u8, row: u8| Cell::new(row.checked_add(1)?, column.checked_add(1)?);
        match (kind, &numbers[..]) {
            ("P", &[column, row, digit @ 1..=9]) => {
                let mark: Candidates =
                    Candidate::new(cell(column, row)?, Digit::new(digit)?).into();
                self.marks = (self.marks | mark) - (self.marks & mark);
            }
            ("R" | "P", &[column, row, digit @ 0..=9]) => {
                let cell = cell(column, row)?;
                self.position.set_entry(cell, Digit::new(digit));
                self.marks -= Candidates::of(self.marks.digits_in(cell), cell);
            }
            ("M", []) => self.marks = Candidates::of(Digits::ALL, self.position.grid().blanks()),
            ("S", digits) if digits.len() == 81 => {
                for (cell, &digit) in Cell::all().zip(digits) {
                    self.position.set_entry(cell, Digit::new(digit));
                }
            }
            _ => return None,
        }
        Some(())
    }
}
