//! One visit to a section, as the journal tells it.

use egui::{Align, Label, Layout, Ui, vec2};
use lorestone_engine::Event;
use lorestone_game::{Note, Stay};
use lorestone_locale::{Words, toast_tone, tr};
use lorestone_storage::Volume;

use crate::fonts::Face;
use crate::screens::past;
use crate::theme::{Palette, TEXT, Tone, palette};
use crate::widgets::{self, Button, Icon};

const MARGIN_WIDTH: f32 = 52.0;
const GUTTER: f32 = 30.0;

pub struct Entry<'a> {
    pub stay: &'a Stay,
    pub volume: &'a Volume,
    pub notes: Vec<&'a Note>,
    pub is_present: bool,
}

#[derive(Clone, Copy)]
pub enum Wish {
    Reread,
    Annotate,
    Rewind,
}

impl Entry<'_> {
    pub fn show(&self, ui: &mut Ui, words: Words<'_>) -> Option<Wish> {
        let palette = palette(ui);
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        let row = ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(MARGIN_WIDTH, 28.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    ui.set_min_size(vec2(MARGIN_WIDTH, 28.0));
                    if let Some(number) = self.stay.section.section_number() {
                        let number = widgets::styled(
                            ui,
                            number.to_string(),
                            Face::Regular,
                            23.0,
                            palette.accent,
                        );
                        widgets::as_heading(ui, number, 3);
                    }
                },
            );
            ui.add_space(GUTTER);
            widgets::stack(ui, ui.available_width(), |ui| {
                ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
                let wish = widgets::row(
                    ui,
                    28.0,
                    |ui| self.first_line(ui, words),
                    |ui| self.buttons(ui, words),
                )
                .1;
                self.happenings(ui, words);
                ui.add_space(12.0);
                wish
            })
        });
        // A thread runs down the margin, with a bead for each visit.
        let rect = row.response.rect;
        let bead = rect.min + vec2(MARGIN_WIDTH + GUTTER / 2.0, 14.0);
        ui.painter()
            .vline(bead.x, rect.y_range(), palette.hairline());
        if self.is_present {
            ui.painter().circle_filled(bead, 5.0, palette.accent);
        } else {
            ui.painter()
                .circle(bead, 3.5, palette.page, (1.2, palette.faint));
        }
        row.inner
    }

    fn first_line(&self, ui: &mut Ui, words: Words<'_>) {
        let (section, ink) = (self.stay.section, palette(ui).faint);
        if section.section_number().is_none() {
            widgets::overline(ui, words.section(section));
            return;
        }
        let opening = past::opening(self.volume.book(words.lang), section);
        ui.add(Label::new(widgets::styled(ui, opening, Face::Italic, TEXT, ink)).truncate());
    }

    /// From right to left.
    fn buttons(&self, ui: &mut Ui, words: Words<'_>) -> Option<Wish> {
        let section = words.section(self.stay.section);
        let mut wish = None;
        let rewind = self
            .stay
            .mark
            .map(|_| (Wish::Rewind, Icon::Undo, "journal-rewind"));
        let always = [
            (Wish::Annotate, Icon::Pencil, "journal-annotate"),
            (Wish::Reread, Icon::Book, "journal-reread"),
        ];
        for (meaning, icon, key) in rewind.into_iter().chain(always) {
            if Button::icon(icon, tr!(words.lang, key, section = &section))
                .small()
                .clicked(ui)
            {
                wish = Some(meaning);
            }
        }
        ui.add_space(10.0);
        wish
    }

    fn happenings(&self, ui: &mut Ui, words: Words<'_>) {
        let palette = palette(ui);
        if self.stay.by_hand {
            ui.horizontal_top(|ui| {
                Icon::Pencil.show(ui, 18.0, palette.focus);
                ui.add_space(4.0);
                widgets::text(
                    ui,
                    tr!(words.lang, "journal-by-hand"),
                    Face::SmallCapitals,
                    TEXT,
                    palette.focus,
                );
            });
        }
        for event in &self.stay.events {
            let Some(line) = words.event(event, self.stay.section) else {
                continue;
            };
            widgets::text(ui, line, Face::Regular, TEXT, ink(&palette, event));
        }
        if let Some(choice) = past::choice_taken(self.volume, words.lang, self.stay) {
            past::show_choice(ui, &choice);
        }
        for note in &self.notes {
            ui.add_space(3.0);
            super::notes::slip(ui, &note.text);
        }
    }
}

fn ink(palette: &Palette, event: &Event) -> egui::Color32 {
    match (event, toast_tone(event).map(Tone::from)) {
        (Event::Died, _) => palette.danger,
        (Event::Won | Event::EnemyDefeated { .. }, _) => palette.good,
        (Event::Endurance { change: 1.., .. }, _) => palette.good,
        (Event::RoundFought { .. }, _) => palette.faint,
        (_, None | Some(Tone::Neutral)) => palette.ink,
        (_, Some(tone)) => palette.tone(tone),
    }
}
