//! One book, taken down from the shelf: what it is, and a new hero for it.

use egui::Ui;
use lorestone_book::{BookId, Id};
use lorestone_diagnostics::Diagnostic;
use lorestone_locale::tr;
use lorestone_storage::Entry;

use crate::job::Job;
use crate::screens::volume_loader::VolumeLoader;
use crate::screens::{books, cover, options};
use crate::shared::{Request, Shared};
use crate::theme::Tone;
use crate::widgets::{self, Button, Icon, Sheet};
use crate::{keys, series};

const COVER_WIDTH: f32 = 180.0;

pub struct BookSheet {
    book: BookId,
    /// Reading the book now shows its faults here, and lets a game begin without a pause.
    loader: VolumeLoader,
    asks_to_remove: bool,
    /// Ends with the title of the book that is gone.
    removing: Option<Job<Result<String, Diagnostic>>>,
}

impl BookSheet {
    pub fn new(ui: &Ui, shared: &Shared, book: BookId) -> Self {
        Self {
            book,
            loader: VolumeLoader::new(ui, shared, book),
            asks_to_remove: false,
            removing: None,
        }
    }

    /// False once it has closed.
    pub fn show(&mut self, ui: &Ui, shared: &mut Shared) -> bool {
        if self.removing.is_some() {
            match Job::finish(&mut self.removing) {
                Some(Ok(title)) => shared.toast(
                    Tone::Good,
                    tr!(shared.lang(), "library-removed", title = title),
                ),
                Some(Err(problem)) => shared.toast(Tone::Danger, problem.to_string()),
                None => {}
            }
            return self.removing.is_some();
        }
        let Some(entry) = shared.library.entry(self.book) else {
            return false;
        };
        let title = books::numbered(shared, entry.id);
        if self.asks_to_remove {
            self.ask_to_remove(ui, shared, entry.title(shared.lang()));
            return true;
        }
        let begun = Sheet::new(&title).width(680.0).show(ui, |ui| {
            let row = ui.horizontal_top(|ui| {
                widgets::stack(ui, COVER_WIDTH, |ui| self.margin(ui, shared, &entry));
                ui.add_space(18.0);
                widgets::stack(ui, ui.available_width(), |ui| {
                    self.particulars(ui, shared, &entry)
                })
            });
            row.inner
        });
        begun == Some(false)
    }

    fn margin(&mut self, ui: &mut Ui, shared: &Shared, entry: &Entry) {
        let lang = shared.lang();
        cover::show(ui, shared, entry.id, COVER_WIDTH);
        ui.add_space(6.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        let browse = Button::quiet(tr!(lang, "library-browse"))
            .with_icon(Icon::Book)
            .small();
        if browse
            .enabled(matches!(self.loader.outcome(), Some(Ok(_))))
            .clicked(ui)
        {
            shared.request(Request::Consult(entry.id, Id::of("title")));
        }
        let remove = Button::quiet(tr!(lang, "library-remove"))
            .with_icon(Icon::Trash)
            .small();
        self.asks_to_remove = !entry.built_in && remove.clicked(ui);
    }

    /// True if the reader begins the book.
    fn particulars(&mut self, ui: &mut Ui, shared: &mut Shared, entry: &Entry) -> bool {
        let lang = shared.lang();
        let edition = entry.edition(lang);
        let sections = edition.map_or(0, |edition| edition.numbered_sections);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::overline(ui, books::shelf_name(shared, entry.id));
            let facts = [
                tr!(lang, "library-sections", count = sections),
                books::languages(lang, entry),
            ];
            widgets::body(ui, widgets::joined(facts));
            widgets::note(
                ui,
                tr!(lang, "library-rules", pack = books::pack_key(entry.pack)),
            );
            if let Some(edition) = edition.filter(|edition| edition.missing_pictures > 0) {
                widgets::note(
                    ui,
                    tr!(
                        lang,
                        "library-missing-pictures",
                        count = edition.missing_pictures
                    ),
                );
            }
        });
        if let Some(Err(problem)) = self.loader.outcome() {
            widgets::body(ui, tr!(lang, "library-unreadable"));
            widgets::problem(ui, problem);
            return false;
        }
        ui.add_space(2.0);
        let begin = Button::primary(tr!(lang, "library-begin")).with_icon(Icon::Hero);
        let begun = begin.clicked(ui)
            || !ui.egui_wants_keyboard_input() && keys::pressed(ui, egui::Key::Enter);
        widgets::rubric(ui, tr!(lang, "library-options"));
        let system = series::system_of(shared, entry.id);
        options::show(ui, &mut shared.settings.options, true, system.as_deref());
        if begun {
            shared.request(Request::NewHero(entry.id));
        }
        begun
    }

    fn ask_to_remove(&mut self, ui: &Ui, shared: &Shared, title: &str) {
        let lang = shared.lang();
        let question = tr!(lang, "library-remove-question", title = title);
        let answer = widgets::confirm(
            ui,
            &tr!(lang, "library-remove"),
            &question,
            &tr!(lang, "library-remove-yes"),
        );
        self.asks_to_remove = answer.is_none();
        if answer == Some(true) {
            let (library, book, title) = (shared.library.clone(), self.book, title.to_owned());
            self.removing = Some(Job::start(ui, move || library.remove(book).map(|()| title)));
        }
    }
}
