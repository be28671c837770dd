//! A file's name as a person types it, or as a terminal writes it for a drag and drop.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

/// The file that a name stands for. Escapes are taken as such only if that finds a file.
pub fn path_of(name: &str) -> PathBuf {
    let name = name.trim();
    let unquoted =
        ['"', '\''].iter().find_map(|&quote| name.strip_prefix(quote)?.strip_suffix(quote));
    let plain = in_home(unquoted.unwrap_or(name));
    let unescaped = shlex::split(name).and_then(|words| <[_; 1]>::try_from(words).ok());
    let address = unquoted.unwrap_or(name).strip_prefix("file://");
    let readings = [
        Some(plain.clone()),
        unescaped.map(|[word]| in_home(&word)),
        address.map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned().into()),
    ];
    readings.into_iter().flatten().find(|path| path.exists()).unwrap_or(plain)
}

fn in_home(name: &str) -> PathBuf {
    let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| name.into())
}
