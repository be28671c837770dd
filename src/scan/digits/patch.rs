//! A cell as the network sees it. The trainer compiles this file too.

use std::ops::Range;

use crate::scan::plane::{Plane, quantile};

/// The width and height of a patch, in pixels.
pub const SIDE: usize = 32;

/// The rows and columns that are clear of the grid's lines.
const MIDDLE: Range<usize> = 5..SIDE - 5;

/// No cell is amplified more than this over the grid's digits, so that noise and print that shows
/// through the page stay faint.
const MOST_GAIN: f32 = 2.0;

/// Contrast below this is never ink.
const LEAST_CONTRAST: f32 = 0.03;

/// The places of a patch that are clear of the grid's lines.
pub fn middle() -> impl Iterator<Item = usize> + Clone {
    MIDDLE.flat_map(|y| MIDDLE.map(move |x| y * SIDE + x))
}

/// How the patches of one grid are brought to a ground of 0 and ink of about 1, light or dark.
pub struct Exposure {
    least_contrast: f32,
}

impl Exposure {
    pub fn of(patches: &[Plane]) -> Self {
        // A puzzle has 17 digits or more, so this is the contrast of one of them.
        let digits = quantile(patches.iter().map(contrast), 0.86);
        Self { least_contrast: (digits / MOST_GAIN).max(LEAST_CONTRAST) }
    }

    pub fn apply(&self, patch: &Plane) -> Vec<f32> {
        let (ground, ink) = ground_and_ink(patch);
        let gain = ink.signum() / ink.abs().max(self.least_contrast);
        patch.values.iter().map(|value| ((value - ground) * gain).clamp(-1.5, 1.5)).collect()
    }
}

/// How far the ink in the middle of `patch` stands out.
pub fn contrast(patch: &Plane) -> f32 {
    ground_and_ink(patch).1.abs()
}

/// The level of the ground, and that of the ink above or below it.
fn ground_and_ink(patch: &Plane) -> (f32, f32) {
    let values: Vec<f32> = middle().map(|place| patch.values[place]).collect();
    let [dark, ground, light] = [0.015, 0.5, 0.985].map(|at| quantile(values.iter().copied(), at));
    (ground, if light - ground > ground - dark { light - ground } else { dark - ground })
}
