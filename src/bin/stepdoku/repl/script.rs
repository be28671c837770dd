//! The session's commands from a pipe: no prompt, no history, no autosave.

use std::io::{self, BufRead};

use anyhow::{Context, Result};
use stepdoku::TextLines;
use stepdoku::session::{Mode, Opened, Reply, Session, Status};

use crate::console::{self, Console};
use crate::disk::Disk;

pub fn run(first: Option<Opened>, disk: Disk, console: Console) -> Result<Status> {
    let mut session = Session::new(Mode::Script).hosted_by(disk);
    let tell = |reply: Reply| console.tell(&reply).map(|()| reply.status());
    let mut status = first.map_or(Ok(Status::Done), |opened| tell(session.open(opened)))?;
    let (mut stdin, mut splitter) = (io::stdin().lock(), Some(TextLines::default()));
    while let Some(mut lines) = splitter.take().filter(|_| !session.has_quit()) {
        let bytes = stdin.fill_buf().context("cannot read the commands")?;
        let (count, mut whole) = (bytes.len(), Vec::new());
        let take = &mut |_, line: Result<&[u8], _>| {
            whole.push(line.map(|line| TextLines::text(line).into_owned()))
        };
        lines.feed(bytes, take);
        stdin.consume(count);
        match count {
            0 => lines.finish(take),
            _ => splitter = Some(lines),
        }
        for line in whole {
            status = status.max(match line {
                Ok(line) => tell(session.receive(&line))?,
                Err(error) => {
                    console::complain(&format!("{error}\n"));
                    Status::Failed
                }
            });
        }
    }
    Ok(status.max(tell(session.finish())?))
}
