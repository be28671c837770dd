//! A newspaper, and a camera to point at it.

use super::app::App;
use super::canvas::{Canvas, Face};

const INK: [u8; 3] = [45, 42, 40];

pub const NEWSPAPER: App = App {
    ground: [225, 220, 205],
    lines: [[90; 3], INK],
    given: (Face::Regular, INK),
    entry: (Face::Regular, INK),
    ..App::LIGHT
};

/// A puzzle between a heading and a column of text.
pub fn page(print: App, givens: &str) -> Canvas {
    let pitch = print.pitch as f32;
    let mut page = Canvas::new(13 * print.pitch, 13 * print.pitch, print.ground);
    page.paste(&print.board(givens, givens), [print.pitch * 3 / 2; 2]);
    page.text("SUDOKU No. 4127", [6.5 * pitch, 1.2 * pitch], 0.6 * pitch, Face::Bold, INK);
    for line in 0..3 {
        let centre = [6.5 * pitch, (11.5 + 0.45 * line as f32) * pitch];
        let words = "Put 1 to 9 in every row, column and box.";
        page.text(words, centre, 0.27 * pitch, Face::Regular, INK);
    }
    page
}

#[derive(Clone, Copy)]
pub struct Camera {
    pub size: [usize; 2],
    pub degrees: f32,
    /// How much smaller the top of the page looks than its middle.
    pub perspective: f32,
    /// How far the page's waves bend a line, as a share of the page.
    pub curl: f32,
    /// How much of the light a slanting shadow takes.
    pub shadow: f32,
    /// The radius of the blur, in pixels.
    pub blur: usize,
}

impl Camera {
    pub const STEADY: Self =
        Self { size: [640, 600], degrees: 2.0, perspective: 0.0, curl: 0.0, shadow: 0.1, blur: 1 };

    pub fn shoot(&self, page: &Canvas) -> Canvas {
        let [width, height] = self.size;
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let sharp = Canvas::from_fn(width, height, |x, y| {
            let centred = |at: usize, of: usize| (at as f32 - of as f32 / 2.0) / height as f32;
            let (x, y) = (centred(x, width), centred(y, height));
            let (u, v) = (x * cos + y * sin, y * cos - x * sin);
            let distance = page.height as f32 / (1.0 + 2.0 * self.perspective * v);
            let u = u * distance + page.width as f32 / 2.0;
            let v = (v + self.curl * (9.0 * x).sin()) * distance + page.height as f32 / 2.0;
            let is_on_page = u.min(v) >= 0.0 && u < page.width as f32 && v < page.height as f32;
            let colour = if is_on_page { page.at(u as usize, v as usize) } else { [110, 75, 50] };
            let light = 1.0 - self.shadow * (0.5 + 12.0 * (x + 0.4 * y)).clamp(0.0, 1.0);
            colour.map(|channel| (f32::from(channel) * light) as u8)
        });
        let mut photo = blurred(&sharp, self.blur);
        let mut random = fastrand::Rng::with_seed(1);
        for pixel in &mut photo.pixels {
            let noise = random.i8(-6..=6);
            *pixel = pixel.map(|channel| channel.saturating_add_signed(noise));
        }
        photo
    }
}

pub fn blurred(canvas: &Canvas, radius: usize) -> Canvas {
    let blurred_and_transposed = |canvas: &Canvas| {
        Canvas::from_fn(canvas.height, canvas.width, |y, x| {
            let run = (0..=2 * radius).map(|step| canvas.at((x + step).saturating_sub(radius), y));
            let total =
                |channel: usize| run.clone().map(|c| usize::from(c[channel])).sum::<usize>();
            [0, 1, 2].map(|channel| (total(channel) / (2 * radius + 1)) as u8)
        })
    };
    blurred_and_transposed(&blurred_and_transposed(canvas))
}
