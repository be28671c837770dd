//! What a session holds, and the commands that start a puzzle.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use stepdoku::internal::{RowEntry, read_all};
use stepdoku::{Explanation, Game, Generator, Level, Position, Rules, Solutions, Technique, rate};

use super::autosave::Autosave;
use super::command::Command;
use super::help;
use crate::look::Look;
use crate::report::position::{self, View};
use crate::report::verdict;
use crate::status::Status;

const EXAMPLES: &str = include_str!("../../../../puzzles/collection.txt");

pub struct Session {
    pub look: Look,
    pub is_interactive: bool,
    /// Set by Ctrl-C while a command runs.
    pub cancel: Arc<AtomicBool>,
    pub status: Status,
    pub has_quit: bool,
    pub game: Option<Game>,
    pub rules: Rules,
    /// The puzzle being typed.
    pub entry: RowEntry,
    /// The row that was refused last, until another is taken.
    pub refused_row: Option<String>,
    pub told: Told,
    pub autosave: Autosave,
    pub has_warned_of_autosave: bool,
    /// What each file held when this run last saved or loaded it.
    pub own_files: HashMap<PathBuf, Vec<u8>>,
    /// The file that `save` is waiting for leave to replace.
    pub to_replace: Option<PathBuf>,
}

/// The steps that were told last, for `explain`.
#[derive(Default)]
pub struct Told {
    pub steps: Vec<Explanation>,
    /// What stands in for the last step while a hint keeps its digit back.
    pub last_push: Option<(String, stepdoku::Diagram)>,
    /// How much of the next move `hint` has told.
    pub hint_level: u8,
}

impl Session {
    pub fn new(look: Look, is_interactive: bool) -> Self {
        Self {
            look,
            is_interactive,
            cancel: Arc::default(),
            status: Status::Done,
            has_quit: false,
            game: None,
            rules: Rules::default(),
            entry: RowEntry::new(),
            refused_row: None,
            told: Told::default(),
            autosave: Autosave::new(),
            has_warned_of_autosave: false,
            own_files: HashMap::new(),
            to_replace: None,
        }
    }

    pub fn print(&self, text: &str) -> Result<()> {
        Ok(self.look.print(text)?)
    }

    pub fn say(&self, text: &str) -> Result<()> {
        self.print(&self.look.paragraph(text))
    }

    pub fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Play(play) => self.play(play),
            Command::Rules(rules) => self.choose_rules(rules),
            Command::Example(level) => self.example(level),
            Command::Generate(level, technique) => self.generate(level, technique),
            Command::Load(operand) => self.load(&operand),
            Command::Resume => self.resume(),
            Command::Help(topic) => self.print(&help::on(&topic, self.look)?),
            Command::Quit => {
                self.has_quit = true;
                Ok(())
            }
        }
    }

    /// Makes `position` the puzzle in hand, shows it, and says what to try.
    pub fn start(&mut self, position: Position) -> Result<()> {
        match &mut self.game {
            Some(game) => game.start(position),
            None => self.game = Some(Game::new(position)),
        }
        self.told = Told::default();
        self.game.as_ref().map_or(Ok(()), |game| self.introduce(game))
    }

    /// Shows the grid, with a verdict on its givens.
    pub fn introduce(&self, game: &Game) -> Result<()> {
        let diagnosis = game.diagnose();
        let how_to_mend = verdict::how_to_mend(&diagnosis);
        let advice = match diagnosis.solutions {
            Solutions::None => &how_to_mend,
            _ if diagnosis.has_mistakes() => {
                "There is a mistake in the work so far: `check` names it, and `rewind` takes it \
                 out."
            }
            Solutions::Multiple(..) => {
                "`edit r c d` adds or corrects a given. Steps that hold in every solution still \
                 work."
            }
            Solutions::Unique(solution) if solution == *game.position().grid() => {
                "It is already solved."
            }
            Solutions::Unique(_) => "Try `hint`, `step`, `cands r c`, `show big` or `solve`.",
        };
        self.print(&position::show(game, View::Small, self.look))?;
        self.say(&format!("{} {advice}", verdict::of_givens(game, &diagnosis)))
    }

    fn choose_rules(&mut self, rules: Option<Rules>) -> Result<()> {
        if let Some(rules) = rules {
            self.rules = rules;
            self.told.hint_level = 0;
        }
        let meaning = self.rules.summary();
        self.say(&format!("Rules: {} ({meaning}).", self.rules))
    }

    /// The first built-in puzzle of a level; or the next one, if the puzzle in hand is one of them.
    fn example(&mut self, level: Option<Level>) -> Result<()> {
        let is_wanted = |position: &Position| {
            level.is_none_or(|level| {
                rate(position.givens()).is_ok_and(|rating| rating.level() == level)
            })
        };
        let records = read_all(EXAMPLES.as_bytes()).into_iter().flatten();
        let mut examples: Vec<_> = records.map(|record| record.position).collect();
        let in_hand = self.game.as_ref().map(|game| game.position().givens());
        let passed = examples
            .iter()
            .position(|example| Some(example.givens()) == in_hand && is_wanted(example));
        examples.rotate_left(passed.map_or(0, |index| index + 1));
        let next = examples.into_iter().find(is_wanted);
        self.start(next.context("There is no built-in puzzle of that level.")?)
    }

    fn generate(&mut self, level: Option<Level>, technique: Option<Technique>) -> Result<()> {
        let generator = Generator::new(fastrand::u64(..));
        let Some(technique) = technique else {
            let puzzle = level.into_iter().fold(generator, Generator::level).generate()?;
            return self.start(puzzle.into());
        };
        self.start(generator.technique(technique).practice()?)?;
        if self.rules != Rules::Full {
            self.choose_rules(Some(Rules::Full))?;
        }
        self.say(&format!(
            "The way forward from here is `{technique}`. `show big` has the candidates, and `help \
             {technique}` the lesson."
        ))
    }
}
