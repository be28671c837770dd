//! How surely each pixel lies on a line.

use itertools::iproduct;

use crate::plane::Plane;
use crate::point::Point;
use crate::ranking::quantile;

/// Averaging along a line keeps it, and weakens noise and the curves of digits.
const ALONG: [f32; 5] = [0.2; 5];
/// How much darker a line is than both its sides.
const ACROSS: [f32; 9] = [0.25, 0.25, 0.0, -0.25, -0.5, -0.25, 0.0, 0.25, 0.25];
/// How many pixels from a line its flanks are.
const FLANK: usize = 4;
/// A line of this depth is half sure, in a picture with no noise.
const FAINTEST: f32 = 0.003;
/// A line goes on for this many pixels both ways, which a pencil mark does not.
const REACH: usize = 3;

/// How much darker each pixel is than its sides.
pub struct Depths {
    /// For level lines, and transposed for upright ones.
    planes: [Plane; 2],
    /// The depth of a line that is half sure.
    half_sure: f32,
}

impl Depths {
    pub fn of(plane: &Plane) -> Self {
        let of_upright = |p: &Plane| p.filtered_down(&ALONG).transposed().filtered_down(&ACROSS);
        let planes = [of_upright(&plane.transposed()), of_upright(plane)];
        let samples = planes.iter().flat_map(|plane| plane.values.iter().step_by(17));
        let noise = quantile(samples.map(|depth| depth.abs()), 0.5);
        Self { planes, half_sure: FAINTEST.max(1.5 * noise) }
    }

    /// Whether the picture is free of noise, as a screenshot is.
    pub fn is_clean(&self) -> bool {
        self.half_sure <= FAINTEST
    }

    /// 1 if most lines are dark on light, and -1 if they are light on dark. The flank of a line
    /// looks like a line of the other kind, but only a line has a flank on both sides.
    pub fn polarity(&self) -> f32 {
        let mut votes = 0.0;
        for plane in &self.planes {
            let columns = (REACH..plane.width - REACH).step_by(5);
            for (y, x) in iproduct!(FLANK..plane.height - FLANK, columns) {
                let polarity = plane.at(x, y).signum();
                let is_line = [x - REACH, x + REACH].into_iter().all(|x| {
                    let [above, on, below] =
                        [y - FLANK, y, y + FLANK].map(|y| plane.at(x, y) * polarity);
                    on.min(-2.0 * above.max(below)) > self.half_sure
                });
                votes += if is_line { polarity } else { 0.0 };
            }
        }
        f32::signum(votes)
    }

    /// The lines of that `polarity`. Sureness levels off, so that a faint line counts nearly as
    /// much as a bold one, and more than a digit's short stroke.
    pub fn ridges(&self, polarity: f32) -> [Ridges; 2] {
        self.planes.each_ref().map(|plane| {
            let mut values = vec![0.0; plane.values.len()];
            for (sureness, run) in
                values[REACH..].iter_mut().zip(plane.values.windows(2 * REACH + 1))
            {
                let [before, here, after] = [0, REACH, 2 * REACH].map(|at| run[at] * polarity);
                let depth = before.min(here).min(after).max(0.0);
                *sureness = depth / (depth + self.half_sure);
            }
            Ridges(Plane { values, ..*plane })
        })
    }
}

/// From 0 to 1, for lines that run from left to right.
pub struct Ridges(pub Plane);

impl Ridges {
    /// The sureness at the nearest pixel, and 0 outside the picture.
    #[inline]
    pub fn at(&self, point: Point) -> f32 {
        let (x, y) = ((point.x + 0.5) as u32 as usize, (point.y + 0.5) as u32 as usize);
        let inside = point.x.min(point.y) >= -0.5 && x < self.0.width && y < self.0.height;
        if inside { self.0.at(x, y) } else { 0.0 }
    }

    /// The mean sureness from `start` to `end`.
    pub fn along(&self, start: Point, end: Point) -> f32 {
        const SHARES: [f32; 6] = [0.1, 0.26, 0.42, 0.58, 0.74, 0.9];
        SHARES.iter().map(|&share| self.at(start.towards(end, share))).sum::<f32>() / 6.0
    }
}
