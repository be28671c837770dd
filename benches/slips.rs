//! The speed of finding a slip. Each sample is a different grid: read the "slowest" column too.
//!
//! `STEPDOKU_PUZZLES=FILE cargo bench --bench slips` spoils the puzzles of any file: the first 81
//! characters of each line that is no `#` comment. The default is newly generated puzzles.

#[path = "../tests/support/grids.rs"]
mod grids;

use std::sync::LazyLock;
use std::{env, fs, iter};

use divan::Bencher;
use fastrand::Rng;
use stepdoku::{Game, Generator, Grid, Symmetry};

const SAMPLES: u32 = 300;

static PUZZLES: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    let Ok(path) = env::var("STEPDOKU_PUZZLES") else {
        let mut generator = Generator::new(1).symmetry(Symmetry::None);
        return iter::from_fn(|| generator.try_once()).take(SAMPLES as usize).collect();
    };
    let text = fs::read_to_string(path).expect("STEPDOKU_PUZZLES names a text file");
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(grids::parse).collect()
});

fn main() {
    divan::main();
}

fn time_each(bencher: Bencher, mut next_grid: impl FnMut(&mut Rng) -> Grid) {
    let mut rng = Rng::with_seed(1);
    let games = bencher.with_inputs(|| Game::new(next_grid(&mut rng)));
    games.bench_local_refs(|game| game.diagnose());
}

/// Times puzzles in which `slip` is made at a random given.
fn time_spoilt(bencher: Bencher, slip: impl Fn(&mut [u8; 81], usize, &mut Rng)) {
    time_each(bencher, |rng| {
        let mut numbers = *PUZZLES[rng.usize(..PUZZLES.len())].numbers();
        let givens: Vec<_> = (0..81).filter(|&at| numbers[at] > 0).collect();
        slip(&mut numbers, givens[rng.usize(..givens.len())], rng);
        Grid::from_numbers(numbers).expect("no number is above 9")
    });
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn sound(bencher: Bencher) {
    time_spoilt(bencher, |_, _, _| ());
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn wrong(bencher: Bencher) {
    time_spoilt(bencher, |numbers, at, rng| numbers[at] = (numbers[at] + rng.u8(..8)) % 9 + 1);
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn missing(bencher: Bencher) {
    time_spoilt(bencher, |numbers, at, _| numbers[at] = 0);
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn swapped(bencher: Bencher) {
    time_spoilt(bencher, |numbers, at, _| {
        numbers.swap(at, if at % 9 == 0 { at + 1 } else { at - 1 })
    });
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn random_digits(bencher: Bencher) {
    time_each(bencher, |rng| grids::clash_free(rng.usize(..=30), rng));
}

#[divan::bench(sample_size = 1, sample_count = SAMPLES)]
fn awkward(bencher: Bencher) {
    let mut lines = grids::AWKWARD.iter().cycle();
    time_each(bencher, |rng| {
        let (line, _) = lines.next().expect("the list is not empty");
        grids::shuffled(&grids::parse(line), rng)
    });
}
