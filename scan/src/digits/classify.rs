//! Showing cells to the network that reads large digits.

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;

use super::guess::Guess;
use super::network::{Network, Scores, digit};
use super::patch::Lens;
use crate::picture::Picture;
use crate::plane::Plane;
use crate::point::{Point, Quad};
use crate::ranking::{highest_first, quantile};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::stored(&digit::LAYERS, include_bytes!("digits.bin")));

const LENS: Lens = Lens::DIGITS;

/// So many patches at once keep the network's work in the processor's cache.
const BATCH: usize = 12;

/// How many of the boldest cells decide which way is up.
const WITNESSES: usize = 16;

/// So many handwritten digits show how dark the pen is.
const FEWEST_WRITTEN: usize = 5;

/// A cell that is not certain is looked at again, in each of these sizes and shifts.
const SECOND_LOOKS: [(f32, Point); 4] = [
    (0.94, Point::new(-0.03, -0.03)),
    (0.94, Point::new(0.03, 0.03)),
    (1.05, Point::new(0.03, -0.03)),
    (1.05, Point::new(-0.03, 0.03)),
];

/// The cells of a grid, as the network is shown them.
pub struct Patches<'a> {
    picture: &'a Picture,
    cells: [Quad; 81],
    patches: [Plane; 81],
    /// That of the grid's digits.
    pub contrast: f32,
}

impl<'a> Patches<'a> {
    pub fn cut(picture: &'a Picture, cells: [Quad; 81]) -> Self {
        let patches = cells.map(|cell| LENS.cut(picture, cell));
        Self { picture, cells, contrast: LENS.usual_contrast(&patches), patches }
    }

    /// How many quarter turns set the digits upright. Cameras often record it wrongly.
    pub fn turns_to_upright(&self) -> usize {
        let witnesses = &highest_first(&self.patches, |patch| LENS.contrast(patch))[..WITNESSES];
        let legibility = |turns: usize| -> f32 {
            let patches = witnesses.iter().map(|patch| turned(patch, turns)).collect_vec();
            let guesses =
                scores(&patches, self.contrast).into_iter().map(|scores| Guess::new(&[scores]));
            guesses.filter(|guess| guess.number() > 0).map(|guess| guess.confidence()).sum()
        };
        (0..4).map(|turns| -legibility(turns)).position_min_by(f32::total_cmp).unwrap_or_default()
    }

    /// What each cell holds, when it is given so many quarter `turns` where it lies.
    pub fn classify(&self, turns: usize) -> [Guess; 81] {
        let patches = self.patches.each_ref().map(|patch| turned(patch, turns));
        let first_looks =
            patches.chunks(BATCH).flat_map(|batch| scores(batch, self.contrast)).collect_vec();
        // Beside faint handwriting, a fainter mark is likelier a digit than one that was rubbed out.
        let is_written = |&cell: &usize| {
            let guess = Guess::new(&first_looks[cell..=cell]);
            guess.number() > 0 && guess.by_hand > 0.9
        };
        let written =
            (0..81).filter(is_written).map(|cell| LENS.contrast(&patches[cell])).collect_vec();
        let contrast = match written.len() {
            ..FEWEST_WRITTEN => self.contrast,
            _ => self.contrast.min(1.5 * quantile(written, 0.5)),
        };
        array::from_fn(|cell| {
            let mut looks = vec![first_looks[cell]];
            if !Guess::new(&looks).is_certain() {
                let parts = SECOND_LOOKS.map(|(size, shift)| self.cells[cell].part(size, shift));
                let patches = parts.map(|part| turned(&LENS.cut(self.picture, part), turns));
                looks.extend(scores(&patches, contrast));
            }
            Guess::new(&looks)
        })
    }
}

fn scores(patches: &[Plane], contrast: f32) -> Vec<Scores> {
    NETWORK.scores(patches.iter().flat_map(|patch| LENS.expose(patch, contrast)).collect())
}

/// Each turn makes the right side the top.
fn turned(patch: &Plane, turns: usize) -> Plane {
    let side = LENS.side;
    let turn = |patch: Plane, _| Plane::from_fn(side, side, |x, y| patch.at(side - 1 - y, x));
    (0..turns).fold(patch.clone(), turn)
}
