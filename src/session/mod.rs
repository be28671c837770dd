//! A [`Command`] in, a [`Reply`] out: all that the `stepdoku` program says, with no input or output.
//!
//! ```
//! use stepdoku::session::{Mode, Screen, Session};
//!
//! let mut session = Session::new(Mode::Script);
//! session.receive("940020700001004009006000120000003010100000008070500000087000200600900300009080057");
//! assert_eq!(session.receive("hint").text(Screen::PIPE), "Look at row 3.\n");
//!
//! let reply = session.answer("cands r9c1".parse()?);
//! assert_eq!(reply.json().as_deref(), Some(r#"{"cell":[9,1],"candidates":[2,3,4]}"#));
//! # Ok::<(), stepdoku::session::ParseError>(())
//! ```

mod answer;
mod command;
mod help;
mod host;
mod intake;
mod parse;
mod reply;
mod settings;
mod state;
mod tally;

pub use command::{Command, Export, StepPath, View};
pub use host::{Host, Opened, Origin, SavedGame};
pub use intake::Prompt;
pub use parse::{Completion, ParseError, complete, nearest, techniques_named};
pub use reply::{Complaint, Flaw, Reply, Screen, Status};
pub use settings::Notation;
pub use state::{Mode, Session};
