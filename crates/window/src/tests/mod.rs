//! The real widgets, driven through AccessKit and the keyboard with no display.

#[cfg(unix)]
mod aloud;
mod authoring;
mod controls;
pub mod games;
#[cfg(target_os = "linux")]
mod installed;
mod keyboard;
mod looks;
mod pages;
mod playing;
mod raster;
mod screen_reader;
mod systems;
mod window;

pub use window::Window;
