//! A reply as text: whole, or a screen at a time.

use super::layout::{Block, blocks};
use super::parts::Reply;
use super::screen::Screen;
use crate::view::{Line, plain_text};

/// A drawing is repeated on each page only if it leaves this many lines for its words.
const FEWEST_WORDS: usize = 6;

impl Reply {
    /// The results as lines of text with roles, for the caller to colour.
    pub fn lines(&self, screen: Screen) -> Vec<Line> {
        let blocks = blocks(&self.parts, screen).into_iter();
        blocks.flat_map(|Block { drawing, words }| drawing.into_iter().chain(words)).collect()
    }

    /// The results as plain text.
    pub fn text(&self, screen: Screen) -> String {
        let lines = self.lines(screen);
        plain_text(&lines) + if lines.is_empty() { "" } else { "\n" }
    }

    /// The lines in pages that each leave a line free for a prompt. A drawing stays in sight for as
    /// long as its words go on.
    pub fn pages(&self, screen: Screen) -> Vec<Vec<Line>> {
        let room = screen.size.map_or(usize::MAX, |(_, height)| height.saturating_sub(1).max(1));
        let mut pages: Vec<Vec<Line>> = Vec::new();
        for Block { drawing, words } in blocks(&self.parts, screen) {
            let sheets: Vec<Vec<Line>> = match room.checked_sub(drawing.len()) {
                Some(left) if left >= FEWEST_WORDS && !words.is_empty() => {
                    words.chunks(left).map(|words| [&drawing, words].concat()).collect()
                }
                _ => [drawing, words].concat().chunks(room).map(<[_]>::to_vec).collect(),
            };
            for sheet in sheets {
                match pages.last_mut() {
                    Some(page) if page.len() + sheet.len() <= room => page.extend(sheet),
                    _ => pages.push(sheet),
                }
            }
        }
        pages
    }
}
