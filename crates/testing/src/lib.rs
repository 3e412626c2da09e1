//! What the tests and benchmarks of several crates share.
//!
//! The features `engine` and `storage` add the helpers that need those crates, so that a crate's
//! tests build nothing above it. A crate's own helpers serve its integration tests only: to its
//! unit tests they would be of another copy of the crate.
#![allow(clippy::unwrap_used, clippy::panic)]

#[cfg(feature = "engine")]
mod adventures;
mod folders;
#[cfg(feature = "storage")]
mod libraries;
pub mod samples;
pub mod server;
#[cfg(feature = "engine")]
mod table;

#[cfg(feature = "engine")]
pub use adventures::real_adventure;
pub use folders::{copy_folder, fixture, real_books, repository, test_data};
#[cfg(feature = "storage")]
pub use libraries::{
    TRANSLATED, add_ferry, full_library, library_of_sections, library_with, lone_wolf, volume,
};
#[cfg(feature = "engine")]
pub use table::{Setup, Table, command, hero};

/// The program's own, so that benchmarks show its times and memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
