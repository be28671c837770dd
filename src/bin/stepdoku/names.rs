//! The names that people type, and what they may have meant.

use anyhow::{Result, anyhow};
use stepdoku::Technique;
use stepdoku::internal::printable;

/// A technique by its id or its name, in any case and either spelling of "colour".
pub fn technique(text: &str) -> Result<Technique> {
    let id = as_id(text);
    let named = Technique::ALL
        .iter()
        .find(|technique| technique.id() == id || as_id(technique.name()) == id);
    named
        .copied()
        .ok_or_else(|| unknown("technique", text, technique_ids(), "`help techniques` lists them."))
}

/// The technique that `help` is asked about, where the topic is none of `commands`.
pub fn help_topic<'a>(topic: &str, commands: impl Iterator<Item = &'a str>) -> Result<Technique> {
    let topics = commands.chain(technique_ids());
    technique(topic).map_err(|_| {
        unknown("command or technique", topic, topics, "`help` and `help techniques` list them.")
    })
}

pub fn technique_ids<'a>() -> impl Iterator<Item = &'a str> {
    Technique::ALL.iter().map(|technique| technique.id())
}

/// The error for a name that is none of `known`: with the nearest, or else with `advice`.
pub fn unknown<'a>(
    kind: &str,
    text: &str,
    known: impl IntoIterator<Item = &'a str>,
    advice: &str,
) -> anyhow::Error {
    let advice =
        nearest(text, known).map_or(advice.to_owned(), |name| format!("Did you mean `{name}`?"));
    anyhow!("There is no {kind} `{}`. {advice}", printable(text))
}

/// The one of `known` that `text` is a slip for or the beginning of, if any.
pub fn nearest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = as_id(text).chars().take(40).collect();
    let slips = |name: &str| match strsim::damerau_levenshtein(&typed, name) {
        _ if typed.len() > 1 && name.starts_with(&typed) => 1,
        slips => slips,
    };
    known
        .into_iter()
        .filter(|name| slips(name) <= name.len().div_ceil(4))
        .min_by_key(|name| slips(name))
}

/// Whether one text could be the other, corrected.
pub fn are_alike(one: &str, other: &str) -> bool {
    let start = |text: &str| text.chars().take(200).collect::<String>();
    strsim::levenshtein(&start(one), &start(other)) <= 2
}

fn as_id(text: &str) -> String {
    text.trim().to_lowercase().replace([' ', '_'], "-").replace("color", "colour")
}
