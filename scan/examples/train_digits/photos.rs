//! Cells cut from labelled photos of real pages.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::chance::Chance;
use crate::scan::digits::patch::Lens;
use crate::scan::grid::searches;
use crate::scan::picture::Picture;
use crate::scan::point::Quad;
use crate::truth::{Example, Large, Truth};

pub struct Photo {
    picture: Picture,
    cells: Vec<(Quad, Large)>,
    contrast: f32,
}

/// The upright photos that `labels.tsv` lists under its header: a file, all its digits, and the
/// printed ones.
pub fn load(folder: &Path) -> Result<Vec<Photo>> {
    let labels = folder.join("labels.tsv");
    let labels =
        fs::read_to_string(&labels).with_context(|| format!("reading {}", labels.display()))?;
    let photo = |line: &str| {
        let [file, all, printed, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a line of labels.tsv has fewer than three fields");
        };
        let image = image::open(folder.join(file)).context(file.to_owned())?.into_rgb8();
        let picture = Picture::new(image.width() as usize, image.height() as usize, 3, &image);
        let found = searches(&picture).flatten().find(|found| found.side == 9);
        let quads = found.with_context(|| format!("{file} has no grid"))?.mesh.cells();
        let truths = all.chars().zip(printed.chars()).map(|(digit, printed)| Large {
            class: digit.to_digit(10).unwrap_or(0) as usize,
            is_handwritten: digit != printed,
        });
        let contrast = Lens::DIGITS.usual_contrast(&quads.map(|q| Lens::DIGITS.cut(&picture, q)));
        Ok(Photo { picture, cells: quads.into_iter().zip(truths).collect(), contrast })
    };
    labels.lines().skip(1).map(photo).collect()
}

impl Photo {
    /// One cell, a little out of true. Handwriting is rare, so it is taken more often.
    pub fn example(&self, chance: &mut Chance) -> Example {
        let picks = [(); 4].map(|()| *chance.pick(&self.cells));
        let (cell, truth) = *picks.iter().find(|pick| pick.1.is_handwritten).unwrap_or(&picks[0]);
        let reach = if truth.is_handwritten { 0.14 } else { 0.06 };
        let [dx, dy, growth] = [(); 3].map(|()| chance.around_zero(0.08));
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
            let [x, y] = [x, y].map(|at| at + (at - 0.5) * growth + chance.around_zero(reach));
            cell.at(x + dx, y + dy)
        });
        let patch = Lens::DIGITS.cut(&self.picture, Quad(corners));
        let bolder_print = if truth.is_handwritten { chance.between(1.0, 2.5) } else { 1.0 };
        let patch = Lens::DIGITS.expose(&patch, self.contrast * bolder_print);
        Example { patch, truth: Truth::Digit(truth) }
    }
}
