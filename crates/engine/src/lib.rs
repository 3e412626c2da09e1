//! The game itself, pure and deterministic: a state and a command in, a state and events out.
//!
//! [`Play`] is the one door. It answers questions about a [`State`], lists the legal commands and
//! applies one. Rules run only inside a command, never when a state is drawn, looked at or loaded.

mod adventure;
mod combat;
mod command;
mod dice;
mod event;
mod model;
mod paper;
mod query;
mod refusal;
pub mod rules;
mod run;
mod special;

pub use adventure::{Adventure, Outline};
pub use combat::{Attack, Combat, EnemyName, Loss, Losses, Round, RoundTerms, Term};
pub use command::{Command, Edit, MealSource, Thing, Upgrade};
pub use dice::{Dice, DiceKind, Luck};
pub use event::{Cause, Event};
pub use model::*;
pub use query::{CreationTask, Play, Surge};
pub use refusal::Refusal;
pub use run::{NewGame, Step};
pub use special::GameOfChance;
