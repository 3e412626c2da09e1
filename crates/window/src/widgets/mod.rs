//! The window's own controls. Each has an AccessKit name and role, and shows keyboard focus.

mod button;
mod icon;
mod inputs;
mod layout;
mod links;
mod meters;
mod sheet;
mod text;
mod toasts;

pub use button::{Button, focus_ring, key_cap, pressable};
pub use icon::Icon;
pub use inputs::{segmented, stepper, switch, switch_if, text_field};
pub use layout::{
    PAGE_MARGINS, card, card_frame, column, hairline, notice, ornament, row, scrolling_column,
};
pub use links::{disclosure, word_link};
pub use meters::{bar, chip, ledger_line};
pub use sheet::{Sheet, confirm};
pub use text::{as_heading, body, galley, heading, note, overline, styled, title};
pub use toasts::Toasts;
