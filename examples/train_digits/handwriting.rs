//! Digits as an unsteady hand writes them.

use crate::canvas::{Canvas, Point};
use crate::chance::Chance;

/// Ways to write each digit in one stroke, as points on a pad of 10 by 10 from the top left.
/// A point written twice is a sharp corner.
const STROKES: [&[&[u8]]; 9] = [
    &[&[50, 55, 49], &[23, 60, 60, 55, 59]],
    &[&[12, 40, 81, 74, 19, 19, 58, 99], &[12, 50, 82, 57, 19, 7, 36, 69, 98]],
    &[&[11, 50, 82, 44, 44, 85, 88, 49, 18], &[10, 80, 80, 34, 34, 85, 78, 39, 18]],
    &[&[30, 6, 6, 96, 96, 66, 66, 62, 62, 69], &[69, 60, 60, 6, 6, 96]],
    &[&[80, 20, 20, 14, 14, 53, 86, 69, 18]],
    &[&[70, 32, 16, 39, 78, 85, 45, 17]],
    &[&[10, 80, 80, 54, 39], &[10, 80, 80, 39, 39, 55, 55, 25, 25, 85]],
    &[&[71, 40, 12, 54, 87, 49, 17, 54, 81]],
    &[&[81, 40, 12, 35, 81, 81, 75, 69], &[81, 40, 12, 35, 82, 82, 87, 59, 18]],
];

pub fn write(canvas: &mut Canvas, digit: usize, chance: &mut Chance) {
    let height = chance.between(0.45, 0.85);
    let width = height * chance.between(0.5, 0.9);
    let (slant, rise) = (chance.between(-0.1, 0.35), chance.between(-0.1, 0.25));
    let centre = [chance.around_zero(0.15), chance.around_zero(0.12)];
    let mut points: Vec<Point> = Vec::new();
    for run in chance.pick(STROKES[digit - 1]).chunk_by(|a, b| a == b) {
        let [x, y] = [run[0] / 10, run[0] % 10]
            .map(|place| f32::from(place) / 9.0 - 0.5 + chance.around_zero(0.13));
        let (x, y) = (x * width, y * height);
        points.extend(run.iter().map(|_| [centre[0] + x - y * slant, centre[1] + y - x * rise]));
    }
    let curve = rounded(&rounded(&points));
    canvas.stroke(chance.between(0.5, 1.1), chance.between(0.025, 0.07), &curve);
}

/// `points` with every corner cut, after Chaikin.
fn rounded(points: &[Point]) -> Vec<Point> {
    let near = |a: Point, b: Point| [0, 1].map(|axis| 0.75 * a[axis] + 0.25 * b[axis]);
    let cuts = points.windows(2).flat_map(|ends| [near(ends[0], ends[1]), near(ends[1], ends[0])]);
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}
