//! The controls and words that only Lone Wolf has. Each shows nothing in another system's book.

mod credit;
mod gambling;
mod grand_master;
mod moves;
mod powers;

use lorestone_book::{BookId, Lang};
use lorestone_engine::system::System;
use lorestone_locale::tr;

pub use credit::rules_credit;
pub use gambling::{Bet, asks_for_a_guess, gambling, special_rules};
pub use grand_master::{cull, culled, upgrade, weapon_picker};
pub use moves::move_name;
pub use powers::{attacks, recovery};

/// After this book the hero is one of his pupils, and has a name of his own.
const LAST_BOOK_OF_LONE_WOLF_HIMSELF: u8 = 20;

/// What a hero with no name is called, if the book names him.
pub fn hero_name(book: BookId, lang: Lang) -> Option<String> {
    matches!(book, BookId::LoneWolf(..=LAST_BOOK_OF_LONE_WOLF_HIMSELF)).then(|| saga_name(lang))
}

/// The four series together, whose books are numbered as one.
pub fn saga_name(lang: Lang) -> String {
    tr!(lang, "lone-wolf-saga")
}

/// The title of the step in which a name is rolled.
pub fn rolled_name_title(system: &System, lang: Lang) -> Option<String> {
    system.has_hooks().then(|| tr!(lang, "lone-wolf-kai-name"))
}

/// What a rule has set upon a weapon.
pub fn mark(system: &System, lang: Lang) -> String {
    if system.has_hooks() {
        tr!(lang, "lone-wolf-dessi-stone")
    } else {
        tr!(lang, "chart-marked")
    }
}
