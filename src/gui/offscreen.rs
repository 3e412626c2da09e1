//! Turning pages with no window, to measure what a choice costs.

use std::path::Path;

use egui::{Pos2, RawInput, Rect, vec2};

use super::app::App;
use super::shared::{Request, Screen};
use crate::book::BookId;
use crate::engine::{Command, Edit, Luck, NewGame};
use crate::game::Game;
use crate::id::Id;
use crate::lang::Lang;
use crate::storage::Home;

/// The whole app, in a book that is not saved.
pub struct PageTurner {
    app: App,
    context: egui::Context,
    last_section: u32,
    section: u32,
}

impl PageTurner {
    /// With a rolled hero, in a book of the library in `home`.
    pub fn new(home: &Path, book: &str) -> Option<Self> {
        let context = egui::Context::default();
        let mut app = App::new(&context, Home::at(home), None, Some(Lang::En));
        let volume = app
            .shared
            .library
            .volume(BookId::from_name(book), true)
            .ok()?;
        let last_section = volume.adventure.last_section.section_number()?;
        let mut game = Game::create(volume, NewGame::default()).ok()?;
        for command in [Command::RollHero, Command::Begin] {
            game.apply(&command, Luck::Seeded).ok()?;
        }
        (app.shared.game, app.screen) = (Some(game), Screen::Reading);
        let mut turner = Self {
            app,
            context,
            last_section,
            section: 1,
        };
        turner.draw();
        Some(turner)
    }

    /// Turns to the section with the next number: its rules, its layout and its triangles.
    /// Gives the number of meshes drawn.
    pub fn turn(&mut self) -> usize {
        self.section = self.section % self.last_section + 1;
        let to = Id::new(&format!("sect{}", self.section));
        if self
            .app
            .shared
            .game
            .as_ref()
            .is_some_and(|game| game.play().is_dead())
        {
            self.app
                .carry_out(Request::Command(Command::Edit(Edit::Endurance {
                    value: 10,
                })));
        }
        // Unlike a request, this does not stop to ask about what is left behind.
        self.app.moves().apply(&Command::Force { to }, Luck::Seeded);
        self.draw()
    }

    fn draw(&mut self) -> usize {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 820.0)));
        let input = RawInput {
            screen_rect,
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
