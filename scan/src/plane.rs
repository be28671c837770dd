//! A picture of one channel.

/// Values in rows. Pixel (x, y) has its centre at the point (x, y).
#[derive(Clone)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub values: Vec<f32>,
}

impl Plane {
    pub fn from_fn(width: usize, height: usize, mut at: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| at(x, y)));
        }
        Self { width, height, values }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.values[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[f32] {
        &self.values[y * self.width..][..self.width]
    }

    /// The value between pixels. Beyond an edge it is the edge's.
    #[inline]
    pub fn sample(&self, x: f32, y: f32) -> f32 {
        let (left, right, across) = neighbours(x, self.width);
        let (top, bottom, down) = neighbours(y, self.height);
        let on_row = |y| self.at(left, y) + (self.at(right, y) - self.at(left, y)) * across;
        on_row(top) + (on_row(bottom) - on_row(top)) * down
    }

    pub fn transposed(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for x in 0..self.width {
            values.extend(self.values.chunks_exact(self.width).map(|row| row[x]));
        }
        Self { width: self.height, height: self.width, values }
    }

    /// Each pixel as the sum of those above and below it, weighed by `kernel`, of odd length.
    pub fn filtered_down(&self, kernel: &[f32]) -> Self {
        let mut values = vec![0.0; self.values.len()];
        for (y, sums) in values.chunks_exact_mut(self.width).enumerate() {
            for (tap, weight) in kernel.iter().enumerate() {
                let source = (y + tap).saturating_sub(kernel.len() / 2).min(self.height - 1);
                sums.iter_mut().zip(self.row(source)).for_each(|(sum, v)| *sum += weight * v);
            }
        }
        Self { values, ..*self }
    }
}

/// The pixels on either side of `place` in a run of `length`, and the second one's share.
#[inline]
fn neighbours(place: f32, length: usize) -> (usize, usize, f32) {
    let place = place.clamp(0.0, (length - 1) as f32);
    let before = place as u32;
    (before as usize, (before as usize + 1).min(length - 1), place - before as f32)
}
