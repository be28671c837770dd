//! What a group of rows comes to: a puzzle, or the error in its place.

use itertools::Itertools;

use super::layout::{Group, GroupKind, Layout};
use super::roles::RowRole;
use crate::format::error::Cause;
use crate::format::found::{FormatNames, Found, Kind};
use crate::format::syntax::{Row, Token, margins, run, token};
use crate::search::solve;

const NAMES: FormatNames = &["grid", "rows", "csv", "json", "sdk", "ss", "marks", "sdx"];

/// Fewer rows by themselves may never have been meant as a grid.
const FEWEST_MEANT: usize = 4;

impl Layout<'_> {
    pub fn read(&self, group: &Group, expects_marks: bool) -> Found {
        let rows = group.places().map(|at| &self.rows[at]).collect_vec();
        let top = rows[0];
        let mut found = match &group.kind {
            GroupKind::Refused(cause) => Found::new(Kind::Grid, top.line, Err(cause.clone())),
            GroupKind::Column => {
                let cells = rows.iter().map(|row| row.tokens[0].clone()).collect_vec();
                return Found::new(Kind::Line, top.line, token::whole(&cells))
                    .in_format(run::NAMES);
            }
            // One line of so many cells is a whole puzzle of 4 by 4.
            _ if rows.len() == 1 && top.tokens.len() == 16 => {
                Found::error(top.line, Cause::Size(4))
            }
            _ => self.unless_in_doubt(group, margins::grid(&rows, expects_marks)),
        };
        if rows.len() < FEWEST_MEANT && found.kind == Kind::Grid {
            found.kind = Kind::Doubtful;
        }
        found.in_format(NAMES)
    }

    pub fn has_marks(&self, group: &Group) -> bool {
        self.tokens(group).any(Token::is_marks)
    }

    /// Whether `group` shows a pattern, as a grid of nothing but `x` and `.` does.
    pub fn is_diagram(&self, group: &Group) -> bool {
        self.tokens(group).all(|token| matches!(token, Token::Blank(_)))
            && !self.tokens(group).all_equal()
    }

    fn tokens(&self, group: &Group) -> impl Iterator<Item = &Token> {
        group.places().flat_map(|at| &self.rows[at].tokens)
    }

    /// What was `found` in `group`, unless one of its lines may be no row.
    fn unless_in_doubt(&self, group: &Group, found: Found) -> Found {
        match self.first_title_in(group) {
            Some(title) if found.parsed.is_ok() || title == group.rows.start => {
                Found::new(Kind::Grid, self.rows[title].line, Err(Cause::UnsureRow))
            }
            _ if found.parsed.is_ok() && self.has_doubled_row(group) => {
                Found { parsed: Err(Cause::RowCount(10)), ..found }
            }
            _ if self.may_start_with_header(group, &found) => {
                Found { parsed: Err(Cause::UnsureHeader), ..found }
            }
            _ => found,
        }
    }

    /// Whether a row with digits stands twice in `group`, and so has pushed a row of blanks out.
    fn has_doubled_row(&self, group: &Group) -> bool {
        let mut beside = [group.rows.start.wrapping_sub(1), group.rows.end].into_iter();
        let is_blank_row = |at: usize| {
            self.roles.get(at) == Some(&RowRole::Either)
                && self.rows[at].tokens.iter().all(Token::is_blank)
        };
        let is_doubled = |pair: &[Row]| {
            pair[0].tokens == pair[1].tokens && !pair[0].tokens.iter().all(Token::is_blank)
        };
        beside.any(is_blank_row) && self.rows[group.rows.clone()].windows(2).any(is_doubled)
    }

    /// A header over eight rows looks just like a first row. It is taken for one only if the cells
    /// show that it is: a grid that has lost a row under its header is no proper puzzle.
    fn may_start_with_header(&self, group: &Group, found: &Found) -> bool {
        let Some(grid) = found.digits() else { return false };
        let top = &self.rows[group.rows.start];
        // The numbers of the columns stand outside a frame.
        let is_in_frame = top.bars >= 4;
        match (top.counts_columns(), self.has_header(group)) {
            (true, _) if top.is_compact() => !grid.clashes().is_empty(),
            (true, true) => !grid.is_full(),
            (true, false) => !is_in_frame && solve(grid).unique().is_none(),
            (false, true) => solve(grid).unique().is_none(),
            (false, false) => false,
        }
    }
}
