//! Cells of one imagined newspaper or app, with what each of them holds.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::camera::Camera;
use crate::canvas::{Canvas, Point, Setting};
use crate::chance::Chance;
use crate::fonts::Font;
use crate::handwriting;
use crate::scan::digits::network::{CLASSES, EMPTY, STRAY};
use crate::scan::digits::patch::Exposure;

const CELLS: usize = 12;

pub struct Example {
    pub patch: Vec<f32>,
    /// The chances that the network should give.
    pub truth: [f32; CLASSES],
}

/// A few cells in one style, exposed together as those of a grid are.
pub fn draw(fonts: &[Font], chance: &mut Chance) -> Vec<Example> {
    let page = Page::new(fonts, chance);
    let (patches, truths): (Vec<_>, Vec<_>) = (0..CELLS)
        .map(|_| {
            let mut canvas = page.ground(chance);
            let classes = page.fill(&mut canvas, chance);
            let mut truth = [0.0; CLASSES];
            classes.into_iter().for_each(|class| truth[class] += 0.5);
            (page.camera.shoot(canvas, chance), truth)
        })
        .unzip();
    let exposure = Exposure::of(&patches);
    let example = |(patch, truth)| Example { patch: exposure.apply(patch), truth };
    patches.iter().zip(truths).map(example).collect()
}

struct Page<'a> {
    font: &'a Font,
    on_paper: bool,
    digit_height: f32,
    stretch: f32,
    /// How much of the digits' ink the thin lines have.
    line_level: f32,
    /// How far inside the patch the lines are: below 0 where the reader has zoomed in.
    line_inset: f32,
    camera: Camera,
}

impl<'a> Page<'a> {
    fn new(fonts: &'a [Font], chance: &mut Chance) -> Self {
        let on_paper = chance.happens(0.65);
        let digit_height = chance.between(0.38, if on_paper { 0.74 } else { 0.84 });
        Self {
            font: chance.pick(fonts),
            on_paper,
            digit_height,
            stretch: 1.0 + chance.around_zero(0.25),
            line_level: chance.between(0.1, if on_paper { 1.6 } else { 1.0 }),
            line_inset: if chance.happens(0.2) { chance.between(-0.15, 0.0) } else { 0.0 },
            camera: match on_paper {
                true => Camera::phone(digit_height, chance),
                false => Camera::screen(chance),
            },
        }
    }

