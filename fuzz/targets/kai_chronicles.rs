//! Opens any text as a game of Kai Chronicles, played in the built-in adventure.
#![no_main]

mod playing;

use lorestone_game::Game;
use lorestone_storage::kai_chronicles::ForeignSave;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = open(text).map(playing::exercise);
});

fn open(text: &str) -> Option<Game> {
    let save = ForeignSave::parse("save", text).ok()?;
    Game::from_foreign(&save, playing::built_in()?).ok()
}
