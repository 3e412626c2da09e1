//! Runs the real program in scratch folders.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod adventure;
mod authoring;
mod book_cases;
mod check;
mod connections;
mod draft;
mod file_forms;
mod library;
mod library_limits;
mod logic;
mod odds;
mod other_systems;
mod player_reports;
mod protocol;
mod recordings;
mod released_saves;
mod solve;
mod support;
mod usage;
