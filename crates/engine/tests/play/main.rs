//! The rules of play, on books a few sections long. Expected values come from the printed rules.
#![allow(clippy::unwrap_used, clippy::panic)]

mod carrying;
mod combat_ratio;
mod combat_rounds;
mod conditions;
mod creation;
mod effects;
mod evaluation;
mod flow;
mod outcomes;
mod packing;
mod players_options;
mod properties;
mod revival;
mod specials;
mod standing_rules;
mod systems;
