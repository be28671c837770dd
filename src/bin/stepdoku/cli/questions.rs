//! The commands that put one question to each puzzle.

use std::num::NonZeroUsize;

use stepdoku::internal::{Diagnosis, Record, counted};
use stepdoku::{Cell, Digit, Explanation, Format, Game, Rules, Solutions, Stuck, Technique, rate};

use super::answers::{Answers, Flaw};
use crate::input::Item;
use crate::look::Look;
use crate::report::position::{self, View};
use crate::report::steps::{self, Listing};
use crate::report::{json, verdict};

pub enum Question {
    Hint(u8),
    Steps(Rules),
    Candidates(Cell),
    Why(Cell, Option<Digit>),
    Moves(Vec<Technique>),
    Explain(NonZeroUsize),
    Show(View),
    Check,
    Rate,
    Convert(Format),
}

pub struct Asker {
    pub question: Question,
    pub json: bool,
    pub look: Look,
}

impl Asker {
    pub const fn chunk_size(&self) -> usize {
        if matches!(self.question, Question::Convert(_)) { 512 } else { 2 }
    }

    pub fn answer(&self, items: &[Item], before: usize, answers: &mut Answers) {
        let is_a_line = matches!(self.question, Question::Convert(Format::Line | Format::Library));
        answers.give_each(items, before, is_a_line, self.json, |record, answers| {
            match self.question {
                Question::Convert(format) => answers.say(&(record.position.write(format) + "\n")),
                _ => self.judge_and_answer(record, answers),
            }
        });
    }

    fn judge_and_answer(&self, &Record { position, line }: &Record, answers: &mut Answers) {
        let game = Game::new(position);
        let diagnosis = game.diagnose();
        let of_givens = || verdict::of_givens(&game, &diagnosis);
        let flaw = match diagnosis.solutions {
            Solutions::None => Some((Flaw::NoSolution, of_givens())),
            _ if diagnosis.has_mistakes() && !matches!(self.question, Question::Rate) => {
                Some((Flaw::Mistake, format!("{}; `stepdoku check` names it", Stuck::Mistake)))
            }
            Solutions::Multiple(..) => Some((Flaw::SeveralSolutions, of_givens())),
            Solutions::Unique(_) => None,
        };
        let answer = self.ask(game, &diagnosis, answers);
        answers.say(&answer.unwrap_or_else(|stuck| match stuck {
            Stuck::Solved if self.json => json::steps(&position, []),
            _ if self.json => json::error(&stuck.to_string()),
            _ => self.look.paragraph(&verdict::stuck(stuck)),
        }));
        match (flaw, &self.question) {
            (Some((flaw, _)), Question::Check) => answers.tally.count(flaw),
            // A grid can be drawn and read whatever is wrong with it, and a mistake is a spoiler.
            (Some((Flaw::NoSolution, cause)), Question::Show(_) | Question::Candidates(_)) => {
                answers.complain(format_args!("line {line}: {cause}"));
            }
            (None, _) | (_, Question::Show(_) | Question::Candidates(_)) => {}
            (Some((flaw, cause)), _) => answers.flawed(flaw, line, cause),
        }
    }

    fn ask(
        &self,
        mut game: Game,
        diagnosis: &Diagnosis,
        answers: &mut Answers,
    ) -> Result<String, Stuck> {
        let (start, look, json) = (*game.position(), self.look, self.json);
        Ok(match &self.question {
            Question::Hint(_) if json => json::steps(&start, game.next_move()?.steps()),
            Question::Hint(level) => steps::hint(&game.next_move()?, *level, look),
            Question::Steps(rules) => {
                game.set_rules(*rules);
                let (walk, end) = walk(&mut game, usize::MAX)?;
                let ending =
                    || end.map(|end| look.paragraph(&verdict::stuck(end))).unwrap_or_default();
                if json {
                    json::steps(&start, &walk)
                } else {
                    steps::of_moves(&walk, 1, look) + &ending()
                }
            }
            Question::Candidates(cell) if json => json::candidates(&start, *cell),
            Question::Candidates(cell) => position::candidates(&game, *cell, look),
            Question::Why(cell, digit) => {
                let listing = Listing::why(&game, *cell, *digit)?;
                if json { json::steps(&start, &listing.steps) } else { listing.in_full(look) }
            }
            Question::Moves(techniques) => match Listing::moves(&game, techniques, look)? {
                listing if json => json::steps(&start, &listing.steps),
                listing if techniques.is_empty() => listing.in_brief(look),
                listing => listing.in_full(look),
            },
            Question::Explain(number) => {
                let (walk, _) = walk(&mut game, number.get())?;
                let Some(step) = walk.get(number.get() - 1) else {
                    answers.misused(format_args!(
                        "the walk-through has only {}",
                        counted(walk.len(), "step")
                    ));
                    return Ok(String::new());
                };
                steps::drawn(step, None, look)
            }
            Question::Show(view) => position::show(&game, *view, look),
            Question::Check if json => json::check(diagnosis),
            Question::Check => look.paragraph(&verdict::of_all(&game, diagnosis)),
            Question::Rate if json => json::rating(&rate(start.givens())?),
            Question::Rate => position::rating(&rate(start.givens())?, look),
            Question::Convert(format) => start.write(*format) + "\n",
        })
    }
}

/// Makes moves until there are `enough` steps or no move is left, and says why it stopped short.
fn walk(game: &mut Game, enough: usize) -> Result<(Vec<Explanation>, Option<Stuck>), Stuck> {
    let mut steps = Vec::new();
    let mut moves = game.walk();
    while steps.len() < enough
        && let Some(made) = moves.next()
    {
        match made {
            Ok(made) => steps.extend(made.into_steps()),
            Err(end @ (Stuck::Solved | Stuck::SeveralSolutions)) => return Ok((steps, Some(end))),
            Err(flaw) => return Err(flaw),
        }
    }
    Ok((steps, None))
}
