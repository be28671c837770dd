use super::colour::{Colour, Colouring};
use super::{Candidates, Cell, Cells, Digit, Digits, Grid, Marks};

/// With fewer givens than this, crossings-out as read are part of the puzzle.
const FEWEST_GIVENS: usize = 16;

/// All that is on a player's grid: the givens, the entries made since, the candidates crossed out,
/// the notes and the colours.
///
/// A position is not judged: it may hold clashes and mistakes. Notes never change what the
/// candidates are. A note that an entry or a crossing-out rules out is hidden, and shows again when
/// that is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    /// The givens and the entries.
    grid: Grid,
    crossed_out: Candidates,
    own_notes: Candidates,
    shows_candidates: bool,
    /// It follows from the fields above, and [`Self::update_shown`] keeps it so.
    shown: Candidates,
    colouring: Colouring,
}

impl Position {
    /// The position at the start of a puzzle.
    #[inline]
    pub const fn new(givens: Grid) -> Self {
        Self {
            givens,
            grid: givens,
            crossed_out: Candidates::NONE,
            own_notes: Candidates::NONE,
            shows_candidates: false,
            shown: Candidates::NONE,
            colouring: Colouring::NONE,
        }
    }

    /// The printed digits.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The printed digits and the entries.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The player's digit in `cell`, if it has one.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.grid.get(cell).filter(|_| self.givens.get(cell).is_none())
    }

    /// The cells that hold a digit of the player's.
    pub fn entries(&self) -> Cells {
        self.grid.filled() - self.givens.filled()
    }

    /// The digits that `cell` can still hold; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.marks().digits(cell)
    }

    /// What every empty cell can still hold.
    pub fn all_candidates(&self) -> Candidates {
        *self.marks().candidates()
    }

    /// The candidates crossed out, whether or not a digit on the grid rules them out too.
    pub const fn crossed_out(&self) -> &Candidates {
        &self.crossed_out
    }

    /// The small digits that are shown: every candidate while the
    /// [candidates are on](Self::shows_candidates), and otherwise the player's notes that are not
    /// hidden.
    pub const fn notes(&self) -> &Candidates {
        &self.shown
    }

    /// Every note that the player has written, the hidden ones too.
    pub const fn own_notes(&self) -> &Candidates {
        &self.own_notes
    }

    /// Whether the candidates are on, so that every empty cell shows all of its own.
    pub const fn shows_candidates(&self) -> bool {
        self.shows_candidates
    }

    /// The colour that the player has given `cell`.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.colouring.of(cell)
    }

    /// Whether this is a puzzle of pencil marks only: it has fewer than 16 givens and some
    /// candidates crossed out, which then count as part of the puzzle.
    #[inline]
    pub fn is_marks_only(&self) -> bool {
        !self.crossed_out.is_empty() && self.givens.placed().count() < FEWEST_GIVENS
    }

    /// Whether `other` is the same puzzle, with no entry, crossing-out, note or colour that this
    /// one lacks. A note counts only where it is still a candidate here.
    pub fn includes(&self, other: &Self) -> bool {
        let candidates = self.all_candidates();
        self.givens == other.givens
            && other.grid.missing_from(&self.grid).is_empty()
            && !other.crossed_out.meets(&candidates)
            && (other.own_notes & candidates).is_within(&self.own_notes)
            && other.colouring.is_within(&self.colouring)
    }

    /// Makes or takes back an entry. A given stays as it is.
    pub fn set_entry(&mut self, cell: Cell, digit: Option<Digit>) {
        self.grid.set(cell, self.givens.get(cell).or(digit));
        self.update_shown();
    }

    /// Replaces the player's notes. Any that is no candidate is dropped.
    pub fn set_notes(&mut self, notes: Candidates) {
        let candidates = if notes.is_empty() { notes } else { self.all_candidates() };
        self.set_own_notes(notes & candidates);
    }

    /// Turns the candidates on or off. The notes and the crossings-out stay either way.
    pub fn show_candidates(&mut self, is_on: bool) {
        self.shows_candidates = is_on;
        self.update_shown();
    }

    /// Gives `cells` a colour, or wipes theirs.
    pub fn set_colour(&mut self, cells: Cells, colour: Option<Colour>) {
        self.colouring.set(cells, colour);
    }

    /// The player's notes that are not hidden.
    pub(crate) fn visible_notes(&self) -> Candidates {
        self.own_notes & self.shown
    }

    /// Replaces the player's notes, the hidden ones too.
    pub(crate) fn set_own_notes(&mut self, notes: Candidates) {
        self.own_notes = notes;
        self.update_shown();
    }

    /// This position with other givens. Every other digit on its grid is an entry.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        let mut position = Self { givens, ..*self };
        for given in givens.placed() {
            position.grid.set(given.cell, Some(given.digit));
        }
        position.update_shown();
        position
    }

    /// This position, with whichever of notes, candidates and colours it lacks taken from
    /// `earlier`.
    pub(crate) fn with_pencil_work_of(mut self, earlier: &Self) -> Self {
        if self.own_notes.is_empty() {
            self.own_notes = earlier.own_notes;
        }
        if self.colouring == Colouring::NONE {
            self.colouring = earlier.colouring;
        }
        self.show_candidates(self.shows_candidates || earlier.shows_candidates);
        self
    }

    /// Only the givens, the entries and the crossings-out.
    pub(crate) const fn without_pencil_work(&self) -> Self {
        Self { grid: self.grid, crossed_out: self.crossed_out, ..Self::new(self.givens) }
    }

    /// Makes `cell` a given, or empties it.
    pub(crate) fn set_given(&mut self, cell: Cell, digit: Option<Digit>) {
        self.givens.set(cell, digit);
        self.grid.set(cell, digit);
        self.update_shown();
    }

    pub(crate) fn cross_out(&mut self, candidates: Candidates) {
        self.crossed_out |= candidates;
        self.shown -= candidates;
    }

    pub(crate) fn restore(&mut self, candidates: Candidates) {
        self.crossed_out -= candidates;
        self.update_shown();
    }

    /// The candidates that are left, by cell and by digit.
    #[doc(hidden)]
    pub fn marks(&self) -> Marks {
        let mut marks = Marks::new(&self.grid);
        marks.remove(&self.crossed_out);
        marks
    }

    fn update_shown(&mut self) {
        self.shown = if self.shows_candidates {
            self.all_candidates()
        } else if self.own_notes.is_empty() {
            Candidates::NONE
        } else {
            self.own_notes & self.all_candidates()
        };
    }
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self::new(givens)
    }
}
