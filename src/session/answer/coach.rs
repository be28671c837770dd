//! `stats` and `daily`.

use crate::session::reply::{Part, Report};
use crate::session::state::{Fallible, Purpose, Session};
use crate::{Level, wording};

impl Session {
    pub(super) fn stats(&mut self) -> Fallible {
        let stats = self.desk.stats();
        self.heed_cancel()?;
        self.reply.push(Part::Stats(stats.clone()));
        self.reply.report(Report::Stats(stats));
        Ok(())
    }

    pub(super) fn daily(&mut self, level: Level) -> Fallible {
        let made = self.desk.daily_puzzle(level);
        self.heed_cancel()?;
        let puzzle = made.map_err(wording::sentence)?;
        self.take_in(Purpose::NewPuzzle, puzzle.into())?;
        let today = self.desk.today();
        self.desk.name_game(wording::daily_name(today));
        self.say(format!("This is the {level} puzzle of {today}."));
        Ok(())
    }
}
