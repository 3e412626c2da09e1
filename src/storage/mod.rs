//! What Lorestone keeps on disk: the library, saved games and settings.

mod home;
pub mod library;
mod settings;

pub use home::{Home, write_atomically};
pub use library::{
    Added, Edition, Entry, Lender, Library, Order, Pack, Picture, Progress, Report, Task, Volume,
};
pub use settings::{Addresses, Settings, Theme};
