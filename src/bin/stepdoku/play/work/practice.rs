//! In practice, a change is an answer to the question.

use stepdoku::wording::{self, effects};
use stepdoku::{
    Answer, Candidate, Candidates, Desk, Explanation, Marking, Practice, PracticeError, Stuck,
};

use super::advice::{of_step, told_as_far_as};
use super::checks::interrupted;
use super::edits::refused;
use crate::play::job::{Edit, Job};
use crate::play::keys::{ANY_DIGIT, Action};
use crate::play::message::{Block, Message, Slide, Topic};

/// Nothing, if there is no practice or it has no say in this job.
pub fn answer(job: &Job, desk: &mut Desk) -> Option<Message> {
    let practice = desk.practice_mut()?;
    let outcome = match *job {
        Job::Edit(Edit::Write(cell, digit)) => {
            mark(Answer::Digit(Candidate::new(cell, digit)), desk)
        }
        Job::Edit(Edit::Note(cells, digit)) if practice.is_about_removals() => {
            mark(Answer::Removal(Candidates::of(digit, cells)), desk)
        }
        Job::Edit(Edit::Erase(_) | Edit::Given(..)) | Job::PassStep | Job::Introduce => {
            Ok(question(practice).into())
        }
        Job::Hint(_) => hint(practice),
        Job::MakeMove => give_up(desk),
        _ => return None,
    };
    Some(outcome.unwrap_or_else(|error| match error {
        PracticeError::Refused(refusal) => refused(refusal).into(),
        PracticeError::Stuck(Stuck::Cancelled) => interrupted().into(),
        _ => Block::Problem(wording::sentence(error)).into(),
    }))
}

fn question(practice: &Practice) -> Slide {
    let how = if practice.is_about_removals() {
        "crosses out a candidate that it removes"
    } else {
        "writes its digit"
    };
    Slide::of([
        Block::Words(wording::question(practice)),
        Block::key(ANY_DIGIT, how),
        Block::key(Action::MakeMove, effects::GIVES_THE_ANSWER),
        Block::command("practice off", "ends"),
    ])
}

fn hint(practice: &mut Practice) -> Result<Message, PracticeError> {
    let (answer, level) = practice.hint()?;
    Ok(Message::new(Topic::Hint { has_next_step: false }, told_as_far_as(level, &answer)))
}

fn give_up(desk: &mut Desk) -> Result<Message, PracticeError> {
    let Some(practice) = desk.practice_mut() else { return Ok(Message::default()) };
    let answer = practice.give_up()?;
    end_question(wording::ONE_ANSWER.to_owned(), &[answer], desk)
}

fn mark(answer: Answer, desk: &mut Desk) -> Result<Message, PracticeError> {
    let Some(practice) = desk.practice_mut() else { return Ok(Message::default()) };
    let marking = practice.mark(answer)?;
    let verdict = wording::marking(&marking, practice);
    match marking {
        Marking::Right(steps) => end_question(verdict, &steps, desk),
        Marking::WrongDigit(_, steps) => {
            Ok(Message::new(Topic::Other, after(verdict, &steps, desk)))
        }
        _ => Ok(Block::Words(verdict).into()),
    }
}

/// Shows the `answer` after a `verdict`, and then the next question.
fn end_question(
    verdict: String,
    answer: &[Explanation],
    desk: &mut Desk,
) -> Result<Message, PracticeError> {
    let mut slides = after(verdict, answer, desk);
    let next = desk.practise(None)?;
    for slide in &mut slides {
        slide.is_past = true;
    }
    if let Some(last) = slides.last_mut() {
        last.blocks.push(Block::Words(wording::score(next.score())));
    }
    slides.push(question(next));
    Ok(Message::new(Topic::Other, slides))
}

/// `steps`, with the `verdict` above the first.
fn after(verdict: String, steps: &[Explanation], desk: &Desk) -> Vec<Slide> {
    let position = desk.game().position();
    let mut slides: Vec<Slide> = steps.iter().flat_map(|step| of_step(step, position)).collect();
    match slides.first_mut() {
        Some(first) => first.blocks.insert(0, Block::Heading(verdict)),
        None => slides.push(Slide::of([Block::Words(verdict)])),
    }
    slides
}
