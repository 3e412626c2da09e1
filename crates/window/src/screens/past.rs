//! What the screens that look back share: words for the past, and the way to it.

use egui::Ui;
use lorestone_book::{Block, Book, BookId, Id, Lang};
use lorestone_game::{Game, Mark, Stay};
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use super::books;
use crate::fonts::Face;
use crate::shared::{Request, Screen, Shared};
use crate::theme::{TEXT, palette};
use crate::widgets::{self, Icon};

const OPENING_LETTERS: usize = 260;

/// A section's first words, by which the reader knows it again.
pub fn opening(book: &Book, section: Id) -> String {
    let blocks = book
        .section(section)
        .into_iter()
        .flat_map(|section| &section.blocks);
    let mut texts = blocks.filter_map(Block::text);
    let words = texts
        .next()
        .map(|text| text.words().replace('\n', " "))
        .unwrap_or_default();
    let mut kept: String = words.chars().take(OPENING_LETTERS).collect();
    if kept.len() < words.len() {
        kept.truncate(kept.rfind(' ').unwrap_or(kept.len()));
        kept.push('…');
    }
    kept
}

/// The choice that ended a stay, in the book's own words where it prints them. A page with one way
/// on was no choice.
pub fn choice_taken(volume: &Volume, lang: Lang, stay: &Stay) -> Option<String> {
    let outline = volume.adventure.outlines.get(&stay.section)?;
    let is_fork = stay.section.section_number().is_some() && outline.choices.len() > 1;
    let to = stay.choice().filter(|_| is_fork)?;
    let (book, words) = (volume.book(lang), Words::new(volume, lang));
    let mut printed = Vec::new();
    book.walk(book.section(stay.section)?, &mut |block| match block {
        Block::Choice { target, text } if *target == Some(to) => printed.push(text.words()),
        _ => {}
    });
    let unprinted = || tr!(words.lang, "reading-turn-to", section = words.section(to));
    Some(printed.into_iter().next().unwrap_or_else(unprinted))
}

/// Where an object was found.
pub fn origin(shared: &Shared, game: &Game, (book, section): (BookId, Id)) -> String {
    let (lang, title) = (shared.lang(), books::title(shared, book));
    match (
        section.section_number().map(|number| number.to_string()),
        book == game.volume().id,
    ) {
        (Some(section), true) => tr!(lang, "origin-section", section = section),
        (Some(section), false) => tr!(lang, "origin-book", section = section, book = title),
        (None, true) => tr!(lang, "origin-outset"),
        (None, false) => tr!(lang, "origin-book-outset", book = title),
    }
}

/// A choice that was taken, behind an arrow.
pub fn show_choice(ui: &mut Ui, choice: &str) {
    let accent = palette(ui).accent;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let (_, room) = ui.allocate_space(egui::vec2(14.0, TEXT + 3.0));
        Icon::Right.paint(ui.painter(), room.center(), 14.0, accent);
        widgets::text(ui, choice, Face::Regular, TEXT, accent);
    });
}

/// A return to an earlier moment that waits for the player's word.
pub struct Rewind {
    pub mark: Mark,
    pub place: String,
}

impl Rewind {
    pub fn to_section(words: Words<'_>, mark: Mark, section: Id) -> Self {
        let key = if section.section_number().is_some() {
            "rewind-section"
        } else {
            "rewind-page"
        };
        let place = tr!(words.lang, key, section = words.section(section));
        Self { mark, place }
    }

    /// Asks about the rewind in `slot`, if any, and carries it out on a yes.
    pub fn ask(slot: &mut Option<Self>, ui: &Ui, shared: &Shared) {
        let (lang, Some(rewind)) = (shared.lang(), &slot) else {
            return;
        };
        let question = tr!(lang, "rewind-question", place = &rewind.place);
        let answer = widgets::confirm(
            ui,
            &tr!(lang, "rewind-title"),
            &question,
            &tr!(lang, "rewind-yes"),
        );
        if answer == Some(true) {
            shared.request(Request::GoBack(rewind.mark));
            shared.go(Screen::Reading);
        }
        slot.take_if(|_| answer.is_some());
    }
}
