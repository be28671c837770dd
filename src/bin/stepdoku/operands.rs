//! The words after a command's name.

use std::fmt::Display;
use std::num::IntErrorKind;

use anyhow::{Context, Result, anyhow, bail, ensure};
use stepdoku::internal::{or, printable};
use stepdoku::{Cell, Digit, Digits};

pub struct Operands<'a> {
    rest: &'a str,
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '(' | ')' | '=')
}

impl<'a> Operands<'a> {
    pub const fn new(rest: &'a str) -> Self {
        Self { rest }
    }

    /// `9 1`, `9,1`, `(9,1)` or `r9c1`.
    pub fn cell(&mut self) -> Result<Cell> {
        let first =
            self.word().context("A cell is missing, such as `9 1` or `r9c1`.")?.to_lowercase();
        let (row, column) = match first.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
            Some((row, column)) => (number("row", row)?, column.to_owned()),
            None => {
                let row = number("row", first.strip_prefix('r').unwrap_or(&first))?;
                (row, self.word().context("The column is missing.")?.to_lowercase())
            }
        };
        Ok(Cell::at(row, number("column", column.strip_prefix('c').unwrap_or(&column))?))
    }

    pub fn digit(&mut self) -> Result<Digit> {
        number("digit", self.word().context("The digit is missing.")?)
    }

    pub fn digit_or_blank(&mut self) -> Result<Option<Digit>> {
        match self.word().context("The digit is missing.")? {
            "0" | "." | "_" => Ok(None),
            word => number("digit", word).map(Some),
        }
    }

    /// One or more digits, apart or run together.
    pub fn digits(&mut self) -> Result<Digits> {
        let characters = self.text().chars().filter(|&character| !is_gap(character));
        let digits: Digits = characters
            .map(|character| number("digit", &character.to_string()))
            .collect::<Result<_>>()?;
        ensure!(!digits.is_empty(), "The digit is missing.");
        Ok(digits)
    }

    pub fn count(&mut self) -> Result<Option<usize>> {
        let count = |word: &str| match word.parse() {
            Ok(count @ 1..) => Ok(count),
            Err(error) if *std::num::ParseIntError::kind(&error) == IntErrorKind::PosOverflow => {
                Ok(usize::MAX)
            }
            _ => bail!("`{}` is not a number from 1 up.", printable(word)),
        };
        self.word().map(count).transpose()
    }

    pub fn one_of<T: Copy + Display>(&mut self, values: &[T]) -> Result<Option<T>> {
        let named = |word: &str| {
            let value = values.iter().find(|value| value.to_string().eq_ignore_ascii_case(word));
            value.copied().ok_or_else(|| anyhow!("`{}` is not {}.", printable(word), or(values)))
        };
        self.word().map(named).transpose()
    }

    pub fn file_name(&mut self) -> Result<String> {
        let name = self.text();
        ensure!(!name.is_empty(), "The file's name is missing.");
        Ok(name.to_owned())
    }

    /// All that is left.
    pub fn text(&mut self) -> &'a str {
        std::mem::take(&mut self.rest).trim()
    }

    pub fn optional<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        (!self.rest.chars().all(is_gap)).then(|| parse(self)).transpose()
    }

    pub fn end(&mut self) -> Result<()> {
        self.word()
            .map_or(Ok(()), |word| bail!("`{}` is more than this command takes.", printable(word)))
    }

    fn word(&mut self) -> Option<&'a str> {
        let rest = self.rest.trim_start_matches(is_gap);
        let (word, rest) = rest.split_once(is_gap).unwrap_or((rest, ""));
        self.rest = rest;
        Some(word).filter(|word| !word.is_empty())
    }
}

fn number(kind: &str, word: &str) -> Result<Digit> {
    let digit = word.parse().ok().and_then(Digit::new).filter(|_| word.len() == 1);
    digit.with_context(|| format!("`{}` is not a {kind} from 1 to 9.", printable(word)))
}
