//! The records of a campaign that every format shares: history, ledger and head.

use lorestone_book::{self as book, Id};

use super::events::Event;
use crate::{Pack, saves};

record! {
    #[serde(untagged)]
    enum BookId for book::BookId { LoneWolf(number: u8), Other(id: Id), }
}

record! {
    #[serde(rename_all = "lowercase")]
    enum Lang for book::Lang { En, Es, }
}

record! {
    struct Transition<F> for saves::moment::Transition {
        id: u32,
        parent: Option<u32>,
        section: Id,
        events: Vec<Event<F>>,
    }
    optional {
        ending: bool,
        sections: Vec<(Id, Option<F::SectionState>)>,
        #[serde(alias = "monastery")]
        store: Option<Vec<F::Offer>>,
    }
}

record! {
    struct Head<F> for saves::Head { opening: Opening<F>, lang: Lang, summary: F::Summary, }
}

record! {
    enum Entry<F> for saves::Entry {
        Opening(opening: Opening<F>),
        Note(note: Note),
        NoteRemoved(id: u32),
        Bookmark(bookmark: Bookmark),
        BookmarkRemoved(id: u32),
        Earned(earned: Earned),
        Won(book: BookId),
    }
}

record! {
    struct Opening<F> for saves::Opening { chapter: u32, book: BookId, pack: Option<Pack>, }
    optional { path: Option<String>, after: Option<Finish<F>>, }
}

record! {
    struct Finish<F> for saves::Finish { mark: Mark, book: BookId, chart: F::Hero, }
}

record! {
    struct Mark for saves::Mark { chapter: u32, moment: u32, }
}

record! {
    struct Note for saves::Note { id: u32, book: BookId, section: Id, text: String, written: i64, }
}

record! {
    struct Bookmark for saves::Bookmark {
        id: u32,
        name: String,
        mark: Mark,
        book: BookId,
        section: Id,
        combat_skill: i32,
        endurance: i32,
        made: i64,
    }
}

record! {
    struct Earned for saves::Earned { id: Id, book: BookId, section: Id, when: i64, }
}
