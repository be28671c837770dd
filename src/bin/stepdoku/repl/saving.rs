//! `save`, `load`, `resume`, and saving after every change.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use stepdoku::{Game, Position};

use super::autosave::Earlier;
use super::files;
use super::session::Session;
use crate::input::{Input, Picked, shown};
use crate::look;

/// No file that this run saved or loaded whole is longer.
const LONGEST_OWN_FILE: u64 = 1 << 16;

impl Session {
    pub fn load(&mut self, operand: &str) -> Result<()> {
        let numbered = operand
            .rsplit_once(' ')
            .and_then(|(name, number)| Some((path_of(name), number.parse().ok()?)));
        let (path, number) =
            numbered.filter(|_| !path_of(operand).exists()).unwrap_or((path_of(operand), 1));
        if number == 0 {
            bail!("Puzzles count from 1.");
        }
        let picked = Input::file(&path)?
            .pick(number, &self.cancel)
            .with_context(|| format!("Cannot load {}", shown(&path)))?;
        self.start_picked(&picked, number)
    }

    pub fn start_picked(&mut self, picked: &Picked, number: usize) -> Result<()> {
        self.start(picked.position)?;
        self.own_files.extend(picked.sole_file.as_deref().and_then(identified));
        if picked.has_others {
            self.say(&format!("This is puzzle {number} of several; `load FILE N` picks another."))?;
        }
        Ok(())
    }

    pub fn save(&mut self, position: &Position, name: &str) -> Result<()> {
        let path = path_of(name);
        let is_own =
            identified(&path).is_some_and(|(path, held)| self.own_files.get(&path) == Some(&held));
        if is_own || !path.is_file() {
            self.write(position, &path)
        } else if self.is_interactive {
            self.to_replace = Some(path);
            Ok(())
        } else {
            bail!(
                "{} exists, and a script replaces only what it has saved or loaded.",
                shown(&path)
            )
        }
    }

    /// Acts on the answer to the question whether to replace `path`.
    pub fn replace_if(&mut self, answer: &str, path: &Path) -> Result<()> {
        let position = self.game.as_ref().map(|game| *game.position());
        match position.filter(|_| matches!(answer.trim().to_lowercase().as_str(), "y" | "yes")) {
            Some(position) => self.write(&position, path),
            None => self.say("Not saved."),
        }
    }

    fn write(&mut self, position: &Position, path: &Path) -> Result<()> {
        files::write_atomically(path, &files::contents(position))
            .with_context(|| format!("Cannot save to {}", shown(path)))?;
        self.own_files.extend(identified(path));
        self.say(&format!("Saved to {}.", shown(path)))
    }

    pub fn resume(&mut self) -> Result<()> {
        let current = self.game.as_ref().map(Game::position);
        let missing =
            if current.is_some() { "no other saved position" } else { "no saved position" };
        let position = self
            .autosave
            .latest(current)
            .with_context(|| format!("There is {missing} to resume."))?;
        self.autosave.adopt(position);
        self.start(position)
    }

    /// Saves the position in the state folder. A failure costs one warning, and the game goes on.
    pub fn keep_safe(&mut self) -> Result<()> {
        let Some(game) = &self.game else { return Ok(()) };
        match self.autosave.save(game.position()) {
            Ok(Earlier::None) => Ok(()),
            Ok(Earlier::Kept) => self
                .say("You have worked on this puzzle before: `resume` brings that position back."),
            Ok(Earlier::MovedTo(path)) => self.say(&format!(
                "Your other position in this puzzle is safe. To go back to it: load {}",
                path.display()
            )),
            Err(error) => {
                if !std::mem::replace(&mut self.has_warned_of_autosave, true) {
                    let warning = format!(
                        "Warning: cannot save for `resume` ({error}). Use `save FILE` to keep your \
                         work."
                    );
                    look::complain(&self.look.paragraph(&warning));
                }
                Ok(())
            }
        }
    }
}

/// A typed file name, without the quotes that a file manager adds, and with `~` for the home
/// folder.
fn path_of(name: &str) -> PathBuf {
    let name = name.trim();
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let name = unquoted.unwrap_or(name);
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| name.into())
}

/// A small file's true path, and what it holds.
fn identified(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LONGEST_OWN_FILE)?;
    Some((fs::canonicalize(path).ok()?, fs::read(path).ok()?))
}
