//! The player's own notes.

use egui::{Frame, Key, Margin, Modifiers, TextEdit, Ui};
use lorestone_book::{BookId, Id};
use lorestone_game::Game;
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::screens::books;
use crate::screens::heroes::facts;
use crate::shared::Shared;
use crate::theme::{RADIUS, TEXT, palette};
use crate::widgets::{self, Button, Icon, Sheet};

#[derive(Default)]
pub struct Notes {
    draft: Option<Draft>,
}

struct Draft {
    /// `None` for a new note.
    note: Option<u32>,
    book: BookId,
    section: Id,
    text: String,
}

impl Notes {
    pub fn begin(&mut self, book: BookId, section: Id) {
        let text = String::new();
        self.draft = Some(Draft {
            note: None,
            book,
            section,
            text,
        });
    }

    /// Every note, also those on a road since taken back.
    pub fn list(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let lang = shared.lang();
        if game.notes().next().is_none() {
            widgets::blank_page(ui, tr!(lang, "notes-none"));
        }
        for note in game.notes().rev() {
            let place = facts::place(lang, note.section);
            let edit = Button::icon(Icon::Pencil, tr!(lang, "notes-edit", place = &place)).small();
            let heading = widgets::joined([
                place,
                books::title(shared, note.book),
                facts::date(lang, note.written),
            ]);
            if widgets::row(
                ui,
                26.0,
                |ui| widgets::small(ui, heading),
                |ui| edit.clicked(ui),
            )
            .1
            {
                let (book, section, text) = (note.book, note.section, note.text.clone());
                self.draft = Some(Draft {
                    note: Some(note.id),
                    book,
                    section,
                    text,
                });
            }
            ui.add_space(-6.0);
            slip(ui, &note.text);
            ui.add_space(6.0);
        }
    }

    /// However the sheet is closed, what was written is kept.
    pub fn show_draft(&mut self, ui: &Ui, shared: &mut Shared) {
        let (lang, Some(draft), Some(game)) = (shared.lang(), &mut self.draft, &mut shared.game)
        else {
            return;
        };
        let title = tr!(lang, "notes-on", place = facts::place(lang, draft.section));
        let finished = Sheet::new(&title).width(520.0).show(ui, |ui| {
            let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
            let field = TextEdit::multiline(&mut draft.text)
                .desired_rows(6)
                .desired_width(f32::INFINITY);
            let field = ui
                .add(field.margin(Margin::symmetric(10, 8)))
                .accessible_name(tr!(lang, "notes-text"));
            widgets::focus_ring(ui, &field);
            widgets::focus_at_first(ui, &field);
            let buttons = ui.horizontal(|ui| {
                let saves = Button::primary(tr!(lang, "screens-save")).clicked(ui);
                let deletes =
                    draft.note.is_some() && Button::quiet(tr!(lang, "notes-delete")).clicked(ui);
                if deletes {
                    draft.text.clear();
                }
                saves || deletes
            });
            by_key || buttons.inner
        });
        if finished == Some(false) {
            return;
        }
        match (draft.note, draft.text.trim()) {
            (None, "") => {}
            (None, text) => game.add_note_at(draft.book, draft.section, text),
            (Some(note), "") => game.remove_note(note),
            (Some(note), text) => game.edit_note(note, text),
        }
        self.draft = None;
        ui.request_repaint();
    }
}

/// A note, on a slip of its own paper.
pub fn slip(ui: &mut Ui, text: &str) {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.wash)
        .corner_radius(RADIUS)
        .inner_margin(Margin::symmetric(14, 9));
    frame.show(ui, |ui| {
        ui.take_available_width();
        widgets::text(ui, text, Face::Italic, TEXT + 1.0, palette.ink);
    });
}
