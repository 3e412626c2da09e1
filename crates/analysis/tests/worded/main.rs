//! Explanations, checked in the words that the player reads.
#![allow(clippy::unwrap_used)]

mod reasons;
mod rolls;
mod systems;
mod warnings;
