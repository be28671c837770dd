//! Pictures, where the program was built to read them.

use stepdoku::session::Opened;

/// Enough to tell a picture by.
pub const SIGNATURE_SIZE: usize = 32;
/// More than any picture that is small enough to decode.
pub const LARGEST_FILE: usize = 512 << 20;

#[cfg(feature = "scan")]
pub use stepdoku::is_picture;

#[cfg(feature = "scan")]
pub fn read(bytes: &[u8]) -> Result<Opened, String> {
    let scan = stepdoku::scan(bytes).map_err(|error| error.to_string())?;
    let doubts = (scan.doubtful.into_iter().collect(), scan.settled.into_iter().collect());
    Ok(Opened { doubts: Some(doubts), ..scan.position.into() })
}

#[cfg(not(feature = "scan"))]
pub fn is_picture(first_bytes: &[u8]) -> bool {
    [&b"\x89PNG"[..], b"\xff\xd8\xff", b"RIFF"].iter().any(|start| first_bytes.starts_with(start))
}

#[cfg(not(feature = "scan"))]
pub fn read(_: &[u8]) -> Result<Opened, String> {
    Err("this is a picture, and this stepdoku was built without the `scan` feature".to_owned())
}
