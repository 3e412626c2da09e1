//! Lorestone plays the Lone Wolf gamebooks.
//!
//! The public API is the program itself: [`run`].

// Without the window, the parts of the model that only it draws have no reader.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod analysis;
mod book;
mod cli;
mod diagnostics;
mod encoding;
mod engine;
mod game;
#[cfg(feature = "gui")]
mod gui;
mod headless;
mod id;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod lang;
mod locale;
mod requirements;
mod rules;
mod storage;
#[cfg(test)]
mod test_folders;

pub use cli::run;
