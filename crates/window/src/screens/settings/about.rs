//! Who made what, and under which terms.

use egui::Ui;
use lorestone_assets::FONT_LICENCE;
use lorestone_book::Id;
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::screens::{books, get_books};
use crate::shared::{Request, Shared};
use crate::theme::palette;
use crate::widgets::{self, Button, Sheet};

#[derive(Default)]
pub struct About {
    shows_font_licence: bool,
}

impl About {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared) {
        let lang = shared.lang();
        ui.add_space(14.0);
        ui.vertical_centered(|ui| {
            widgets::text(
                ui,
                tr!(lang, "app-name"),
                Face::SmallCapitals,
                34.0,
                palette(ui).ink,
            );
            widgets::ornament(ui);
            widgets::note(
                ui,
                tr!(lang, "about-version", version = env!("CARGO_PKG_VERSION")),
            );
        });
        ui.add_space(4.0);
        widgets::prose(ui, tr!(lang, "about-text"));
        widgets::rubric(ui, tr!(lang, "get-thanks"));
        get_books::thanks(ui, lang);

        widgets::rubric(ui, tr!(lang, "about-type"));
        widgets::prose(ui, tr!(lang, "about-type-text"));
        let title = tr!(lang, "about-font-licence");
        self.shows_font_licence |= Button::new(&title).clicked(ui);
        if self.shows_font_licence {
            let shown = Sheet::new(&title)
                .width(600.0)
                .show(ui, |ui| widgets::body(ui, FONT_LICENCE));
            self.shows_font_licence = shown.is_some();
        }

        widgets::rubric(ui, tr!(lang, "about-rights"));
        widgets::note(ui, tr!(lang, "about-rights-text"));
        for pair in shared.library.books().chunks(2) {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.columns(2, |columns| {
                for (ui, entry) in columns.iter_mut().zip(pair) {
                    let title = books::numbered(shared, entry.id);
                    if Button::quiet(title).small().flush_left().clicked(ui) {
                        shared.request(Request::Consult(entry.id, Id::of("title")));
                    }
                }
            });
        }
    }
}
