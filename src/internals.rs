//! Entry points for benches/ and fuzz/. Not part of the public API.

pub mod books;
pub mod logic;
