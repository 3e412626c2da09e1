//! Project Aon XML: bytes to sections, blocks and inline text.

mod model;
mod walk;

pub use model::*;
