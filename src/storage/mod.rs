//! What Lorestone keeps on disk: the library, saved games and settings.

mod home;
mod settings;

pub use home::{Home, write_atomically};
pub use settings::{Addresses, Settings, Theme};
