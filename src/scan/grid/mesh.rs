//! The crossings of a grid's lines, each placed by itself, so that curled paper is followed.

use std::array;

use crate::scan::plane::quantile;
use crate::scan::point::{Point, Quad};

#[derive(Clone, Debug)]
pub struct Mesh {
    /// The crossings on each level line, from the top and the left.
    pub lines: Vec<Vec<Point>>,
}

impl Mesh {
    /// Three by three square cells.
    pub fn square(centre: Point, pitch: f32) -> Self {
        let around = |middle: f32| [-1.5, -0.5, 0.5, 1.5].map(|cells| middle + cells * pitch);
        Self::ruled(&around(centre.x), &around(centre.y))
    }

    pub fn rows(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.lines[0].len() - 1
    }

    pub fn outline(&self) -> Quad {
        let (top, bottom, last) = (&self.lines[0], &self.lines[self.rows()], self.columns());
        Quad([top[0], top[last], bottom[0], bottom[last]])
    }

    /// The mean side of a cell.
    pub fn pitch(&self) -> f32 {
        2.0 * self.outline().side() / (self.rows() + self.columns()) as f32
    }

    /// The cells of a whole mesh, in reading order.
    pub fn cells(&self) -> [Quad; 81] {
        array::from_fn(|cell| {
            let corner =
                |down: usize, across: usize| self.lines[cell / 9 + down][cell % 9 + across];
            Quad([corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)])
        })
    }

    /// The mesh with its lines straight, evenly spaced, and level or upright, if most crossings
    /// are in line already. On a screen, pencil marks and highlights draw the odd one aside.
    pub fn squared(&self) -> Option<Self> {
        let levels = |mesh: &Self| -> Vec<f32> {
            mesh.lines.iter().map(|line| quantile(line.iter().map(|point| point.y), 0.5)).collect()
        };
        let (xs, ys) = (levels(&self.transposed()), levels(self));
        let straight = Self::ruled(&xs, &ys);
        let is_in_line = quantile(moves(self, &straight), 0.5) <= 1.0;
        let even = Self::ruled(&evened(&xs), &evened(&ys));
        let is_even = moves(&straight, &even).all(|distance| distance < 0.2 * even.pitch());
        (is_in_line && is_even).then_some(even)
    }

    fn ruled(xs: &[f32], ys: &[f32]) -> Self {
        let line = |&y: &f32| xs.iter().map(|&x| Point::new(x, y)).collect();
        Self { lines: ys.iter().map(line).collect() }
    }

    pub fn map(mut self, moved: impl Fn(Point) -> Point) -> Self {
        self.lines.iter_mut().flatten().for_each(|point| *point = moved(*point));
        self
    }

    /// The mesh in the transposed picture, where its upright lines are level.
    pub fn transposed(&self) -> Self {
        let line = |column: usize| self.lines.iter().map(|l| l[column].transposed()).collect();
        Self { lines: (0..=self.columns()).map(line).collect() }
    }

    /// The same mesh with its lines listed from the bottom.
    pub fn reversed(mut self) -> Self {
        self.lines.reverse();
        self
    }
}

/// How far each crossing of one mesh is from the other's.
fn moves(from: &Mesh, to: &Mesh) -> impl Iterator<Item = f32> {
    from.lines.iter().flatten().zip(to.lines.iter().flatten()).map(|(from, &to)| from.distance(to))
}

/// The evenly spaced places that are nearest to `places`, by least squares.
fn evened(places: &[f32]) -> Vec<f32> {
    let count = places.len() as f32;
    let steps = (0..places.len()).map(|index| index as f32 - (count - 1.0) / 2.0);
    let middle = places.iter().sum::<f32>() / count;
    let moment: f32 = steps.clone().zip(places).map(|(step, place)| step * place).sum();
    let pitch = moment / steps.clone().map(|step| step * step).sum::<f32>();
    steps.map(|step| middle + step * pitch).collect()
}
