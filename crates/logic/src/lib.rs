//! The logical requirements of sm-json-data: what Samus needs, and spends, to get through a room.
//!
//! [`Data::load`] compiles the data's files under some [`Settings`]. A [`Query`] pairs a requirement
//! or a strat with a loadout, to evaluate it, explain it or find what it needs. Evaluating maps a
//! state to every end state that no other beats, because an `or` may offer costs that cannot be
//! compared and a later element may need what one branch spent. A [`Journey`] follows strats from
//! room to room.

mod bits;
mod check;
mod compile;
mod data;
mod effect;
mod element;
mod energy;
mod evaluate;
mod explain;
mod fraction;
mod json;
mod limits;
mod lines;
mod load;
mod needs;
mod outcome;
mod query;
mod reach;
mod settings;
mod situation;
mod skill;
mod source;
mod state;
mod survey;
#[cfg(test)]
mod tests;

pub use check::check;
pub use data::Data;
pub use explain::Step;
pub use json::{Json, parse};
pub use limits::{MAX_DATA_BYTES, MAX_FILE_BYTES, MAX_LINE_BYTES, Refusal};
pub use lines::{answer_line, answer_reach_line};
pub use query::{Query, Request};
pub use reach::{Items, Journey, RouteStep, Way};
pub use settings::Settings;
pub use situation::full_loadout;
pub use source::{DataFiles, Detail, SourceFile};
pub use survey::{StratResult, survey};
