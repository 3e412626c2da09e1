//! Carrying out requests on the one game that a stream plays.

use std::path::Path;
use std::sync::Arc;

use lorestone_analysis::advice::{Adviser, Monitor};
use lorestone_book::Lang;
use lorestone_engine::{Luck, NewGame, Refusal};
use lorestone_game::{Game, GameError};
use lorestone_locale::Words;
use lorestone_storage::saves::Extent;
use lorestone_storage::{Library, Volume};

use super::journal::Journal;
use super::reply::{Action, Fault, Outcome, Reply, Told};
use super::request::{Beginning, Request};
use super::view::View;

pub struct Session {
    library: Library,
    /// The language until a game has its own.
    lang: Lang,
    game: Option<Game>,
    adviser: Adviser,
}

impl Session {
    pub fn new(library: Library) -> Self {
        Self {
            library,
            lang: Lang::En,
            game: None,
            adviser: Adviser::default(),
        }
    }

    pub(super) fn carry_out(&mut self, request: Request, luck: Luck) -> Result<Outcome, Fault> {
        if matches!(
            request,
            Request::New(_) | Request::Start { .. } | Request::Load { .. }
        ) {
            self.adviser.expect_another_game();
        }
        let mut outcome = match request {
            Request::New(beginning) => {
                let (volume, new) = self.prepare(&beginning)?;
                self.begin(Game::create(volume, new))?
            }
            Request::Start {
                beginning,
                section,
                hero,
            } => {
                let (volume, new) = self.prepare(&beginning)?;
                let (hero, notices) = hero.hero(&volume.adventure)?;
                let begun = self.begin(Game::start(volume, new, hero, section, luck))?;
                Outcome { notices, ..begun }
            }
            Request::Load { path, entry } => self.load(&path, entry.as_deref())?,
            Request::Look => Outcome::default(),
            Request::Language { lang } if self.game.is_none() => {
                self.lang = lang;
                Outcome::default()
            }
            request => {
                let no_game =
                    || Fault::new("noGame", "no game has begun: send `new`, `start` or `load`");
                let game = self.game.as_mut().ok_or_else(no_game)?;
                play(game, &self.library, &mut self.adviser, request, luck)
                    .map_err(|error| self.fault(&error))?
            }
        };
        if let Some(game) = &mut self.game {
            let notices = game.take_notices().into_iter();
            outcome.notices.extend(notices.map(|notice| Told {
                code: notice.code(),
                message: notice.words(game.lang()),
            }));
        }
        Ok(outcome)
    }

    pub(super) fn reply(&self, outcome: Result<Outcome, Fault>) -> Reply {
        let game = self.game.as_ref();
        let commands = game
            .into_iter()
            .map(Game::play)
            .flat_map(|play| play.actions().into_iter().chain(play.reorderings()))
            .map(Action::Play);
        let can_go_on = game.is_some_and(|game| game.can_go_on(&self.library));
        let (outcome, error) = match outcome {
            Ok(outcome) => (Some(outcome), None),
            Err(fault) => (None, Some(fault)),
        };
        Reply {
            ok: error.is_none(),
            error,
            state: game.map(View::of),
            outcome,
            actions: commands
                .chain(can_go_on.then_some(Action::NextBook))
                .collect(),
        }
    }

    fn prepare(&self, beginning: &Beginning) -> Result<(Arc<Volume>, NewGame), Fault> {
        let new = NewGame {
            seed: beginning.seed()?,
            lang: beginning.lang.unwrap_or(self.lang),
            options: beginning.options,
        };
        let volume = self.library.find(&beginning.book_name()?);
        Ok((
            volume.map_err(|problem| self.fault(&GameError::Book(problem)))?,
            new,
        ))
    }

    fn begin(&mut self, game: Result<Game, Refusal>) -> Result<Outcome, Fault> {
        let game = game.map_err(|refusal| self.fault(&refusal.into()))?;
        let game = self.game.insert(game);
        Ok(game.last_events().to_vec().into())
    }

    /// Of several games in a ZIP, the one named, else the first that opens.
    fn load(&mut self, path: &Path, entry: Option<&str>) -> Result<Outcome, Fault> {
        let mut found =
            lorestone_game::import(path, &self.library).map_err(|error| self.fault(&error))?;
        let names: Vec<String> = found.iter().map(|imported| imported.file.clone()).collect();
        found.retain(|imported| {
            entry.is_none_or(|entry| Path::new(&imported.file).ends_with(entry))
        });
        found.sort_by_key(|imported| imported.game.is_err());
        let no_entry = || {
            Fault::new(
                "noSuchEntry",
                format!("the games here are: {}", names.join(", ")),
            )
        };
        let chosen = found.into_iter().next().ok_or_else(no_entry)?;
        self.game = Some(chosen.game.map_err(|error| self.fault(&error))?);
        let several = (names.len() > 1 && entry.is_none()).then(|| Told {
            code: "severalGames",
            message: format!(
                "opened {}; name another with `entry`: {}",
                chosen.file,
                names.join(", ")
            ),
        });
        Ok(Outcome {
            notices: several.into_iter().collect(),
            ..Outcome::default()
        })
    }

    fn fault(&self, error: &GameError) -> Fault {
        let lang = self.game.as_ref().map_or(self.lang, Game::lang);
        let code = match error {
            GameError::Refused(refusal) => {
                let words = self
                    .game
                    .as_ref()
                    .map(|game| Words::new(game.volume(), lang).refusal(refusal));
                return Fault::refused(*refusal, words.unwrap_or_else(|| error.words(lang)));
            }
            GameError::Iron => "iron",
            GameError::NothingToUndo => "nothingToUndo",
            GameError::NoSuchMoment => "noSuchMoment",
            GameError::NoSequel => "noNextBook",
            GameError::SequelMissing(_) | GameError::BookMissing(_) => "bookMissing",
            GameError::Book(_) => "badBook",
            GameError::Save(error) => error.code(),
        };
        Fault::new(code, error.words(lang))
    }
}

fn play(
    game: &mut Game,
    library: &Library,
    adviser: &mut Adviser,
    request: Request,
    luck: Luck,
) -> Result<Outcome, GameError> {
    match request {
        Request::Play(command) => return Ok(game.apply(&command, luck)?.into()),
        Request::NextBook => return Ok(game.next_book(library, luck)?.into()),
        Request::Journal => {
            return Ok(Outcome {
                journal: Some(Journal::of(game)),
                ..Outcome::default()
            });
        }
        Request::Advise => {
            // Nothing here calls a search off.
            let advice = adviser.advise(game.play(), &Monitor::default());
            return Ok(Outcome {
                advice: Some(advice.map_err(|_| GameError::Iron)?),
                ..Outcome::default()
            });
        }
        Request::Undo => game.undo(library)?,
        Request::Rewind { mark } => game.go_back(mark.into(), library)?,
        Request::LastChoice if game.is_iron() => return Err(GameError::Iron),
        Request::LastChoice => game.go_back(
            game.last_choice().ok_or(GameError::NothingToUndo)?.0,
            library,
        )?,
        Request::Restart => game.restart()?,
        Request::Bookmark { name } => game.add_bookmark(&name)?,
        Request::Note { text } => game.add_note(&text),
        Request::Language { lang } => game.set_lang(lang),
        Request::Save { path } => game.export_part(&path, Extent::CurrentBook)?,
        Request::New(_) | Request::Start { .. } | Request::Load { .. } | Request::Look => {}
    }
    Ok(Outcome::default())
}
