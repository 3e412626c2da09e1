//! The window. Widgets draw state and return requests; no rule is decided here.
#![cfg(feature = "gui")]

mod advice;
mod aloud;
mod app;
mod authoring;
mod consult;
mod desktop;
mod double_click;
mod fonts;
mod inventory;
mod job;
mod keys;
mod lone_wolf;
mod moves;
mod own_rolls;
mod page;
mod pdf;
mod pictures;
mod reading;
mod score_label;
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
mod window_size;

pub use app::App;
pub use authoring::Check;
pub use shared::{Request, Screen};
pub use window::{edit, open, run};
pub use window_size::FIRST_SIZE;
