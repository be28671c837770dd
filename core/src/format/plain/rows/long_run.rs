//! A run of rows that is too long to hold whole, and so is answered half a window at a time.

use itertools::Itertools;

use super::layout::{Group, GroupKind, Layout};
use crate::format::error::Cause;

/// With so many rows in hand, the grids in the first half of them are answered. They are about 500
/// grids, or a whole number of puzzles with a cell on each line.
pub const WINDOW: usize = 81 * 56;
/// So many of the latest grids are looked at for clashes.
const SAMPLE: usize = 16;
/// So many of those may have slips of their own.
const MOST_WITH_SLIPS: usize = 4;

/// The groups that start in the first half of a full window.
pub fn first_half(layout: &Layout) -> Vec<Group> {
    let mut groups = layout.groups(false);
    let has_lost_a_row = is_out_of_step(layout, &groups);

    // The three grids of one game stay together: the last of them has pencil marks.
    let half = groups.iter().take_while(|group| group.rows.start < layout.rows.len() / 2).count();
    let mut from_last = groups.iter().skip(half.saturating_sub(1)).take(3);
    let rest_of_game = from_last.position(|group| layout.has_marks(group)).unwrap_or(0);
    groups.truncate(half + rest_of_game);
    if has_lost_a_row {
        for group in &mut groups {
            group.kind = GroupKind::Refused(Cause::UnsureCut);
        }
    }
    groups
}

/// With the end out of sight, no count shows that touching grids have lost a row. But the rows
/// after it are out of step, and nearly always clash.
fn is_out_of_step(layout: &Layout, groups: &[Group]) -> bool {
    let clashes = |group: &&Group| {
        layout.read(group, false).digits().is_some_and(|grid| !grid.clashes().is_empty())
    };
    let touch = |(upper, lower): (&Group, &Group)| {
        let between_bands = layout.rows[lower.rows.start + 2].gap;
        upper.rows.end == lower.rows.start && layout.rows[upper.rows.end - 1].gap <= between_bands
    };
    // The very last group may be cut short, so it is left out.
    let latest = groups.iter().rev().skip(1).take(SAMPLE).rev();
    latest.clone().all(|group| matches!(group.rows.len(), 9 | 81))
        && latest.clone().tuple_windows().all(touch)
        && latest.filter(clashes).count() > MOST_WITH_SLIPS
}
