//! The player's desk: the game in hand, the saved games, practice and the settings.
//!
//! `state` holds the [`Desk`], and `opening`, `retracing`, `checking`, `saving`, `list`,
//! `practising` and `recording` each add one family of its methods. Under those, `keeper` decides
//! what a save may replace, `game_files` reads and writes the two files of one game, `record_file`
//! does so for the record, and `folder` is the way to the disk.

mod checking;
mod folder;
mod game_files;
mod keeper;
mod list;
mod opening;
mod practice;
mod practising;
mod record_file;
mod recording;
mod retracing;
mod saving;
mod settings;
mod state;

pub use checking::Detail;
pub use folder::StateFolder;
pub use keeper::Notice;
pub use list::{GameDetails, GameId, SavedGame, SavedGames, SavedPuzzle, UnreadableGame};
pub use opening::{EXAMPLES, Opening};
pub use practice::{Answer, MarkedClaim, Marking, Practice, PracticeError, Score};
pub use saving::Unsaved;
pub use settings::{Setting, Settings, Theme};
pub use state::Desk;
