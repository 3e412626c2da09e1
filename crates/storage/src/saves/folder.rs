//! One hero's files. The ledger and the chapters are only ever appended to.

use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use lorestone_diagnostics::encoding;

use super::label::Label;
use super::ledger::Ledger;
use super::moment::Unjoined;
use super::*;
use crate::rename::rename;

pub const HEAD: &str = "head.ron";
const PREVIOUS_HEAD: &str = "head.previous.ron";
const NEW_HEAD: &str = "head.new";
const LEDGER: &str = "ledger.log";
const LOCK: &str = "lock";

/// Far beyond what a hero's own history reaches; it is read whole.
const MAX_LOG_BYTES: u64 = 1 << 30;
const LOCK_ATTEMPTS: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// A hero's folder as this running copy knows it.
#[derive(Clone, Debug, Default)]
pub struct Folder {
    pub path: PathBuf,
    /// The head as last read or written. If it differs on disk, another copy has played.
    head: Option<Vec<u8>>,
    /// How much of each log is this game's. Another copy may have appended more.
    lengths: BTreeMap<String, u64>,
    /// Heads to be set aside before anything takes their names.
    damaged: Vec<&'static str>,
}

pub enum Written {
    Done,
    /// Nothing was written, since the folder is no longer as it was left.
    Taken,
}

type ReadHead = Result<(Head, Unjoined), SaveError>;

fn chapter_file(number: u32) -> String {
    format!("chapter-{number}.log")
}

fn chapter_number(file: &str) -> Option<u32> {
    let number = file
        .strip_prefix("chapter-")?
        .strip_suffix(".log")?
        .parse()
        .ok()?;
    ranges::check_number(number).ok().map(|()| number)
}

