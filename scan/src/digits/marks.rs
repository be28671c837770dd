//! Showing cells to the network that looks for small marks.

use std::array;
use std::sync::LazyLock;

use super::network::mark::{ANY, CAGE, LAYERS, LINE, PLACES};
use super::network::{Network, SCORES, Scores, sigmoid};
use super::patch::Lens;
use crate::picture::Picture;
use crate::point::{Point, Quad};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::stored(&LAYERS, include_bytes!("marks.bin")));

/// A small digit is plain to see from this score up, which is a chance of 92%.
const PLAIN: f32 = 2.5;

/// A cage is believed from this score up, since a doubled or blurred wall looks a little like one.
const CAGED: f32 = 2.0;

/// A cell with a digit in doubt is looked at again, in each of these sizes and shifts.
const SECOND_LOOKS: [(f32, Point); 2] =
    [(1.06, Point::new(-0.03, -0.03)), (1.06, Point::new(0.03, 0.03))];

/// What a cell shows besides a large digit: for each look at it, the scores at each place.
pub struct SmallMarks(Vec<Vec<Scores>>);

impl SmallMarks {
    /// Of a cell that is not worth a look.
    pub fn none() -> Self {
        Self(vec![vec![[-20.0; SCORES]; PLACES * PLACES]])
    }

    /// Of an upright `cell`, in a grid whose digits have this `contrast`.
    pub fn of(picture: &Picture, cell: Quad, contrast: f32) -> Self {
        let look =
            |part| NETWORK.scores(Lens::MARKS.expose(&Lens::MARKS.cut(picture, part), contrast));
        let mut marks = Self(vec![look(cell)]);
        if (1..=9).any(|digit| marks.best(digit, |_| true).abs() < PLAIN) {
            marks.0.extend(SECOND_LOOKS.map(|(size, shift)| look(cell.part(size, shift))));
        }
        marks
    }

    /// The chance that each digit from 1 is there.
    pub fn digits(&self) -> [f32; 9] {
        array::from_fn(|index| sigmoid(self.best(index + 1, |_| true)))
    }

    /// The chance that `digit` is in a `ninth` of the cell, if no other digit would stand there: so any
    /// mark there speaks for it.
    pub fn digit_at(&self, digit: usize, ninth: usize) -> f32 {
        let [shape, mark] =
            [digit, ANY].map(|score| self.best(score, |place| ninth_of(place) == ninth));
        sigmoid(shape.max((shape + mark) / 2.0 + 1.0))
    }

    /// How many digits are plain to see.
    pub fn plain_digits(&self) -> usize {
        (1..=9).filter(|&digit| self.best(digit, |_| true) > PLAIN).count()
    }

    /// Whether each digit that is plain to see is in the ninth of the cell that a `layout` gives it.
    pub fn keep_to(&self, layout: &[usize; 9]) -> bool {
        (1..=9).all(|digit| {
            let anywhere = self.best(digit, |_| true);
            anywhere <= PLAIN
                || self.best(digit, |place| ninth_of(place) == layout[digit - 1]) > 0.0
        })
    }

    /// The chance of a small character that is no digit that can be made out.
    pub fn illegible(&self) -> f32 {
        let legibility = |place: usize| {
            let is_near = |other: usize| {
                (other / PLACES).abs_diff(place / PLACES) <= 1
                    && (other % PLACES).abs_diff(place % PLACES) <= 1
            };
            (1..=9).map(|digit| sigmoid(self.best(digit, is_near))).fold(0.0, f32::max)
        };
        let marked = (0..PLACES * PLACES).filter(|&place| self.0[0][place][ANY] > 0.0);
        marked.map(|place| sigmoid(self.0[0][place][ANY]) - legibility(place)).fold(0.0, f32::max)
    }

    pub fn has_cage(&self) -> bool {
        self.mean(CAGE) > CAGED
    }

    /// Whether a line runs through the middle.
    pub fn has_line(&self) -> bool {
        self.mean(LINE) > 0.0
    }

    /// The highest `score` among some places, as a mean over the looks.
    fn best(&self, score: usize, is_among: impl Fn(usize) -> bool) -> f32 {
        let places = (0..PLACES * PLACES).filter(|&place| is_among(place));
        let in_a_look = |look: &Vec<Scores>| {
            places.clone().map(|place| look[place][score]).fold(f32::MIN, f32::max)
        };
        self.0.iter().map(in_a_look).sum::<f32>() / self.0.len() as f32
    }

    fn mean(&self, score: usize) -> f32 {
        self.0[0].iter().map(|scores| scores[score]).sum::<f32>() / self.0[0].len() as f32
    }
}

/// Which of three by three parts of the cell a place is in.
fn ninth_of(place: usize) -> usize {
    let [row, column] = [place / PLACES, place % PLACES].map(|at| (3 * at + 1) / PLACES);
    3 * row + column
}
