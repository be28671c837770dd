//! What solving a puzzle asks of a person, found by playing it as one might.
//!
//! `examples/fit_times.rs` compiles this file too, so it uses only the crate's public items.

use fastrand::Rng;
use itertools::Itertools;

use crate::{Candidate, Candidates, Cells, Digit, Digits, House, Level, Step};

/// Luck in the order of moves evens out over this many plays.
pub(super) const PLAYS: usize = 8;

/// How often the player takes a hidden single in a box, one in a line, and a naked single, for each
/// that is on offer.
const PREFERENCES: [usize; 3] = [10, 4, 1];

/// The work in one puzzle.
pub(super) struct Effort {
    /// The position before each single, in all the plays.
    pub outlooks: Vec<Outlook>,
    /// How often the singles run out.
    pub standstills: usize,
    /// The steps that it then takes.
    pub hard_steps: Vec<Step>,
}

/// What there is to find in a position, and how much to look through.
pub(super) struct Outlook {
    pub empty_cells: usize,
    /// The hidden singles in boxes, those in lines, and the naked singles.
    pub singles: [usize; 3],
}

impl Effort {
    /// Plays the puzzle that starts with `candidates`. Its `walk` shows the way past standstills.
    pub(super) fn of(candidates: Candidates, walk: &[Vec<Step>]) -> Self {
        let is_hard = |step: &&Step| step.technique().level() > Level::Easy;
        let hard_steps = walk.iter().flatten().filter(is_hard).cloned().collect_vec();
        let (start, mut rng, mut outlooks) = (Page::new(candidates), Rng::with_seed(0), Vec::new());
        for _ in 0..PLAYS {
            let (mut page, mut ways_on) = (start, hard_steps.iter());
            loop {
                let outlook = page.outlook();
                if let Some(single) = page.choose(&outlook, &mut rng) {
                    outlooks.push(outlook);
                    page.place(single);
                } else if let Some(step) = ways_on.next() {
                    page.take(step);
                } else {
                    break;
                }
            }
        }
        let standstills = walk.iter().filter(|steps| steps.iter().any(|s| is_hard(&s))).count();
        Self { outlooks, standstills, hard_steps }
    }
}

/// The candidates, with each digit's hidden singles kept up to date.
#[derive(Clone, Copy)]
struct Page {
    candidates: Candidates,
    /// In rows, in columns and in boxes.
    hidden: [Candidates; 3],
    hidden_counts: [usize; 3],
}

impl Page {
    fn new(candidates: Candidates) -> Self {
        let mut page = Self { candidates, hidden: [Candidates::NONE; 3], hidden_counts: [0; 3] };
        Digits::ALL.iter().for_each(|digit| page.review(digit));
        page
    }

    fn outlook(&self) -> Outlook {
        let [rows, columns, boxes] = self.hidden_counts;
        let singles = [boxes, rows + columns, self.cells_with_one_digit().len()];
        Outlook { empty_cells: self.candidates.cells().len(), singles }
    }

    /// A single at random, the plainer kinds more often.
    fn choose(&self, outlook: &Outlook, rng: &mut Rng) -> Option<Candidate> {
        let [in_box, in_line, naked] = [0, 1, 2].map(|at| outlook.singles[at] * PREFERENCES[at]);
        let total = Some(in_box + in_line + naked).filter(|&total| total > 0)?;
        let [rows, columns, boxes] = self.hidden;
        let draw = rng.u32(..total as u32) as usize;
        if draw < in_box {
            boxes.iter().nth(draw / PREFERENCES[0])
        } else if draw < in_box + in_line {
            rows.iter().chain(columns.iter()).nth((draw - in_box) / PREFERENCES[1])
        } else {
            let singles = Candidates::of(Digits::ALL, self.cells_with_one_digit());
            (self.candidates & singles).iter().nth((draw - in_box - in_line) / PREFERENCES[2])
        }
    }

    fn cells_with_one_digit(&self) -> Cells {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for digit in Digits::ALL {
            twice |= once & self.candidates[digit];
            once |= self.candidates[digit];
        }
        once - twice
    }

    fn take(&mut self, step: &Step) {
        match step.placement() {
            Some(placed) => self.place(placed),
            None => self.remove(step.removals().into_iter().collect()),
        }
    }

    fn place(&mut self, placed: Candidate) {
        self.remove(placed.rivals() | placed.into());
    }

    fn remove(&mut self, candidates: Candidates) {
        let changed = (self.candidates & candidates).digits();
        self.candidates -= candidates;
        changed.iter().for_each(|digit| self.review(digit));
    }

    fn review(&mut self, digit: Digit) {
        let mut found = [Cells::NONE; 3];
        for house in House::all() {
            if let Ok(cell) = (self.candidates[digit] & house.cells()).iter().exactly_one() {
                found[house.kind() as usize] |= cell;
            }
        }
        for (kind, cells) in found.into_iter().enumerate() {
            self.hidden_counts[kind] += cells.len();
            self.hidden_counts[kind] -= self.hidden[kind][digit].len();
            self.hidden[kind][digit] = cells;
        }
    }
}
