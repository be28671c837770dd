//! Getting a position in: a new puzzle, one's own digits, or the printed ones.

use std::path::Path;

use super::mending::how_to_mend;
use crate::session::host::Opened;
use crate::session::reply::{Part, Reply, Suggestion};
use crate::session::state::{Fallible, Purpose, Session, StepList};
use crate::wording::{self, effects};
use crate::words::{and, counted};
use crate::{Cells, Flaw, Grid, Lesson, Level, Opening, Position, Rules, Setting, Technique};

/// If more of the printed digits than this differ from the grid in hand, it is another puzzle.
const MOST_CORRECTIONS: usize = 3;

impl Session {
    /// Starts a puzzle that the caller has read, from the file at `path` if there is one.
    pub fn open(&mut self, opened: Opened, path: Option<&Path>) -> Reply {
        self.attempt(|session| session.open_from(opened, path, 1));
        self.take_reply()
    }

    /// The position in hand with a verdict on it, as when it was opened; nothing if there is none.
    pub fn reintroduce(&mut self) -> Reply {
        if self.desk.has_puzzle() {
            self.introduce(Vec::new(), Cells::NONE);
        }
        self.take_reply()
    }

    pub(super) fn ask_for_grid(&mut self, purpose: Purpose, grid: Option<String>) -> Fallible {
        self.refuse_in_practice()?;
        let Some(text) = grid else {
            self.typing.purpose = purpose;
            if self.is_at_a_terminal() {
                self.say(match purpose {
                    Purpose::Printed => "Type . over each digit of your own, row by row.",
                    _ => "Type your own digits over the dots, row by row.",
                });
                self.say("The arrow keys move, Enter takes the row, and Ctrl-C gives up.");
            }
            return Ok(());
        };
        let opened = match self.host.find(&text) {
            Some(_) => self.read_file(&text, 1)?,
            None => {
                let position = text.parse::<Position>().map_err(|cause| {
                    let example = "94..2.7.. and eight more rows";
                    format!("That is neither a file nor a grid: {cause}. For example: {example}.")
                })?;
                position.into()
            }
        };
        self.take_in(purpose, opened)
    }

    pub(in crate::session) fn take_in(&mut self, purpose: Purpose, opened: Opened) -> Fallible {
        let remark = match purpose {
            Purpose::Mine => Some(self.take_own_digits(&opened.position)?),
            Purpose::Printed => Some(self.take_printed_digits(opened.position.givens())?),
            Purpose::NewPuzzle => self.start_or_go_on(opened.position),
        };
        let remarks = wording::reading(&opened).into_iter().chain(remark).collect();
        self.introduce(remarks, opened.cells_to_compare());
        if opened.is_from_a_picture {
            self.suggest([
                Suggestion::new("edit r c d", "corrects a printed digit"),
                Suggestion::new("set r c d", "one of yours"),
            ]);
        }
        Ok(())
    }

    fn take_own_digits(&mut self, written: &Position) -> Fallible<String> {
        self.desk.game_mut().enter(written).map_err(|refusal| {
            let advice = "If the given is mistyped, `edit` corrects it.";
            format!("Not taken: {refusal}, and this grid differs there. {advice}")
        })?;
        self.list = StepList::default();
        Ok(wording::own_digits(self.desk.game().position()))
    }

    fn take_printed_digits(&mut self, printed: &Grid) -> Fallible<String> {
        let in_hand = *self.desk.game().position().grid();
        let corrected = printed.missing_from(&in_hand);
        if corrected.len() > MOST_CORRECTIONS {
            let cells = counted(corrected.len(), "cell");
            let complaint = format!(
                "Not taken: that grid differs from the one in hand in {cells}. To start another \
                 puzzle, type it alone."
            );
            return Err(complaint.into());
        }
        self.desk.game_mut().set_printed(printed);
        self.list = StepList::default();
        let own = wording::own_digits(self.desk.game().position());
        let also = if corrected.is_empty() {
            String::new()
        } else {
            format!(" That also corrects {}.", and(corrected))
        };
        Ok(own + &also)
    }

    /// Opens a position, with a remark if a game that was begun goes on instead.
    fn start_or_go_on(&mut self, position: Position) -> Option<String> {
        self.list = StepList::default();
        let opening = if self.is_at_a_terminal() {
            self.desk.take_in(position)
        } else {
            self.desk.open(position)
        };
        let remark = wording::opening(opening, self.desk.game().position())?;
        Some(match opening {
            Opening::WorkedOnBefore => format!("{remark} `restart` {}.", effects::STARTS_AFRESH),
            _ => remark,
        })
    }

    /// Shows the grid after some `remarks`, with a verdict on its givens and what to try.
    pub(super) fn introduce(&mut self, remarks: Vec<String>, doubts: Cells) {
        let verdict = self.verdict();
        self.reply.push(Part::Grid(self.diagram().with_doubts(doubts | verdict.suspects())));
        remarks.into_iter().for_each(|remark| self.say(remark));
        self.say(verdict.of_givens());
        match verdict.flaw() {
            Some(Flaw::NoSolution) => self.suggest(how_to_mend(&verdict)),
            Some(Flaw::Mistake) => {
                self.say(wording::HAS_A_MISTAKE);
                self.suggest(self.ways_out_of_a_mistake());
            }
            Some(Flaw::SeveralSolutions) => {
                self.say("Steps that hold in every solution still work.");
                self.suggest(how_to_mend(&verdict));
            }
            None if self.desk.game().is_solved() => self.say("It is already solved."),
            None => {
                let is_untouched = verdict.position.grid() == verdict.position.givens();
                let mine = is_untouched.then(|| Suggestion::new("mine", "adds digits of your own"));
                let first =
                    [Suggestion::new("hint", "helps"), Suggestion::new("step", "makes a move")];
                self.suggest(first.into_iter().chain(mine));
            }
        }
    }

    pub(super) fn example(&mut self, level: Option<Level>) -> Fallible {
        let next = self.desk.example(level).ok_or("There is no built-in puzzle of that level.")?;
        self.take_in(Purpose::NewPuzzle, next.into())
    }

    pub(super) fn generate(
        &mut self,
        level: Option<Level>,
        technique: Option<Technique>,
    ) -> Fallible {
        let made = match technique {
            Some(technique) => self.desk.new_position_for(technique),
            None => self.desk.new_puzzle(level),
        };
        self.heed_cancel()?;
        let position = made.map_err(wording::sentence)?;
        self.take_in(Purpose::NewPuzzle, position.into())?;
        let Some(technique) = technique else { return Ok(()) };
        self.say(format!("The way forward from here is {}.", Lesson::of(technique).noun));
        self.suggest([
            Suggestion::new("note all", "turns the candidates on"),
            Suggestion::new(format!("help {technique}"), "is the lesson"),
        ]);
        if self.desk.strategy() != Rules::Full.into() {
            self.desk.choose_for_this_run(Setting::Rules(Rules::Full.into()));
            self.tell_rules();
        }
        Ok(())
    }
}
