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
        let places = [-1.5, -0.5, 0.5, 1.5];
        let line = |y| places.map(|x| centre + Point::new(x, y) * pitch).to_vec();
        Self { lines: places.map(line).to_vec() }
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

    /// The mesh with every line straight and level or upright, if most crossings already are so.
    /// A screen's lines are, and its pencil marks and highlights draw the odd crossing aside.
    pub fn squared(&self) -> Option<Self> {
        let levels = |mesh: &Self| -> Vec<f32> {
            mesh.lines.iter().map(|line| quantile(line.iter().map(|point| point.y), 0.5)).collect()
        };
        let (xs, ys) = (levels(&self.transposed()), levels(self));
        let line = |&y: &f32| xs.iter().map(|&x| Point::new(x, y)).collect();
        let squared = Self { lines: ys.iter().map(line).collect() };
        let pairs = self.lines.iter().flatten().zip(squared.lines.iter().flatten());
        (quantile(pairs.map(|(a, &b)| a.distance(b)), 0.5) <= 1.0).then_some(squared)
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
