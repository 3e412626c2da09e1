//! What the library's other books can leave with a hero.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id};
use lorestone_engine::rules::{Currency, Effect, Mechanics, RuleKind, Series};

#[derive(Debug, Default)]
pub struct Legacy {
    books: BTreeMap<BookId, Gifts>,
}

#[derive(Debug, Default)]
pub(super) struct Gifts {
    pub tags: BTreeSet<Id>,
    pub objects: BTreeSet<Id>,
    pub coins: BTreeSet<Currency>,
}

impl Gifts {
    pub fn of(mechanics: &Mechanics) -> Self {
        let mut gifts = Self::default();
        for rules in mechanics.sections.values() {
            rules.walk(|rule| gifts.note(&rule.kind));
        }
        gifts
    }

    pub fn note(&mut self, kind: &RuleKind) {
        match kind {
            RuleKind::Effect(Effect::Tag(tag)) => _ = self.tags.insert(*tag),
            RuleKind::Effect(Effect::Give(object)) => _ = self.objects.insert(*object),
            RuleKind::Effect(Effect::Offer(offer)) => {
                self.objects.insert(offer.object);
                self.coins.insert(offer.currency);
            }
            RuleKind::Effect(Effect::Money { currency, .. }) => _ = self.coins.insert(*currency),
            _ => {}
        }
    }
}

impl Legacy {
    pub fn add(&mut self, book: BookId, mechanics: &Mechanics) {
        self.books.insert(book, Gifts::of(mechanics));
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Gifts> {
        self.books.values()
    }

    /// The gifts of the books that a hero may have played before `book`.
    pub(super) fn before(&self, book: BookId) -> impl Iterator<Item = &Gifts> {
        let earlier = self.books.iter().filter(move |(id, _)| match (**id, book) {
            (BookId::LoneWolf(other), BookId::LoneWolf(number)) => {
                predecessors(number).contains(&other)
            }
            (BookId::Other(other), BookId::Other(id)) => other != id,
            _ => false,
        });
        earlier.map(|(_, gifts)| gifts)
    }

    /// Whether the rules of every book before `book` were at hand.
    pub(super) fn is_complete_for(&self, book: BookId) -> bool {
        match book {
            BookId::LoneWolf(number) => {
                predecessors(number).all(|other| self.books.contains_key(&BookId::LoneWolf(other)))
            }
            BookId::Other(_) => true,
        }
    }
}

/// The New Order has a hero of its own.
fn predecessors(book: u8) -> std::ops::Range<u8> {
    let is_same_hero = |other: &u8| {
        (Series::of_book(*other) == Series::NewOrder) == (Series::of_book(book) == Series::NewOrder)
    };
    (1..book).find(is_same_hero).unwrap_or(book)..book
}
