//! Which help a topic asks for.

use itertools::Itertools;

use super::glossary::{GLOSSARY, term};
use super::lessons;
use crate::session::parse::{TABLE, command_names, command_spec, unknown};
use crate::session::reply::{Paragraph, Part, Reply};
use crate::session::state::Fallible;
use crate::{Form, Notation, Role, Technique};

const HOW_TO_TYPE: &str = "Type or paste a puzzle, as 81 cells on a line or row by row, with . for \
                           a blank and + before each digit of your own (+5). Or drop in a picture \
                           of it, a file or a link.";

/// What a newcomer needs first.
const FIRST_STEPS: [(&str, &str); 14] = [
    ("play", "go on with this game on the full screen"),
    ("hint", "a little more of the next step each time; Enter asks again"),
    ("hint 7, hint box 2", "the same for one digit, box, row, column or cell"),
    ("seen", "pass over a step that you have already seen"),
    ("r3c9=4", "write 4 in row 3, column 9; `394` does the same"),
    ("note 3 9 4 5", "pencil 4 and 5 into that cell, or rub them out"),
    ("step", "make the next move, and say why"),
    ("claim r8c9<>4", "ask whether your own reasoning holds"),
    ("check", "find what is wrong so far; `rewind` goes back before it"),
    ("undo", "take back the last change"),
    ("mine", "add your own digits to the printed ones"),
    ("show 7, show big", "where a 7 can still go; every candidate"),
    ("solve", "print the solution"),
    ("quit", "leave; your game is saved, and `resume` brings it back"),
];

pub(crate) fn greeting(can_resume: bool) -> Reply {
    let mut reply = Reply::default();
    reply.push(Part::words(format!("stepdoku {}. {HOW_TO_TYPE}", env!("CARGO_PKG_VERSION"))));
    if can_resume {
        reply.push(Part::words("`resume` brings back your last game."));
    }
    reply.push(Part::words(
        "No puzzle to hand? `example` starts a built-in one, `play` fills the screen, and `help` \
         lists the commands.",
    ));
    reply
}

/// `form_met` gives the form of a technique that the player has met, which its lesson then shows.
pub(crate) fn on(
    topic: &str,
    notation: Notation,
    form_met: impl Fn(Technique) -> Form,
) -> Fallible<Vec<Part>> {
    let parts = match (topic, command_spec(topic), Form::named(topic), term(topic)) {
        ("", ..) => overview(),
        ("commands" | "all", ..) => TABLE.iter().map(|row| entry(row.usage, row.summary)).collect(),
        ("techniques", ..) => lessons::list(),
        ("words" | "glossary", ..) => {
            let terms = GLOSSARY.iter().map(|term| term.name()).join(", ");
            vec![Part::words(format!("`help WORD` explains any of these: {terms}."))]
        }
        (_, Some(row), ..) => vec![
            Part::words(format!("{}: {}. {}", row.usage, row.summary, row.details)),
            Part::words(format!("For example: {}", row.example)),
        ],
        (_, _, Some(Form { technique, variety: None }), _) => {
            lessons::lesson(form_met(technique), notation)
        }
        (_, _, Some(form), _) => lessons::lesson(form, notation),
        (.., Some(term)) => vec![Part::words(format!("{}: {}", term.name(), term.meaning))],
        _ => {
            let ids = Technique::ALL.iter().map(|technique| technique.id());
            let known = command_names().chain(ids).chain(GLOSSARY.iter().map(|term| term.name()));
            let advice = "`help commands`, `help techniques` and `help words` list them.";
            return Err(unknown("command, technique or word", topic, known, advice)
                .to_string()
                .into());
        }
    };
    Ok(parts)
}

fn overview() -> Vec<Part> {
    let more = "There is more: `help commands` lists them all, `help techniques` the lessons, and \
                `help strong link` explains a word. `rules paper` takes moves in the order that \
                people spot them.";
    let entries = FIRST_STEPS.iter().map(|(usage, summary)| entry(usage, summary));
    let ends = [Part::words(""), Part::words(more)];
    [Part::words(HOW_TO_TYPE), Part::words("")].into_iter().chain(entries).chain(ends).collect()
}

fn entry(usage: &str, summary: &str) -> Part {
    Part::Words(Paragraph::labelled(format!("{usage:21} "), Role::Heading, summary))
}
