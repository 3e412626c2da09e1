//! What the library's other books can leave with a hero.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Effect, Mechanics, RuleKind};
use lorestone_engine::system::System;

#[derive(Debug, Default)]
pub struct EarlierBooks {
    books: BTreeMap<BookId, Gifts>,
    /// The books that some rule file names as its `next`.
    sequels: BTreeSet<BookId>,
}

#[derive(Debug, Default)]
pub(super) struct Gifts {
    pub tags: BTreeSet<Id>,
    pub objects: BTreeSet<Id>,
    pub coins: BTreeSet<Id>,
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

impl EarlierBooks {
    pub fn add(&mut self, book: BookId, mechanics: &Mechanics) {
        self.books.insert(book, Gifts::of(mechanics));
        self.sequels.extend(mechanics.next);
    }

    /// Whether any book is said to come before this one.
    pub(super) fn lead_to(&self, adventure: &Adventure) -> bool {
        self.sequels.contains(&adventure.book)
            || predecessors(adventure).is_some_and(|books| !books.is_empty())
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Gifts> {
        self.books.values()
    }

    /// The gifts of the books that a hero may have played before this one.
    pub(super) fn before(&self, adventure: &Adventure) -> impl Iterator<Item = &Gifts> + use<'_> {
        let (book, listed) = (adventure.book, predecessors(adventure));
        let is_earlier = move |other: BookId| match &listed {
            Some(listed) => listed.contains(&other),
            None => other != book && matches!(other, BookId::Other(_)),
        };
        let earlier = self
            .books
            .iter()
            .filter(move |(other, _)| is_earlier(**other));
        earlier.map(|(_, gifts)| gifts)
    }

    /// Whether the rules of every book before this one were at hand.
    pub(super) fn is_complete_for(&self, adventure: &Adventure) -> bool {
        let mut listed = predecessors(adventure).into_iter().flatten();
        listed.all(|other| self.books.contains_key(&other))
    }
}

/// The books from which a hero brings anything. `None` for a book that its system does not list.
fn predecessors(adventure: &Adventure) -> Option<Vec<BookId>> {
    let order = &adventure.system.books.order;
    let mut books = order[..order.iter().position(|book| *book == adventure.book)?].to_vec();
    let systems = System::all_built_in();
    let earlier = std::iter::successors(Some(&adventure.system), |later| {
        let earlier = systems
            .iter()
            .find(|system| system.books.next == Some(later.id));
        earlier.filter(|_| !later.books.welcomes.is_empty())
    });
    books.extend(
        earlier
            .skip(1)
            .take(systems.len())
            .flat_map(|system| &system.books.order),
    );
    Some(books)
}
