//! The file of the player's record: one JSON object a line.
//!
//! It is only ever added to, under the folder's lock. So two windows cannot write over each other,
//! and a kill can spoil no more than the line that was being written.

use std::io::{self, ErrorKind};

use super::folder::{StateFolder, printable_location};
use crate::coach::Entry;

const RECORD: &str = "record.jsonl";

/// What can be read of the file.
#[derive(Default)]
pub(super) struct Contents {
    pub entries: Vec<Entry>,
    /// Whether the file holds anything else.
    pub is_damaged: bool,
}

pub(super) fn read(folder: &dyn StateFolder) -> Contents {
    let mut contents = Contents::default();
    let bytes = match folder.read(RECORD) {
        Ok(bytes) => bytes,
        Err(error) => {
            return Contents { is_damaged: error.kind() != ErrorKind::NotFound, ..contents };
        }
    };
    for line in String::from_utf8_lossy(&bytes).lines().filter(|line| !line.trim().is_empty()) {
        match serde_json::from_str(line) {
            Ok(entry) => contents.entries.push(entry),
            Err(_) => contents.is_damaged = true,
        }
    }
    contents
}

pub(super) fn add(folder: &mut dyn StateFolder, entries: &[Entry]) -> io::Result<()> {
    let lines = lines_of(entries)?;
    let _lock = folder.lock()?;
    match folder.length(RECORD) {
        Err(error) if error.kind() == ErrorKind::NotFound => folder.write(RECORD, &lines),
        // The break comes first, so that a line that was cut short does not spoil the next.
        _ => folder.append(RECORD, &format!("\n{lines}")),
    }
}

/// Moves a damaged file to where nothing replaces it, and starts a new one with all that could be
/// read. Returns where the old one now is, unless it has proved to be whole.
pub(super) fn set_aside_if_damaged(folder: &mut dyn StateFolder) -> io::Result<Option<String>> {
    let _lock = folder.lock()?;
    // Without the lock, another window's line may have been read while it was half written.
    let contents = read(folder);
    if !contents.is_damaged {
        return Ok(None);
    }
    let mut names = (1..).map(|number| format!("record-damaged-{number}.jsonl"));
    let aside = names.find(|name| folder.length(name).is_err()).unwrap_or_default();
    folder.rename(RECORD, &aside)?;
    if let Err(error) = folder.write(RECORD, &lines_of(&contents.entries)?) {
        // The damaged file is better than none.
        folder.rename(&aside, RECORD)?;
        return Err(error);
    }
    Ok(Some(printable_location(&aside, folder)))
}

/// Where a person would find the file.
pub(super) fn location(folder: &dyn StateFolder) -> String {
    printable_location(RECORD, folder)
}

fn lines_of(entries: &[Entry]) -> io::Result<String> {
    let lines: Result<Vec<_>, _> = entries.iter().map(serde_json::to_string).collect();
    Ok(lines?.join("\n"))
}
