//! The Fluent files of each language.

use include_dir::{Dir, include_dir};

pub static EN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/en");
pub static ES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/es");
