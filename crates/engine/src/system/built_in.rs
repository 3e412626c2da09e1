//! The systems in mechanics/systems/.

use std::sync::{Arc, LazyLock};

use lorestone_book::{BookId, Id, Published};

use super::System;
use crate::lone_wolf;

/// For a book that names no system, and that none lists.
const DEFAULT: Id = lone_wolf::SERIES[0];

static SYSTEMS: LazyLock<Vec<Arc<System>>> = LazyLock::new(|| {
    let read = |(file, text)| System::parse(file, text).ok().map(Arc::new);
    let mut systems: Vec<Arc<System>> = files().filter_map(read).collect();
    systems.sort_by_key(|system| system.books.order.first().copied().map(Published::position));
    systems
});

fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    let folder = lorestone_mechanics::FILES.get_dir("systems");
    let files = folder.into_iter().flat_map(|folder| folder.files());
    files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
}

/// A built-in system's file is named after its id.
pub(super) fn file_of(id: Id) -> Option<(&'static str, &'static str)> {
    let name = format!("/{id}.xml");
    files().find(|(file, _)| file.ends_with(&name))
}

impl System {
    /// In the order that the catalogue has their first books.
    pub fn all_built_in() -> &'static [Arc<Self>] {
        &SYSTEMS
    }

    pub fn built_in(id: Id) -> Option<&'static Arc<Self>> {
        SYSTEMS.iter().find(|system| system.id == id)
    }

    /// The built-in system that has this book among its own.
    pub fn listing(book: BookId) -> Option<&'static Arc<Self>> {
        SYSTEMS
            .iter()
            .find(|system| system.books.order.contains(&book))
    }

    /// For a book whose rules name no system, or that has none.
    pub fn assumed_for(book: Option<BookId>) -> Arc<Self> {
        let has_begun = |system: &&Arc<Self>| {
            system
                .books
                .order
                .first()
                .is_some_and(|first| Some(*first) <= book)
        };
        let series = match book {
            Some(BookId::LoneWolf(_)) => SYSTEMS.iter().rfind(has_begun),
            _ => None,
        };
        series
            .or(Self::built_in(DEFAULT))
            .cloned()
            .unwrap_or_default()
    }
}
