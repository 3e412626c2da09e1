//! Opening a file of saved games, of whichever kind it turns out to be.

use std::path::Path;

use super::{Game, GameError};
use crate::encoding;
use crate::storage::saves::{self, MAX_SAVE_BYTES};
use crate::storage::{Library, SaveError};

pub struct Imported {
    pub file: String,
    pub game: Result<Game, GameError>,
}

/// Each game in an exported file. Writes nothing.
pub fn import(
    path: &Path,
    library: &Library,
    corrections: bool,
) -> Result<Vec<Imported>, GameError> {
    let file = path.display().to_string();
    let bytes = encoding::read_bytes(path, MAX_SAVE_BYTES).map_err(SaveError::Unreadable)?;
    let text = encoding::decode(&file, &bytes).map_err(SaveError::Unreadable)?;
    let game = Game::resume(
        &file,
        saves::read_export(&file, &text)?,
        library,
        corrections,
    );
    Ok(vec![Imported { file, game }])
}
