//! The window. Widgets draw state and return requests; no rule is decided here.
#![cfg(feature = "gui")]

mod aloud;
mod app;
mod authoring;
mod consult;
mod desktop;
mod fonts;
mod inventory;
mod job;
mod keys;
mod lone_wolf;
mod moves;
mod page;
mod pdf;
mod pictures;
mod reading;
mod screen_reader;
mod screens;
mod series;
mod shared;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod viewer;
mod widgets;
mod window;

pub use app::App;
pub use authoring::Check;
pub use shared::{Request, Screen};
pub use window::{FIRST_SIZE, edit, open, run};
