//! Getting a position in: a new puzzle, one's own digits, or the printed ones.

use std::mem;

use crate::board::{Cells, Grid, Position};
use crate::format::read_all;
use crate::game::{Game, Generator, rate};
use crate::logic::{Level, Rules, Technique};
use crate::search::Solutions;
use crate::session::host::Opened;
use crate::session::reply::Reply;
use crate::session::state::{Outcome, Purpose, Session, Told};
use crate::session::tally::Tally;
use crate::words::{agreeing, and, capitalised, counted};

const EXAMPLES: &str = include_str!("../../../puzzles/collection.txt");
/// If more of the printed digits than this differ from the grid in hand, it is another puzzle.
const MOST_CORRECTIONS: usize = 3;

impl Session {
    /// Starts a puzzle that the caller has read, as if it had been typed.
    pub fn open(&mut self, opened: Opened) -> Reply {
        self.attempt(|session| session.take_in(Purpose::NewPuzzle, opened));
        mem::take(&mut self.reply)
    }

    pub(super) fn ask_for_grid(&mut self, purpose: Purpose, grid: Option<String>) -> Outcome {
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
        let opened = match self.host.origin(&text) {
            Some(_) => self.read_file(&text, 1)?,
            None => text.parse::<Position>().map_err(|cause| {
                format!("That is neither a file nor a grid: {cause}. For example: 94..2.7.. and eight more rows.")
            })?.into(),
        };
        self.take_in(purpose, opened)
    }

    pub(in crate::session) fn take_in(&mut self, purpose: Purpose, opened: Opened) -> Outcome {
        if purpose == Purpose::NewPuzzle {
            self.end_practice();
        }
        let remark = match purpose {
            Purpose::Mine => Some(self.take_own_digits(&opened.position)?),
            Purpose::Printed => Some(self.take_printed_digits(opened.position.givens())?),
            Purpose::NewPuzzle if self.only_adds_digits(&opened.position) => {
                let taken = self.take_own_digits(&opened.position)?;
                Some(format!(
                    "This is the puzzle in hand with more digits, as `mine` would have it. {taken}"
                ))
            }
            Purpose::NewPuzzle => self.start_or_go_on(opened.position),
        };
        let (doubtful, settled) = opened.doubts.unwrap_or_default();
        let remarks = [opened.doubts.map(|_| reading(&opened)), remark];
        let remark = remarks.into_iter().flatten().reduce(|one, other| format!("{one} {other}"));
        self.introduce(remark, doubtful | settled);
        Ok(())
    }

    fn only_adds_digits(&self, position: &Position) -> bool {
        let (old, new) = (self.game.position().givens(), position.givens());
        self.is_at_a_terminal()
            && self.has_puzzle
            && !self.game.puzzle().is_marks_only()
            && self.game.solutions().unique().is_some()
            && old != new
            && old.missing_from(new).is_empty()
            && self.host.saved_position(&Position::new(*new)).is_none()
    }

    fn take_own_digits(&mut self, page: &Position) -> Outcome<String> {
        self.game.enter(page).map_err(|refusal| {
            format!("Not taken: {refusal}, and this grid differs there. If the given is mistyped, `edit` corrects it.")
        })?;
        (self.told, self.kept) = (Told::default(), None);
        let own = self.game.position().grid().filled() - self.game.position().givens().filled();
        Ok(format!(
            "{} now your own; `check` judges {}.",
            are(own),
            agreeing(own.len(), "it", "them")
        ))
    }

    fn take_printed_digits(&mut self, printed: &Grid) -> Outcome<String> {
        let in_hand = *self.game.position().grid();
        let corrected = printed.missing_from(&in_hand);
        if corrected.len() > MOST_CORRECTIONS {
            let cells = counted(corrected.len(), "cell");
            return Err(format!("Not taken: that grid differs from the one in hand in {cells}. To start another puzzle, type it alone.").into());
        }
        self.game.set_printed(printed);
        (self.told, self.kept) = (Told::default(), None);
        let own = in_hand.filled() - printed.filled();
        let also = if corrected.is_empty() {
            String::new()
        } else {
            format!(" That also corrects {}.", and(corrected))
        };
        Ok(format!("{} now your own.{also}", are(own)))
    }

