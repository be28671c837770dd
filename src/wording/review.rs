//! Looking back over a game.

use std::time::Duration;

use itertools::Itertools;

use crate::words::{and, capitalised, counted};
use crate::{Review, Technique, WrongDigit};

/// A [`Review`] in sentences.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewWords {
    /// The time, and how much was done unaided.
    pub summary: String,
    /// What is worth learning next, if anything.
    pub advice: Option<String>,
    /// Each wrong digit, with what rules it out.
    pub wrong_digits: Vec<String>,
    /// The hints at each technique.
    pub hints: Vec<String>,
}

impl ReviewWords {
    /// Puts `review` into words.
    pub fn of(review: &Review) -> Self {
        let techniques = review.hints.iter().map(|taken| taken.technique).unique();
        Self {
            summary: summary(review),
            advice: review.to_practise.map(|next| format!("Worth learning next: {}.", next.name())),
            wrong_digits: review.wrong_digits.iter().map(wrong_digit).collect(),
            hints: techniques.map(|technique| hints_at(technique, review)).collect(),
        }
    }

    /// Each list that is not empty, with its heading.
    pub fn lists(&self) -> impl Iterator<Item = (&'static str, &[String])> {
        let lists = [("Wrong digits", &self.wrong_digits[..]), ("Hints", &self.hints[..])];
        lists.into_iter().filter(|(_, items)| !items.is_empty())
    }
}

/// A time played, as `4:05` or `1:04:05`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60;
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

fn summary(review: &Review) -> String {
    let hints = match review.hint_count() {
        // Where steps did the work, "no hints" would read as "no help".
        0 if review.unaided < review.placed => String::new(),
        0 => ", and took no hints".to_owned(),
        count => format!(", and took {}", counted(count, "hint")),
    };
    let placed = counted(review.placed, "digit");
    let work = format!("You placed {} of {placed} unaided{hints}.", review.unaided);
    if review.time.is_zero() { work } else { format!("Time: {}. {work}", clock(review.time)) }
}

fn wrong_digit(WrongDigit { entry, reason, .. }: &WrongDigit) -> String {
    format!("{} in {}. {reason}", entry.digit, entry.cell)
}

fn hints_at(technique: Technique, review: &Review) -> String {
    let taken = review.hints.iter().filter(|taken| taken.technique == technique);
    let name = capitalised(technique.name());
    let count = counted(taken.clone().count(), "hint");
    if review.time.is_zero() {
        return format!("{name}: {count}.");
    }
    format!("{name}: {count}, at {}.", and(taken.map(|taken| clock(taken.time)).dedup()))
}
