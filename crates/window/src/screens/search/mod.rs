//! Searching what the hero has read, carries and has noted, and the book's rules.

mod hit;
mod index;

use std::collections::{BTreeMap, BTreeSet};

use egui::{Key, Ui};
use lorestone_book::{BookId, Id};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

pub use index::Query;

use super::heroes::facts;
use super::volume_loader::VolumeLoader;
use super::{books, past};
use crate::shared::{Request, Shared};
use crate::{keys, widgets};
use hit::Hit;
use index::{Index, Page};

const MOST_SHOWN: usize = 30;

#[derive(Default)]
pub struct Search {
    typed: String,
    /// How many books before the present one.
    books_back: usize,
    loader: Option<VolumeLoader>,
    /// With the game's revision and the book that it is of.
    index: Option<((u64, BookId), Index)>,
    origins: BTreeMap<Id, Option<(BookId, Id)>>,
    /// What `found` answers.
    answered: Option<String>,
    found: Vec<Group>,
}

struct Group {
    /// The message that heads it.
    key: &'static str,
    count: usize,
    /// The first few.
    hits: Vec<Hit>,
}

impl Search {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let lang = shared.lang();
        widgets::scrolling_column(ui, "search", 760.0, |ui| {
            widgets::masthead(ui, tr!(lang, "search-title"), |_| ());
            let field = widgets::text_field(
                ui,
                &tr!(lang, "search-field"),
                &mut self.typed,
                ui.available_width(),
            );
            let is_submitted = widgets::submitted(ui, &field);
            widgets::focus_at_first(ui, &field);
            if keys::command_pressed(ui, Key::F) {
                field.request_focus();
            }
            let chapters = game.chapters();
            let titles = chapters
                .iter()
                .map(|chapter| books::numbered(shared, chapter.book));
            widgets::book_pager(ui, &mut self.books_back, titles.collect());
            let chapter = chapters.iter().rev().nth(self.books_back);
            let volume = chapter.and_then(|chapter| {
                VolumeLoader::volume(&mut self.loader, ui, shared, game, chapter.book)
            });
            let Some(volume) = volume else {
                return;
            };
            self.answer(shared, game, &volume);
            let first = self.found.iter().flat_map(|group| &group.hits).next();
            let first = first.filter(|_| is_submitted).map(|hit| hit.place);
            if let Some((book, section)) = self.list(ui, shared).or(first) {
                shared.request(Request::Consult(book, section));
            }
        });
    }

    /// Returns the place that the reader picks.
    fn list(&self, ui: &mut Ui, shared: &Shared) -> Option<(BookId, Id)> {
        let (lang, mut picked) = (shared.lang(), None);
        if self.found.is_empty() {
            let is_blank = self.typed.trim().is_empty();
            widgets::blank_page(
                ui,
                tr!(
                    lang,
                    if is_blank {
                        "search-about"
                    } else {
                        "search-none"
                    }
                ),
            );
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for group in &self.found {
            widgets::rubric(ui, tr!(lang, group.key));
            for hit in &group.hits {
                picked = hit.show(ui).then_some(hit.place).or(picked);
            }
            if group.count > group.hits.len() {
                widgets::note(
                    ui,
                    tr!(lang, "search-more", count = group.count - group.hits.len()),
                );
            }
        }
        picked
    }

    fn answer(&mut self, shared: &Shared, game: &Game, volume: &Volume) {
        let (lang, of) = (shared.lang(), (game.revision(), volume.id));
        if self.index.take_if(|(made_of, _)| *made_of != of).is_some() {
            self.answered = None;
            self.origins.clear();
        }
        if self.answered.as_ref() == Some(&self.typed) {
            return;
        }
        self.answered = Some(self.typed.clone());
        self.found.clear();
        let query = Query::new(&self.typed);
        if query.is_empty() {
            return;
        }
        let things = self.things(shared, game, &query);
        let (_, index) = self.index.get_or_insert_with(|| {
            (
                of,
                Index::new(volume.book(lang), &game.tries(volume.id).visited),
            )
        });
        let (read, rules): (Vec<_>, Vec<_>) = index
            .find(&query)
            .into_iter()
            .partition(|page| page.id.section_number().is_some());
        let hit = |page: &Page| Hit {
            place: (volume.id, page.id),
            title: page
                .id
                .section_number()
                .map_or_else(|| page.title.clone(), |_| facts::place(lang, page.id)),
            excerpt: query.excerpt(&page.text),
        };
        let notes = game.notes().rev().filter(|note| query.matches(&note.text));
        let note = |note: &lorestone_game::Note| Hit {
            place: (note.book, note.section),
            title: widgets::joined([
                facts::place(lang, note.section),
                books::title(shared, note.book),
            ]),
            excerpt: query.excerpt(&note.text),
        };
        self.found = vec![
            Group::of("search-things", things, |hit| hit),
            Group::of("notes-title", notes.collect(), note),
            Group::of("search-read", read, hit),
            Group::of("bar-rules", rules, hit),
        ];
        self.found.retain(|group| group.count > 0);
        let count: usize = self.found.iter().map(|group| group.count).sum();
        shared.announce(tr!(lang, "search-count", count = count));
    }

    /// What is carried or stored, each leading to where it was found.
    fn things(&mut self, shared: &Shared, game: &Game, query: &Query) -> Vec<Hit> {
        let (hero, words) = (&game.state().hero, Words::new(game.volume(), shared.lang()));
        let stored = hero.store.iter().map(|offer| offer.item.id);
        let owned: BTreeSet<Id> = hero
            .gear
            .items()
            .map(|item| item.id)
            .chain(stored)
            .collect();
        let hit = |object: Id| {
            let title = Some(words.object(object)).filter(|name| query.matches(name))?;
            let place = (*self
                .origins
                .entry(object)
                .or_insert_with(|| game.origin_of(object)))?;
            let excerpt = vec![(past::origin(shared, game, place), false)];
            Some(Hit {
                place,
                title,
                excerpt,
            })
        };
        owned.into_iter().filter_map(hit).collect()
    }
}

impl Group {
    fn of<T>(key: &'static str, found: Vec<T>, hit: impl Fn(T) -> Hit) -> Self {
        Self {
            key,
            count: found.len(),
            hits: found.into_iter().take(MOST_SHOWN).map(hit).collect(),
        }
    }
}
