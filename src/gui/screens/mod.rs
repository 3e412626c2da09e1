//! Every screen but the book itself.

mod books;
mod cover;
mod get_books;
mod job;
mod library;
mod options;
mod parts;
mod path_picker;
mod settings;
mod stocking;

use egui::Ui;

use super::shared::{Screen, Shared};

#[derive(Default)]
pub struct Screens {
    library: library::LibraryScreen,
    get_books: get_books::GetBooks,
    settings: settings::SettingsScreen,
}

impl Screens {
    pub fn show(&mut self, ui: &mut Ui, screen: Screen, shared: &mut Shared) {
        self.get_books
            .stocking
            .poll(shared, screen == Screen::GetBooks);
        match screen {
            Screen::GetBooks => self.get_books.show(ui, shared),
            Screen::Settings => self.settings.show(ui, shared),
            _ => self.library.show(ui, shared),
        }
    }

    /// Due in every frame, whatever the screen: takes dropped files and follows work in hand.
    pub fn overlay(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let dropped = ui.input(|input| input.raw.dropped_files.clone());
        self.library
            .adding
            .add(dropped.iter().map(|file| file.path().to_owned()).collect());
        self.get_books.stocking.poll(shared, false);
        self.library.adding.show(ui, shared);
    }
}
