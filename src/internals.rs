//! Entry points for benches/ and fuzz/. Not part of the public API.

pub mod books;
pub mod engine;
pub mod logic;
pub mod rules;
pub mod saves;

#[cfg(feature = "gui")]
pub use crate::gui::probes::{PageTurner, open_window};
