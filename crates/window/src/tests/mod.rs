//! The real widgets, driven through AccessKit and the keyboard with no display.

mod advice;
#[cfg(unix)]
mod aloud;
mod authoring;
mod chart;
mod controls;
mod creation;
pub mod games;
#[cfg(target_os = "linux")]
mod installed;
mod keyboard;
mod looks;
mod pages;
mod playing;
mod pointer;
mod raster;
mod rolls;
mod screen_reader;
mod systems;
mod window;

pub use window::Window;
