//! Lorestone plays the Lone Wolf gamebooks.
//!
//! The public API is the program itself: [`run`].

mod cli;
mod headless;

pub use cli::run;
