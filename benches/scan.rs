//! The time and memory that reading a picture takes, decoding included.

#[path = "../tests/pictures/draw/mod.rs"]
#[allow(dead_code, reason = "the tests draw more kinds of picture")]
mod draw;

use divan::{AllocProfiler, Bencher};

use draw::app::{App, GIVENS, PLAYED};
use draw::canvas::Canvas;
use draw::photo::{Camera, NEWSPAPER, page};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// A phone's screen, 1080 by 2400.
#[divan::bench(sample_count = 10)]
fn screenshot(bencher: Bencher) {
    let app = App { pitch: 108, pencil: Some([120; 3]), ..App::LIGHT };
    let mut screen = Canvas::new(1080, 2400, app.ground);
    screen.paste(&app.screen(GIVENS, PLAYED), [0, 300]);
    time(bencher, &screen.png(), PLAYED);
}

#[divan::bench(sample_count = 10)]
fn photo_of_12_megapixels(bencher: Bencher) {
    let camera = Camera { size: [4000, 3000], degrees: 97.0, perspective: 0.1, ..Camera::STEADY };
    time(bencher, &camera.shoot(&page(App { pitch: 192, ..NEWSPAPER }, GIVENS)).jpeg(), GIVENS);
}

fn time(bencher: Bencher, file: &[u8], digits: &str) {
    let read = || stepdoku::scan(file).map(|scan| scan.position.grid().to_string());
    assert_eq!(read().as_deref(), Ok(digits));
    bencher.bench(read);
}
