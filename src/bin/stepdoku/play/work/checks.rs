//! What is wrong with a game, and how it went.

use stepdoku::wording::{self, ReviewWords, Verdict, effects};
use stepdoku::{Cells, Desk, Detail, Diagram, Digit, Flaw, Game, Stuck};

use crate::play::keys::Action;
use crate::play::message::{Block, Message, Slide, Topic};

fn verdict_on(game: &Game) -> Verdict {
    Verdict::of(game, ":printed tells them apart")
}

/// What is said of a puzzle when it is opened.
pub fn introduction(game: &Game) -> Message {
    introduction_after(Vec::new(), Cells::NONE, game)
}

/// The same after some `remarks`, which name the cells in `doubts`.
pub fn introduction_after(mut remarks: Vec<Block>, doubts: Cells, game: &Game) -> Message {
    if game.is_solved()
        && let Ok(review) = review(game)
    {
        return review;
    }
    let verdict = verdict_on(game);
    remarks.push(Block::Words(verdict.of_givens()));
    match verdict.flaw() {
        Some(Flaw::Mistake) => {
            remarks.push(Block::Words(wording::HAS_A_MISTAKE.to_owned()));
            remarks.push(Block::key(Action::Check, effects::FINDS_IT));
        }
        None if doubts.is_empty() => {}
        _ => remarks.push(how_to_mend(&verdict)),
    }
    with_doubts(remarks, doubts | verdict.suspects(), game).into()
}

pub fn check(desk: &mut Desk) -> Slide {
    let detail = desk.ask_for_a_check();
    let game = desk.game();
    let verdict = verdict_on(game);
    let mut blocks = vec![Block::Words(verdict.in_full(detail))];
    blocks.extend(verdict.flaw().map(|flaw| match flaw {
        Flaw::Mistake if detail == Detail::Where => rewinding(game),
        Flaw::Mistake => Block::key(Action::Check, effects::SAYS_WHERE),
        _ => how_to_mend(&verdict),
    }));
    with_doubts(blocks, verdict.cells_named(detail), game)
}

/// Why there is no move, and the way out.
pub fn of_stuck(stuck: Stuck, game: &Game) -> Slide {
    let cause = Block::Words(wording::stuck(stuck));
    match stuck {
        Stuck::Cancelled => Slide::of([interrupted()]),
        Stuck::Mistake => {
            Slide::of([cause, Block::key(Action::Check, effects::FINDS_IT), rewinding(game)])
        }
        Stuck::OutOfTechniques => {
            Slide::of([cause, Block::command("rules full", effects::BRINGS_TECHNIQUES_BACK)])
        }
        Stuck::NoSolution | Stuck::SeveralSolutions => {
            let verdict = verdict_on(game);
            let blocks = vec![cause, Block::Words(verdict.where_to_look()), how_to_mend(&verdict)];
            with_doubts(blocks, verdict.suspects(), game)
        }
        _ => Slide::of([cause]),
    }
}

pub fn interrupted() -> Block {
    Block::Aside(wording::INTERRUPTED.to_owned())
}

pub fn review(game: &Game) -> Result<Message, Stuck> {
    let review = game.review()?;
    let words = ReviewWords::of(&review);
    let mut blocks = Vec::new();
    blocks.extend(game.is_solved().then(|| Block::Heading(wording::SOLVED.to_owned())));
    blocks.push(Block::Words(words.summary.clone()));
    if let Some((advice, next)) = words.advice.clone().zip(review.to_practise) {
        blocks.push(Block::Words(advice));
        blocks.push(Block::command(&format!("help {next}"), effects::IS_ITS_LESSON));
        blocks.push(Block::command(&format!("practice {next}"), effects::SETS_QUESTIONS));
    }
    for (heading, items) in words.lists() {
        blocks.push(Block::Heading(heading.to_owned()));
        blocks.extend(items.iter().map(|item| Block::Labelled("-".to_owned(), item.clone())));
    }
    if !game.is_solved() {
        return Ok(Slide::of(blocks).into());
    }
    blocks.push(Block::key(Action::Enter, "begins another of this level"));
    Ok(Message::new(Topic::Review, [Slide::of(blocks)]))
}

fn with_doubts(blocks: Vec<Block>, doubts: Cells, game: &Game) -> Slide {
    let diagram = (!doubts.is_empty()).then(|| Diagram::of(game.position()).with_doubts(doubts));
    Slide { diagram, ..Slide::of(blocks) }
}

fn how_to_mend(verdict: &Verdict) -> Block {
    let key_for = |cell| verdict.position.givens().get(cell).map_or(0, Digit::get);
    let for_a_swap = verdict.suspected_swap().map(|[one, other]| {
        format!(": for the swap, type {} in {one} and {} in {other}", key_for(other), key_for(one))
    });
    let effect = format!("corrects the printed digits{}", for_a_swap.unwrap_or_default());
    Block::Key(Action::EditGivens, effect)
}

fn rewinding(game: &Game) -> Block {
    Block::command("rewind", effects::of_rewinding(game))
}
