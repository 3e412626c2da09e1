//! Lorestone's own rule files, and its corrections to the rule packs.

use include_dir::{Dir, include_dir};

/// Every XML file in this folder and below, by a path such as `corrections/book-01.xml`.
pub static FILES: Dir<'_> = include_dir!("$OUT_DIR/files");
