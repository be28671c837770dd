//! What a command comes to, as data; and from that, text, pages or JSON.

mod json;
mod layout;
mod listing;
mod pages;
mod parts;
mod report;
mod screen;
mod solutions;

pub(super) use listing::{Listing, Numbering, placement_label};
pub(super) use parts::Part;
pub use parts::{Complaint, Flaw, Reply, Status};
pub(super) use report::Report;
pub(super) use screen::Paragraph;
pub use screen::Screen;
pub(super) use solutions::clashes;
