//! `explain`: one step, or one case of a proof, drawn with its whole argument.

use std::slice;

use itertools::Itertools;

use super::choices::limits_of;
use crate::session::command::StepPath;
use crate::session::reply::{Listing, Numbering, Paragraph, Part, placement_label};
use crate::session::state::{Fallible, Figure, Mode, Session};
use crate::words::counted;
use crate::{CaseExplanation, Diagram, Explanation, HintLevel, Level, Rules};

impl Session {
    pub(super) fn explain(&mut self, path: Option<StepPath>) -> Fallible {
        if self.list.steps.is_empty() {
            self.list_hinted_move()?;
        }
        let hinted = self.desk.game().hint_stage().filter(|_| self.list.is_of_hint);
        let first_removal = self.list.steps.iter().position(|it| it.step().placement().is_none());
        let in_hand = hinted.map(|(step, _)| step).or(first_removal).unwrap_or(0);
        let path = path.unwrap_or(StepPath::of_step(in_hand + 1));
        let step = self.listed(path.step)?.clone();
        self.desk.game_mut().count_help(slice::from_ref(&step));

        let last = self.list.steps.len() - 1;
        // The last step of a hint is drawn without its digit until the hint has told that.
        let is_kept_back = hinted.is_some_and(|stage| stage != (last, Some(HintLevel::Digit)));
        if !is_kept_back || path != StepPath::of_step(last + 1) {
            return self.draw_figure(&path);
        }
        let level = HintLevel::Reasoning;
        let diagram = Diagram::of_step_hint(&step, level);
        let question = step.hint(level);
        self.reply.push(Part::Grid(diagram.clone()));
        self.say(&question);
        self.list.figure = Some(Figure::of_step(diagram, question));
        Ok(())
    }

    pub(super) fn explain_walk_through(&mut self, path: &StepPath, as_svg: bool) -> Fallible {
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

    /// The command, if there is one, that draws a step of the last list when given its number.
    pub(super) fn explain_command(&self) -> Option<String> {
        if self.mode != Mode::CommandLine {
            return Some("explain".to_owned());
        }
        // Another run knows only the walk-through, and must be told how this one chose its moves.
        let rules = self.desk.game().strategy().rules();
        let (ceiling, left_out) = limits_of(self.desk.game().strategy());
        let words = [
            Some("explain".to_owned()),
            (rules != Rules::default()).then(|| format!("--rules {rules}")),
            (ceiling < Level::Extreme).then(|| format!("--up-to {ceiling}")),
            (!left_out.is_empty()).then(|| format!("--without {}", left_out.iter().join(","))),
            Some("--step".to_owned()),
        ];
        self.list.is_of_walk_through.then(|| words.into_iter().flatten().join(" "))
    }

    /// What a picture of a step or a case holds.
    fn figure(&self, path: &StepPath) -> Fallible<(Diagram, String)> {
        let step = self.listed(path.step)?;
        let notation = self.desk.settings().notation;
        Ok(match case_at(step, path)? {
            Some(case) => (Diagram::of_case(case), notation.of_case(case)),
            None => (Diagram::of_step(step), notation.in_full(step)),
        })
    }

    fn draw_figure(&mut self, path: &StepPath) -> Fallible {
        let (diagram, text) = self.figure(path)?;
        let step = self.listed(path.step)?.clone();
        let notation = self.desk.settings().notation;
        self.list.figure = Some(Figure::of_step(diagram.clone(), text.clone()));
        self.reply.push(Part::Figure(diagram, notation));
        let cases = match case_at(&step, path)? {
            None => {
                self.reply.push(Part::Words(Paragraph { label: placement_label(&step), text }));
                step.cases()
            }
            Some(case) => {
                self.say(format!("Case {path}. {text}"));
                let steps = case.steps().into();
                let shown = (0..case.steps().len()).collect();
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
            let command_for = |number| format!("`{explain} {}`", path.case(number));
            let commands = (1..=cases.len()).map(command_for).join(", ");
            self.say(format!("Its cases: {commands}."));
        } else if let Some(next) = case_after(&step, path) {
            self.say(format!("The next case is `{explain} {next}`."));
        } else if !path.cases.is_empty() {
            self.say("That is the last case of the proof.");
        }
        Ok(())
    }
}

/// The case that `path` leads to within `step`; none if it stops at the step.
fn case_at<'a>(step: &'a Explanation, path: &StepPath) -> Fallible<Option<&'a CaseExplanation>> {
    let mut reached = StepPath::of_step(path.step);
    let mut case = None;
    for &number in &path.cases {
        let cases = case.map_or_else(|| step.cases(), CaseExplanation::cases);
        let has = counted(cases.len(), "case");
        let no_such_case = || format!("There is no case {path}: {reached} has {has}.");
        case = Some(cases.get(number - 1).ok_or_else(no_such_case)?);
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
