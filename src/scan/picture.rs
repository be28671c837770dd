//! A decoded picture, and reading colours off it.

use std::array;

use super::plane::Plane;
use super::point::{Point, Quad};

/// A place between two pixels is rounded to one of this many.
const SUBPIXELS: u64 = 16;

/// Red, green and blue, from 0 to 1.
pub type Colour = [f32; 3];

/// Each channel's share in how light a colour looks.
pub const LIGHTNESS: Colour = [0.3, 0.59, 0.11];

pub fn lightness([red, green, blue]: Colour) -> f32 {
    LIGHTNESS[0] * red + LIGHTNESS[1] * green + LIGHTNESS[2] * blue
}

/// The greatest difference in any one channel.
pub fn difference(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// From grey or RGB `samples`, with or without alpha.
    pub fn new(width: usize, height: usize, channels: usize, samples: Vec<u8>) -> Self {
        let pixels = match channels {
            1 => samples.iter().map(|&grey| [grey; 3]).collect(),
            2 => flattened(samples.as_chunks().0.iter().map(|&[v, alpha]| [v, v, v, alpha])),
            3 => samples.as_chunks().0.to_vec(),
            _ => flattened(samples.as_chunks().0.iter().copied()),
        };
        Self { width, height, pixels }
    }

    /// The least factor that reduces the picture to so many `pixels`.
    pub fn reduction_to(&self, pixels: usize) -> usize {
        (self.pixels.len() as f32 / pixels as f32).sqrt().ceil().max(1.0) as usize
    }

    /// A pixel for each square of `factor` by `factor`.
    pub fn reduced(&self, factor: usize) -> Self {
        let (width, height) = (self.width / factor, self.height / factor);
        let share = 1.0 / (factor * factor) as f32;
        let mut pixels = Vec::with_capacity(width * height);
        for band in self.pixels.chunks_exact(self.width.max(1) * factor) {
            let mut sums = vec![0; self.width * 3];
            for row in band.chunks_exact(self.width) {
                sums.iter_mut().zip(row.as_flattened()).for_each(|(s, &v)| *s += u32::from(v));
            }
            pixels.extend(sums.as_chunks::<3>().0.chunks_exact(factor).map(|square| {
                let total = |channel: usize| square.iter().map(|sum| sum[channel]).sum::<u32>();
                array::from_fn(|channel| (total(channel) as f32 * share + 0.5) as u8)
            }));
        }
        Self { width, height, pixels }
    }

    pub fn grey(&self) -> Plane {
        let values = self.pixels.iter().map(|pixel| lightness(pixel.map(f32::from)) / 255.0);
        Plane { width: self.width, height: self.height, values: values.collect() }
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// What `quad` holds, straightened into rows of `side` by `side` colours.
    pub fn crop(&self, quad: Quad, side: usize) -> Vec<Colour> {
        // A sample reaches two pixels, so these many across miss no stroke.
        let samples = (quad.side() / side as f32 / 2.5).ceil().max(1.0) as usize;
        let step = 1.0 / (side * samples) as f32;
        let weight = 1.0 / (255 * (SUBPIXELS as usize * samples).pow(2)) as f32;
        let mut colours = vec![[0.0; 3]; side * side];
        for line in 0..side * samples {
            let down = (line as f32 + 0.5) * step;
            let stride = (quad.at(1.0, down) - quad.at(0.0, down)) * step;
            let mut point = quad.at(step / 2.0, down);
            for [red, green, blue] in &mut colours[line / samples * side..][..side] {
                for _ in 0..samples {
                    let packed = self.sample(point);
                    let channel = |lane: u32| f32::from((packed >> (16 * lane)) as u16) * weight;
                    *red += channel(0);
                    *green += channel(1);
                    *blue += channel(2);
                    point = point + stride;
                }
            }
        }
        colours
    }

    /// The colour between pixels, times the square of `SUBPIXELS`. Each channel has 16 bits of the
    /// number, so that one multiplication weighs all three.
    #[inline]
    fn sample(&self, point: Point) -> u64 {
        let neighbours = |place: f32, length: usize| {
            let fine = ((place * SUBPIXELS as f32 + 0.5) as i32).max(0) as u64;
            let before = (fine / SUBPIXELS) as usize;
            (before.min(length - 1), (before + 1).min(length - 1), fine % SUBPIXELS)
        };
        let (left, right, across) = neighbours(point.x, self.width);
        let (top, bottom, down) = neighbours(point.y, self.height);
        let packed = |x: usize, y: usize| {
            let [red, green, blue] = self.pixels[y * self.width + x];
            u64::from(red) | u64::from(green) << 16 | u64::from(blue) << 32
        };
        let on_row = |y| packed(left, y) * (SUBPIXELS - across) + packed(right, y) * across;
        on_row(top) * (SUBPIXELS - down) + on_row(bottom) * down
    }
}

/// Lays `pixels` with alpha on white, or on black if they are light marks on nothing.
fn flattened(pixels: impl Iterator<Item = [u8; 4]> + Clone) -> Vec<[u8; 3]> {
    let vote = |[_, green, _, alpha]: [u8; 4]| (alpha >= 128).then_some(green >= 128);
    let (mut clear, mut dark, mut light) = (0, 0, 0);
    for pixel in pixels.clone().step_by(7) {
        match vote(pixel) {
            None => clear += 1,
            Some(false) => dark += 1,
            Some(true) => light += 1,
        }
    }
    let ground = if clear > light && light > dark { 0 } else { 255 };
    let lay = |[red, green, blue, alpha]: [u8; 4]| {
        let alpha = u16::from(alpha);
        [red, green, blue].map(|v| ((u16::from(v) * alpha + ground * (255 - alpha)) / 255) as u8)
    };
    pixels.map(lay).collect()
}
