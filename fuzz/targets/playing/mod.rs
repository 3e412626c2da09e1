//! Playing on in a game that a fuzz target has read.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use lorestone_engine::Luck;
use lorestone_game::Game;
use lorestone_storage::{Home, Library, Volume};

/// Holds only the built-in adventure, and is never written to.
static LIBRARY: LazyLock<Library> =
    LazyLock::new(|| Library::open(&Home::at(Path::new("no-such-home"))));

pub fn built_in() -> Option<Arc<Volume>> {
    LIBRARY.volume(LIBRARY.books().first()?.id).ok()
}

/// Gives the number of commands that were accepted.
pub fn exercise(mut game: Game) -> usize {
    let _ = (
        game.journal(game.current_chapter()),
        game.tries(game.state().book),
        game.last_choice(),
    );
    let mut accepted = 0;
    for command in game.play().actions().into_iter().take(64) {
        if game.apply(&command, Luck::Seeded).is_ok() {
            accepted += 1;
            let _ = game.undo(&LIBRARY);
        }
    }
    let _ = game.restart();
    accepted
}
