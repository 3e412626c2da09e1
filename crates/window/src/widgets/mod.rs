//! The window's own controls. Each has an AccessKit name and role, and shows keyboard focus.

mod book_pager;
mod button;
mod columns;
mod die;
mod headings;
mod icon;
mod inputs;
mod layout;
mod links;
mod meters;
mod problem;
mod sheet;
mod tabs;
mod text;
mod toasts;

pub use book_pager::book_pager;
pub use button::{Button, focus_ring, key_cap, pressable};
pub use columns::{beside, stack, whole_page};
pub use die::Die;
pub use headings::{masthead, rubric};
pub use icon::Icon;
pub use inputs::{
    answer_field, focus_at_first, segmented, stepper, submitted, switch, switch_if, text_field,
};
pub use layout::{
    PAGE_MARGINS, card, card_frame, column, hairline, notice, ornament, row, scrolling_column,
};
pub use links::{disclosure, web_link, word_link};
pub use meters::{bar, chip, ledger_line, paint_chip};
pub use problem::problem;
pub use sheet::{Sheet, confirm};
pub use tabs::tabs;
pub use text::{
    as_heading, aside, blank_page, body, figure, galley, heading, joined, lines, note, overline,
    prose, small, styled, text, title,
};
pub use toasts::Toasts;
