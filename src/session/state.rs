//! What a session holds.

use std::sync::Arc;

use super::command::Command;
use super::host::{Host, Origin};
use super::reply::{Part, Reply};
use super::settings::Settings;
use super::tally::Tally;
use crate::board::Position;
use crate::explain::{Explanation, HintLevel, Move};
use crate::format::RowEntry;
use crate::game::{Game, Stuck};
use crate::logic::{Cancel, Target, Technique};
use crate::view::Diagram;

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person at a prompt, who sees the board after each change, is asked before a file is
    /// replaced, and has games and settings kept.
    Terminal,
    /// A list of commands.
    Script,
    /// One question about one puzzle, with no commands to follow it.
    CommandLine,
}

/// A conversation about a puzzle.
pub struct Session {
    pub(super) mode: Mode,
    pub(super) host: Box<dyn Host>,
    pub(super) cancel: Cancel,
    pub(super) settings: Settings,
    /// An empty grid until there is a puzzle.
    pub(super) game: Game,
    pub(super) has_puzzle: bool,
    pub(super) told: Told,
    pub(super) tally: Tally,
    pub(super) drill: Option<Drill>,
    pub(super) typing: Typing,
    /// A file that is waiting for leave to be replaced.
    pub(super) to_write: Option<Draft>,
    /// What an empty line repeats.
    pub(super) again: Option<Command>,
    /// The saved position that the game in hand comes from, and so may replace.
    pub(super) kept: Option<Position>,
    pub(super) has_warned_of_saving: bool,
    pub(super) has_quit: bool,
    /// The reply being put together.
    pub(super) reply: Reply,
}

/// What has been said of the position in hand.
#[derive(Default)]
pub(super) struct Told {
    /// The last list, for `explain` and `apply`.
    pub steps: Arc<[Explanation]>,
    /// Whether that list is the hinted move, whose digit may still be kept back.
    pub is_of_hint: bool,
    /// Whether it is the walk-through or its beginning, which another run can number alike.
    pub is_of_walk_through: bool,
    pub hinted: Option<Hinted>,
    /// What `explain` drew last, with its caption.
    pub figure: Option<(Diagram, String)>,
}

pub(super) struct Hinted {
    pub next: Move,
    pub target: Option<Target>,
    /// None if only `explain` has told of it.
    pub level: Option<HintLevel>,
}

/// Practice in progress. Its position is the session's game meanwhile.
pub(super) struct Drill {
    pub technique: Technique,
    pub put_aside: Option<(Game, Tally)>,
    pub asked: usize,
    pub right: usize,
    /// The hints taken for the question in hand, and whether it was answered wrongly or given away.
    pub hints: usize,
    pub is_missed: bool,
}

/// A grid that is coming in line by line.
#[derive(Default)]
pub(super) struct Typing {
    pub entry: RowEntry,
    pub purpose: Purpose,
    /// The row that was refused last, until another is taken.
    pub refused_row: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    #[default]
    NewPuzzle,
    Mine,
    Printed,
}

pub(super) struct Draft {
    pub name: String,
    pub contents: String,
    pub origin: Origin,
    /// What to say once it is written.
    pub done: String,
}

/// Why a command stopped short.
pub(super) enum Failure {
    Stuck(Stuck),
    Refused(String),
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

impl From<Stuck> for Failure {
    fn from(stuck: Stuck) -> Self {
        Self::Stuck(stuck)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause)
    }
}

impl From<&str> for Failure {
    fn from(cause: &str) -> Self {
        Self::Refused(cause.to_owned())
    }
}

impl Session {
    /// A session with no puzzle and no files.
    pub fn new(mode: Mode) -> Self {
        Self { has_puzzle: false, ..Self::about(Position::default(), mode) }
    }

    /// A session with `position` in hand, of which nothing is said.
    pub fn about(position: Position, mode: Mode) -> Self {
        Self {
            mode,
            host: Box::new(()),
            cancel: Cancel::default(),
            settings: Settings::default(),
            game: Game::new(position),
            has_puzzle: true,
            told: Told::default(),
            tally: Tally::starting_from(&position),
            drill: None,
            typing: Typing::default(),
            to_write: None,
            again: None,
            kept: None,
            has_warned_of_saving: false,
            has_quit: false,
            reply: Reply::default(),
        }
    }

    /// The same session, whose long commands `cancel` stops. The caller resets it.
    pub fn cancelled_by(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The game in hand.
    pub fn game(&self) -> Option<&Game> {
        self.has_puzzle.then_some(&self.game)
    }

    /// Whether `quit` has been asked for.
    pub const fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(super) fn is_at_a_terminal(&self) -> bool {
        self.mode == Mode::Terminal
    }

    pub(super) fn draws_the_board(&self) -> bool {
        self.is_at_a_terminal() && self.settings.board
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.reply.push(Part::words(text));
    }

    /// The position in hand, with nothing marked.
    pub(super) fn diagram(&self) -> Diagram {
        Diagram::of(self.game.position())
    }

    /// Puts a diagram beside the words that follow, where changes draw the board.
    pub(super) fn draw_board(&mut self, diagram: impl FnOnce(&Self) -> Diagram) {
        if self.draws_the_board() {
            self.reply.push(Part::Board(diagram(self)));
        }
    }

    /// Draws a diagram in any case.
    pub(super) fn draw_grid(&mut self, diagram: Diagram) {
        self.reply.push(if self.draws_the_board() {
            Part::Board(diagram)
        } else {
            Part::Grid(diagram)
        });
    }
}
