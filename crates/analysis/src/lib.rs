//! Readers of the engine: they explain, foresee and check a game, and never change one.

pub mod check;
pub mod odds;
mod reasons;
mod rolls;
pub mod solve;
mod warnings;

pub use reasons::{Bound, Fact, Figure, Goods, Outcome, Prerequisite, Reason, Subject, why_shut};
pub use rolls::{RollOutcome, RollTerm, Scale, roll_odds, roll_terms};
pub use warnings::{Warning, next_book_warnings, warnings};
