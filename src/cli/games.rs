//! Opening a saved game for a subcommand.

use std::path::Path;

use lorestone_book::Lang;
use lorestone_game::{Game, GameError};
use lorestone_storage::Library;

use super::Failure;

/// For a weapon skill rolled on opening the next book: it gives the sword.
pub const NEXT_BOOK_DIE: u8 = 5;

/// Of several games in one file, the first that opens, as the protocol's `load` chooses.
pub fn load(save: &Path, library: &Library) -> Result<Game, Failure> {
    let found = lorestone_game::import(save, library).map_err(problem)?;
    let chosen = found.into_iter().min_by_key(|found| found.game.is_err());
    let chosen =
        chosen.ok_or_else(|| Failure::Problem(format!("{} holds no game", save.display())))?;
    chosen.game.map_err(problem)
}

pub fn problem(error: impl Into<GameError>) -> Failure {
    Failure::Problem(error.into().words(Lang::En))
}
