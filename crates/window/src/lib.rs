//! The window. Widgets draw state and return requests; no rule is decided here.
#![cfg(feature = "gui")]

mod app;
mod consult;
mod fonts;
mod keys;
mod moves;
mod page;
mod pictures;
mod reading;
mod screens;
mod shared;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod viewer;
mod widgets;
mod window;

pub use app::App;
pub use shared::{Request, Screen};
pub use window::{FIRST_SIZE, open, run};
