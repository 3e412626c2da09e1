//! What Lorestone keeps on disk: the library, saved games and settings.

mod home;
pub mod kai_chronicles;
pub mod library;
mod rename;
pub mod saves;
mod settings;
mod zip_entries;

pub use home::{Home, write_atomically};
pub use library::{Added, Corrections, Entry, Library, Order, Pack, Picture, Report, Task, Volume};
pub use saves::{ListedHero, SAVE_EXTENSION, SaveError, Saves, Summary};
pub use settings::{Addresses, Settings, Theme, VoiceSpeed};
