//! Words on the screen: wrapped, styled and scrolled.

use itertools::Itertools;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Modifier, Style};
use ratatui_core::text::{Line, Span};
use stepdoku::session::Paragraph;

use super::look::Look;

/// How some lines scroll in the room that they have.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// The most lines that can be scrolled past.
    pub furthest: usize,
    pub page_length: usize,
}

impl Extent {
    /// Lines that do not fit give the last row up to a notice.
    pub fn of(lines: usize, room: Rect) -> Self {
        let height = usize::from(room.height);
        let page_length = height.saturating_sub(usize::from(lines > height));
        Self { furthest: lines.saturating_sub(page_length), page_length }
    }
}

pub fn wrapped(text: &str, look: Look, width: u16) -> Vec<Line<'static>> {
    styled(Paragraph::of(text).lines(Some(width.into())), look, width)
}

/// The library's lines in this look. One that is still too long, such as a link, is folded.
pub fn styled(lines: Vec<stepdoku::Line>, look: Look, width: u16) -> Vec<Line<'static>> {
    let folded = |line: stepdoku::Line| {
        let characters = line.iter().flat_map(|(text, role)| text.chars().map(|it| (it, *role)));
        let span =
            |&(character, role): &(char, _)| Span::styled(character.to_string(), look.text(role));
        let characters = characters.collect_vec();
        let rows =
            characters.chunks(usize::from(width).max(1)).map(|row| row.iter().map(span).collect());
        rows.pad_using(1, |_| Line::default()).collect_vec()
    };
    lines.into_iter().flat_map(folded).collect()
}

/// As many of `entries` to a line as fit.
pub fn packed(entries: impl Iterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let fill = |mut line: Line<'static>, entry: Line<'static>| {
        if line.width() + 2 + entry.width() > width.into() {
            return Err((line, entry));
        }
        line.extend([Span::raw("  ")].into_iter().chain(entry));
        Ok(line)
    };
    entries.coalesce(fill).collect()
}

pub fn lines(lines: &[Line], room: Rect, buffer: &mut Buffer) {
    for (line, y) in lines.iter().zip(room.top()..room.bottom()) {
        buffer.set_line(room.x, y, line, room.width);
    }
}

pub fn scrolled(all: &[Line], scroll: usize, room: Rect, buffer: &mut Buffer) {
    let Extent { furthest, page_length } = Extent::of(all.len(), room);
    let first = scroll.min(furthest);
    let mut shown = all[first..].iter().take(page_length).cloned().collect_vec();
    if furthest > 0 {
        let notice = if first < furthest { " Enter: more " } else { " PgUp: back " };
        shown.push(Line::styled(notice, Style::new().add_modifier(Modifier::REVERSED)));
    }
    lines(&shown, room, buffer);
}
