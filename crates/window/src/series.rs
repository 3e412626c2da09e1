//! Which series a book belongs to. A system that lists its books makes them a series.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_engine::system::System;
use lorestone_storage::{Entry, Pack};

use crate::lone_wolf;
use crate::shared::Shared;

/// The systems that came with the library's own books, which take a reading of their rules to find.
#[derive(Default)]
pub struct OwnSystems {
    /// The list of books that they were read for.
    shelved: Arc<Vec<Entry>>,
    by_book: BTreeMap<BookId, Arc<System>>,
}

impl OwnSystems {
    fn find(cache: &RefCell<Self>, shared: &Shared, book: BookId) -> Option<Arc<System>> {
        let (mut known, shelved) = (cache.borrow_mut(), shared.library.books());
        if !Arc::ptr_eq(&known.shelved, &shelved) {
            let own = shelved.iter().filter(|entry| entry.pack == Some(Pack::Own));
            let system_of =
                |entry: &Entry| Some((entry.id, shared.library.rules_of(entry.id)?.system?));
            known.by_book = own.filter_map(system_of).collect();
            known.shelved = shelved;
        }
        known.by_book.get(&book).cloned()
    }
}

/// The system that a book is played by, if that is known without reading the book.
pub fn system_of(shared: &Shared, book: BookId) -> Option<Arc<System>> {
    let open = shared.game.as_ref().map(|game| &game.volume().adventure);
    match (
        open.filter(|open| open.book == book && !open.on_paper),
        book,
    ) {
        (_, BookId::LoneWolf(_)) => Some(System::assumed_for(Some(book))),
        (Some(open), _) => Some(open.system.clone()),
        _ => System::listing(book)
            .cloned()
            .or_else(|| OwnSystems::find(&shared.own_systems, shared, book)),
    }
}

/// A book's series, and its number there.
pub fn place_of(shared: &Shared, book: BookId) -> Option<(Arc<System>, i32)> {
    let system = system_of(shared, book)?;
    let number = system.number_of(book)?;
    Some((system, number))
}

/// The name and the number that a cover would bear. The built-in adventure has neither.
pub fn imprint(shared: &Shared, book: BookId) -> Option<(String, i32)> {
    let (system, number) = place_of(shared, book)?;
    let is_built_in = |entry: &Entry| entry.id == book && entry.built_in;
    let name = match book {
        BookId::LoneWolf(_) => lone_wolf::saga_name(shared.lang()),
        _ if system.books.order.len() < 2 || shared.library.books().iter().any(is_built_in) => {
            return None;
        }
        _ => system.name.or_english(shared.lang()).to_owned(),
    };
    Some((name, number))
}
