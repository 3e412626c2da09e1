//! The ways into a book: a new hero, a ready one, a save, or the last book's victory.

use std::path::Path;
use std::sync::Arc;

use lorestone_book::{BookId, Id, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::{Event, Hero, Luck, NewGame, Play, Refusal, State, Step};
use lorestone_storage::saves::{Batch, Campaign, Chapter, Entry, Finish, Moment, Opening, Saved};
use lorestone_storage::{Library, SaveError, Saves, Volume};

use super::keeping::next_revision;
use super::{Game, GameError, Notice};

pub fn fresh_seed() -> u64 {
    rand::random()
}

impl Game {
    /// A game at hero creation.
    pub fn create(volume: Arc<Volume>, new: NewGame) -> Result<Self, Refusal> {
        let step = new.create(&volume.adventure)?;
        Ok(Self::begin(
            Campaign::default(),
            None,
            volume,
            new.lang,
            step,
        ))
    }

    /// A fresh book with a ready hero, entering `section`.
    pub fn start(
        volume: Arc<Volume>,
        new: NewGame,
        hero: Hero,
        section: Id,
        luck: Luck,
    ) -> Result<Self, Refusal> {
        let step = new.start(&volume.adventure, hero, section, luck)?;
        Ok(Self::begin(
            Campaign::default(),
            None,
            volume,
            new.lang,
            step,
        ))
    }

    /// Opens a new chapter of `campaign` at `step`.
    pub(super) fn begin(
        mut campaign: Campaign,
        after: Option<Finish>,
        volume: Arc<Volume>,
        lang: Lang,
        step: Step,
    ) -> Self {
        let chapter = campaign.next_chapter();
        let state = Arc::new(step.state);
        let play = Play::new(&volume.adventure, &state);
        let moment = Arc::new(Moment::new(0, None, play, state.clone(), step.events));
        campaign
            .ledger
            .enter(Entry::Opening(opening_of(chapter, &volume, after).into()));
        campaign.add(chapter, moment.clone());
        Self::assemble(campaign, chapter, volume, lang, moment, state)
    }

    fn assemble(
        campaign: Campaign,
        chapter: u32,
        volume: Arc<Volume>,
        lang: Lang,
        moment: Arc<Moment>,
        state: Arc<State>,
    ) -> Self {
        let earlier_books = campaign.ledger.finishes(chapter).count();
        Self {
            volume,
            lang,
            campaign,
            chapter,
            earlier_books,
            moment,
            state,
            caught_up: Vec::new(),
            revision: next_revision(),
            autosave: None,
            unsaved: Batch::default(),
            notices: Vec::new(),
            newly_earned: Vec::new(),
        }
    }

    /// A saved hero, with the autosave on. Nothing is written before the next change.
    pub fn open(saves: &Saves, id: &str, library: &Library) -> Result<Self, GameError> {
        let mut game = Self::resume(id, saves.read(id)?, library)?;
        game.resume_autosave(saves);
        Ok(game)
    }

    pub(super) fn resume(file: &str, saved: Saved, library: &Library) -> Result<Self, GameError> {
        let opening = saved.campaign.ledger.openings.get(&saved.at.chapter);
        let volume = volume_of(opening.ok_or(GameError::NoSuchMoment)?, library)?;
        Self::resume_in(file, saved, volume)
    }

    pub fn resume_in(file: &str, saved: Saved, volume: Arc<Volume>) -> Result<Self, GameError> {
        let Saved {
            campaign, at, lang, ..
        } = saved;
        let chapter = campaign.chapter(at.chapter);
        let chapter = chapter.ok_or(GameError::NoSuchMoment)?;
        let (moment, step, setback) = wake_latest(file, chapter, at.moment, &volume)?;
        let mut game = Self::assemble(
            campaign,
            at.chapter,
            volume,
            lang,
            moment,
            Arc::new(step.state),
        );
        game.caught_up = step.events;
        let notices = [
            saved.fell_back.then_some(Notice::FellBack),
            setback,
            saved.history_damaged.then_some(Notice::HistoryDamaged),
            saved.label_damaged.then_some(Notice::LabelDamaged),
        ];
        game.notices.extend(notices.into_iter().flatten());
        game.notices.dedup();
        game.record_pack();
        Ok(game)
    }

    /// Notes it if the current chapter now runs on another pack than it recorded.
    pub(super) fn record_pack(&mut self) {
        let (recorded, pack) = (
            self.campaign.ledger.openings.get(&self.chapter),
            self.volume.pack,
        );
        if let Some(opening) = recorded.filter(|opening| opening.pack != pack).cloned() {
            self.enter(Entry::Opening(Opening { pack, ..opening }.into()));
            self.notices.push(Notice::PackChanged);
        }
    }

    /// The book that follows this one, whether or not the library has it.
    pub fn sequel(&self) -> Option<BookId> {
        self.volume.adventure.next_book
    }

    pub fn can_go_on(&self, library: &Library) -> bool {
        self.play().has_won() && self.step_into_sequel(library, Luck::Seeded).is_ok()
    }

    /// From the book's victory to hero creation in the next, which seals this book's chapter.
    pub fn next_book(&mut self, library: &Library, luck: Luck) -> Result<Vec<Event>, GameError> {
        let (volume, step) = self.step_into_sequel(library, luck)?;
        let events = step.events.clone();
        self.open_chapter(volume, step);
        Ok(events)
    }

    fn step_into_sequel(
        &self,
        library: &Library,
        luck: Luck,
    ) -> Result<(Arc<Volume>, Step), GameError> {
        if !self.play().has_won() {
            return Err(Refusal::NotWon.into());
        }
        let sequel = self.sequel().ok_or(GameError::NoSequel)?;
        library
            .entry(sequel)
            .ok_or(GameError::SequelMissing(sequel))?;
        let volume = library.volume(sequel).map_err(GameError::Book)?;
        let step = self.play().next_book(&volume.adventure, self.lang, luck)?;
        Ok((volume, step))
    }

    pub fn open_chapter(&mut self, volume: Arc<Volume>, step: Step) {
        if self
            .autosave
            .as_ref()
            .is_some_and(|autosave| autosave.is_up_to_date())
        {
            self.campaign.unload_all_but(self.chapter);
        }
        let finish = Finish {
            mark: self.mark(),
            book: self.volume.id,
            chart: self.state.hero.clone(),
        };
        self.chapter = self.campaign.next_chapter();
        self.earlier_books += 1;
        self.enter(Entry::Opening(
            opening_of(self.chapter, &volume, Some(finish)).into(),
        ));
        self.volume = volume;
        self.record(None, step);
        self.changed();
    }
}

pub(super) fn opening_of(chapter: u32, volume: &Volume, after: Option<Finish>) -> Opening {
    Opening {
        chapter,
        book: volume.id,
        pack: volume.pack,
        path: volume.path.as_ref().map(|path| path.display().to_string()),
        after,
    }
}

/// A chapter's book: from its own file while that is still there, else from the library.
pub(super) fn volume_of(opening: &Opening, library: &Library) -> Result<Arc<Volume>, GameError> {
    let own_file = opening
        .path
        .as_ref()
        .and_then(|path| library.volume_at_with(Path::new(path), opening.pack).ok());
    if let Some(volume) = own_file.filter(|volume| volume.id == opening.book) {
        return Ok(volume);
    }
    library
        .volume_with(opening.book, opening.pack)
        .map_err(|problem| unavailable(library, opening.book, problem))
}

pub(super) fn unavailable(library: &Library, book: BookId, problem: Diagnostic) -> GameError {
    match library.entry(book) {
        Some(_) => GameError::Book(problem),
        None => GameError::BookMissing(book),
    }
}

/// The moment `id`, or else the last before it that can still be played, with the reason.
fn wake_latest(
    file: &str,
    chapter: &Chapter,
    id: u32,
    volume: &Volume,
) -> Result<(Arc<Moment>, Step, Option<Notice>), GameError> {
    let latest = chapter.moment(id).ok_or(GameError::NoSuchMoment)?;
    let error = match wake(file, latest, volume) {
        Ok(step) => return Ok((latest.clone(), step, None)),
        Err(error) => error,
    };
    let notice = match error {
        GameError::Refused(Refusal::UnknownSection { section }) => Notice::SectionGone(section),
        GameError::Save(_) => Notice::FellBack,
        _ => return Err(error),
    };
    // An imported game has no way back but to the book's start.
    let mut earlier = chapter.path(id).skip(1).chain(chapter.moment(0));
    let found = earlier.find_map(|moment| Some((moment.clone(), wake(file, moment, volume).ok()?)));
    let (moment, step) = found.ok_or(error)?;
    Ok((moment, step, Some(notice)))
}

/// A moment's snapshot, ready to play under the rules as they are now.
pub(super) fn wake(file: &str, moment: &Moment, volume: &Volume) -> Result<Step, GameError> {
    let state = moment
        .state()
        .map_err(|cause| SaveError::damaged(file, cause))?;
    if state.book != volume.id || state.visit.section != moment.transition.section {
        return Err(SaveError::damaged(file, "a snapshot is out of its place").into());
    }
    Ok(Play::new(&volume.adventure, &state).resume()?)
}
