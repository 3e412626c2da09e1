//! Project Aon XML: bytes to sections, blocks and inline text.

mod blocks;
mod catalogue;
mod characters;
mod entities;
mod flow;
mod id;
mod identity;
mod inline;
mod lang;
mod model;
pub mod prepass;
mod reader;
#[cfg(test)]
mod tests;
mod walk;

pub use catalogue::Published;
pub use id::Id;
pub use identity::{folded, slug};
pub use lang::Lang;
pub use model::*;

/// A file with more faults than this reports only the first ones.
const MAX_WARNINGS: usize = 50;
const MAX_PATH: usize = 1000;

/// A path from a book, with `/` between its parts, unless it could lead out of the book's folder.
pub fn inside_folder(path: &str) -> Option<String> {
    if path.len() > MAX_PATH {
        return None;
    }
    let path = path.trim().replace('\\', "/");
    let parts: Vec<&str> = path.split('/').filter(|part| *part != ".").collect();
    let ordinary = |part: &&str| {
        !part.trim_matches(['.', ' ']).is_empty()
            && !part.contains(|letter: char| letter == ':' || letter.is_control())
    };
    (!parts.is_empty() && parts.iter().all(ordinary)).then(|| parts.join("/"))
}
