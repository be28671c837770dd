//! Telling the player's digits from the printed ones.
//!
//! Each cue proposes sets of cells as the givens. Highlights also change colours, so a set is
//! believed only if it makes a puzzle.

use std::cmp::Reverse;

use itertools::Itertools;

use super::ink::{Ink, Mark, is_flat};
use super::picture::{Colour, difference, lightness};
use super::plane::quantile;
use super::reading::FEWEST_GIVENS;
use crate::board::{Cell, Cells, Grid};
use crate::search::solve;

/// Grounds on a screen are the same shade within this.
const SAME_SHADE: f32 = 0.012;
/// Inks are the same colour if a chain of inks joins them in steps under this.
const SAME_COLOUR: f32 = 0.125;
/// Bold strokes are this many times as wide as plain ones, or more.
const BOLDER: f32 = 1.2;

/// A digit and how it looks.
#[derive(Clone, Copy)]
struct Written {
    cell: Cell,
    mark: Mark,
    ground: Colour,
}

/// The digits of `grid` that are printed: all of them, unless some look different.
pub fn givens(grid: &Grid, inks: &[Ink; 81]) -> Grid {
    let digits = written(grid, inks);
    let by_shade = is_flat(inks).then(|| unshaded(grid, inks));
    let proposals = by_shade.into_iter().chain(by_colour(&digits)).chain(lighter(&digits));
    // On paper, one odd digit is more likely a blemish than an entry.
    let fewest = if is_flat(inks) { 1 } else { 2 };
    let without = |entries: Cells| entries.iter().fold(*grid, |grid, cell| grid.with(cell, None));
    let mut puzzles = proposals.filter(|entries| entries.len() >= fewest).map(without);
    puzzles.find(|givens| solve(givens).unique().is_some()).unwrap_or(*grid)
}

/// The digits that can be compared. One that a highlight shows in reverse has lost its own look.
fn written(grid: &Grid, inks: &[Ink; 81]) -> Vec<Written> {
    let all = grid.filled().iter().filter_map(|cell| {
        let Ink { central, ground, .. } = inks[cell.index()];
        Some(Written { cell, mark: central?, ground })
    });
    let is_dark = |digit: &Written| lightness(digit.mark.colour) < lightness(digit.ground);
    let (dark, light): (Vec<_>, Vec<_>) = all.partition(is_dark);
    if dark.len() > light.len() { dark } else { light }
}

/// The digits on a ground that empty cells have too, where the givens have a shade of their own.
fn unshaded(grid: &Grid, inks: &[Ink; 81]) -> Cells {
    let ground = |cell: Cell| inks[cell.index()].ground;
    let filled = grid.filled();
    let is_plain = |&cell: &Cell| {
        let alike = |&other: &Cell| difference(ground(cell), ground(other)) < SAME_SHADE;
        (Cells::ALL - filled).iter().filter(alike).count() >= 2
    };
    filled.iter().filter(is_plain).collect()
}

/// For each colour, the digits of the other colours. The colour that is likeliest to be the
/// givens' comes first: the greyest, and of greys the one that stands out most. Then each colour
/// by itself, in case a highlight has given some of the givens a third.
fn by_colour(digits: &[Written]) -> Vec<Cells> {
    let mut groups: Vec<Vec<Written>> = Vec::new();
    for &digit in digits {
        let is_near = |other: &Written| colour_distance(&digit, other) < SAME_COLOUR;
        let near = groups.extract_if(.., |group| group.iter().any(is_near));
        let joined = near.flatten().chain([digit]).collect();
        groups.push(joined);
    }
    let plainness = |group: &[Written]| {
        let each = group.iter().map(|&Written { mark: Mark { colour, .. }, ground, .. }| {
            let grey = [lightness(colour); 3];
            difference(grey, ground) - 2.0 * difference(grey, colour)
        });
        quantile(each, 0.5)
    };
    groups.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
    let groups = groups.iter().map(|group| cells(group));
    let each_alone = groups.clone().sorted_by_key(|group| Reverse(group.len()));
    groups.map(|givens| cells(digits) - givens).chain(each_alone).collect()
}

/// Lightness counts for less than hue, since a thin stroke never shows its ink in full.
fn colour_distance(a: &Written, b: &Written) -> f32 {
    let (a, b) = (a.mark.colour, b.mark.colour);
    let lighter = lightness(a) - lightness(b);
    let [red, green, blue] = [0, 1, 2].map(|channel| a[channel] - b[channel]);
    let hue = red.max(green).max(blue) - red.min(green).min(blue);
    hue.max(0.8 * lighter.abs())
}

/// The digits with the thinner strokes, if the weights fall into two sets well apart.
fn lighter(digits: &[Written]) -> Option<Cells> {
    let weight = |digit: &Written| digit.mark.weight;
    let sorted =
        digits.iter().copied().sorted_by(|a, b| weight(a).total_cmp(&weight(b))).collect_vec();
    let gap = |&split: &usize| weight(&sorted[split]) / weight(&sorted[split - 1]);
    let splits = 1..=sorted.len().saturating_sub(FEWEST_GIVENS);
    let split = splits.max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    let (thin, bold) = sorted.split_at(split);
    let usual = |digits: &[Written]| quantile(digits.iter().map(weight), 0.5);
    (gap(&split) > BOLDER.sqrt() && usual(bold) > BOLDER * usual(thin)).then(|| cells(thin))
}

fn cells(digits: &[Written]) -> Cells {
    digits.iter().map(|digit| digit.cell).collect()
}
