//! The window.

mod fonts;
mod theme;
mod widgets;
