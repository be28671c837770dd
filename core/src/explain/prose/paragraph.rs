//! Claims joined into sentences and lines.

use itertools::Itertools;

use super::phrases::variety;
use super::{conclusions, implications, premises, reminders};
use crate::board::Candidates;
use crate::explain::argue::ArguedStep;
use crate::explain::argument::Argument;
use crate::explain::causes::Reminder;
use crate::explain::claim::{Claim, Connective};
use crate::explain::statement::{Conclusion, Implication, Premise, Refutation, Statement};
use crate::words::{capitalised, taken};

/// A chain or a net with more links than this is summed up.
const MOST_LINKS_IN_FULL: usize = 6;

pub(in crate::explain) fn is_long(argument: &Argument) -> bool {
    let is_numbered = |link: &&Implication| link.on().is_none_or(|on| on.number.is_some());
    argument.implications().filter(is_numbered).count() > MOST_LINKS_IN_FULL
}

pub(in crate::explain) fn title(argued: &ArguedStep) -> String {
    capitalised(argued.step.technique().name()) + &variety(&argued.argument)
}

pub(in crate::explain) fn in_full(argued: &ArguedStep, reminders: &[Reminder]) -> String {
    Paragraph::titled(argued).in_full(reminders)
}

pub(in crate::explain) fn of_case(argument: &Argument, reminders: &[Reminder]) -> String {
    Paragraph { text: String::new(), argument, previous: None }.in_full(reminders)
}

/// The argument with one sentence for all its links, and only the reminders that the reader has
/// not been told before.
pub(in crate::explain) fn summary(argued: &ArguedStep, reminders: &[Reminder]) -> String {
    let mut paragraph = Paragraph::titled(argued);
    let is_link = |claim: &&Claim| matches!(claim.statement, Statement::Implication(_));
    for (are_links, claims) in &argued.argument.claims.iter().chunk_by(is_link) {
        if are_links {
            paragraph.sentence(" ", &implications::summary(&argued.argument));
        } else {
            claims.for_each(|claim| paragraph.add(claim));
        }
    }
    let news = reminders.iter().filter(|reminder| reminder.certainty.is_some());
    paragraph.finish(" ", &reminders::sentences(news))
}

pub(in crate::explain) fn side_effects(
    ArguedStep { step, argument }: &ArguedStep,
) -> Option<String> {
    let unnamed = step.effect - argument.named;
    (step.placement().is_none() && unnamed != Candidates::NONE)
        .then(|| format!("It also takes {}.", taken(unnamed)))
}

/// Text whose last sentence is not yet closed.
struct Paragraph<'a> {
    text: String,
    argument: &'a Argument,
    previous: Option<&'a Claim>,
}

impl<'a> Paragraph<'a> {
    fn titled(argued: &'a ArguedStep) -> Self {
        let mut text = title(argued);
        text.reserve(160);
        Self { text: text + ": ", argument: &argued.argument, previous: None }
    }

    fn in_full(mut self, reminders: &[Reminder]) -> String {
        let mut aside = reminders::sentences(reminders);
        for claim in &self.argument.claims {
            self.add(claim);
            // A single goes on to speak of "the other" cells or digits, so reminders come first.
            if !aside.is_empty() && premises::wants_reminders_at_once(claim) {
                self.sentence(" ", std::mem::take(&mut aside).trim_end_matches('.'));
            }
        }
        let gap = if self.text.contains('\n') { "\n" } else { " " };
        self.finish(gap, &aside)
    }

    fn add(&mut self, claim: &'a Claim) {
        let clause = match &claim.statement {
            Statement::Premise(premise) => premises::clause(premise, claim, &self.argument.marks),
            Statement::Implication(implication) => {
                implications::clause(implication, self.previous, &self.argument.marks)
            }
            Statement::Conclusion(conclusion) => {
                conclusions::clause(conclusion, claim.connective, self.argument)
            }
        };
        let starts_a_line = has_own_line(claim) || self.previous.is_some_and(has_own_line);
        let gap = if starts_a_line { "\n" } else { " " };
        match claim.connective {
            _ if self.text.is_empty() => self.text = opening(&clause),
            _ if self.previous.is_none() => self.text += &clause,
            Connective::Next => self.sentence(gap, &clause),
            Connective::Hence => self.sentence(gap, &format!("so {clause}")),
            Connective::EitherWay => self.sentence(gap, &format!("either way, {clause}")),
            Connective::Likewise => self.text.extend(["; ", &clause]),
            Connective::And => self.text.extend([", and ", &clause]),
            Connective::So => self.text.extend([", so ", &clause]),
            Connective::Then => self.text.extend([", ", &clause]),
            Connective::Which => self.text.extend([", which ", &clause]),
        }
        self.previous = Some(claim);
    }

    fn sentence(&mut self, gap: &str, clause: &str) {
        self.text.extend([".", gap, &opening(clause)]);
    }

    fn finish(mut self, gap: &str, aside: &str) -> String {
        self.text.push('.');
        if !aside.is_empty() {
            self.text.extend([gap, "(", aside, ")"]);
        }
        self.text
    }
}

fn has_own_line(claim: &Claim) -> bool {
    matches!(
        claim.statement,
        Statement::Implication(_)
            | Statement::Premise(Premise::CrossLines { .. } | Premise::Guardians { .. })
            | Statement::Conclusion(Conclusion::SectorsUsedUp(_) | Conclusion::PivotHolds(_))
            | Statement::Conclusion(Conclusion::Fails {
                refutation: Refutation::Case { .. } | Refutation::Split { .. },
                ..
            })
    )
}

/// `clause` at the start of a sentence. The name of a cell keeps its small letter.
fn opening(clause: &str) -> String {
    match clause.as_bytes() {
        [b'r', b'1'..=b'9', ..] => clause.to_owned(),
        _ => capitalised(clause),
    }
}
