//! Backpropagation of the cross-entropy, and the AdamW optimiser.

use crate::chance::Chance;
use crate::page::Example;
use crate::scan::digits::matrix::product;
use crate::scan::digits::network::{CLASSES, Layer, Network, WEIGHT_STEP, chances};

/// How much of the running means, of the gradient and of its square, a step keeps.
const KEPT: [f32; 2] = [0.9, 0.995];
const WEIGHT_DECAY: f32 = 0.03;

pub struct Learner {
    network: Network,
    /// For each weight of each layer, the two running means.
    means: Vec<Vec<[f32; 2]>>,
    steps: i32,
}

impl Learner {
    pub fn new(chance: &mut Chance) -> Self {
        let network =
            Network::from_fn(|shape| chance.around_zero((9.0 / shape.window_size() as f32).sqrt()));
        let means = network.layers.iter().map(|l| vec![[0.0; 2]; l.weights.len()]).collect();
        Self { network, means, steps: 0 }
    }

    /// Takes one step, and gives the loss on `batch` before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let mut values: Vec<f32> = batch.iter().flat_map(|e| &e.patch).copied().collect();
        let mut trail = Vec::new();
        for layer in &self.network.layers {
            let windows = layer.shape.windows(&values);
            let outputs = layer.respond(&windows);
            trail.push((values, windows));
            values = outputs;
        }
        let (loss, mut errors) = cross_entropy(&values, batch);

        self.steps += 1;
        let layers = self.network.layers.iter_mut().zip(&mut self.means);
        for (depth, ((layer, means), (inputs, windows))) in layers.zip(trail).enumerate().rev() {
            let gradient = gradient(layer, &windows, &errors);
            if depth > 0 {
                errors = input_errors(layer, &inputs, &errors);
            }
            descend(&mut layer.weights, means, &gradient, rate, self.steps);
        }
        loss
    }

    /// The weights as the reader stores them.
    pub fn weights(&self) -> Vec<u8> {
        let weights = self.network.layers.iter().flat_map(|layer| &layer.weights);
        weights.flat_map(|weight| ((weight / WEIGHT_STEP).round() as i16).to_le_bytes()).collect()
    }
}

/// The mean loss, and its slope along each of the `outputs`.
fn cross_entropy(outputs: &[f32], batch: &[Example]) -> (f32, Vec<f32>) {
    let (mut loss, mut errors) = (0.0, vec![0.0; outputs.len()]);
    let rows = errors.chunks_exact_mut(outputs.len() / batch.len());
    for ((errors, chances), example) in rows.zip(chances(outputs)).zip(batch) {
        for class in 0..CLASSES {
            // The floor keeps subnormal numbers, which are slow, out of the products.
            let chance = chances[class].max(1e-9);
            loss -= example.truth[class] * chance.ln();
            errors[class] = (chance - example.truth[class]) / batch.len() as f32;
        }
    }
    (loss / batch.len() as f32, errors)
}

fn gradient(layer: &Layer, windows: &[f32], errors: &[f32]) -> Vec<f32> {
    let (filters, size) = (layer.shape.filters, layer.shape.window_size());
    let by_filter = transposed(errors, filters);
    let mut gradient = transposed(&product(&by_filter, windows, size), size);
    gradient.extend(by_filter.chunks_exact(errors.len() / filters).map(|e| e.iter().sum::<f32>()));
    gradient
}

fn input_errors(layer: &Layer, inputs: &[f32], errors: &[f32]) -> Vec<f32> {
    let (filters, size) = (layer.shape.filters, layer.shape.window_size());
    let by_window = product(errors, &transposed(&layer.weights[..size * filters], filters), size);
    let mut sums = vec![0.0; inputs.len()];
    layer.shape.for_each_run(inputs.len() / layer.shape.input_size(), |input, window, length| {
        let run = sums[input..input + length].iter_mut().zip(&by_window[window..]);
        run.for_each(|(sum, error)| *sum += error);
    });
    sums.iter().zip(inputs).map(|(&sum, &input)| if input > 0.0 { sum } else { 0.0 }).collect()
}

fn descend(weights: &mut [f32], means: &mut [[f32; 2]], gradient: &[f32], rate: f32, step: i32) {
    let filled = KEPT.map(|kept| 1.0 - kept.powi(step));
    for ((weight, [mean, square]), slope) in weights.iter_mut().zip(means).zip(gradient) {
        let slope = slope + 1e-12; // Against subnormal means, where a filter is idle.
        *mean += (1.0 - KEPT[0]) * (slope - *mean);
        *square += (1.0 - KEPT[1]) * (slope * slope - *square);
        let direction = *mean / filled[0] / ((*square / filled[1]).sqrt() + 1e-7);
        *weight -= rate * (direction + WEIGHT_DECAY * *weight);
    }
}

fn transposed(matrix: &[f32], columns: usize) -> Vec<f32> {
    let mut result = Vec::with_capacity(matrix.len());
    for column in 0..columns {
        result.extend(matrix.chunks_exact(columns).map(|row| row[column]));
    }
    result
}
