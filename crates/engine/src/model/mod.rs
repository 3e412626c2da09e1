//! The state of a game. Plain data: the rules of play are elsewhere, and saves have records of their own.

mod gear;
mod hero;
mod page;
mod section;
mod state;
mod tally;

pub use gear::{Gear, Item, Offer, Price};
pub(crate) use hero::UNTRAINED;
pub use hero::{Hero, Training};
pub use page::{
    Choice, Cost, ForfeitOwed, Message, OptionalRule, Page, PickLimit, Picker, PickerPrompt,
    RollBonus, RollSlot, ShownIllustration,
};
pub use section::{Boost, Decision, Gamble, Roll, Sale, SectionState, Trigger, Visit};
pub use state::{Creation, Options, Progress, State};
pub use tally::Tally;
