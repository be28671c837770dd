//! The convolutional network that tells what a patch holds. The trainer compiles this file too.

use super::matrix::product;
use super::patch::SIDE;

/// The class of a cell with no large digit. Classes 1 to 9 are the digits.
pub const EMPTY: usize = 0;
/// The class of a large mark that is no upright printed digit: a letter, a scrawl, a turned digit.
pub const STRAY: usize = 10;
pub const CLASSES: usize = 11;

/// Weights are stored as little-endian 16-bit multiples of this.
pub const WEIGHT_STEP: f32 = 1.0 / 4096.0;

/// A square convolution. Its input and output are stored by row, then column, then channel.
#[derive(Clone, Copy)]
pub struct Shape {
    pub side: usize,
    pub channels: usize,
    pub kernel: usize,
    pub stride: usize,
    pub padding: usize,
    pub filters: usize,
}

/// The last two kernels cover their whole input, and the last outputs beyond the classes are idle.
pub const SHAPES: [Shape; 6] = [
    Shape { side: SIDE, channels: 1, kernel: 4, stride: 2, padding: 1, filters: 16 },
    Shape { side: 16, channels: 16, kernel: 3, stride: 2, padding: 1, filters: 32 },
    Shape { side: 8, channels: 32, kernel: 3, stride: 1, padding: 1, filters: 32 },
    Shape { side: 8, channels: 32, kernel: 3, stride: 2, padding: 1, filters: 64 },
    Shape { side: 4, channels: 64, kernel: 4, stride: 1, padding: 0, filters: 96 },
    Shape { side: 1, channels: 96, kernel: 1, stride: 1, padding: 0, filters: 16 },
];

impl Shape {
    pub const fn input_size(self) -> usize {
        self.side * self.side * self.channels
    }

    /// How many inputs a filter sees at once.
    pub const fn window_size(self) -> usize {
        self.kernel * self.kernel * self.channels
    }

    const fn output_side(self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    /// Calls `visit` with each run that `windows` copies from so many `inputs`: its place in them,
    /// its place in the windows, and its length.
    pub fn for_each_run(self, inputs: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let Self { side, channels, kernel, stride, padding, .. } = self;
        let starts = (0..self.output_side()).map(|place| place * stride);
        let inside = |start: usize| start.max(padding)..(start + kernel).min(side + padding);
        let mut window = 0;
        for input in 0..inputs {
            for top in starts.clone() {
                for left in starts.clone() {
                    let columns = inside(left);
                    for y in inside(top) {
                        let from = (input * side + y - padding) * side + columns.start - padding;
                        let to = (window * kernel + y - top) * kernel + columns.start - left;
                        visit(from * channels, to * channels, columns.len() * channels);
                    }
                    window += 1;
                }
            }
        }
    }

    /// What the filters see of `inputs`: a matrix with a row for each place of the kernel.
    pub fn windows(self, inputs: &[f32]) -> Vec<f32> {
        let count = inputs.len() / self.input_size();
        let mut windows = vec![0.0; count * self.output_side().pow(2) * self.window_size()];
        self.for_each_run(count, |from, to, length| {
            windows[to..to + length].copy_from_slice(&inputs[from..from + length]);
        });
        windows
    }
}

pub struct Layer {
    pub shape: Shape,
    /// A column for each filter: a row for each input of a window, and then a row of biases.
    pub weights: Vec<f32>,
}

impl Layer {
    /// The filters' responses to `windows`. Every layer but the last cuts them off at 0.
    pub fn respond(&self, windows: &[f32]) -> Vec<f32> {
        let filters = self.shape.filters;
        let (weights, biases) = self.weights.split_at(self.weights.len() - filters);
        let floor = if self.shape.side == 1 { f32::MIN } else { 0.0 };
        let mut outputs = product(windows, weights, filters);
        for place in outputs.chunks_exact_mut(filters) {
            place.iter_mut().zip(biases).for_each(|(sum, bias)| *sum = (*sum + bias).max(floor));
        }
        outputs
    }
}

pub struct Network {
    pub layers: [Layer; SHAPES.len()],
}

impl Network {
    /// The network whose weights, in order, are given by `next`.
    pub fn from_fn(mut next: impl FnMut(Shape) -> f32) -> Self {
        let layers = SHAPES.map(|shape| {
            let count = (shape.window_size() + 1) * shape.filters;
            Layer { shape, weights: (0..count).map(|_| next(shape)).collect() }
        });
        Self { layers }
    }

    /// The chance of each class, for each of the `patches`, which lie end to end.
    pub fn classify(&self, patches: Vec<f32>) -> Vec<[f32; CLASSES]> {
        let through =
            |inputs: Vec<f32>, layer: &Layer| layer.respond(&layer.shape.windows(&inputs));
        chances(&self.layers.iter().fold(patches, through))
    }
}

/// The softmax of the last layer's `outputs`, patch by patch.
pub fn chances(outputs: &[f32]) -> Vec<[f32; CLASSES]> {
    let softmax = |scores: &[f32]| {
        let highest = scores[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| (scores[class] - highest).exp());
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    };
    outputs.chunks_exact(SHAPES[SHAPES.len() - 1].filters).map(softmax).collect()
}
