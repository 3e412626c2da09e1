//! Opening a file of saved games, of whichever kind it turns out to be.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry::{Occupied, Vacant};
use std::path::Path;
use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_diagnostics::encoding;
use lorestone_storage::kai_chronicles::{Failure, ForeignSave};
use lorestone_storage::saves::{self, Campaign, Entry, Finish, MAX_SAVE_BYTES, Opening};
use lorestone_storage::{Library, SaveError, Volume};

use super::opening::unavailable;
use super::{Game, GameError, Mark, Notice};

/// Beyond these, what could not be carried would only bury the page in notices.
const MAX_OMISSIONS: usize = 30;

pub struct Imported {
    /// The file's path; for a game in a ZIP, followed by its name there.
    pub file: String,
    pub game: Result<Game, GameError>,
}

/// Each game in one of Lorestone's files, one of Kai Chronicles', or a ZIP of them. Writes nothing.
pub fn import(path: &Path, library: &Library) -> Result<Vec<Imported>, GameError> {
    let file = path.display().to_string();
    let bytes = encoding::read_bytes(path, MAX_SAVE_BYTES).map_err(SaveError::Unreadable)?;
    let mut found = import_bytes(&file, &bytes, library)?;
    let [Imported { game, .. }] = &mut found[..] else {
        return Ok(found);
    };
    let salvaged = match game {
        Err(GameError::Save(SaveError::Damaged(_) | SaveError::NotASave { .. })) => None,
        Ok(game) if game.notices.contains(&Notice::FellBack) => Some(game.mark()),
        _ => return Ok(found),
    };
    // Of what is left of this save and the one that it replaced, whichever got further.
    let previous = saves::read_previous_export(path);
    if let Some(previous) = previous.filter(|previous| Some(previous.at) >= salvaged) {
        *game = Game::resume(&file, previous, library);
    }
    Ok(found)
}

pub(super) fn import_bytes(
    file: &str,
    bytes: &[u8],
    library: &Library,
) -> Result<Vec<Imported>, GameError> {
    let mut reader = Reader {
        library,
        volumes: BTreeMap::new(),
    };
    if !bytes.starts_with(b"PK") {
        return Ok(vec![Imported {
            file: file.into(),
            game: reader.game(file, bytes),
        }]);
    }
    let mut found = Vec::new();
    saves::read_zip(file, bytes, |file, bytes| {
        let game = bytes
            .map_err(GameError::Save)
            .and_then(|bytes| reader.game(&file, &bytes));
        found.push(Imported { file, game });
    })?;
    Ok(found)
}

struct Reader<'a> {
    library: &'a Library,
    /// Shared between the games of a ZIP.
    volumes: BTreeMap<BookId, Arc<Volume>>,
}

impl Reader<'_> {
    fn game(&mut self, file: &str, bytes: &[u8]) -> Result<Game, GameError> {
        let text = encoding::decode(file, bytes).or_else(|problem| {
            let preview = encoding::preview(bytes);
            if saves::is_ours(&preview) {
                // A byte that is not text spoils only its own record.
                Ok(preview.into_owned())
            } else if preview.trim_start().starts_with('{') {
                Err(SaveError::Damaged(problem))
            } else {
                Err(SaveError::NotASave { file: file.into() })
            }
        })?;
        if saves::is_ours(&text) {
            return Game::resume(file, saves::read_export(file, &text)?, self.library);
        }
        let save = ForeignSave::parse(file, &text)?;
        let volume = match self.volumes.entry(save.book()) {
            Occupied(known) => known.get().clone(),
            Vacant(slot) => {
                let volume = self.library.volume(save.book());
                slot.insert(
                    volume.map_err(|problem| unavailable(self.library, save.book(), problem))?,
                )
                .clone()
            }
        };
        let mut game = Game::from_foreign(&save, volume)?;
        game.campaign.name = Path::new(file)
            .file_stem()
            .and_then(|stem| saves::tidy_name(&stem.to_string_lossy()));
        Ok(game)
    }
}

impl Game {
    /// The book's start is the chapter's first try, and the saved position begins a second.
    pub fn from_foreign(save: &ForeignSave, volume: Arc<Volume>) -> Result<Self, GameError> {
        let converted = save
            .convert(&volume.adventure)
            .map_err(|failure| match failure {
                Failure::Damaged(error) => GameError::Save(error),
                Failure::Refused(refusal) => GameError::Refused(refusal),
            })?;
        let (mut campaign, mut after) = (Campaign::default(), None);
        for (book, chart) in converted.final_charts {
            let chapter = campaign.next_chapter();
            let finish = Finish {
                mark: Mark { chapter, moment: 0 },
                book,
                chart,
            };
            let opening = Opening {
                chapter,
                book,
                pack: None,
                path: None,
                after: after.replace(finish),
            };
            campaign.ledger.enter(Entry::Opening(opening.into()));
        }
        let mut game = Self::begin(
            campaign,
            after,
            volume,
            converted.lang,
            converted.book_start,
        );
        game.record(None, converted.present);
        if !converted.notes.trim().is_empty() {
            game.add_note(&converted.notes);
        }
        game.notices.extend(
            converted
                .omissions
                .into_iter()
                .rev()
                .take(MAX_OMISSIONS)
                .map(Notice::NotCarried),
        );
        Ok(game)
    }
}
