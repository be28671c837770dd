//! What stands beside the board: the words, the legend, and the digits that are left.

use itertools::Itertools;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};
use stepdoku::{Digit, Digits, Role};

use super::board::small_digit;
use super::layout::{Cut, Layout};
use super::scene::Scene;
use super::{legend, text};
use crate::play::app::{App, Focus, Pen};
use crate::play::keys::name_of;
use crate::play::look::{Look, Tint, Tone};
use crate::play::message::Block;

const HOW_TO_EDIT: &str = "Type the printed digits, with 0 for a blank. Each moves on a cell, and \
                           Backspace goes back. Enter ends.";

pub fn draw(app: &App, scene: &Scene, look: Look, layout: &Layout, buffer: &mut Buffer) {
    let room = layout.panel;
    let words = words(app, scene, look, layout);
    text::scrolled(&words, app.scroll, look, room, buffer);

    let mut footer = text::packed(legend::inks(scene, look), room.width);
    footer.push(Line::default());
    footer.extend(digits_left(scene, look));
    let bottom = room.bottom().min(layout.board.bottom());
    let top = bottom.saturating_sub(footer.len() as u16);
    let is_free = usize::from(room.y) + words.len() < usize::from(top);
    if is_free && !app.is_solved() && !scene.has_a_drawing {
        text::lines(&footer, Rect { y: top, height: bottom - top, ..room }, buffer);
    }
}

/// The panel's lines, in parts with an empty line between.
pub fn words(app: &App, scene: &Scene, look: Look, layout: &Layout) -> Vec<Line<'static>> {
    let width = layout.panel.width;
    let mut parts = vec![saving_problem(app, look, width)];
    if layout.cut == Cut::Small {
        parts.push(vec![notes_in_hand(scene, look)]);
    }
    if let Focus::Confirmation(warning) = &app.focus {
        let question = format!("{warning} Replace it?");
        parts.push(text::wrapped(&question, look.tone(Tone::Warning), width));
    } else if app.pen == Pen::Givens {
        parts.push(text::wrapped(HOW_TO_EDIT, look.tone(Tone::Plain), width));
    }
    parts.push(blocks(app.message.blocks(), look, width));
    parts.push(text::packed(legend::entries(scene, look), width));
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    Itertools::intersperse(parts, vec![Line::default()]).flatten().collect()
}

/// Empty while all is saved.
pub fn saving_problem(app: &App, look: Look, width: u16) -> Vec<Line<'static>> {
    let Some(problem) = &app.desk.unsaved else { return Vec::new() };
    text::wrapped(problem, look.tone(Tone::Warning), width)
}

pub fn blocks(blocks: &[Block], look: Look, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        if index > 0 && is_set_apart(&blocks[index - 1], block) {
            lines.push(Line::default());
        }
        lines.extend(lines_of(block, look, width));
    }
    lines
}

const fn is_set_apart(before: &Block, block: &Block) -> bool {
    !matches!(
        (before, block),
        (Block::Heading(_), _)
            | (Block::Labelled(..), Block::Labelled(..))
            | (Block::Key(..) | Block::Command(..), Block::Key(..) | Block::Command(..))
    )
}

fn lines_of(block: &Block, look: Look, width: u16) -> Vec<Line<'static>> {
    let in_tone = |words, tone| text::wrapped(words, look.tone(tone), width);
    let offer = |way: String, effect| {
        let label = Span::styled(way + " ", look.tone(Tone::Accent));
        text::after_a_label(label, effect, look.tone(Tone::Quiet), width)
    };
    match block {
        Block::Heading(words) => in_tone(words, Tone::Heading),
        Block::Words(words) => in_tone(words, Tone::Plain),
        Block::Aside(words) => in_tone(words, Tone::Quiet),
        Block::Problem(words) => in_tone(words, Tone::Warning),
        Block::Labelled(label, words) => {
            let label = Span::styled(format!("{label} "), look.tone(Tone::Heading));
            text::after_a_label(label, words, look.tone(Tone::Plain), width)
        }
        Block::Key(action, effect) => offer(name_of(*action), effect),
        Block::Command(command, effect) => offer(format!(":{command}"), effect),
    }
}

fn notes_in_hand(scene: &Scene, look: Look) -> Line<'static> {
    let cell = scene.in_hand;
    let view = scene.diagram.cell(cell);
    let note = |digit| {
        let (character, style) = if (view.notes | view.marked | scene.gone(cell)).contains(digit) {
            small_digit(cell, digit, scene, look, Tint::None)
        } else {
            (look.either('·', '.'), look.tone(Tone::Quiet))
        };
        Span::styled(character.to_string(), style)
    };
    [Span::raw(format!("{cell} notes "))].into_iter().chain(Digits::ALL.iter().map(note)).collect()
}

/// Each digit, over how many of it are still to be placed.
fn digits_left(scene: &Scene, look: Look) -> [Line<'static>; 2] {
    let grid = scene.position.grid();
    let left = |digit| 9_usize.saturating_sub(grid.placed().filter(|it| it.digit == digit).count());
    let name = |digit: Digit| {
        let style = match left(digit) {
            _ if scene.lit_digit() == Some(digit) => look.chip(Role::Pattern),
            0 => look.tone(Tone::Quiet),
            _ => look.tone(Tone::Heading),
        };
        [Span::styled(digit.to_string(), style), Span::raw(" ")]
    };
    let count = |digit| match left(digit) {
        0 => format!("{} ", look.either('✓', '-')),
        count => format!("{count} "),
    };
    let counts = Digits::ALL.iter().map(count).join("") + "left";
    [
        Digits::ALL.iter().flat_map(name).collect(),
        Span::styled(counts, look.tone(Tone::Quiet)).into(),
    ]
}
