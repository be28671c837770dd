//! `explain`: one step, or one case of a proof, drawn with its whole argument.

use itertools::Itertools;

use crate::explain::{CaseExplanation, Explanation, HintLevel};
use crate::logic::Rules;
use crate::session::command::{StepPath, View};
use crate::session::reply::{Listing, Numbering, Paragraph, Part, placement_label};
use crate::session::settings::Notation;
use crate::session::state::{Mode, Outcome, Session};
use crate::view::Diagram;
use crate::words::counted;

impl Session {
    pub(super) fn explain(&mut self, path: Option<StepPath>) -> Outcome {
        if self.told.steps.is_empty() {
            let hinted = self.take_hinted(None)?;
            self.tally.note_help(hinted.next.steps());
            self.list_hinted(&hinted.next);
            self.told.hinted = Some(hinted);
        }
        let first_removal = self.told.steps.iter().position(|it| it.step().placement().is_none());
        let path = path.unwrap_or(StepPath::of_step(first_removal.unwrap_or(0) + 1));
        let is_the_digit = path == StepPath::of_step(self.told.steps.len()) && self.told.is_of_hint;
        let kept_back = self
            .told
            .hinted
            .as_ref()
            .filter(|it| is_the_digit && it.level < Some(HintLevel::Digit));
        let Some(hinted) = kept_back else { return self.draw_figure(&path) };
        let level = HintLevel::Reasoning;
        let (diagram, push) = (Diagram::of_hint(&hinted.next, level), hinted.next.hint(level));
        self.draw_grid(diagram.clone());
        self.say(&push);
        self.told.figure = Some((diagram, push));
        Ok(())
    }

    pub(super) fn explain_walk_through(&mut self, path: &StepPath, as_svg: bool) -> Outcome {
        let (steps, _) = self.walk(path.step)?;
        if steps.len() < path.step {
            return Err(
                format!("the walk-through has only {}", counted(steps.len(), "step")).into()
            );
        }
        self.list_walk_through(steps);
        if !as_svg {
            return self.draw_figure(path);
        }
        let (diagram, caption) = self.figure(path)?;
        self.reply.push(Part::Verbatim(diagram.svg(&caption)));
        Ok(())
    }

    /// The command that draws a step of the last list, given its number; if one does.
    pub(super) fn explain_command(&self) -> Option<String> {
        if self.mode != Mode::CommandLine {
            return Some("explain".to_owned());
        }
        // Another run knows only the walk-through, and must be told how this one chose its moves.
        let (rules, left_out) = (self.game.rules(), self.game.strategy().left_out().join(","));
        let words = [
            Some("explain".to_owned()),
            (rules != Rules::default()).then(|| format!("--rules {rules}")),
            (!left_out.is_empty()).then(|| format!("--without {left_out}")),
            Some("--step".to_owned()),
        ];
        self.told.is_of_walk_through.then(|| words.into_iter().flatten().join(" "))
    }

    /// What a picture of a step or a case holds.
    fn figure(&self, path: &StepPath) -> Outcome<(Diagram, String)> {
        let (step, notation) = (self.listed(path.step)?, self.settings.notation);
        Ok(match case_at(step, path)? {
            Some(case) => (Diagram::of_case(case), notation.of_case(case)),
            None => (Diagram::of_step(step), notation.in_full(step)),
        })
    }

    fn draw_figure(&mut self, path: &StepPath) -> Outcome {
        let (diagram, text) = self.figure(path)?;
        let (step, notation) = (self.listed(path.step)?.clone(), self.settings.notation);
        self.told.figure = Some((diagram.clone(), text.clone()));
        self.reply.push(match notation {
            Notation::Words => Part::Figure(diagram),
            Notation::Eureka => Part::View(diagram, View::Marks),
        });
        let cases = match case_at(&step, path)? {
            None => {
                self.reply.push(Part::Words(Paragraph { label: placement_label(&step), text }));
                step.cases()
            }
            Some(case) => {
                self.say(format!("Case {path}. {text}"));
                let (steps, shown) = (case.steps().into(), (0..case.steps().len()).collect());
                let numbering = Numbering::All;
                self.reply.push(Part::Steps(Listing {
                    steps,
                    shown,
                    numbering,
                    notation,
                    explain: None,
                }));
                case.cases()
            }
        };
        let Some(explain) = self.explain_command() else { return Ok(()) };
        if !cases.is_empty() {
            let paths =
                (1..=cases.len()).map(|number| format!("`{explain} {}`", path.case(number)));
            self.say(format!("Its cases: {}.", { paths }.join(", ")));
        } else if let Some(next) = case_after(&step, path) {
            self.say(format!("The next case is `{explain} {next}`."));
        } else if !path.cases.is_empty() {
            self.say("That is the last case of the proof.");
        }
        Ok(())
    }
}

/// The case that `path` leads to within `step`; none if it stops at the step.
fn case_at<'a>(step: &'a Explanation, path: &StepPath) -> Outcome<Option<&'a CaseExplanation>> {
    let (mut reached, mut case) = (StepPath::of_step(path.step), None);
    for &number in &path.cases {
        let cases = case.map_or_else(|| step.cases(), CaseExplanation::cases);
        let has = counted(cases.len(), "case");
        case = Some(
            cases
                .get(number - 1)
                .ok_or_else(|| format!("There is no case {path}: {reached} has {has}."))?,
        );
        reached = reached.case(number);
    }
    Ok(case)
}

/// Where the proof goes on after the dead end at `path`.
fn case_after(step: &Explanation, path: &StepPath) -> Option<StepPath> {
    let mut path = path.clone();
    loop {
        let sibling = path.cases.pop().map(|number| path.case(number + 1))?;
        if case_at(step, &sibling).is_ok() {
            return Some(sibling);
        }
    }
}
