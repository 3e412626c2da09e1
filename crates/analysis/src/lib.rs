//! Readers of the engine: they explain, foresee and check a game, and never change one.

pub mod advice;
pub mod check;
pub mod odds;
mod reasons;
mod rolls;
mod search;
pub mod solve;
mod throw;
mod warnings;

pub use reasons::{Bound, Fact, Figure, Goods, Outcome, Prerequisite, Reason, Subject, why_shut};
pub use rolls::{RollOutcome, RollTerm, Scale, roll_odds, roll_terms};
pub use throw::Throw;
pub use warnings::{Warning, next_book_warnings, warnings};
