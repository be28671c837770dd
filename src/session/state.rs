//! What a session holds.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::host::Host;
use super::reply::{Part, Reply, Suggestion};
use crate::{
    Desk, Diagram, Explanation, Game, GameId, Judgement, Position, RowEntry, StateFolder, Stuck,
};

/// Who is asking, which decides how much is said and guessed at. Saving, confirming, drawing the
/// board and paging are not part of it: a front end chooses those by what it calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A person, who is spared spoilers and long lists, and whose slips of typing are caught.
    Terminal,
    /// A list of commands, each taken as it stands.
    Script,
    /// One question about one puzzle, with no commands to follow it.
    CommandLine,
}

/// A conversation about a puzzle. It can be sent to another thread.
pub struct Session {
    pub(super) mode: Mode,
    pub(super) host: Box<dyn Host>,
    pub(super) desk: Desk,
    pub(super) list: StepList,
    /// The saved games as they were last listed, which `resume N` goes by.
    pub(super) listed_games: Option<Vec<GameId>>,
    pub(super) typing: Typing,
    /// What each file held when this session wrote it, or loaded a bare save from it.
    pub(super) own_files: HashMap<PathBuf, Vec<u8>>,
    pub(super) confirmation: Option<Confirmation>,
    /// The reply being put together.
    pub(super) reply: Reply,
}

/// The steps last listed, which `explain` and `apply` go by.
#[derive(Default)]
pub(super) struct StepList {
    pub steps: Arc<[Explanation]>,
    /// Whether they are the hinted move, whose digit may still be kept back.
    pub is_of_hint: bool,
    /// Whether they are the walk-through or its beginning, which another run can number alike.
    pub is_of_walk_through: bool,
    /// What `explain` or `claim` drew last.
    pub figure: Option<Figure>,
    /// The claim that was judged last, if no steps have been listed since.
    pub claim: Option<Judgement>,
}

/// A drawing that `draw` can write to a file.
pub(super) struct Figure {
    pub diagram: Diagram,
    pub caption: String,
    /// What it shows, as a noun.
    pub subject: &'static str,
}

impl Figure {
    pub fn of_step(diagram: Diagram, caption: String) -> Self {
        Self { diagram, caption, subject: "the step last explained" }
    }

    pub fn of_claim(judgement: &Judgement) -> Self {
        let diagram = judgement.diagram().clone();
        Self { diagram, caption: judgement.text().to_owned(), subject: "the last claim" }
    }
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

/// A file that will be replaced only if [`Session::confirm`] says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// The file's name, as it was typed.
    pub file: String,
    /// What would be lost, as a sentence.
    pub warning: String,
    pub(super) contents: Vec<u8>,
    /// What to say once it is written.
    pub(super) done: String,
}

/// Why a command stopped short.
pub(super) enum Failure {
    Stuck(Stuck),
    Refused(String, Vec<Suggestion>),
}

pub(super) type Fallible<T = ()> = Result<T, Failure>;

impl From<Stuck> for Failure {
    fn from(stuck: Stuck) -> Self {
        Self::Stuck(stuck)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::Refused(cause, Vec::new())
    }
}

impl From<&str> for Failure {
    fn from(cause: &str) -> Self {
        cause.to_owned().into()
    }
}

impl Session {
    /// A session with no puzzle, no files and no saved games.
    pub fn new(mode: Mode) -> Self {
        Self::at(Desk::new(), mode)
    }

    /// A session with `position` in hand, of which nothing is said.
    pub fn for_puzzle(position: Position, mode: Mode) -> Self {
        Self::at(Desk::with_game(Game::new(position)), mode)
    }

    /// A session about whatever is on `desk`.
    pub fn at(desk: Desk, mode: Mode) -> Self {
        Self {
            mode,
            host: Box::new(()),
            desk,
            list: StepList::default(),
            listed_games: None,
            typing: Typing::default(),
            own_files: HashMap::new(),
            confirmation: None,
            reply: Reply::default(),
        }
    }

    /// The same session, with the files and the clipboard of `host`.
    #[must_use]
    pub fn hosted_by(self, host: impl Host + 'static) -> Self {
        Self { host: Box::new(host), ..self }
    }

    /// The same session, whose desk is [autosaving to](Desk::autosaving_to) `folder`.
    #[must_use]
    pub fn autosaving_to(self, folder: impl StateFolder + 'static) -> Self {
        Self { desk: self.desk.autosaving_to(folder), ..self }
    }

    /// The game in hand.
    pub fn game(&self) -> Option<&Game> {
        self.desk.has_puzzle().then(|| self.desk.game())
    }

    /// What `explain` or `claim` drew last, with its caption.
    pub fn last_figure(&self) -> Option<(&Diagram, &str)> {
        self.list.figure.as_ref().map(|figure| (&figure.diagram, figure.caption.as_str()))
    }

    /// The desk that the session speaks of.
    pub const fn desk(&self) -> &Desk {
        &self.desk
    }

    /// The desk, for a front end that plays on it by keys and only now and then types a command.
    pub const fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }

    /// Forgets the steps last listed. A front end that changes the desk's game itself calls this,
    /// since they may no longer hold.
    pub fn forget_listed_steps(&mut self) {
        self.list = StepList::default();
    }

    pub(super) fn is_at_a_terminal(&self) -> bool {
        self.mode == Mode::Terminal
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.reply.push(Part::words(text));
    }

    /// Says what may be done next, where a command can follow.
    pub(super) fn suggest(&mut self, suggestions: impl IntoIterator<Item = Suggestion>) {
        let suggestions: Vec<_> = suggestions.into_iter().collect();
        if self.mode != Mode::CommandLine && !suggestions.is_empty() {
            self.reply.push(Part::Suggestions(suggestions));
        }
    }

    /// The position in hand, with nothing marked.
    pub(super) fn diagram(&self) -> Diagram {
        Diagram::of(self.desk.game().position())
    }

    pub(super) fn heed_cancel(&self) -> Fallible {
        if self.desk.cancel().is_cancelled() { Err(Stuck::Cancelled.into()) } else { Ok(()) }
    }
}
