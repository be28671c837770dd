//! `review`, which also ends a solved puzzle.

use crate::Role;
use crate::session::reply::{Paragraph, Part, Suggestion};
use crate::session::state::{Fallible, Session};
use crate::wording::{self, ReviewWords, effects};

impl Session {
    /// Says what a full grid comes to.
    pub(super) fn end_if_full(&mut self) -> Fallible {
        if self.desk.game().is_solved() {
            self.reply.push(Part::Break);
            self.reply.push(Part::Grid(self.diagram()));
            self.say(wording::SOLVED);
            self.review()?;
        } else if let Some(problem) = wording::wrongly_filled(self.desk.game()) {
            self.say(problem);
            self.suggest([Suggestion::new("check", effects::FINDS_IT)]);
        }
        Ok(())
    }

    pub(super) fn review(&mut self) -> Fallible {
        let review = self.desk.game().review()?;
        let words = ReviewWords::of(&review);
        self.say(&words.summary);
        if let Some((advice, next)) = words.advice.as_ref().zip(review.to_practise) {
            self.say(advice);
            self.suggest([
                Suggestion::new(format!("help {next}"), effects::IS_ITS_LESSON),
                Suggestion::new(format!("practice {next}"), effects::SETS_QUESTIONS),
            ]);
        }
        for (heading, items) in words.lists() {
            self.list_under(heading, items);
        }
        Ok(())
    }

    fn list_under(&mut self, heading: &str, items: &[String]) {
        self.reply.push(Part::Words(Paragraph::labelled(heading, Role::Heading, "")));
        for item in items {
            self.reply.push(Part::Words(Paragraph::labelled("- ", Role::Frame, item)));
        }
    }
}
