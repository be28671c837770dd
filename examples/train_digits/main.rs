//! Trains the network that reads digits, on cells drawn from fonts. docs/pictures.md has the command.

mod camera;
mod canvas;
mod chance;
mod fonts;
mod handwriting;
mod learner;
mod page;

/// The reader's own files, so that training and reading cannot drift apart.
#[path = "../../src/scan"]
#[allow(dead_code, reason = "the trainer needs only a part of them")]
mod scan {
    pub mod digits {
        pub mod matrix;
        pub mod network;
        pub mod patch;
    }
    pub mod plane;
}

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use chance::Chance;
use learner::Learner;

const SEED: u64 = 1;
const STEPS: usize = 30_000;
const BATCH: usize = 32;
const STEPS_PER_REPORT: usize = 1_000;
/// Cells are drawn a page at a time, and wait in a pool so that a batch mixes many pages.
const POOL: usize = 4_096;
const PEAK_RATE: f32 = 0.002;

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [output, folders @ ..] = &paths[..] else {
        bail!("usage: train_digits WEIGHTS_FILE FONT_FOLDER...");
    };
    let fonts = fonts::load(folders)?;
    println!("{} fonts", fonts.len());

    let chance = &mut Chance::new(SEED);
    let mut learner = Learner::new(chance);
    let mut pool = Vec::new();
    let mut loss = 0.0;
    for step in 1..=STEPS {
        while pool.len() < POOL {
            pool.extend(page::draw(&fonts, chance));
        }
        let batch: Vec<_> =
            (0..BATCH).map(|_| pool.swap_remove(chance.below(pool.len()))).collect();
        loss += learner.learn(&batch, rate(step as f32 / STEPS as f32));
        if step % STEPS_PER_REPORT == 0 {
            println!("step {step} of {STEPS}: loss {:.4}", loss / STEPS_PER_REPORT as f32);
            loss = 0.0;
        }
    }
    fs::write(output, learner.weights()).with_context(|| format!("writing {}", output.display()))
}

/// The learning rate: a short climb, then a straight fall to nothing.
fn rate(progress: f32) -> f32 {
    PEAK_RATE * (progress * 50.0).min(1.0 - progress)
}
