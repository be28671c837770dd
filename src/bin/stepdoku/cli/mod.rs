//! The commands that are given as arguments.

mod answers;
mod arguments;
mod batch;
mod manual;
mod progress;
mod questions;
mod solve;

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;

use anyhow::{Result, anyhow, ensure};
use clap::CommandFactory;
use stepdoku::Generator;
use stepdoku::internal::printable;

pub use self::arguments::Arguments;
use self::arguments::{Batch, Command, Order, Shape};
use self::batch::Job;
use self::questions::{Asker, Question};
use self::solve::Solver;
use crate::input::{Input, Picked};
use crate::look::Look;
use crate::operands::Operands;
use crate::status::Status;
use crate::{names, repl};

pub fn run(command: Command, look: Look) -> Result<Status> {
    let (question, Batch { query, threads }) = match command {
        Command::Hint { query, level } => (Question::Hint(level), query.into()),
        Command::Steps { batch, rules } => (Question::Steps(rules), batch),
        Command::Cands { target } => {
            (Question::Candidates(target.cell_and(|_| Ok(()))?.0), target.into())
        }
        Command::Why { target } => {
            let (cell, digit) = target.cell_and(|rest| rest.optional(Operands::digit))?;
            (Question::Why(cell, digit), target.into())
        }
        Command::Moves { query, technique } => (Question::Moves(technique), query.into()),
        Command::Explain { source, step } => (Question::Explain(step), source.into()),
        Command::Show { view, source } => (Question::Show(view), source.into()),
        Command::Check { query } => (Question::Check, query.into()),
        Command::Rate { batch } => (Question::Rate, batch),
        Command::Convert { to, source } => (Question::Convert(to), source.into()),
        Command::Solve { batch, format, any } => return solve(batch, format, any, look),
        Command::Generate(order) => return generate(order, look),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "stepdoku", &mut script);
            return print(script, look);
        }
        Command::Man => return print(manual::page()?, look),
        Command::Help { topic } => return print(help(&topic.join(" "), look)?, look),
    };
    let asker = Asker { question, json: query.json, look };
    let job = Job {
        chunk_size: asker.chunk_size(),
        threads,
        answer: |items: &_, before, answers: &mut _| asker.answer(items, before, answers),
    };
    job.run(Input::open(query.source.input)?, look)
}

/// The puzzle that a session starts with, if one was named.
pub fn first_position(input: Option<OsString>) -> Result<Option<Picked>> {
    let Some(input) = input else { return Ok(None) };
    let text = input.to_string_lossy().into_owned();
    let input = Input::open(Some(input)).map_err(|error| {
        let program = Arguments::command();
        let commands = program.get_subcommands().map(|command| command.get_name());
        names::nearest(&text, commands).map_or(error, |meant| {
            anyhow!("there is no command or file `{}`. Did you mean `{meant}`?", printable(&text))
        })
    })?;
    input.pick(1, &AtomicBool::new(false)).map(Some)
}

fn solve(
    Batch { query, threads }: Batch,
    format: Option<Shape>,
    any: bool,
    look: Look,
) -> Result<Status> {
    let shape = format.unwrap_or(if look.size.is_some() { Shape::Grid } else { Shape::Line });
    let solver = Solver { shape, json: query.json, any, look };
    let job = Job {
        chunk_size: solve::CHUNK_SIZE,
        threads,
        answer: |items: &_, before, answers: &mut _| solver.answer(items, before, answers),
    };
    job.run(Input::open(query.source.input)?, look)
}

fn generate(
    Order { level, technique, count, seed, symmetry }: Order,
    look: Look,
) -> Result<Status> {
    if let (Some(level), Some(technique)) = (level, technique) {
        ensure!(
            technique.level() <= level,
            "a puzzle that needs {technique} is at least {}, not {level}",
            technique.level()
        );
    }
    let generator = Generator::new(seed.unwrap_or_else(|| fastrand::u64(..))).symmetry(symmetry);
    let generator = level.into_iter().fold(generator, Generator::level);
    let mut generator = technique.into_iter().fold(generator, Generator::technique);
    for _ in 0..count {
        look.print(format!("{}\n", generator.generate()?))?;
    }
    Ok(Status::Done)
}

fn help(topic: &str, look: Look) -> Result<String> {
    let mut program = Arguments::command();
    program.build();
    match (topic, program.find_subcommand_mut(topic)) {
        (_, Some(command)) => Ok(command.render_long_help().to_string()),
        ("", _) => Ok(program.render_long_help().to_string()),
        _ => repl::help_on(topic, look),
    }
}

fn print(text: impl AsRef<[u8]>, look: Look) -> Result<Status> {
    look.print(text)?;
    Ok(Status::Done)
}
