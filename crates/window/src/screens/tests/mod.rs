//! Each screen, driven through its real widgets.

mod editing;
mod getting_books;
mod heroes;
mod library;
mod looking_back;
mod looks;
mod saga;
mod search;
mod settings;
mod store;
mod story;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use lorestone_book::{BookId, Id};
use lorestone_engine::{Command, Item, Luck, Options};
use lorestone_game::Game;

use crate::shared::Screen;
use crate::tests::Window;
use crate::tests::games::{FERRY, hero};

const PART_ONE: BookId = BookId::Other(Id::of("letter-for-the-sea"));
const PART_TWO: BookId = BookId::Other(Id::of("return-of-tide"));

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    fn enter_path(&mut self, path: &Path) {
        self.fill("Path", path.to_str().unwrap());
        self.press(Key::Enter);
    }

    fn drop_file(&mut self, path: &Path) {
        self.harness
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    fn game<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        self.with(|shared| change(shared.game.as_mut().unwrap()))
    }

    fn turn_to(&mut self, numbers: impl IntoIterator<Item = u32>) {
        self.game(|game| {
            for number in numbers {
                let to = Id::new(&format!("sect{number}"));
                let choice = Command::Choose { to };
                let command = if game.play().permits(&choice).is_ok() {
                    choice
                } else {
                    Command::Force { to }
                };
                game.apply(&command, Luck::Seeded).unwrap();
            }
        });
    }
}

fn item(id: &str) -> Item {
    Item::new(Id::new(id), 1)
}

fn iron() -> Options {
    Options {
        iron: true,
        ..Options::default()
    }
}
