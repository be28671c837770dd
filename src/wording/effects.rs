//! What a command or a key would do, as the words that follow its name.

use crate::Game;

/// Of a check, once the player has heard of a mistake.
pub const FINDS_IT: &str = "finds it";
/// Of a check, after one that only counted the mistakes.
pub const SAYS_WHERE: &str = "again says where";
/// Of the full rules.
pub const BRINGS_TECHNIQUES_BACK: &str = "brings every technique back";
/// Of another hint at the same step.
pub const TELLS_MORE: &str = "tells more of it";
/// Of a restart, in a game that was worked on before.
pub const STARTS_AFRESH: &str = "starts afresh";
/// Of the list of games, once one is set aside.
pub const LISTS_IT: &str = "lists it";
/// Of the help on the technique that a review recommends.
pub const IS_ITS_LESSON: &str = "is its lesson";
/// Of practice in that technique.
pub const SETS_QUESTIONS: &str = "sets questions";
/// Of a move, in practice.
pub const GIVES_THE_ANSWER: &str = "gives the answer";

/// Which of its two things a rewind of `game` would do.
pub fn of_rewinding(game: &Game) -> &'static str {
    if game.would_rewind_in_time() {
        "goes back to just before the first mistake"
    } else {
        "takes out only what is wrong"
    }
}
