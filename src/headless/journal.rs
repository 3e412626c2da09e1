//! The reply to `journal`.

use lorestone_book::{BookId, Id};
use lorestone_engine::{Event, NewGame, Play};
use lorestone_game::Game;
use serde::{Deserialize, Serialize};

use super::chart::Chart;

#[derive(Serialize)]
pub struct Journal {
    sections: Vec<Stay>,
    notes: Vec<Note>,
    bookmarks: Vec<Bookmark>,
    finished: Vec<Finished>,
}

/// A moment that `rewind` can go back to.
#[derive(Debug, Serialize, Deserialize)]
pub struct Mark {
    chapter: u32,
    moment: u32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Stay {
    section: Id,
    mark: Option<Mark>,
    events: Vec<Event>,
    by_hand: bool,
}

#[derive(Serialize)]
struct Note {
    id: u32,
    book: BookId,
    section: Id,
    text: String,
    written: i64,
}

#[derive(Serialize)]
struct Bookmark {
    id: u32,
    name: String,
    mark: Mark,
    book: BookId,
    section: Id,
    combat_skill: i32,
    endurance: i32,
    made: i64,
}

#[derive(Serialize)]
struct Finished {
    book: BookId,
    chart: Chart,
}

impl Journal {
    pub fn of(game: &Game) -> Self {
        let sections = game
            .journal(game.current_chapter())
            .into_iter()
            .map(|stay| Stay {
                section: stay.section,
                mark: stay.mark.map(Mark::from),
                events: stay.events,
                by_hand: stay.by_hand,
            });
        let notes = game.notes().map(|note| Note {
            id: note.id,
            book: note.book,
            section: note.section,
            text: note.text.clone(),
            written: note.written,
        });
        let bookmarks = game.bookmarks().map(|bookmark| Bookmark {
            id: bookmark.id,
            name: bookmark.name.clone(),
            mark: bookmark.mark.into(),
            book: bookmark.book,
            section: bookmark.section,
            combat_skill: bookmark.combat_skill,
            endurance: bookmark.endurance,
            made: bookmark.made,
        });
        let adventure = &game.volume().adventure;
        let finished = game.chapters().into_iter().filter_map(|chapter| {
            // An earlier book may be gone from the library, so its chart is laid out as this book's.
            let state = NewGame::default().state(adventure, chapter.final_chart?);
            Some(Finished {
                book: chapter.book,
                chart: Chart::of(Play::new(adventure, &state)),
            })
        });
        Self {
            sections: sections.collect(),
            notes: notes.collect(),
            bookmarks: bookmarks.collect(),
            finished: finished.collect(),
        }
    }
}

impl From<lorestone_game::Mark> for Mark {
    fn from(lorestone_game::Mark { chapter, moment }: lorestone_game::Mark) -> Self {
        Self { chapter, moment }
    }
}

impl From<Mark> for lorestone_game::Mark {
    fn from(Mark { chapter, moment }: Mark) -> Self {
        Self { chapter, moment }
    }
}
