//! Showing cells to the network.

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;

use super::guess::Guess;
use super::network::{CLASSES, Network, WEIGHT_STEP};
use super::patch::{Exposure, SIDE, contrast, middle};
use crate::scan::picture::{Colour, LIGHTNESS, Picture};
use crate::scan::plane::Plane;
use crate::scan::point::{Point, Quad};

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let mut stored = include_bytes!("weights.bin").as_chunks().0.iter();
    Network::from_fn(|_| stored.next().map_or(0.0, |&w| i16::from_le_bytes(w).into()) * WEIGHT_STEP)
});

/// So many patches at once keep the network's work in the processor's cache.
const BATCH: usize = 12;

/// How many of the boldest cells decide which way is up.
const WITNESSES: usize = 16;

/// A cell read with less confidence than this is looked at again, in each of these sizes and
/// shifts, and the chances are averaged.
const CERTAIN: f32 = 0.995;
const SECOND_LOOKS: [(f32, Point); 4] = [
    (0.92, Point::new(-0.03, -0.03)),
    (0.92, Point::new(0.03, 0.03)),
    (1.04, Point::new(0.03, -0.03)),
    (1.04, Point::new(-0.03, 0.03)),
];

/// The cells of a grid, as the network is shown them.
pub struct Patches<'a> {
    picture: &'a Picture,
    cells: [Quad; 81],
    patches: [Plane; 81],
    exposure: Exposure,
}

impl<'a> Patches<'a> {
    pub fn cut(picture: &'a Picture, cells: [Quad; 81]) -> Self {
        let patches = cells.map(|cell| patch(picture, cell));
        Self { picture, cells, exposure: Exposure::of(&patches), patches }
    }

    /// How many quarter turns set the digits upright. Cameras often record it wrongly.
    pub fn turns_to_upright(&self) -> usize {
        let by_contrast = self.patches.iter().map(|patch| (contrast(patch), patch));
        let boldest = by_contrast.sorted_by(|a, b| b.0.total_cmp(&a.0)).take(WITNESSES);
        let witnesses = boldest.map(|(_, patch)| patch).collect_vec();
        let legibility = |turns: usize| -> f32 {
            let patches = witnesses.iter().map(|patch| turned(patch, turns)).collect_vec();
            let guesses = self.chances(&patches).into_iter().map(Guess::new);
            guesses.filter(|guess| guess.number() > 0).map(|guess| guess.confidence()).sum()
        };
        (0..4).map(|turns| -legibility(turns)).position_min_by(f32::total_cmp).unwrap_or_default()
    }

    /// What each cell holds, when it is given so many quarter `turns` where it lies.
    pub fn classify(&self, turns: usize) -> [Guess; 81] {
        let patches = self.patches.each_ref().map(|patch| turned(patch, turns));
        let first_looks = patches.chunks(BATCH).flat_map(|batch| self.chances(batch)).collect_vec();
        array::from_fn(|cell| {
            let mut looks = vec![first_looks[cell]];
            if Guess::new(looks[0]).confidence() < CERTAIN {
                let parts = SECOND_LOOKS.map(|(size, shift)| self.cells[cell].part(size, shift));
                looks.extend(self.chances(&parts.map(|p| turned(&patch(self.picture, p), turns))));
            }
            let total = |class| looks.iter().map(|look| look[class]).sum::<f32>();
            Guess::new(array::from_fn(|class| total(class) / looks.len() as f32))
        })
    }

    fn chances(&self, patches: &[Plane]) -> Vec<[f32; CLASSES]> {
        NETWORK.classify(patches.iter().flat_map(|patch| self.exposure.apply(patch)).collect())
    }
}

/// Each turn makes the right side the top.
fn turned(patch: &Plane, turns: usize) -> Plane {
    let turn = |patch: Plane, _| Plane::from_fn(SIDE, SIDE, |x, y| patch.at(SIDE - 1 - y, x));
    (0..turns).fold(patch.clone(), turn)
}

fn patch(picture: &Picture, cell: Quad) -> Plane {
    let colours = picture.crop(cell, SIDE);
    let mix = telling_mix(&middle().step_by(3).map(|place| colours[place]).collect_vec());
    let values = colours.iter().map(|c| c[0] * mix[0] + c[1] * mix[1] + c[2] * mix[2]).collect();
    Plane { width: SIDE, height: SIDE, values }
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
