//! The real widgets, driven through AccessKit and the keyboard with no display.

mod raster;
mod window;

pub use window::Window;
