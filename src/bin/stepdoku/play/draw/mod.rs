//! Painting the app. Nothing here changes it.

mod bars;
mod board;
mod layout;
mod look;
mod menu;
mod panel;
mod text;

use ratatui_core::layout::{Position, Rect};
use ratatui_core::terminal::Frame;
use ratatui_core::text::Line;
use stepdoku::Cell;
use stepdoku::session::{Reply, Screen};

use self::layout::{Layout, SMALLEST};
pub use self::look::Look;
pub use self::menu::choice_at;
pub use self::text::Extent;
use super::app::{App, Focus};

pub fn screen(frame: &mut Frame, app: &App, look: Look) {
    let area = frame.area();
    let Some(layout) = Layout::of(area) else { return too_small(frame) };
    let layout = if fills_the_screen(app) { Layout::without_a_board(area) } else { layout };
    let buffer = frame.buffer_mut();
    bars::status(app, look, layout.status, buffer);
    let typing_at = bars::keys(app, look, layout.keys, buffer);
    let mut cursor = None;
    match &app.focus {
        Focus::Menu(choices) => menu::draw(choices, app, look, layout.panel, buffer),
        Focus::Printout(reply) => {
            text::scrolled(&printout(reply, look, layout.panel), app.scroll, layout.panel, buffer);
        }
        _ if app.page.is_none() => panel::draw(app, look, &layout, buffer),
        _ => {
            board::draw(app, look, &layout, buffer);
            panel::draw(app, look, &layout, buffer);
            cursor = Some(layout.centre_of(app.cursor));
        }
    }
    if let Some(cursor) = typing_at.or(cursor) {
        frame.set_cursor_position(cursor);
    }
}

/// The cell that is drawn at `spot`.
pub fn cell_at(screen: Rect, spot: Position) -> Option<Cell> {
    let layout = Layout::of(screen)?;
    Cell::all().find(|&cell| layout.place_of(cell).contains(spot))
}

/// How far the words in view can be scrolled.
pub fn extent(app: &App) -> Extent {
    // The look changes no line's length.
    let look = Look { has_colour: false, is_ascii: true };
    let whole = Layout::without_a_board(app.area).panel;
    match (&app.focus, Layout::of(app.area)) {
        (Focus::Printout(reply), _) => Extent::of(printout(reply, look, whole).len(), whole),
        (_, Some(layout)) => Extent::of(panel::words(app, look, &layout).len(), layout.panel),
        (_, None) => Extent::default(),
    }
}

const fn fills_the_screen(app: &App) -> bool {
    app.page.is_none() || matches!(app.focus, Focus::Menu(_) | Focus::Printout(_))
}

fn printout(reply: &Reply, look: Look, room: Rect) -> Vec<Line<'static>> {
    let size = Some((room.width.into(), usize::from(room.height) + 1));
    let lines = reply.lines(Screen { size, ascii: look.is_ascii, board: true });
    let mut lines = text::styled(lines, look, room.width);
    lines.extend(panel::complaints(reply.complaints(), look, room.width));
    lines
}

fn too_small(frame: &mut Frame) {
    let (area, (columns, rows)) = (frame.area(), SMALLEST);
    let words = format!(
        "The terminal is too small: stepdoku needs {columns} by {rows}, and has {} by {}. q leaves.",
        area.width, area.height
    );
    let look = Look { has_colour: false, is_ascii: true };
    text::lines(&text::wrapped(&words, look, area.width), area, frame.buffer_mut());
}
