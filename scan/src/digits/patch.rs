//! A cell as a network sees it. The trainer compiles this file too.

use std::array;

use itertools::Itertools;

use super::network::{digit, mark};
use crate::picture::{Colour, LIGHTNESS, Picture};
use crate::plane::Plane;
use crate::point::Quad;
use crate::ranking::quantile;

/// No cell is amplified more than this over the grid's digits, so that noise and print that shows
/// through the page stay faint.
const MOST_GAIN: f32 = 3.0;

/// Contrast below this is never ink.
const LEAST_CONTRAST: f32 = 0.05;

/// Ink is measured against its ground, which undoes a shadow; but not against a darker one than this.
const DARKEST_GROUND: f32 = 0.35;

/// How closely a cell is looked at.
#[derive(Clone, Copy)]
pub struct Lens {
    /// The width and height of a patch, in pixels.
    pub side: usize,
    /// How many pixels at each edge may belong to the grid's lines.
    margin: usize,
    /// The least share of the other pixels that ink covers.
    inked: f32,
}

impl Lens {
    pub const DIGITS: Self = Self { side: digit::LAYERS[0].side, margin: 5, inked: 0.015 };
    pub const MARKS: Self = Self { side: mark::LAYERS[0].side, margin: 6, inked: 0.004 };

    /// The cell in one channel.
    pub fn cut(self, picture: &Picture, cell: Quad) -> Plane {
        let colours = picture.crop(cell, self.side);
        let middle = self.middle(&colours).step_by(3).copied().collect_vec();
        let mix = telling_mix(&middle);
        let mixed = |c: &Colour| c[0] * mix[0] + c[1] * mix[1] + c[2] * mix[2];
        let gain = quantile(middle.iter().map(mixed), 0.5).max(DARKEST_GROUND).recip();
        let values = colours.iter().map(|colour| mixed(colour) * gain).collect();
        Plane { width: self.side, height: self.side, values }
    }

    /// How far the ink in the middle of `patch` stands out.
    pub fn contrast(self, patch: &Plane) -> f32 {
        self.ground_and_ink(patch).1.abs()
    }

    /// `patch` with a ground of 0 and ink of about 1, light or dark, in a grid whose digits have
    /// the contrast `usual`.
    pub fn expose(self, patch: &Plane, usual: f32) -> Vec<f32> {
        let (ground, ink) = self.ground_and_ink(patch);
        let gain = ink.signum() / ink.abs().max(usual / MOST_GAIN).max(LEAST_CONTRAST);
        patch.values.iter().map(|value| ((value - ground) * gain).clamp(-1.5, 1.5)).collect()
    }

    /// The contrast of a grid's digits. A puzzle has 17 or more.
    pub fn usual_contrast(self, patches: &[Plane]) -> f32 {
        quantile(patches.iter().map(|patch| self.contrast(patch)), 0.86)
    }

    /// The level of the ground, and that of the ink above or below it.
    fn ground_and_ink(self, patch: &Plane) -> (f32, f32) {
        let values = self.middle(&patch.values).copied().collect_vec();
        let [dark, ground, light] =
            [self.inked, 0.5, 1.0 - self.inked].map(|at| quantile(values.iter().copied(), at));
        (ground, if light - ground > ground - dark { light - ground } else { dark - ground })
    }

    /// The pixels that are clear of the grid's lines.
    fn middle<T>(self, pixels: &[T]) -> impl Iterator<Item = &T> {
        let inside = self.margin..self.side - self.margin;
        inside.clone().flat_map(move |y| &pixels[y * self.side..][inside.clone()])
    }
}

/// The mix of channels in which `colours` differ most, near enough. In plain grey, red ink on a
/// blue highlight might vanish.
fn telling_mix(colours: &[Colour]) -> Colour {
    /// Colours that vary less than this are mixed as plain grey, which has the least noise.
    const FAINT: f32 = 0.005;
    let count = colours.len() as f32;
    let mean: Colour = array::from_fn(|i| colours.iter().map(|c| c[i]).sum::<f32>() / count);
    let covariance = |a: usize, b: usize| {
        colours.iter().map(|c| (c[a] - mean[a]) * (c[b] - mean[b])).sum::<f32>() / count
    };
    let variances = [0, 1, 2].map(|channel| covariance(channel, channel));
    let widest = variances.into_iter().position_max_by(f32::total_cmp).unwrap_or_default();
    let mix = [0, 1, 2].map(|channel| covariance(channel, widest) + FAINT * LIGHTNESS[channel]);
    let total: f32 = mix.iter().map(|weight| weight.abs()).sum();
    mix.map(|weight| weight / total)
}
