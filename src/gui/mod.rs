//! The window. Widgets draw state and return requests; no rule is decided here.

mod app;
mod consult;
mod fonts;
mod keys;
mod moves;
#[cfg(feature = "internals")]
pub mod offscreen;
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

pub use window::run;
