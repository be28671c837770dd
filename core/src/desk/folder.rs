//! The files that are kept between runs, which the program around a desk provides.

use std::any::Any;
use std::io;

use crate::printable::printable;

/// The files that are kept between runs. A name is a path within the folder, such as `games/1.txt`.
pub trait StateFolder: Send {
    /// The names of the files in `folders`, the latest first, each with its date as it is to be
    /// shown, such as `2026-01-31 09:30`.
    fn list(&self, folders: &[&str]) -> Vec<(String, String)>;

    /// The same names in any order, which may be far quicker to get than their dates.
    fn names(&self, folders: &[&str]) -> Vec<String> {
        self.list(folders).into_iter().map(|(name, _)| name).collect()
    }

    /// A file's bytes, or [`io::ErrorKind::NotFound`].
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// How many bytes a file has, without reading them.
    fn length(&self, name: &str) -> io::Result<u64>;

    /// Replaces a file whole, or not at all.
    fn write(&mut self, name: &str, contents: &str) -> io::Result<()>;

    /// Adds to the end of a file that exists. A kill may leave only a part of `contents` there.
    fn append(&mut self, name: &str, contents: &str) -> io::Result<()>;

    /// Moves a file, whether or not it can be read.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    /// Deletes a file.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Keeps other runs out until the result is dropped.
    fn lock(&mut self) -> io::Result<Box<dyn Any>>;

    /// Where a person would find the file.
    fn location(&self, name: &str) -> String;
}

/// Where a person would find the file, safe to show. A long path is not cut short as a whole.
pub(super) fn printable_location(name: &str, folder: &dyn StateFolder) -> String {
    folder.location(name).split_inclusive('/').map(printable).collect()
}
