//! SadMan's `.sdk`: a `[Puzzle]` section, and perhaps a `[State]` with the player's digits too.

use std::ops::Range;

use super::{grid, line};
use crate::format::block::{Block, Detection, Extent, Line, Wait};
use crate::format::companions::with_state;
use crate::format::record::Found;

const MOST_SECTIONS: usize = 8;

struct Section {
    name: String,
    lines: Range<usize>,
    is_whole: bool,
}

pub fn detect(ahead: &Block) -> Detection {
    if name(ahead.first()).is_none_or(|name| name != "puzzle") {
        return Ok(None);
    }
    Ok(sections(ahead)?.last().map(|last| Extent::of(last.lines.end, last.is_whole)))
}

pub fn read(block: &Block) -> Vec<Found> {
    let sections = sections(block).unwrap_or_default();
    let read = |name: &str| {
        let section = sections.iter().find(|section| section.name == name)?;
        let first = block.lines[section.lines.clone()].first()?;
        let one_line =
            line::read(&first.text).pop().map(|parsed| Found::line(first.number, parsed));
        one_line.or_else(|| {
            grid::read(&block.cut_at(section.lines.end).from(section.lines.start)).pop()
        })
    };
    Vec::from_iter(match (read("puzzle"), read("state")) {
        (Some(puzzle), Some(state)) => {
            Some(Found { outcome: with_state(puzzle.outcome, state.outcome), ..puzzle })
        }
        (puzzle, state) => puzzle.or(state),
    })
}

/// The sections up to the next `[Puzzle]`, each with the one grid or line under its name.
fn sections(ahead: &Block) -> Result<Vec<Section>, Wait> {
    let (mut sections, mut end) = (Vec::new(), 0);
    while sections.len() < MOST_SECTIONS
        && let Some((index, line)) = ahead.next_content(end)?
        && let Some(name) = name(line).filter(|name| name != "puzzle" || index == 0)
    {
        let (mut start, mut extent) = (index + 1, Extent::of(0, false));
        if let Some((first, line)) = ahead.next_content(start)? {
            let is_line = !line::read(&line.text).is_empty();
            let content =
                grid::detect(&ahead.from(first))?.or(is_line.then_some(Extent::of(1, true)));
            (start, extent) = content.map_or((start, extent), |content| (first, content));
        }
        end = start + extent.lines;
        sections.push(Section { name, lines: start..end, is_whole: extent.is_whole() });
    }
    Ok(sections)
}

/// The name in a line like `[Puzzle]`, in lower case.
fn name(line: &Line) -> Option<String> {
    let name = line.text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then(|| name.to_ascii_lowercase())
}