impl Folder {
    /// Reads and creates nothing.
    pub fn at(path: PathBuf) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }

    pub fn holds_a_hero(&self) -> bool {
        [HEAD, PREVIOUS_HEAD]
            .iter()
            .any(|name| self.path.join(name).exists())
    }

    /// The latest head that is sound, and whether a later one was not.
    pub fn read_head(&mut self) -> (ReadHead, bool) {
        let latest = self.read_head_file(HEAD);
        if matches!(latest, Ok(_) | Err(SaveError::Newer { .. })) {
            return (latest, false);
        }
        // A crash between the two renames of a save leaves no head, and nothing damaged.
        let was_interrupted = self.head.is_none() && self.path.join(NEW_HEAD).exists();
        match self.read_head_file(PREVIOUS_HEAD) {
            previous @ (Ok(_) | Err(SaveError::Newer { .. })) => (previous, !was_interrupted),
            Err(_) => (latest, true),
        }
    }

    fn read_head_file(&mut self, name: &'static str) -> ReadHead {
        let path = self.path.join(name);
        let bytes = encoding::read_bytes(&path, MAX_SAVE_BYTES).map_err(SaveError::Unreadable)?;
        let head = Head::read(&path.display().to_string(), &bytes);
        if head.is_err() {
            self.damaged.push(name);
        }
        if name == HEAD {
            self.head = Some(bytes);
        }
        head
    }

    /// Notes how far each log reaches now.
    pub fn measure(&mut self) -> io::Result<()> {
        for file in fs::read_dir(&self.path)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if name == LEDGER || chapter_number(&name).is_some() {
                self.lengths.insert(name, file.metadata()?.len());
            }
        }
        Ok(())
    }

    /// Reads the head, the ledger and the current chapter. Writes nothing.
    pub fn read(mut self) -> Result<(Saved, Option<Head>), SaveError> {
        let (head, fell_back) = self.read_head();
        if let Err(error @ SaveError::Newer { .. }) = head {
            return Err(error);
        }
        let path = self.path.clone();
        let unreadable = |error| SaveError::unreadable(&path, &error);
        self.measure().map_err(unreadable)?;
        let label = Label::read(&path);
        let mut campaign = Campaign {
            name: label.name,
            ..Campaign::default()
        };
        let numbers = self.lengths.keys().filter_map(|name| chapter_number(name));
        campaign.chapters = numbers.map(|number| (number, OnceLock::new())).collect();
        let ledger_damaged = self.read_ledger(&mut campaign.ledger).map_err(unreadable)?;

        let last_opened = campaign.chapters.keys().next_back().copied();
        let number = head
            .as_ref()
            .map_or(last_opened.unwrap_or(0), |(head, _)| head.opening.chapter);
        let chapter = self.read_chapter(number).map_err(unreadable)?;
        let last_logged = chapter
            .moments()
            .next_back()
            .map(|moment| moment.transition.id);
        campaign.chapters.insert(number, chapter.into());
        campaign.folder = Some(Arc::new(Mutex::new(self)));

        let (mut saved, head) = match (head, last_logged) {
            (Ok((head, moment)), _) => (
                Saved::at_head(campaign, number, Some(&head), moment),
                Some(head),
            ),
            // With no sound head, the history still has the last command.
            (Err(_), Some(moment)) => {
                let at = Mark {
                    chapter: number,
                    moment,
                };
                (Saved::at(campaign, at, None), None)
            }
            (Err(error), None) => return Err(error),
        };
        saved.fell_back = fell_back;
        saved.history_damaged |= ledger_damaged;
        saved.label_damaged = label.damaged;
        Ok((saved, head))
    }

    /// Whether any of it is damaged.
    pub fn read_ledger(&self, ledger: &mut Ledger) -> io::Result<bool> {
        Ok(lines::read_log(&self.read_log(LEDGER)?, |record| {
            Entry::parse(record).map(|entry| ledger.enter(entry))
        }))
    }

    pub fn read_chapter(&self, number: u32) -> io::Result<Chapter> {
        let mut chapter = Chapter::default();
        let bytes = self.read_log(&chapter_file(number))?;
        // A history that was written again may follow a moment that it leads to.
        let mut moments = BTreeMap::new();
        chapter.damaged = lines::read_log(&bytes, |record| {
            Unjoined::parse(record).map(|moment| _ = moments.insert(moment.transition.id, moment))
        });
        moments
            .into_values()
            .for_each(|moment| chapter.join(moment));
        Ok(chapter)
    }

    /// Whether every line of a chapter that is not being played matches its checksum.
    pub fn is_chapter_sound(&self, number: u32, is_won: bool) -> bool {
        // Nothing is left half written in a book that was won.
        self.read_log(&chapter_file(number)).is_ok_and(|bytes| {
            !lines::read_log(&bytes, |_| Ok(())) && (!is_won || bytes.ends_with(b"\n"))
        })
    }

    fn read_log(&self, name: &str) -> io::Result<Vec<u8>> {
        match self.lengths.get(name) {
            None | Some(0) => Ok(Vec::new()),
            Some(&length) => {
                let file = File::open(self.path.join(name))?;
                encoding::read_limited(file.take(length), length, MAX_LOG_BYTES)
            }
        }
    }

    /// A new folder with this game's part of the history and no head yet.
    pub fn copy_logs_to(&self, path: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&path)?;
        let mut copy = Self::at(path);
        for name in self.lengths.keys() {
            match self.read_log(name) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                bytes => copy.append(name, &bytes?)?,
            }
        }
        Ok(copy)
    }

    /// The history is on disk before the head that points into it takes the old one's place.
    pub fn write(&mut self, batch: &Batch) -> io::Result<Written> {
        let Some((head, moment)) = &batch.head else {
            return Ok(Written::Done);
        };
        fs::create_dir_all(&self.path)?;
        let _lock = self.lock()?;
        let on_disk = match fs::read(self.path.join(HEAD)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            bytes => Some(bytes?),
        };
        if on_disk != self.head {
            return Ok(Written::Taken);
        }

        // Written first, so that a disk that takes no new file fails before any log grows.
        let head = lines::document(&head.lines(moment)).into_bytes();
        let mut new_head = File::create(self.path.join(NEW_HEAD))?;
        new_head.write_all(&head)?;
        new_head.sync_all()?;
        drop(new_head);

        let entries: String = batch.entries.iter().map(Entry::line).collect();
        self.append(LEDGER, entries.as_bytes())?;
        for run in batch.moments.chunk_by(|first, second| first.0 == second.0) {
            let lines: String = run.iter().map(|(_, moment)| moment.line()).collect();
            self.append(&chapter_file(run[0].0), lines.as_bytes())?;
        }
        self.replace_head(head).map(|()| Written::Done)
    }

    fn replace_head(&mut self, head: Vec<u8>) -> io::Result<()> {
        while let Some(name) = self.damaged.pop() {
            set_aside(&self.path.join(name)).inspect_err(|_| self.damaged.push(name))?;
            if name == HEAD {
                self.head = None;
            }
        }
        if self.head.is_some() {
            rename(&self.path.join(HEAD), &self.path.join(PREVIOUS_HEAD))?;
            self.head = None;
        }
        rename(&self.path.join(NEW_HEAD), &self.path.join(HEAD))?;
        self.head = Some(head);
        sync_folder(&self.path);
        Ok(())
    }

    fn append(&mut self, name: &str, lines: &[u8]) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let mut options = OpenOptions::new();
        let mut file = options
            .read(true)
            .append(true)
            .create(true)
            .open(self.path.join(name))?;
        let is_new = file.metadata()?.len() == 0;
        if !is_new {
            let mut last = [0];
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
            if last != *b"\n" {
                file.write_all(format!("{}\n", lines::TORN).as_bytes())?;
            }
        }
        file.write_all(lines)?;
        file.sync_data()?;
        if is_new {
            sync_folder(&self.path);
            self.path.parent().into_iter().for_each(sync_folder);
        }
        self.lengths.insert(name.into(), file.metadata()?.len());
        Ok(())
    }

    /// Held for one save only, so a copy that merely has the hero open hinders nobody.
    fn lock(&self) -> io::Result<File> {
        let file = File::create(self.path.join(LOCK))?;
        for _ in 0..LOCK_ATTEMPTS {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Where files cannot be locked, comparing heads is guard enough.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other(
            "another running copy holds this hero's files",
        ))
    }
}

/// Renames a damaged file to `NAME.damaged-N`, for someone to look into.
pub fn set_aside(path: &Path) -> io::Result<()> {
    let mut names =
        (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists());
    match rename(path, &free.ok_or(io::ErrorKind::AlreadyExists)?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Windows and some network file systems cannot sync a folder.
fn sync_folder(path: &Path) {
    let _ = File::open(path).and_then(|folder| folder.sync_all());
}
