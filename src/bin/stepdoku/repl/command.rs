//! The table of commands: each row gives a command its parser, its help and its completions.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use stepdoku::{Cell, Digit, Digits, Format, Level, Rules, Technique};

use crate::names;
use crate::operands::Operands;
use crate::report::position::View;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A command that needs a puzzle.
    Play(Play),
    Rules(Option<Rules>),
    Example(Option<Level>),
    Generate(Option<Level>, Option<Technique>),
    Load(String),
    Resume,
    Help(String),
    Quit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Step(usize),
    Hint,
    Candidates(Cell),
    Why(Cell, Option<Digit>),
    Explain(Option<usize>),
    Moves(Option<Technique>),
    Solve,
    Show(View),
    Set(Cell, Digit),
    Clear(Cell),
    Remove(Cell, Digits),
    Edit(Cell, Option<Digit>),
    Undo(usize),
    Redo(usize),
    Check,
    Rewind,
    Rate,
    Save(String),
    Export(Format),
}

/// What may follow a command's name.
#[derive(Clone, Copy)]
pub enum Offer {
    Nothing,
    Files,
    Words(fn() -> Vec<String>),
}

pub struct Row {
    /// The name, then the operands.
    pub usage: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub offer: Offer,
    parse: fn(&mut Operands) -> Result<Command>,
}

impl Row {
    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

const ALIASES: [(&str, &str); 4] =
    [("exit", "quit"), ("q", "quit"), ("?", "help"), ("candidates", "cands")];

/// In the order of `help`, which has room on one screen to describe only the first ones.
pub static TABLE: &[Row] = &[
    Row {
        usage: "hint",
        summary: "tell a little more of the next move each time",
        details: "First where to look, then which technique, then the reasoning, then the digit. \
                  Nothing changes: make the move yourself with `set`, or with `step`.",
        offer: Offer::Nothing,
        parse: |_| Ok(Play::Hint.into()),
    },
    Row {
        usage: "step [N]",
        summary: "make the next move, or N moves, and say why",
        details: "A move places one digit, after any removals that it needs. Ctrl-C stops a long \
                  run.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Step(operands.count()?.unwrap_or(1)).into()),
    },
    Row {
        usage: "explain [N]",
        summary: "draw step N of the last step, hint, why or moves",
        details: "The full argument follows the drawing. With no N, the first step that removes \
                  candidates is drawn. The big grid is used where the terminal is tall enough.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Explain(operands.count()?).into()),
    },
    Row {
        usage: "cands r c",
        summary: "list a cell's candidates, and what rules out the rest",
        details: "A cell is `9 1`, `9,1`, `(9,1)` or `r9c1`. A cell alone on a line does the same.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Candidates(operands.cell()?).into()),
    },
    Row {
        usage: "why r c [d]",
        summary: "give only the steps that fill a cell, or rule d out of it",
        details: "Nothing changes.",
        offer: Offer::Nothing,
        parse: |operands| {
            Ok(Play::Why(operands.cell()?, operands.optional(Operands::digit)?).into())
        },
    },
    Row {
        usage: "moves [TECHNIQUE]",
        summary: "list the steps on offer, easiest first",
        details: "A screenful, or with a technique every conclusion that it finds.",
        offer: Offer::Words(techniques),
        parse: |operands| {
            Ok(Play::Moves(operands.optional(|rest| names::technique(rest.text()))?).into())
        },
    },
    Row {
        usage: "show [small|big|marks]",
        summary: "draw the grid: digits, candidates, or pencil marks",
        details: "`show small` and `show marks` can be pasted back in.",
        offer: Offer::Words(|| View::value_variants().iter().map(View::to_string).collect()),
        parse: |operands| {
            Ok(Play::Show(operands.one_of(View::value_variants())?.unwrap_or(View::Small)).into())
        },
    },
    Row {
        usage: "set r c d",
        summary: "write a digit in a cell",
        details: "A clash is refused. A wrong digit that clashes with nothing is taken without a \
                  word.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Set(operands.cell()?, operands.digit()?).into()),
    },
    Row {
        usage: "clear r c",
        summary: "take an entry back",
        details: "The candidates that it took come back, with those of any step that rested on it.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Clear(operands.cell()?).into()),
    },
    Row {
        usage: "remove r c d...",
        summary: "cross out candidates",
        details: "`undo` brings them back.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Remove(operands.cell()?, operands.digits()?).into()),
    },
    Row {
        usage: "edit r c d",
        summary: "correct a mistyped given; 0 blanks it",
        details: "Your entries stay, and the puzzle is checked again.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Edit(operands.cell()?, operands.digit_or_blank()?).into()),
    },
    Row {
        usage: "undo [N]",
        summary: "take back the last change, or N",
        details: "Each move is one change, and so is starting another puzzle. There is no limit.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Undo(operands.count()?.unwrap_or(1)).into()),
    },
    Row {
        usage: "check",
        summary: "name what is wrong so far",
        details: "It names cells, never the right digits.",
        offer: Offer::Nothing,
        parse: |_| Ok(Play::Check.into()),
    },
    Row {
        usage: "rewind",
        summary: "go back to just before the first mistake",
        details: "With no history to go back in, it clears the wrong entries. `undo` takes it \
                  back.",
        offer: Offer::Nothing,
        parse: |_| Ok(Play::Rewind.into()),
    },
    Row {
        usage: "solve",
        summary: "print the solution",
        details: "The position stays as it is.",
        offer: Offer::Nothing,
        parse: |_| Ok(Play::Solve.into()),
    },
    Row {
        usage: "generate [LEVEL|TECHNIQUE]",
        summary: "start a new puzzle",
        details: "With a technique, it opens where that technique is the way forward.",
        offer: Offer::Words(|| [words(Level::ALL), techniques()].concat()),
        parse: |operands| {
            Ok(operands
                .optional(|rest| wish(rest.text()))?
                .unwrap_or(Command::Generate(None, None)))
        },
    },
    Row {
        usage: "load FILE [N]",
        summary: "start the puzzle in a file, or its Nth",
        details: "The file's name is the rest of the line, spaces and all.",
        offer: Offer::Files,
        parse: |operands| Ok(Command::Load(operands.file_name()?)),
    },
    Row {
        usage: "save FILE",
        summary: "write the position to a file",
        details: "It is saved as a HoDoKu library line, without the undo history.",
        offer: Offer::Files,
        parse: |operands| Ok(Play::Save(operands.file_name()?).into()),
    },
    Row {
        usage: "redo [N]",
        summary: "make an undone change again, or N",
        details: "A new change drops what could have been redone.",
        offer: Offer::Nothing,
        parse: |operands| Ok(Play::Redo(operands.count()?.unwrap_or(1)).into()),
    },
    Row {
        usage: "rate",
        summary: "say how hard this puzzle is",
        details: "The score is on Sudoku Explainer's scale, and is that of the givens alone.",
        offer: Offer::Nothing,
        parse: |_| Ok(Play::Rate.into()),
    },
    Row {
        usage: "rules [basic|full]",
        summary: "show or set which techniques are used",
        details: "`basic` is singles and guesses; `full` is every technique.",
        offer: Offer::Words(|| words(Rules::ALL)),
        parse: |operands| Ok(Command::Rules(operands.one_of(Rules::ALL)?)),
    },
    Row {
        usage: "export [FORMAT]",
        summary: "print the position as line, grid, marks or library",
        details: "The default is line. Only library keeps givens, entries and crossings-out apart.",
        offer: Offer::Words(|| words(Format::ALL)),
        parse: |operands| {
            Ok(Play::Export(operands.one_of(Format::ALL)?.unwrap_or(Format::Line)).into())
        },
    },
    Row {
        usage: "example [LEVEL]",
        summary: "start a built-in puzzle",
        details: "The levels are easy, medium, hard, expert and extreme.",
        offer: Offer::Words(|| words(Level::ALL)),
        parse: |operands| Ok(Command::Example(operands.one_of(Level::ALL)?)),
    },
    Row {
        usage: "resume",
        summary: "bring back the position last worked on",
        details: "An interactive session saves its position after every change.",
        offer: Offer::Nothing,
        parse: |_| Ok(Command::Resume),
    },
    Row {
        usage: "help [COMMAND|TECHNIQUE]",
        summary: "explain a command, or give a lesson on a technique",
        details: "`help techniques` lists the techniques.",
        offer: Offer::Words(|| {
            [words(&names().collect::<Vec<_>>()), words(&["techniques"]), techniques()].concat()
        }),
        parse: |operands| Ok(Command::Help(operands.text().to_lowercase())),
    },
    Row {
        usage: "quit",
        summary: "leave",
        details: "Ctrl-D does the same.",
        offer: Offer::Nothing,
        parse: |_| Ok(Command::Quit),
    },
];

pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    TABLE.iter().map(|row| row.name())
}

