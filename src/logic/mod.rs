//! Deduction. A step is a conclusion and the facts that it rests on.

mod cases;
mod fact;
mod finders;
mod pattern;
mod planner;
mod rules;
mod step;
mod technique;

pub use fact::Fact;
pub(crate) use pattern::{
    Chain, Colouring, Fish, Forcing, Link, Node, Pattern, Rectangle, RectangleKind, Strength,
    SueDeCoq, Wing,
};
pub(crate) use planner::{Planner, Question};
pub use rules::Rules;
pub use step::{Case, Step};
pub use technique::{Level, Technique, UnknownName};
