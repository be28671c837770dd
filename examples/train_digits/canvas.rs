//! Painting on a patch. Lengths are in patches, from the middle of it.

use crate::fonts::GLYPH_HEIGHT;
use crate::scan::digits::patch::SIDE;
use crate::scan::plane::Plane;

const PIXEL: f32 = 1.0 / SIDE as f32;

pub type Point = [f32; 2];

/// Where and how a glyph is set.
#[derive(Clone, Copy)]
pub struct Setting {
    pub centre: Point,
    pub height: f32,
    /// The width over the font's own; below 0 for a mirror image.
    pub stretch: f32,
    pub slant: f32,
    pub angle: f32,
}

impl Setting {
    pub fn upright(centre: Point, height: f32) -> Self {
        Self { centre, height, stretch: 1.0, slant: 0.0, angle: 0.0 }
    }
}

/// Levels of ink: 0 is the ground and 1 a printed digit.
pub struct Canvas(pub Plane);

impl Canvas {
    pub fn blank() -> Self {
        Self(Plane::from_fn(SIDE, SIDE, |_, _| 0.0))
    }

    /// Paints wherever `distance`, from the edge of a shape, is below 0.
    pub fn fill(&mut self, level: f32, distance: impl Fn(Point) -> f32) {
        self.paint(level, |point| (0.5 - distance(point) / PIXEL).clamp(0.0, 1.0));
    }

    /// Paints a line of `width` along the places where `distance` is 0.
    pub fn line(&mut self, level: f32, width: f32, distance: impl Fn(Point) -> f32) {
        let most = (width / PIXEL).min(1.0);
        self.paint(level, |at| (0.5 + (width / 2.0 - distance(at).abs()) / PIXEL).clamp(0.0, most));
    }

    /// Paints a stroke of a pen through `points`.
    pub fn stroke(&mut self, level: f32, width: f32, points: &[Point]) {
        self.line(level, width, |at| {
            let pieces = points.windows(2).map(|ends| squared_distance(at, ends[0], ends[1]));
            pieces.fold(f32::MAX, f32::min).sqrt()
        });
    }

    pub fn glyph(&mut self, level: f32, glyph: &Plane, setting: Setting) {
        let Setting { centre, height, stretch, slant, angle } = setting;
        let (sin, cos) = angle.sin_cos();
        let scale = GLYPH_HEIGHT / height;
        let middle = [glyph.width, glyph.height].map(|length| (length - 1) as f32 / 2.0);
        self.paint(level, |[x, y]| {
            let (x, y) = ((x - centre[0]) * scale, (y - centre[1]) * scale);
            let (x, y) = (x * cos + y * sin, y * cos - x * sin);
            let x = (x + y * slant) / stretch;
            let step = scale * PIXEL / 4.0;
            if x.abs() > middle[0] + step || y.abs() > middle[1] + step {
                return 0.0;
            }
            let quarters = [[-step, -step], [step, -step], [-step, step], [step, step]];
            let ink = quarters.map(|[dx, dy]| glyph.sample(middle[0] + x + dx, middle[1] + y + dy));
            ink.iter().sum::<f32>() / 4.0
        });
    }

    fn paint(&mut self, level: f32, cover: impl Fn(Point) -> f32) {
        let place = |pixel: usize| (pixel as i32 as f32 + 0.5) * PIXEL - 0.5;
        for (y, row) in self.0.values.chunks_exact_mut(SIDE).enumerate() {
            for (x, value) in row.iter_mut().enumerate() {
                *value += (level - *value) * cover([place(x), place(y)]);
            }
        }
    }
}

fn squared_distance([x, y]: Point, start: Point, end: Point) -> f32 {
    let (x, y, dx, dy) = (x - start[0], y - start[1], end[0] - start[0], end[1] - start[1]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)).clamp(0.0, 1.0);
    (x - along * dx).powi(2) + (y - along * dy).powi(2)
}
