//! The whole app turning pages by itself.

use std::path::Path;

use egui::{Pos2, RawInput, Rect};
use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::{Command, Edit, Luck, NewGame};
use lorestone_game::Game;
use lorestone_storage::Home;
use lorestone_window::{App, FIRST_SIZE, Request, Screen};

/// The app with no window.
pub struct PageTurner {
    app: App,
    context: egui::Context,
}

impl PageTurner {
    /// With a rolled hero, in a book of the library in `home`. The next start resumes that game.
    pub fn new(home: &Path, book: &str) -> Option<Self> {
        let context = egui::Context::default();
        let mut app = App::new(&context, Home::at(home), None, Some(Lang::En));
        let volume = app.shared.library.volume(BookId::from_name(book));
        let mut game = Game::create(volume.ok()?, NewGame::default()).ok()?;
        for command in [Command::RollHero, Command::Begin] {
            // A book with no front matter has no hero to make.
            let _ = game.apply(&command, Luck::Seeded);
        }
        game.keep_in(&app.shared.saves);
        (app.shared.game, app.screen) = (Some(game), Screen::Reading);
        let mut turner = Self { app, context };
        // The window draws a second frame by itself, in which the usual glyphs are made.
        turner.draw();
        turner.draw();
        Some(turner)
    }

    /// Turns to a section: its rules, its layout and its triangles. Gives the number of meshes.
    pub fn turn(&mut self, section: u32) -> usize {
        turn(&mut self.app, section);
        self.draw()
    }

    fn draw(&mut self) -> usize {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, FIRST_SIZE)),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        let meshes = self
            .context
            .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.drop_without_applying_deltas();
        meshes.len()
    }
}

pub fn turn(app: &mut App, section: u32) {
    let game = app.shared.game.as_ref();
    if game.is_some_and(|game| game.play().is_dead()) {
        let revival = Edit::Endurance { value: 10 };
        app.carry_out(Request::Command(Command::Edit(revival)));
    }
    let to = Id::new(&format!("sect{section}"));
    // Unlike a request, this does not stop to ask about what is left behind.
    app.moves().apply(&Command::Force { to }, Luck::Seeded);
}