    /// Starts a position; but at a terminal, a bare puzzle goes on from where it was left.
    fn start_or_go_on(&mut self, position: Position) -> Option<String> {
        const GOING_ON: &str = "You have worked on this puzzle before, so it goes on from there; `restart` starts afresh.";
        let puzzle = Game::new(position).puzzle();
        let is_bare = self.is_at_a_terminal() && position == puzzle;
        if is_bare
            && self.has_puzzle
            && self.game.puzzle() == puzzle
            && *self.game.position() != puzzle
        {
            return Some(GOING_ON.to_owned());
        }
        let saved = is_bare.then(|| self.host.saved_position(&puzzle)).flatten();
        let saved = saved.filter(|saved| *saved != puzzle);
        self.start(puzzle, saved.unwrap_or(position));
        saved.map(|_| GOING_ON.to_owned())
    }

    /// Makes `position` of `puzzle` the game in hand.
    pub(super) fn start(&mut self, puzzle: Position, position: Position) {
        self.end_practice();
        if mem::replace(&mut self.has_puzzle, true) {
            self.game.start(puzzle);
        } else {
            self.game = Game::new(puzzle);
        }
        self.game.go_on_from(position);
        (self.told, self.tally, self.kept) =
            (Told::default(), Tally::starting_from(&position), None);
    }

    /// Shows the grid, with a verdict on its givens and what to try.
    pub(super) fn introduce(&mut self, remark: Option<String>, doubts: Cells) {
        let verdict = self.verdict();
        let is_untouched = verdict.position.grid() == verdict.position.givens();
        let advice = match verdict.diagnosis.solutions {
            Solutions::None => verdict.how_to_mend(),
            _ if verdict.diagnosis.has_mistakes() => {
                "There is a mistake in the work so far: `check` names it, and `rewind` takes it out.".to_owned()
            }
            Solutions::Multiple(..) => {
                format!("{} Steps that hold in every solution still work.", verdict.how_to_mend())
            }
            Solutions::Unique(_) if self.is_solved() => "It is already solved.".to_owned(),
            Solutions::Unique(_) => {
                let mine = if is_untouched { " `mine` adds digits of your own." } else { "" };
                let paper = match self.settings.strategy {
                    None => " `rules paper` takes moves in the order that people spot them.",
                    Some(_) => "",
                };
                format!("Try `hint`, `step` or `help`.{mine}{paper}")
            }
        };
        self.draw_grid(self.diagram().with_doubts(doubts | verdict.suspects()));
        remark.into_iter().for_each(|remark| self.say(remark));
        self.say(verdict.of_givens());
        self.say(advice);
    }

    /// The first built-in puzzle of a level; or the next one, if the puzzle in hand is one of them.
    pub(super) fn example(&mut self, level: Option<Level>) -> Outcome {
        let is_wanted = |position: &Position| {
            level.is_none_or(|level| rate(position.givens()).is_ok_and(|it| it.level() == level))
        };
        let records = read_all(EXAMPLES.as_bytes()).into_iter().flatten();
        let mut examples: Vec<_> = records.map(|record| record.position).collect();
        let in_hand = self.game.puzzle();
        let passed = examples.iter().position(|example| *example == in_hand && is_wanted(example));
        examples.rotate_left(passed.map_or(0, |index| index + 1));
        let next = examples
            .into_iter()
            .find(is_wanted)
            .ok_or("There is no built-in puzzle of that level.")?;
        self.take_in(Purpose::NewPuzzle, next.into())
    }

    pub(super) fn generate(
        &mut self,
        level: Option<Level>,
        technique: Option<Technique>,
    ) -> Outcome {
        let mut generator = Generator::new(fastrand::u64(..)).cancelled_by(self.cancel.clone());
        if let Some(level) = level {
            generator = generator.level(level);
        }
        let made = match technique {
            Some(technique) => generator.technique(technique).practice(),
            None => generator.generate().map(Position::new),
        };
        self.heed_cancel()?;
        let position = made.map_err(|error| capitalised(&format!("{error}.")))?;
        self.take_in(Purpose::NewPuzzle, position.into())?;
        let Some(technique) = technique else { return Ok(()) };
        self.say(format!(
            "The way forward from here is `{technique}`. `show big` has the candidates, and `help \
             {technique}` the lesson."
        ));
        if self.settings.strategy.is_some_and(|strategy| strategy != Rules::Full.into()) {
            self.settings.strategy = Some(Rules::Full.into());
            self.tell_rules();
        }
        Ok(())
    }
}

/// `12 digits are`
fn are(cells: Cells) -> String {
    format!("{} {}", counted(cells.len(), "digit"), agreeing(cells.len(), "is", "are"))
}

/// What to make of a picture's reading.
fn reading(opened: &Opened) -> String {
    let doubts = opened.doubts_in_words().map_or_else(String::new, |doubts| format!(": {doubts}"));
    format!(
        "Read from the picture{doubts}. `edit r c d` corrects a printed digit, and `set r c d` one of yours."
    )
}
