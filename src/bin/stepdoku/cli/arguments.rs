//! The command line's grammar and help.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint, value_parser};
use clap_complete::Shell;
use stepdoku::internal::Symmetry;
use stepdoku::{Cell, Format, Level, Rules, Technique};

use crate::names;
use crate::operands::Operands;
use crate::report::position::View;

const EXAMPLES: &str = "\
Examples:
  stepdoku                                 type a puzzle in, and be led through it
  stepdoku hint --level 1 puzzle.txt       only where to look next
  stepdoku check puzzle.txt                find a slip
  stepdoku solve big.csv > solutions.txt   solve a collection on all cores
  stepdoku generate --level hard           make a puzzle
  stepdoku help x-wing                     learn a technique

Exit status: 0 done; 1 a puzzle has no solution, several, or a mistake;
2 unreadable input or wrong use.";

/// A Sudoku companion: the next move, with a reason that you can follow.
///
/// With no command, stepdoku starts an interactive session. If standard input is not a terminal, it
/// runs the session's commands from there as a script.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, disable_help_subcommand = true, max_term_width = 100)]
#[command(override_usage = "stepdoku [OPTIONS] [INPUT]\n       stepdoku [OPTIONS] <COMMAND>")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The puzzle to start the session with: its text, or a file
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    pub color: ColorChoice,
    /// Draw grids with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

impl Arguments {
    /// The program's arguments. A puzzle may start with dashes for blanks, so an argument that is
    /// longer than any option gets a space before it, which the reader ignores.
    pub fn of_this_run() -> Self {
        let is_puzzle =
            |text: &&str| text.starts_with('-') && text.len() > 60 && !text.contains('=');
        let guarded = |argument: OsString| {
            argument
                .to_str()
                .filter(is_puzzle)
                .map(|text| format!(" {text}").into())
                .unwrap_or(argument)
        };
        Self::parse_from(std::env::args_os().map(guarded))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution
    Solve {
        #[command(flatten)]
        batch: Batch,
        /// How to print a solution [default: grid on a terminal, else line]
        #[arg(long)]
        format: Option<Shape>,
        /// Where there are several solutions, print one
        #[arg(long)]
        any: bool,
    },
    /// Tell the next move, or only part of it
    Hint {
        #[command(flatten)]
        query: Query,
        /// 1 where to look, 2 which technique, 3 the reasoning, 4 the digit
        #[arg(long, default_value = "4", value_parser = value_parser!(u8).range(1..=4))]
        level: u8,
    },
    /// Print the whole walk-through
    Steps {
        #[command(flatten)]
        batch: Batch,
        /// Singles and guesses only, or every technique
        #[arg(long, default_value = "full", value_parser = one_of(Rules::ALL, Rules::id))]
        rules: Rules,
    },
    /// List a cell's candidates, and what rules out the other digits
    #[command(override_usage = "stepdoku cands [OPTIONS] <INPUT> <R> <C>")]
    Cands {
        #[command(flatten)]
        target: Target,
    },
    /// Give only the steps that fill a cell, or rule a digit out of it
    #[command(override_usage = "stepdoku why [OPTIONS] <INPUT> <R> <C> [D]")]
    Why {
        #[command(flatten)]
        target: Target,
    },
    /// List the steps on offer, easiest first
    Moves {
        #[command(flatten)]
        query: Query,
        /// List every conclusion of these techniques (`stepdoku help techniques` has the ids)
        #[arg(long, value_name = "ID,...", value_delimiter = ',', value_parser = names::technique)]
        technique: Vec<Technique>,
    },
    /// Draw a step of the walk-through on the board, with its full argument
    Explain {
        #[command(flatten)]
        source: Source,
        /// Which step, as `hint` and `steps` number them
        #[arg(long, value_name = "N", default_value = "1")]
        step: NonZeroUsize,
    },
    /// Draw the grid
    Show {
        /// How to draw it
        view: View,
        #[command(flatten)]
        source: Source,
    },
    /// Name what is wrong, without giving the right digits
    Check {
        #[command(flatten)]
        query: Query,
    },
    /// Say how hard each puzzle is
    Rate {
        #[command(flatten)]
        batch: Batch,
    },
    /// Write each position in another format
    Convert {
        /// The format to write
        #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
        to: Format,
        #[command(flatten)]
        source: Source,
    },
    /// Make puzzles with one solution, a line each
    Generate(Order),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the manual page
    Man,
    /// Explain a command, or give a lesson on a technique
    Help {
        /// A command, a technique, or `techniques` for a list of those
        topic: Vec<String>,
    },
}

#[derive(Args)]
pub struct Source {
    /// A puzzle's text, a file of puzzles, or - for standard input (the default)
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: Option<OsString>,
}

#[derive(Args)]
pub struct Query {
    #[command(flatten)]
    pub source: Source,
    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Batch {
    #[command(flatten)]
    pub query: Query,
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Target {
    /// A puzzle's text, a file of puzzles, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub input: OsString,
    /// The cell, as `9 1` or `r9c1`; for `why`, perhaps a digit to rule out of it
    #[arg(value_name = "R C", required = true, num_args = 1..=3)]
    operands: Vec<String>,
    /// Print one JSON object a puzzle
    #[arg(long)]
    pub json: bool,
}

impl Target {
    /// The cell, and whatever `rest` reads after it.
    pub fn cell_and<T>(&self, rest: fn(&mut Operands) -> Result<T>) -> Result<(Cell, T)> {
        let text = self.operands.join(" ");
        let mut operands = Operands::new(&text);
        let read = (operands.cell()?, rest(&mut operands)?);
        operands.end().map(|()| read)
    }
}

#[derive(Args)]
pub struct Order {
    /// The level of the hardest technique needed
    #[arg(long, value_parser = one_of(Level::ALL, Level::id))]
    pub level: Option<Level>,
    /// A technique that the puzzle needs
    #[arg(long, value_name = "ID", value_parser = names::technique)]
    pub technique: Option<Technique>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1")]
    pub count: u64,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// The pattern of the givens
    #[arg(long, default_value = "rotational", value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    pub symmetry: Symmetry,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Shape {
    Line,
    Grid,
}

/// Parses one of a library type's `values` by name, so that clap can list and complete them.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| {
        values.iter().copied().find(|&value| name(value) == text).ok_or("unknown value")
    };
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(named)
}

impl From<Query> for Batch {
    fn from(query: Query) -> Self {
        Self { query, threads: None }
    }
}

impl From<Source> for Batch {
    fn from(source: Source) -> Self {
        Query { source, json: false }.into()
    }
}

impl From<Target> for Batch {
    fn from(Target { input, json, .. }: Target) -> Self {
        Query { source: Source { input: Some(input) }, json }.into()
    }
}
