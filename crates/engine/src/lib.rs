//! The game itself, pure and deterministic: a state and a command in, a state and events out.
//!
//! [`Play`] is the one door. It answers questions about a [`State`], lists the legal commands and
//! applies one. Rules run only inside a command, never when a state is drawn, looked at or loaded.

mod adventure;
mod bus;
pub mod chart;
mod combat;
mod command;
mod dice;
mod event;
mod fight_on;
pub mod lone_wolf;
mod model;
mod paper;
mod query;
mod refusal;
pub mod rules;
mod run;
pub mod system;

pub use adventure::{Adventure, Outline};
pub use bus::EventBus;
pub use combat::{Combat, EnemyName, Loss, Losses, Round, RoundTerms, Settings, Term};
pub use command::{Command, Edit, MealSource, Parting, Thing};
pub use dice::{Dice, DiceKind, Luck};
pub use event::{Cause, Event};
pub use fight_on::FightOn;
pub use lone_wolf::{Attack, GameOfChance, Special, Upgrade};
pub use model::*;
pub use query::{Ban, CreationTask, Detail, Play, WayToMakeRoom};
pub use refusal::Refusal;
pub use run::{Digits, NewGame, Outcome, Step};
