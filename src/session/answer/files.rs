//! `load`, `paste`, `save` and `draw`. No file is replaced without leave, unless nothing in it is
//! lost.

use std::path::Path;

use crate::session::host::{Clipboard, Opened};
use crate::session::reply::Reply;
use crate::session::state::{Confirmation, Fallible, Figure, Purpose, Session};
use crate::words::or;
use crate::{Diagram, Position, bare_save, printable};

/// Names that promise a kind of picture that is not drawn.
const OTHER_PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "pdf"];

/// A kind of file that `draw` writes.
struct PictureFormat {
    ending: &'static str,
    /// How every such file starts.
    signature: &'static [u8],
    draw: fn(&Diagram, &str) -> Vec<u8>,
}

/// The first is also for a name that promises no kind.
const PICTURE_FORMATS: &[PictureFormat] = &[
    PictureFormat {
        ending: "svg",
        signature: b"<svg",
        draw: |diagram, caption| diagram.svg(caption).into_bytes(),
    },
    #[cfg(feature = "png")]
    PictureFormat { ending: "png", signature: b"\x89PNG", draw: Diagram::png },
];

impl Session {
    /// The file that is waiting for leave to be replaced. Any other command refuses it.
    pub const fn confirmation(&self) -> Option<&Confirmation> {
        self.confirmation.as_ref()
    }

    /// Answers the [`confirmation`](Self::confirmation). To refuse fails the command that asked.
    pub fn confirm(&mut self, is_allowed: bool) -> Reply {
        if let Some(confirmation) = self.confirmation.take_if(|_| is_allowed) {
            self.attempt(|session| session.write_file(&confirmation));
        }
        self.refuse_confirmation();
        self.take_reply()
    }

    pub(super) fn refuse_confirmation(&mut self) {
        if let Some(Confirmation { warning, .. }) = self.confirmation.take() {
            self.reply.fail(format!("{warning} Not saved."));
        }
    }

    pub(in crate::session) fn load(&mut self, operand: &str) -> Fallible {
        // `FILE 3` is the third puzzle in FILE, unless a file has that whole name.
        let numbered =
            operand.rsplit_once(' ').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let (name, number) =
            numbered.filter(|_| self.host.find(operand).is_none()).unwrap_or((operand, 1));
        if number == 0 {
            return Err("Puzzles count from 1.".into());
        }
        let opened = self.read_file(name, number)?;
        self.open_from(opened, self.host.find(name).as_deref(), number)
    }

    /// Starts the puzzle with this `number` in the file at `path`, if it is from one.
    pub(super) fn open_from(
        &mut self,
        opened: Opened,
        path: Option<&Path>,
        number: usize,
    ) -> Fallible {
        let has_others = opened.has_others;
        self.take_in(Purpose::NewPuzzle, opened)?;
        let Some(path) = path else { return Ok(()) };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.desk.name_game(match has_others {
            true => format!("{name} {number}"),
            false => name.into_owned(),
        });
        if has_others {
            self.say(format!("This is puzzle {number} of several; `load FILE N` picks another."));
        } else if let Some(save) = self.host.contents(path).filter(|it| save_in(it).is_some()) {
            self.own_files.insert(path.to_owned(), save);
        }
        Ok(())
    }

    pub(super) fn read_file(&mut self, name: &str, number: usize) -> Fallible<Opened> {
        let opened = self.host.open(name, number, self.desk.cancel());
        self.heed_cancel()?;
        Ok(opened.map_err(|cause| format!("Cannot load {}: {cause}", printable(name)))?)
    }

    pub(super) fn paste_from_clipboard(&mut self) -> Fallible {
        match self.host.clipboard().map_err(|cause| format!("Cannot paste: {cause}"))? {
            Clipboard::Text(text) => self.take_pasted(&text),
            Clipboard::Picture(opened) => {
                self.take_in(Purpose::NewPuzzle, *opened)?;
                if opened.has_others {
                    self.say("This is the first of several puzzles in the picture.");
                }
                Ok(())
            }
        }
    }

    pub(super) fn save(&mut self, file: String) -> Fallible {
        let done = format!("Saved to {}.", printable(&file));
        let loss = self.loss_in(&file, |held| match save_in(held) {
            Some(position) if self.desk.game().has_played(&position) => None,
            Some(_) => Some("holds another puzzle"),
            None => Some("holds more than a save"),
        });
        self.offer(file, loss, self.desk.game().position().to_save().into_bytes(), done)
    }

    pub(super) fn draw(&mut self, file: String) -> Fallible {
        let format = picture_format_of(&file)?;
        let (contents, what) = match &self.list.figure {
            Some(Figure { diagram, caption, subject }) => {
                ((format.draw)(diagram, caption), *subject)
            }
            None => ((format.draw)(&self.diagram(), ""), "the position"),
        };
        let done = format!("Drew {what} in {}.", printable(&file));
        let loss = self.loss_in(&file, |held| {
            (!held.starts_with(format.signature)).then_some("is no drawing")
        });
        self.offer(file, loss, contents, done)
    }

    /// Why `file` must not simply be replaced: for what it holds, or because it is not this
    /// session's own.
    fn loss_in(
        &self,
        file: &str,
        loss_of: impl Fn(&[u8]) -> Option<&'static str>,
    ) -> Option<&'static str> {
        let path = self.host.find(file)?;
        let Some(held) = self.host.contents(&path) else { return Some("exists") };
        let is_foreign = self.own_files.get(&path) != Some(&held);
        loss_of(&held).or(is_foreign.then_some("exists"))
    }

    fn offer(
        &mut self,
        file: String,
        loss: Option<&str>,
        contents: Vec<u8>,
        done: String,
    ) -> Fallible {
        let warning = format!("{} {}.", printable(&file), loss.unwrap_or_default());
        let confirmation = Confirmation { file, warning, contents, done };
        if loss.is_none() {
            return self.write_file(&confirmation);
        }
        self.confirmation = Some(confirmation);
        Ok(())
    }

    fn write_file(&mut self, Confirmation { file, contents, done, .. }: &Confirmation) -> Fallible {
        let written = self.host.write(file, contents);
        written.map_err(|cause| format!("Cannot save to {}: {cause}", printable(file)))?;
        self.own_files.extend(self.host.find(file).map(|path| (path, contents.clone())));
        self.say(done);
        Ok(())
    }
}

/// The position in a file that holds a save and nothing else.
fn save_in(contents: &[u8]) -> Option<Position> {
    bare_save(str::from_utf8(contents).ok()?)
}

fn picture_format_of(file: &str) -> Fallible<&'static PictureFormat> {
    let ending = Path::new(file).extension().unwrap_or_default();
    let is_named = |name: &str| ending.eq_ignore_ascii_case(name);
    match PICTURE_FORMATS.iter().find(|format| is_named(format.ending)) {
        Some(format) => Ok(format),
        None if OTHER_PICTURES.into_iter().any(is_named) => {
            let endings = or(PICTURE_FORMATS.iter().map(|format| format!(".{}", format.ending)));
            Err(format!("The picture's name should end in {endings}. For example: draw step.svg")
                .into())
        }
        None => Ok(&PICTURE_FORMATS[0]),
    }
}
