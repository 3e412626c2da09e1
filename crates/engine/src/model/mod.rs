//! The state of a game, as it is saved. Plain data: the rules of play are elsewhere.

mod gear;
mod hero;
mod page;
mod purse;
mod section;
mod state;

pub use gear::{Gear, Item, Offer, Price, ids};
pub use hero::{Hero, Training};
pub use page::{
    Choice, ForfeitOwed, Message, OptionalRule, Page, PickLimit, Picker, PickerPrompt, RollBonus,
    RollSlot, ShownIllustration,
};
pub use purse::Purse;
pub use section::{Boost, Decision, Gamble, Roll, Sale, SectionState, Trigger, Visit};
pub use state::{Creation, Options, Progress, State};
