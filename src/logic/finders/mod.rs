//! One file a family of techniques. A finder reads a [`Scene`] and offers patterns to
//! [`Findings`]. It never sees the solution, changes the grid or prints.

pub(super) mod als;
pub(super) mod bug;
pub(super) mod chains;
pub(super) mod colouring;
mod findings;
pub(super) mod fish;
pub(super) mod forcing;
mod graph;
pub(super) mod intersections;
mod links;
mod nine;
pub(super) mod one_digit;
pub(super) mod rectangles;
mod scene;
pub(super) mod singles;
mod spread;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod wings;

pub(super) use findings::Findings;
pub(super) use scene::Scene;
