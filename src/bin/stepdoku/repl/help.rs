//! The greeting, and `help`.

use anyhow::Result;
use itertools::Itertools;

use super::command::{self, TABLE};
use crate::look::Look;
use crate::names;
use crate::report::lessons;

const HOW_TO_TYPE: &str = "Type or paste a puzzle as it stands, your own digits included, with 0 \
                           or . for a blank: 81 cells on one line, or row by row.";

pub fn greeting(can_resume: bool, look: Look) -> String {
    let resume = if can_resume { "`resume` brings back your last one, " } else { "" };
    let offers = format!(
        "No puzzle to hand? {resume}`example` starts a built-in one, and `help` lists the commands."
    );
    look.paragraph(&format!("stepdoku {}. {HOW_TO_TYPE}", env!("CARGO_PKG_VERSION")))
        + &look.paragraph(&offers)
}

pub fn on(topic: &str, look: Look) -> Result<String> {
    Ok(match (topic, command::named(topic)) {
        ("", _) => overview(look),
        ("techniques", _) => lessons::list(look),
        (_, Some(row)) => {
            look.paragraph(&format!("{}: {}. {}", row.usage, row.summary, row.details))
        }
        (_, None) => lessons::lesson(names::help_topic(topic, command::names())?, look),
    })
}

/// As many as leave the rest of the overview on a screen of 24 lines.
const COMMANDS_DESCRIBED: usize = 18;

fn overview(look: Look) -> String {
    let (main, others) = TABLE.split_at(COMMANDS_DESCRIBED);
    let lines = main.iter().map(|row| look.labelled(&format!("{:23} ", row.usage), row.summary));
    let others = others.iter().map(|row| row.usage).join(", ");
    lines.collect::<String>() + &look.labelled("Also: ", &others) + &look.paragraph(HOW_TO_TYPE)
}
