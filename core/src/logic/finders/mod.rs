//! One file a family of techniques. A finder reads a [`CandidateGrid`] and offers patterns to
//! [`Findings`]. It never sees the solution, changes the grid or prints.

pub(super) mod als;
pub(super) mod bug;
mod candidate_grid;
pub(super) mod chains;
pub(super) mod colouring;
pub(super) mod complex_fish;
pub(super) mod exocet;
mod findings;
pub(super) mod fish;
pub(super) mod forcing;
mod graph;
mod implications;
mod incidence;
pub(super) mod intersections;
mod locked_sets;
mod masks;
pub(super) mod msls;
pub(super) mod rectangles;
mod shortest_chains;
pub(super) mod single_digit;
pub(super) mod singles;
mod strong_links;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
mod templates;
pub(super) mod trial;
pub(super) mod tridagon;
pub(super) mod wings;

pub(super) use candidate_grid::CandidateGrid;
pub(super) use findings::Findings;
