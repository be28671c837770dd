//! Hints and moves, as slides. Each slide's words and drawing are of one step, or of one link.

use stepdoku::wording::{self, effects};
use stepdoku::{ChainWalk, Diagram, Explanation, Game, Hint, HintLevel, Position, Stuck};

use crate::play::keys::{Action, Way};
use crate::play::message::{Block, Message, Slide, Topic};

pub fn of_hint(hint: Hint) -> Message {
    let has_next_step = hint.step < hint.steps;
    let topic = Topic::Hint { has_next_step };
    let is_all_told = hint.level == HintLevel::Digit;
    let onward = (has_next_step && is_all_told)
        .then(|| Block::key(Action::PassStep, "takes this step, and goes on"));
    let mut slides = match hint.chain {
        Some(chain) => links(chain),
        None => vec![Slide::of([Block::Words(hint.words)]).drawn(hint.diagram)],
    };
    if let Some(first) = slides.first_mut() {
        first.blocks.splice(0..0, hint.lead_in.into_iter().map(Block::Words));
    }
    if let Some(last) = slides.last_mut() {
        last.blocks.extend(onward);
    }
    Message::new(topic, slides)
}

pub fn pass_step(game: &mut Game) -> Result<Message, Stuck> {
    let Some(hint) = game.pass_step()? else {
        return Ok(Slide::of([
            Block::Words(wording::NO_STEP_TO_PASS.to_owned()),
            Block::key(Action::Hint, effects::TELLS_MORE),
            Block::key(Action::MakeMove, "makes it"),
        ])
        .into());
    };
    Ok(of_hint(hint))
}

/// Makes the next move. The digit is told first, and the steps that led to it lie before that.
pub fn make_move(game: &mut Game) -> Result<Message, Stuck> {
    let before = *game.position();
    let steps = game.step()?.into_steps();
    let mut slides = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let is_last = number == steps.len();
        let mut told = of_step(step, if is_last { game.position() } else { &before });
        if steps.len() > 1 {
            let heading = Block::Heading(format!("Step {number} of {}", steps.len()));
            told.iter_mut().for_each(|slide| slide.blocks.insert(0, heading.clone()));
        }
        slides.extend(told);
    }
    if let [_, .., last] = &mut slides[..] {
        last.blocks.push(Block::key(Action::Link(Way::Back), "goes back through what led to it"));
    }
    Ok(Message::new(Topic::Other, slides).at_its_end())
}

/// As much of `step` as a hint of `level` tells.
pub fn told_as_far_as(level: HintLevel, step: &Explanation) -> Vec<Slide> {
    match ChainWalk::of(step, level) {
        Some(chain) => links(chain),
        None => vec![
            Slide::of([Block::Words(step.hint(level))]).drawn(Diagram::of_step_hint(step, level)),
        ],
    }
}

/// A whole step, drawn with the notes of `position`.
pub fn of_step(step: &Explanation, position: &Position) -> Vec<Slide> {
    let mut slides = told_as_far_as(HintLevel::Digit, step);
    for slide in &mut slides {
        slide.diagram = slide.diagram.take().map(|diagram| diagram.with_notes_of(position));
    }
    slides
}

fn links(ChainWalk { opening, links }: ChainWalk) -> Vec<Slide> {
    let count = links.len().saturating_sub(1);
    let mut slides = Vec::new();
    for (link, number) in links.into_iter().zip(1..) {
        let mut blocks = vec![Block::Aside(opening.clone())];
        if number <= count {
            blocks.push(Block::Heading(format!("Link {number} of {count}")));
            blocks.push(Block::Words(link.words));
            blocks.push(Block::key(Action::Link(Way::On), "goes on"));
        } else {
            blocks.push(Block::Heading("End of the chain".to_owned()));
            blocks.push(Block::Words(link.words));
        }
        slides.push(Slide::of(blocks).drawn(link.diagram));
    }
    slides
}
