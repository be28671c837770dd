//! Writing a file so that a kill or a full disk leaves the old one or the new one, never half.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

use stepdoku::{Format, Position};

/// What a saved position's file holds.
pub fn contents(position: &Position) -> String {
    position.write(Format::Library) + "\n"
}

pub fn write_atomically(path: &Path, contents: &str) -> io::Result<()> {
    // Through a link, it is the file linked to that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a plain file"));
    }
    let mut builder = tempfile::Builder::new();
    if let Some(permissions) = old.map(|old| old.permissions()).or_else(usual_permissions) {
        builder.permissions(permissions);
    }
    // The temporary file's name would only confuse the message.
    let plain = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => io::Error::other("its folder does not exist"),
        kind => kind.into(),
    };
    let mut file = builder.tempfile_in(path.parent().unwrap_or(&path)).map_err(plain)?;
    file.write_all(contents.as_bytes()).map_err(plain)?;
    // The file system's own clock is too coarse to tell which of two saves came last.
    file.as_file().set_modified(SystemTime::now())?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Those of any new file, which the umask narrows. A temporary file would be private.
fn usual_permissions() -> Option<Permissions> {
    #[cfg(unix)]
    return Some(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    #[cfg(not(unix))]
    return None;
}
