//! Places that look like three by three cells, at any size.

use std::iter;

use super::ridges::Ridges;
use crate::scan::plane::Plane;
use crate::scan::point::Point;

const SMALLEST_PITCH: f32 = 13.0;
const PITCH_RATIO: f32 = 1.11;
/// Each size is searched in steps of this many to a cell.
const STEPS: usize = 9;
const SPAN: usize = 3 * STEPS;
/// A seed needs this score, and this share of the best one's.
const LEAST_SCORE: f32 = 0.08;
const LEAST_SHARE: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Seed {
    pub centre: Point,
    /// The side of a cell, in pixels.
    pub pitch: f32,
    score: f32,
}

impl Seed {
    /// Whether the two would most likely grow the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        let ratio = self.pitch.max(other.pitch) / self.pitch.min(other.pitch);
        ratio < PITCH_RATIO.powf(1.5) && self.centre.distance(other.centre) < 1.5 * self.pitch
    }
}

/// The likeliest first.
pub fn seeds(ridges: &[Ridges; 2]) -> Vec<Seed> {
    let Plane { width, height, .. } = ridges[0].0;
    let largest = width.min(height) as f32 / 8.0;
    let pitches = iter::successors(Some(SMALLEST_PITCH), |pitch| Some(pitch * PITCH_RATIO));
    let totals = ridges.each_ref().map(running_totals);
    let mut seeds = Vec::new();
    for pitch in pitches.take_while(|&pitch| pitch < largest) {
        let step = pitch / STEPS as f32;
        let [level, upright] = totals.each_ref().map(|totals| comb(&stripes(totals, step)));
        for y in 0..level.height.min(upright.width) {
            for x in 0..level.width.min(upright.height) {
                let score = level.at(x, y).min(upright.at(y, x));
                if score > LEAST_SCORE {
                    let middle = (SPAN / 2 + 2) as f32;
                    let centre = Point::new(x as f32 + middle, y as f32 + middle) * step;
                    seeds.push(Seed { centre, pitch, score });
                }
            }
        }
    }
    let best = seeds.iter().map(|seed| seed.score).fold(0.0, f32::max);
    seeds.retain(|seed| seed.score > LEAST_SHARE * best);
    seeds.sort_by(|a, b| b.score.total_cmp(&a.score));
    seeds
}

/// The sureness summed along each row up to each pixel, transposed.
fn running_totals(ridges: &Ridges) -> Plane {
    let mut totals = ridges.0.transposed();
    for place in totals.width..totals.values.len() {
        totals.values[place] += totals.values[place - totals.width];
    }
    totals
}

/// At every `step`, how surely a level line runs three cells to the right. Each cell's stretch of
/// it may lie anywhere within the step, which allows for some tilt.
fn stripes(totals: &Plane, step: f32) -> Plane {
    let places = |length: usize| -> Vec<usize> {
        (0..).map(|steps| (steps as f32 * step) as usize).take_while(|&at| at < length).collect()
    };
    let (columns, rows) = (places(totals.height), places(totals.width));
    let sides = Plane::from_fn(rows.len() - 1, columns.len() - STEPS, |row, column| {
        let (start, end) = (columns[column], columns[column + STEPS]);
        let sums = (rows[row]..rows[row + 1]).map(|y| totals.at(y, end) - totals.at(y, start));
        sums.fold(0.0, f32::max) / (end - start) as f32
    });
    Plane::from_fn(sides.height - 2 * STEPS, sides.width, |x, y| {
        (sides.at(y, x) + sides.at(y, x + STEPS) + sides.at(y, x + 2 * STEPS)) / 3.0
    })
}

/// How much surer four `stripes` a cell apart are than those between them. The lines between
/// would be as sure if the cells were taken two or three times too large.
fn comb(stripes: &Plane) -> Plane {
    let best_of = |count: usize| {
        let mut best = stripes.values.clone();
        for row in 1..count {
            let below = &stripes.values[row * stripes.width..];
            best.iter_mut().zip(below).for_each(|(best, value)| *best = best.max(*value));
        }
        Plane { values: best, ..*stripes }
    };
    let (on, between) = (best_of(3), best_of(4));
    Plane::from_fn(stripes.width, stripes.height - SPAN - 2, |x, y| {
        let lines = [0, 1, 2, 3].map(|line| on.at(x, y + line * STEPS));
        let gaps = [0, 1, 2].map(|cell| between.at(x, y + cell * STEPS + 4));
        let weakest = lines.into_iter().fold(1.0, f32::min);
        (lines.iter().sum::<f32>() + 2.0 * weakest) / 6.0 - gaps.iter().sum::<f32>() / 3.0
    })
}