pub fn named(name: &str) -> Option<&'static Row> {
    let alias = ALIASES.iter().find(|(alias, _)| alias.eq_ignore_ascii_case(name));
    let name = alias.map_or(name, |&(_, name)| name);
    TABLE.iter().find(|row| row.name().eq_ignore_ascii_case(name))
}

/// The command on a line, if the line starts with a command's name.
pub fn parse(line: &str) -> Option<Result<Command>> {
    let (name, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    let row = named(name)?;
    let mut operands = Operands::new(rest);
    let command = (row.parse)(&mut operands).and_then(|command| operands.end().map(|()| command));
    Some(command.map_err(|error| anyhow!("{error} Usage: {}", row.usage)))
}

/// `cands`, if the line is a cell and nothing else.
pub fn parse_cell(line: &str) -> Option<Command> {
    let mut operands = Operands::new(line);
    let cell = operands.cell().ok()?;
    // Commas and brackets also write rows of a grid, which are longer than any cell.
    (operands.end().is_ok() && line.trim().len() <= "(r9, c1)".len())
        .then_some(Play::Candidates(cell).into())
}

impl From<Play> for Command {
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

fn wish(text: &str) -> Result<Command> {
    let known = Level::ALL.iter().map(|level| level.id()).chain(names::technique_ids());
    match (text.parse(), names::technique(text)) {
        (Ok(level), _) => Ok(Command::Generate(Some(level), None)),
        (_, Ok(technique)) => Ok(Command::Generate(None, Some(technique))),
        _ => {
            Err(names::unknown("level or technique", text, known, "`help techniques` lists both."))
        }
    }
}

fn techniques() -> Vec<String> {
    words(Technique::ALL)
}

fn words(values: &[impl ToString]) -> Vec<String> {
    values.iter().map(ToString::to_string).collect()
}
