//! The whole app turning pages by itself, with or without a window, for the benchmarks.

use std::path::Path;

use egui::{Pos2, RawInput, Rect, Ui};

use super::app::App;
use super::shared::{Request, Screen};
use super::window;
use crate::book::BookId;
use crate::engine::{Command, Edit, Luck, NewGame};
use crate::game::Game;
use crate::id::Id;
use crate::lang::Lang;
use crate::storage::Home;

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
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, window::FIRST_SIZE)),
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

fn turn(app: &mut App, section: u32) {
    let game = app.shared.game.as_ref();
    if game.is_some_and(|game| game.play().is_dead()) {
        let revival = Edit::Endurance { value: 10 };
        app.carry_out(Request::Command(Command::Edit(revival)));
    }
    let to = Id::new(&format!("sect{section}"));
    // Unlike a request, this does not stop to ask about what is left behind.
    app.moves().apply(&Command::Force { to }, Luck::Seeded);
}

/// Opens the real window on `home`, or blank without one. `before_frame` is called at the start of
/// each frame, and may name a section to turn to.
pub fn open_window(
    home: Option<&Path>,
    before_frame: impl FnMut(&egui::Context) -> Option<u32> + 'static,
) -> Result<(), String> {
    let create = |context: &egui::Context| -> Box<dyn eframe::App> {
        let app = home.map(|home| App::new(context, Home::at(home), None, None));
        Box::new(Watched { app, before_frame })
    };
    window::open(create).map_err(|error| error.to_string())
}

struct Watched<F> {
    app: Option<App>,
    before_frame: F,
}

impl<F: FnMut(&egui::Context) -> Option<u32>> eframe::App for Watched<F> {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let section = (self.before_frame)(ui.ctx());
        if let Some(app) = &mut self.app {
            section.into_iter().for_each(|section| turn(app, section));
            app.show(ui);
        }
    }
}
