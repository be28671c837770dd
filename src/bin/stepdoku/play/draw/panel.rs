//! What stands beside the board: the words, the legend, and the digits that are left.

use itertools::Itertools;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};
use stepdoku::session::{Complaint, Paragraph, Suggestion};
use stepdoku::{Candidate, Cell, Diagram, Digits, Grid, Mark, Role};

use super::board::between_signs;
use super::layout::{Layout, NoteLayout};
use super::look::{Ink, Look, Nearness};
use super::text;
use crate::play::app::{App, Pen};
use crate::play::keys::{is_useful, way_to_follow};

const HOW_TO_EDIT: &str = "Type the printed digits, with 0 for a blank. Each moves on a cell, and \
                           Backspace goes back. Enter ends.";

pub fn draw(app: &App, look: Look, layout: &Layout, buffer: &mut Buffer) {
    let (words, room) = (words(app, look, layout), layout.panel);
    text::scrolled(&words, app.scroll, room, buffer);
    let bottom = room.bottom().min(layout.board.bottom());
    if let Some(page) = app.page.filter(|page| !page.is_solved)
        && usize::from(room.y) + words.len() + 3 <= usize::from(bottom)
    {
        let counts = digits_left(page.position.grid(), look);
        text::lines(&counts, Rect { y: bottom - 2, height: 2, ..room }, buffer);
    }
}

/// The panel's lines, in blocks with an empty line between.
pub fn words(app: &App, look: Look, layout: &Layout) -> Vec<Line<'static>> {
    let (message, diagram, width) = (&app.message, app.diagram(), layout.panel.width);
    let paragraph = |it: &Paragraph| text::styled(it.lines(Some(width.into())), look, width);
    let is_cramped = layout.cell.notes == NoteLayout::Hidden;
    let if_so = |condition: bool, words| {
        if condition { text::wrapped(words, look, width) } else { Vec::new() }
    };
    let blocks = [
        if is_cramped { vec![notes_in_hand(&diagram, app.cursor, look)] } else { Vec::new() },
        if_so(app.pen == Pen::Givens, HOW_TO_EDIT),
        message.section.paragraphs.iter().flat_map(paragraph).collect(),
        complaints(&message.complaints, look, width),
        suggestions(&message.section.suggestions, look, width),
        if_so(!message.to_come.is_empty(), "[Enter] goes on."),
        text::packed(legend(&diagram, is_cramped, look), width),
    ];
    let blocks = blocks.into_iter().filter(|block| !block.is_empty());
    Itertools::intersperse(blocks, vec![Line::default()]).flatten().collect()
}

pub fn complaints(complaints: &[Complaint], look: Look, width: u16) -> Vec<Line<'static>> {
    let lines = |complaint: &Complaint| {
        let cause = text::wrapped(&complaint.text, look, width).into_iter();
        let cause = cause.map(move |line| line.style(look.text(Role::Doubt)));
        cause.chain(suggestions(&complaint.suggestions, look, width))
    };
    complaints.iter().flat_map(lines).collect()
}

fn suggestions(all: &[Suggestion], look: Look, width: u16) -> Vec<Line<'static>> {
    let clause = |it: &Suggestion| format!("{} {}", way_to_follow(it), it.effect);
    let clauses =
        all.iter().filter(|it| is_useful(it)).unique_by(|it| way_to_follow(it)).map(clause);
    let lines = clauses.flat_map(|clause| text::wrapped(&clause, look, width));
    lines.map(|line| line.style(look.text(Role::Frame))).collect()
}

fn notes_in_hand(diagram: &Diagram, cell: Cell, look: Look) -> Line<'static> {
    let view = diagram.cell(cell);
    let note = |digit| match diagram.role(Candidate::new(cell, digit)) {
        _ if !(view.notes | view.marked).contains(digit) => Span::raw(look.dot().to_string()),
        Role::Candidate => Span::raw(digit.to_string()),
        role => Span::styled(digit.to_string(), look.marked(role)),
    };
    [Span::raw(format!("{cell} notes "))].into_iter().chain(Digits::ALL.iter().map(note)).collect()
}

/// What each mark on the board means, and each colour of a chain.
fn legend(diagram: &Diagram, is_cramped: bool, look: Look) -> impl Iterator<Item = Line<'static>> {
    let entry = move |sample: String, style, meaning| {
        Line::from(vec![
            Span::styled(sample, style),
            Span::styled(format!(" {meaning}"), look.text(Role::Frame)),
        ])
    };
    let views = Cell::all().map(|cell| diagram.cell(cell));
    let marks = views.filter_map(|view| Some((view.mark?, view.digit))).sorted_by_key(|it| it.0);
    let marks =
        marks.dedup_by(|one, other| one.0 == other.0).map(move |(mark, digit): (Mark, _)| {
            let [before, after] = between_signs(mark);
            let sample =
                digit.map_or(before.to_string(), |digit| format!("{before}{digit}{after}"));
            let style =
                look.paper(Nearness::Elsewhere, Some(mark.role())).patch(look.ink(Ink::Sign));
            entry(sample, style, mark.meaning())
        });
    let marked = Cell::all().flat_map(|cell| {
        diagram.cell(cell).marked.iter().map(move |digit| Candidate::new(cell, digit))
    });
    let roles = [(Role::Off, "is not"), (Role::On, "is"), (Role::Removed, "removed")];
    let colours = roles.into_iter().filter(|_| !is_cramped).filter_map(|(role, meaning)| {
        let sample = marked.clone().find(|&candidate| diagram.role(candidate) == role)?;
        Some(entry(sample.digit.to_string(), look.marked(role), meaning))
    });
    marks.chain(colours).collect_vec().into_iter()
}

fn digits_left(grid: &Grid, look: Look) -> [Line<'static>; 2] {
    let left = |digit| 9_usize.saturating_sub(grid.placed().filter(|it| it.digit == digit).count());
    let name = |digit| {
        let role = if left(digit) == 0 { Role::Frame } else { Role::Heading };
        Span::styled(format!("{digit} "), look.text(role))
    };
    let count = |digit| match left(digit) {
        0 => Span::styled("- ", look.text(Role::Frame)),
        count => Span::raw(format!("{count} ")),
    };
    let label = Span::styled("left", look.text(Role::Frame));
    [Digits::ALL.iter().map(name).collect(), Digits::ALL.iter().map(count).chain([label]).collect()]
}
