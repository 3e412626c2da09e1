//! Entry points for benches/ and fuzz/. Not part of the public API.

pub mod books;
pub mod engine;
pub mod logic;

#[cfg(feature = "gui")]
pub use crate::gui::offscreen::PageTurner;
pub mod saves;
