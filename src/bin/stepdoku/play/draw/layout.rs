//! Where things stand on a screen of some size.

use ratatui_core::layout::{Position, Rect};
use stepdoku::{Cell, Digit};

/// The columns and rows below which nothing fits.
pub const SMALLEST: (u16, u16) = (56, 16);

const ROW_LABELS: u16 = 2;
const GUTTER: u16 = 2;
const NARROWEST_PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 56;
/// From this width on, the keys fit on two lines.
const WIDE: u16 = 78;
/// The lines that the keys take when they stand under the words.
const KEYS_IN_THE_PANEL: u16 = 9;

/// The size of a cell, and where its notes stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
    /// Whether there is a line between the columns of a box, and between its rows.
    pub parts_columns: bool,
    pub parts_rows: bool,
    pub notes: NoteLayout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteLayout {
    ThreeByThree,
    /// `12345` over `6789`.
    TwoLines,
    Hidden,
}

/// From the largest.
const CELL_SIZES: [CellSize; 4] = {
    const fn size(width: u16, height: u16, lines: [bool; 2], notes: NoteLayout) -> CellSize {
        CellSize { width, height, parts_columns: lines[0], parts_rows: lines[1], notes }
    }
    [
        size(7, 3, [true, true], NoteLayout::ThreeByThree),
        size(5, 3, [true, false], NoteLayout::ThreeByThree),
        size(5, 2, [true, false], NoteLayout::TwoLines),
        size(3, 1, [false, false], NoteLayout::Hidden),
    ]
};

pub struct Layout {
    pub cell: CellSize,
    /// The cells and their lines, without the labels.
    pub board: Rect,
    pub has_column_labels: bool,
    pub status: Rect,
    pub panel: Rect,
    pub keys: Rect,
}

impl CellSize {
    /// Where the column and the row with these indexes start, from the board's corner.
    const fn offset(self, column: u16, row: u16) -> (u16, u16) {
        const fn along(index: u16, length: u16, is_parted: bool) -> u16 {
            index * length + if is_parted { index } else { index / 3 }
        }
        (along(column, self.width, self.parts_columns), along(row, self.height, self.parts_rows))
    }

    const fn board_size(self) -> (u16, u16) {
        let (x, y) = self.offset(8, 8);
        (x + self.width, y + self.height)
    }

    /// Where a note stands in its cell.
    pub fn place_of_note(self, digit: Digit) -> Option<(u16, u16)> {
        let index = u16::from(digit.get() - 1);
        match self.notes {
            NoteLayout::ThreeByThree => Some((1 + index % 3 * (self.width - 3) / 2, index / 3)),
            NoteLayout::TwoLines => Some((index % 5, index / 5)),
            NoteLayout::Hidden => None,
        }
    }

    /// The place that no note takes, for the sign of a mark.
    pub const fn place_of_sign(self) -> (u16, u16) {
        match self.notes {
            NoteLayout::ThreeByThree | NoteLayout::TwoLines => (self.width - 1, self.height - 1),
            NoteLayout::Hidden => (1, 0),
        }
    }
}

impl Layout {
    /// The layout with the largest cells that fit.
    pub fn of(screen: Rect) -> Option<Self> {
        let is_large_enough = screen.width >= SMALLEST.0 && screen.height >= SMALLEST.1;
        CELL_SIZES.into_iter().filter(|_| is_large_enough).find_map(|cell| Self::with(cell, screen))
    }

    /// The status and the keys, with all the rest for the panel.
    pub fn without_a_board(screen: Rect) -> Self {
        let Rect { x, y, width, height } = screen;
        let key_lines = if width >= WIDE { 2 } else { 3 };
        let between = height.saturating_sub(1 + key_lines);
        Self {
            cell: CELL_SIZES[0],
            board: Rect::ZERO,
            has_column_labels: false,
            status: Rect::new(x, y, width, 1),
            panel: Rect::new(x, y + 1, width, between),
            keys: Rect::new(x, y + 1 + between, width, key_lines),
        }
    }

    fn with(cell: CellSize, screen: Rect) -> Option<Self> {
        let (width, height) = cell.board_size();
        let beside = ROW_LABELS + width + GUTTER;
        let panel_width = screen.width.checked_sub(beside)?.min(WIDEST_PANEL);
        let spare = screen.height.checked_sub(height).filter(|_| panel_width >= NARROWEST_PANEL)?;
        let left = (screen.width - beside - panel_width) / 2;
        let frame = Rect::new(left, 0, beside + panel_width, screen.height);
        let bars = Self::without_a_board(frame);
        let board_at = |top| Rect::new(left + ROW_LABELS, top, width, height);
        let in_panel = |top, lines| Rect::new(left + beside, top, panel_width, lines);
        if let Some(spare) = bars.panel.height.checked_sub(height + 1) {
            let top = 2 + spare / 2;
            let panel = in_panel(top, bars.keys.y - top);
            return Some(Self {
                cell,
                board: board_at(top),
                has_column_labels: true,
                panel,
                ..bars
            });
        }
        // Larger cells are worth more than bars across the screen.
        let words = screen.height - 2 - KEYS_IN_THE_PANEL;
        Some(Self {
            cell,
            board: board_at(spare.min(1)),
            has_column_labels: spare > 0,
            status: in_panel(0, 1),
            panel: in_panel(1, words),
            keys: in_panel(2 + words, KEYS_IN_THE_PANEL),
        })
    }

    pub fn place_of(&self, cell: Cell) -> Rect {
        let (x, y) = self.cell.offset(u16::from(cell.column()) - 1, u16::from(cell.row()) - 1);
        Rect::new(self.board.x + x, self.board.y + y, self.cell.width, self.cell.height)
    }

    /// Where a cell's digit stands.
    pub fn centre_of(&self, cell: Cell) -> Position {
        let Rect { x, y, width, height } = self.place_of(cell);
        Position::new(x + width / 2, y + (height - 1) / 2)
    }
}
