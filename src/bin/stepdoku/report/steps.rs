//! Steps, hints and drawings of steps.

use std::collections::HashSet;

use itertools::Itertools;
use stepdoku::internal::{Role, capitalised, width};
use stepdoku::{
    BigStyle, Candidate, Cell, Diagram, Digit, Explanation, Game, HintLevel, Line, Move, Stuck,
    Technique, Why,
};

use crate::look::Look;

/// The level of hint that gives the digit.
pub const FULL_HINT: u8 = 4;

/// The steps of some moves, numbered from `first_number`. A placement shows no number.
pub fn of_moves(steps: &[Explanation], first_number: usize, look: Look) -> String {
    let line = |(step, number): (&Explanation, usize)| match step.step().placement() {
        Some(_) => look.labelled(&placement(step, look), step.text()),
        None => numbered_step(step, number, look),
    };
    steps.iter().zip(first_number..).map(line).collect()
}

/// Steps that all have numbers.
pub fn numbered(steps: &[Explanation], look: Look) -> String {
    steps.iter().zip(1..).map(|(step, number)| numbered_step(step, number, look)).collect()
}

fn numbered_step(step: &Explanation, number: usize, look: Look) -> String {
    let placed = placement(step, look);
    let more = if step.text() == step.argument() {
        String::new()
    } else {
        format!(" (`explain {number}` has every link.)")
    };
    look.labelled(&format!("{number}. {placed}"), &format!("{}{more}", step.text()))
}

fn brief(step: &Explanation, number: usize, look: Look) -> String {
    let placed = placement(step, look);
    look.labelled(&format!("{number:2}. {placed}"), &capitalised(&step.headline()))
}

/// `r3c9 = 4  `, or nothing for a step that places no digit.
fn placement(step: &Explanation, look: Look) -> String {
    let label =
        |Candidate { cell, digit }| look.paint(&format!("{cell} = {digit}"), Role::Latest) + "  ";
    step.step().placement().map(label).unwrap_or_default()
}

/// As much of a move as `level` tells: where, which technique, the reasoning, the digit.
pub fn hint(next: &Move, level: u8, look: Look) -> String {
    let steps = next.steps();
    match level {
        1 => look.paragraph(&next.hint(HintLevel::Place)),
        2 => look.paragraph(&next.hint(HintLevel::Technique)),
        3 => {
            of_moves(&steps[..steps.len() - 1], 1, look)
                + &look.paragraph(&next.hint(HintLevel::Reasoning))
        }
        _ => of_moves(steps, 1, look),
    }
}

/// A step on the board, and then its whole argument; or `in_place` of both digit and argument, a
/// push.
pub fn drawn(step: &Explanation, push: Option<&(String, Diagram)>, look: Look) -> String {
    let picture = push.map_or_else(|| Diagram::of_step(step), |push| push.1.clone());
    let in_place = push.map(|push| push.0.as_str());
    let label = if in_place.is_none() { placement(step, look) } else { String::new() };
    let argument =
        [Some(step.argument().to_owned()), step.side_effects()].into_iter().flatten().join("\n");
    let words =
        look.drawing(&[legend(&picture)]) + &look.labelled(&label, in_place.unwrap_or(&argument));
    let big = picture.big(BigStyle { ascii: look.ascii, short: false });
    let fits =
        |(columns, lines)| width(&big[1]) <= columns && big.len() + words.lines().count() < lines;
    // The big grid's candidates would give a single away.
    let is_big = in_place.is_none() && look.size.is_none_or(fits);
    look.drawing(&if is_big { big } else { picture.compact() }) + &words
}

pub fn push(next: &Move) -> (String, Diagram) {
    (next.hint(HintLevel::Reasoning), Diagram::of_hint(next, HintLevel::Reasoning))
}

pub fn legend(diagram: &Diagram) -> Line {
    let gap = || vec![("    ".to_owned(), Role::Frame)];
    diagram.legend().into_iter().flat_map(|entry| [gap(), entry]).flatten().collect()
}

/// Steps to show, with a sentence to put before them.
pub struct Listing {
    pub remark: Option<String>,
    pub steps: Vec<Explanation>,
}

impl Listing {
    pub fn why(game: &Game, cell: Cell, digit: Option<Digit>) -> Result<Self, Stuck> {
        let asked = digit.map(|digit| digit.to_string()).unwrap_or_default();
        let (remark, steps) = match game.why(cell, digit)? {
            Why::Steps(steps) => {
                let last = steps
                    .last()
                    .and_then(|last| last.step().placement())
                    .filter(|_| digit.is_some());
                (
                    last.map(|last| {
                        format!(
                            "{cell} cannot be {asked}, because {} is {}:",
                            last.cell, last.digit
                        )
                    }),
                    steps,
                )
            }
            Why::ItIsRight(steps) => {
                (Some(format!("{asked} cannot be ruled out of {cell}: it belongs there.")), steps)
            }
            Why::Filled(Candidate { digit, .. }) => {
                let kind = if game.position().givens().get(cell).is_some() {
                    "a given"
                } else {
                    "filled in already"
                };
                (Some(format!("{cell} is {kind}: {digit}.")), Vec::new())
            }
            Why::RuledOut(cause) => {
                (Some(format!("{asked} is already ruled out of {cell}, by {cause}.")), Vec::new())
            }
        };
        Ok(Self { remark, steps })
    }

    /// Every step of `techniques`; or, with none named, a screenful of the easiest, each with news.
    pub fn moves(game: &Game, techniques: &[Technique], look: Look) -> Result<Self, Stuck> {
        if !techniques.is_empty() {
            let steps: Vec<_> = game.steps_on_offer(techniques)?.collect();
            let remark =
                steps.is_empty().then(|| "No step of that kind is on offer here.".to_owned());
            return Ok(Self { remark, steps });
        }
        let mut room = look.size.map_or(24, |(_, lines)| lines).saturating_sub(3).clamp(5, 40);
        let (mut steps, mut removed) = (Vec::new(), HashSet::new());
        for explained in game.steps_on_offer(Technique::ALL)? {
            let (step, known) = (explained.step(), removed.len());
            removed.extend(step.removals());
            let is_news = match step.technique() {
                Technique::Guess => steps.is_empty(),
                _ => step.placement().is_some() || removed.len() > known,
            };
            if is_news {
                let lines = brief(&explained, steps.len() + 1, look).lines().count();
                if lines > room && !steps.is_empty() {
                    return Ok(Self {
                        remark: Some(format!("The easiest {} steps on offer:", steps.len())),
                        steps,
                    });
                }
                room = room.saturating_sub(lines);
                steps.push(explained);
            }
        }
        if steps.is_empty() {
            Err(Stuck::SeveralSolutions)
        } else {
            Ok(Self { remark: None, steps })
        }
    }

    pub fn in_full(&self, look: Look) -> String {
        self.introduction(look) + &numbered(&self.steps, look)
    }

    /// A line a step.
    pub fn in_brief(&self, look: Look) -> String {
        let lines = self.steps.iter().zip(1..).map(|(step, number)| brief(step, number, look));
        self.introduction(look) + &lines.collect::<String>()
    }

    fn introduction(&self, look: Look) -> String {
        self.remark.as_ref().map(|remark| look.paragraph(remark)).unwrap_or_default()
    }
}
