//! Answering commands: `dispatch` hands each to the file of its family.

mod advice;
mod changes;
mod checks;
mod choices;
mod claims;
mod coach;
mod dispatch;
mod figures;
mod files;
mod games;
mod history;
mod mending;
mod opening;
mod practice;
mod questions;
mod review;