    /// A cell with all but its digit.
    fn ground(&self, chance: &mut Chance) -> Canvas {
        let mut canvas = Canvas::blank();
        if self.on_paper {
            self.blemish(&mut canvas, chance);
        } else if chance.happens(0.25) {
            self.highlight(&mut canvas, chance);
        }
        for (axis, sign) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
            let miss = if chance.happens(0.1) { 0.2 } else { 0.06 };
            let place = 0.5 - self.line_inset + chance.around_zero(miss);
            let tilt = if self.on_paper { chance.around_zero(0.08) } else { 0.0 };
            let inside = |point: Point| place - sign * point[axis] + tilt * point[1 - axis];
            if chance.happens(0.12) {
                canvas.fill(chance.around_zero(1.0), inside);
            }
            if chance.happens(0.3) {
                canvas.line(self.line_level.max(0.8), chance.between(0.04, 0.15), inside);
            } else if chance.happens(0.9) {
                canvas.line(self.line_level, chance.between(0.015, 0.05), inside);
            }
        }
        canvas
    }

    /// Print from the other side of the page, a crease, a speck or a smudge.
    fn blemish(&self, canvas: &mut Canvas, chance: &mut Chance) {
        if chance.happens(0.25) {
            let glyphs = if chance.happens(0.5) { &self.font.digits } else { &self.font.letters };
            let setting = Setting::upright(anywhere(chance), chance.between(0.25, 0.9));
            let mirrored = Setting { stretch: -1.0, ..setting };
            canvas.glyph(chance.between(0.03, 0.2), chance.pick(glyphs), mirrored);
        }
        if chance.happens(0.1) {
            let (sin, cos) = chance.between(0.0, 2.0 * PI).sin_cos();
            let place = chance.around_zero(0.5);
            let width = chance.between(0.02, 0.5);
            canvas.line(chance.around_zero(0.35), width, |[x, y]| x * cos + y * sin - place);
        }
        if chance.happens(0.1) {
            let ([x, y], width) = (anywhere(chance), chance.between(0.03, 0.2));
            let end = [x + chance.around_zero(0.15), y + chance.around_zero(0.15)];
            canvas.stroke(chance.between(0.02, 0.06) / width, width, &[[x, y], end]);
        }
    }

    /// A disc or a rounded tile behind the digit, or a ring around it.
    fn highlight(&self, canvas: &mut Canvas, chance: &mut Chance) {
        let reach = chance.between((self.digit_height * 0.62).max(0.34), 0.53);
        let radius = if chance.happens(0.6) { reach } else { chance.between(0.02, 0.2) };
        let centre = [chance.around_zero(0.05), chance.around_zero(0.05)];
        let outside = |point: Point| {
            let [x, y] = [0, 1].map(|i| ((point[i] - centre[i]).abs() - reach + radius).max(0.0));
            (x * x + y * y).sqrt() - radius
        };
        if chance.happens(0.3) {
            canvas.line(chance.between(0.3, 1.2), chance.between(0.02, 0.07), outside);
        } else {
            canvas.fill(chance.between(-0.6, 1.4), |point| -outside(point));
        }
    }

    /// Draws what the cell holds, and gives the two classes that share the truth.
    fn fill(&self, canvas: &mut Canvas, chance: &mut Chance) -> [usize; 2] {
        let digit = 1 + chance.below(9);
        let glyph = &self.font.digits[digit - 1];
        let level = if chance.happens(0.2) { chance.between(0.35, 1.0) } else { 1.0 };
        let room = (0.55 - self.digit_height / 2.0).min(0.2);
        let setting = Setting {
            centre: [chance.around_zero(0.18), chance.around_zero(room)],
            height: self.digit_height * (1.0 + chance.around_zero(0.08)),
            stretch: self.stretch,
            slant: if chance.happens(0.05) { 0.2 } else { chance.around_zero(0.08) },
            angle: chance.around_zero(0.1),
        };
        match chance.below(100) {
            0..68 => {
                canvas.glyph(level, glyph, setting);
                [digit; 2]
            }
            68..72 => {
                // Upside down, only these cannot pass for another digit, however blurred.
                let angles = [FRAC_PI_2, -FRAC_PI_2, PI];
                let angle = angles[chance.below(if matches!(digit, 3 | 4 | 7) { 3 } else { 2 })];
                canvas.glyph(level, glyph, Setting { angle, ..setting });
                [STRAY; 2]
            }
            72..73 => {
                canvas.glyph(level, chance.pick(&self.font.letters), setting);
                [STRAY; 2]
            }
            73..78 if self.on_paper && self.camera.is_sharp() => {
                handwriting::write(canvas, digit, chance);
                [digit, STRAY]
            }
            _ => {
                if chance.happens(if self.on_paper { 0.15 } else { 0.75 }) {
                    self.pencil(canvas, chance);
                }
                [EMPTY; 2]
            }
        }
    }

    /// Pencil marks, each in a place of its own or run together in rows.
    fn pencil(&self, canvas: &mut Canvas, chance: &mut Chance) {
        let level = chance.between(0.4, 1.1);
        let height = chance.between(0.13, (self.digit_height * 0.6).min(0.29));
        let [x, y] = [chance.around_zero(0.06), chance.around_zero(0.06)];
        let mut mark = |digit: usize, centre| {
            canvas.glyph(level, &self.font.digits[digit], Setting::upright(centre, height));
        };
        if chance.happens(0.7) {
            let pitch = chance.between(0.26, 0.34).max(height * 1.1) - self.line_inset;
            let share = chance.between(0.1, 0.8);
            for digit in (0..9).filter(|_| chance.happens(share)) {
                let [column, row] = [digit % 3, digit / 3].map(|place| place as f32 - 1.0);
                mark(digit, [x + column * pitch, y + row * pitch]);
            }
        } else {
            let top = y + *chance.pick(&[-0.3, -0.15, 0.0, 0.0, 0.3]);
            for row in 0..=chance.below(2) {
                let count = 1 + chance.below(4);
                for place in 0..count {
                    let across = (place as f32 - (count - 1) as f32 / 2.0) * height * 0.8;
                    mark(chance.below(9), [x + across, top + row as f32 * height * 1.3]);
                }
            }
        }
    }
}

fn anywhere(chance: &mut Chance) -> Point {
    [chance.between(-0.4, 0.4), chance.between(-0.4, 0.4)]
}
