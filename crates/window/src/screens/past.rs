//! What the journal and the route map share: the way back.

use egui::Ui;
use lorestone_book::{Block, Book, Id};
use lorestone_game::Mark;
use lorestone_locale::{Words, tr};

use crate::shared::{Request, Screen, Shared};
use crate::widgets;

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
