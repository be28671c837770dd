//! Steps in words, written for someone with a newspaper and no pencil marks.

mod causes;
mod chains;
mod forcing;
mod hints;
mod lessons;
mod moves;
mod patterns;
mod singles;
mod uniqueness;
mod witnesses;

pub(crate) use causes::{Cause, Causes};
pub use hints::Hint;
pub use lessons::Lesson;
pub use moves::Move;

use crate::board::{Candidates, Marks};
use crate::logic::{Pattern, Step};
use crate::words;

/// A step with its reason in words.
#[derive(Clone, Debug)]
pub struct Explanation {
    step: Step,
    /// The position in which the step is taken.
    pub(crate) marks: Marks,
    /// The removals that the words name.
    pub(crate) named: Candidates,
    /// The digits on the page that make the step easy to check.
    pub(crate) cited: Candidates,
    argument: String,
    summary: Option<String>,
}

impl Explanation {
    /// The step explained.
    pub const fn step(&self) -> &Step {
        &self.step
    }

    /// The reason, in a few lines: the whole argument if it is short, and otherwise a summary.
    pub fn text(&self) -> &str {
        self.summary.as_ref().unwrap_or(&self.argument)
    }

    /// The whole argument. Each link of a chain has a line.
    pub fn argument(&self) -> &str {
        &self.argument
    }

    /// Explains a step that stands alone, naming all its removals.
    pub(crate) fn of(step: Step, marks: &Marks, causes: &Causes) -> Self {
        Self::naming(step.effect, step, marks, causes)
    }

    /// Explains steps taken in turn from `start`, and numbered from `first_number`. Each names just
    /// the removals that a later one uses, or that are `sought`.
    pub(crate) fn of_route(
        steps: Vec<Step>,
        start: &Marks,
        mut causes: Causes,
        first_number: usize,
        sought: Candidates,
    ) -> Vec<Self> {
        let mut used_later = vec![sought];
        for step in steps.iter().skip(1).rev() {
            used_later.push(used_later[used_later.len() - 1] | step.span());
        }
        let mut marks = *start;
        let explain = |((step, used), number): ((Step, Candidates), usize)| {
            let explanation = Self::naming(step.effect & used, step, &marks, &causes);
            explanation.step.apply(&mut marks);
            causes.record(explanation.step.effect, Cause::Step(number));
            explanation
        };
        steps
            .into_iter()
            .zip(used_later.into_iter().rev())
            .zip(first_number..)
            .map(explain)
            .collect()
    }

    fn naming(named: Candidates, step: Step, marks: &Marks, causes: &Causes) -> Self {
        let cited = witnesses::of(&step, marks);
        let context = Context {
            marks,
            named,
            cited,
            background: causes.tell(step.span() - step.pattern.leeway(), marks.grid()),
        };
        let Wording { argument, summary } = context.word(&step.pattern);
        let title = words::capitalised(step.technique().name());
        let titled = |body| format!("{title}: {body}");
        Self {
            marks: *marks,
            named,
            cited,
            argument: titled(argument),
            summary: summary.map(titled),
            step,
        }
    }
}

/// What the words for one step draw on.
struct Context<'a> {
    marks: &'a Marks,
    named: Candidates,
    cited: Candidates,
    /// Where the candidates went that the page alone does not rule out.
    background: Option<String>,
}

/// The words that follow a technique's name.
struct Wording {
    argument: String,
    summary: Option<String>,
}

/// An argument with more links than this is summed up.
const MOST_LINKS_IN_FULL: usize = 6;

impl Context<'_> {
    fn word(&self, pattern: &Pattern) -> Wording {
        match pattern {
            &Pattern::Single { fact, placed } => self.single(fact, placed),
            &Pattern::Intersection { digit, base, cover } => self.intersection(digit, base, cover),
            &Pattern::NakedSubset { cells, digits } => self.naked_subset(cells, digits),
            &Pattern::HiddenSubset { house, cells, digits } => {
                self.hidden_subset(house, cells, digits)
            }
            Pattern::Fish(fish) => self.fish(fish),
            Pattern::Colouring(colouring) => self.colouring(colouring),
            Pattern::RemotePair { digits, path } => self.remote_pair(*digits, path),
            Pattern::SueDeCoq(pattern) => self.sue_de_coq(pattern),
            Pattern::Rectangle(rectangle) => self.rectangle(rectangle),
            &Pattern::Bug { extra, .. } => self.bug(extra),
            Pattern::Wing(fork) => self.fork(fork),
            Pattern::Chain(chain) => self.chain(chain),
            Pattern::Forcing(forcing) => self.forcing(forcing),
            Pattern::Guess { placed, others, last_resort } => {
                self.guess(*placed, others, *last_resort)
            }
        }
    }

    /// A paragraph: the reason, then what it removes.
    fn paragraph(&self, reason: String) -> Wording {
        self.concluded(reason, "That")
    }

    fn concluded(&self, reason: String, lead: &str) -> Wording {
        let aside = self.background.as_ref().map(|told| format!(" ({told})")).unwrap_or_default();
        let argument = format!("{reason} {lead} takes {}.{aside}", words::taken(self.named));
        Wording { argument, summary: None }
    }

    /// A claim, a line for each link, and a conclusion; with `gist` in place of too many links.
    fn linked(
        &self,
        claim: &str,
        links: &[String],
        conclusion: &str,
        gist: impl FnOnce() -> String,
    ) -> Wording {
        let aside = self.background.as_ref().map(|told| format!("\n({told})")).unwrap_or_default();
        Wording {
            argument: format!("{claim}\n{}\n{conclusion}{aside}", links.join("\n")),
            summary: (links.len() > MOST_LINKS_IN_FULL).then(gist),
        }
    }
}
