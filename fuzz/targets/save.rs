//! Opens any text as an exported game of the built-in adventure, whatever its checksums.
#![no_main]

mod playing;

use lorestone_game::Game;
use lorestone_storage::saves::{read_export, resealed};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = open(text).map(playing::exercise);
});

fn open(text: &str) -> Option<Game> {
    let saved = read_export("save", &resealed(text)).ok()?;
    Game::resume_in("save", saved, playing::built_in()?).ok()
}
