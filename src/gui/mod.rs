//! The window. Widgets draw state and return requests; no rule is decided here.

mod app;
mod consult;
mod fonts;
mod keys;
mod moves;
mod page;
mod pictures;
#[cfg(feature = "internals")]
pub mod probes;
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
