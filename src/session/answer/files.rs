//! `load`, `save` and `draw`. No file is replaced without leave, or a copy.

use std::path::Path;

use crate::format::Format;
use crate::printable::printable;
use crate::session::host::{Opened, Origin};
use crate::session::state::{Draft, Outcome, Purpose, Session};

/// Names that promise another kind of picture than an SVG.
const OTHER_PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "gif", "webp", "pdf"];

impl Session {
    pub(in crate::session) fn load(&mut self, operand: &str) -> Outcome {
        let numbered =
            operand.rsplit_once(' ').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        let (name, number) =
            numbered.filter(|_| self.host.origin(operand).is_none()).unwrap_or((operand, 1));
        if number == 0 {
            return Err("Puzzles count from 1.".into());
        }
        let opened = self.read_file(name, number)?;
        self.take_in(Purpose::NewPuzzle, opened)?;
        if opened.has_others {
            self.say(format!("This is puzzle {number} of several; `load FILE N` picks another."));
        }
        Ok(())
    }

    pub(super) fn read_file(&mut self, name: &str, number: usize) -> Outcome<Opened> {
        let opened = self.host.open(name, number, &self.cancel);
        self.heed_cancel()?;
        Ok(opened.map_err(|cause| format!("Cannot load {}: {cause}", printable(name)))?)
    }

    pub(super) fn save(&mut self, name: String) -> Outcome {
        let contents = self.game.position().write(Format::Library) + "\n";
        let done = format!("Saved to {}.", printable(&name));
        self.offer(Draft { name, contents, origin: Origin::Saved, done })
    }

    pub(super) fn draw(&mut self, name: String) -> Outcome {
        let ending = Path::new(&name).extension().unwrap_or_default();
        if OTHER_PICTURES.iter().any(|other| ending.eq_ignore_ascii_case(other)) {
            return Err(
                "The picture is an SVG, so its name should say so. For example: draw step.svg"
                    .into(),
            );
        }
        let (contents, what) = match &self.told.figure {
            Some((diagram, caption)) => (diagram.svg(caption), "the step last explained"),
            None => (self.diagram().svg(""), "the position"),
        };
        let done = format!("Drew {what} in {}.", printable(&name));
        self.offer(Draft { name, contents, origin: Origin::Drawn, done })
    }

    /// Writes a file, unless that would lose what is there.
    fn offer(&mut self, draft: Draft) -> Outcome {
        let name = printable(&draft.name);
        match self.host.origin(&draft.name) {
            None => {}
            Some(origin) if origin == draft.origin => {}
            Some(_) if self.is_at_a_terminal() => {
                self.to_write = Some(draft);
                return Ok(());
            }
            Some(Origin::Loaded) if draft.origin == Origin::Saved => {
                let copy = self.host.keep_original(&draft.name);
                let copy =
                    copy.map_err(|cause| format!("Cannot keep a copy of {name}: {cause}"))?;
                self.say(format!("The original {name} is kept as {}.", printable(&copy)));
            }
            Some(_) => {
                return Err(format!(
                    "{name} exists, and a script replaces only what it has saved or loaded."
                )
                .into());
            }
        }
        self.write(&draft)
    }

    pub(in crate::session) fn write(
        &mut self,
        Draft { name, contents, origin, done }: &Draft,
    ) -> Outcome {
        let written = self.host.write(name, contents, *origin);
        written.map_err(|cause| format!("Cannot save to {}: {cause}", printable(name)))?;
        self.say(done);
        Ok(())
    }
}
