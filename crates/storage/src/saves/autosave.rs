//! Saving on a thread of its own, so that no command waits for the disk.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::folder::{Folder, Written};
use super::label::Label;
use super::*;

const RETRY_AFTER: Duration = Duration::from_secs(3);
/// Time for the window to draw the new page, before this thread competes for its core.
const FRAME_TIME: Duration = Duration::from_millis(4);

/// What has happened since the last save.
#[derive(Default)]
pub struct Batch {
    pub entries: Vec<Entry>,
    /// Each with its chapter.
    pub moments: Vec<(u32, Arc<Moment>)>,
    pub head: Option<(Head, Arc<Moment>)>,
}

/// Dropping it waits for the last save.
pub struct Autosave {
    orders: Sender<Order>,
    status: Arc<Mutex<Status>>,
}

enum Order {
    Save(Box<Batch>),
    /// Answered by dropping the sender.
    Flush(Sender<()>),
}

#[derive(Default)]
struct Status {
    hero: String,
    trouble: Option<SaveError>,
    /// Batches sent and not yet on disk.
    unsaved: usize,
    forked: bool,
    lost_history: bool,
    damaged_chapters: Vec<u32>,
    listener: Option<Arc<dyn Fn() + Send + Sync>>,
}

struct Writer {
    saves: Saves,
    folder: Arc<Mutex<Folder>>,
    status: Arc<Mutex<Status>>,
    label: Label,
    needs_label: bool,
    pending: Batch,
    batches: usize,
}

impl Autosave {
    /// Saves into the campaign's folder, or gives it one. First it looks for damage in the
    /// chapters that have not been read, which would slow the opening of a game.
    pub fn start(saves: &Saves, campaign: &mut Campaign) -> Self {
        let needs_label = campaign.folder.is_none();
        let new_folder = || Arc::new(Mutex::new(Folder::at(saves.unused_path())));
        let folder = campaign.folder.get_or_insert_with(new_folder).clone();
        let status = Arc::new(Mutex::new(Status {
            hero: Saves::id_of(&locked(&folder).path),
            ..Status::default()
        }));
        let writer = Writer {
            saves: saves.clone(),
            folder,
            status: status.clone(),
            label: Label::named(campaign.name.clone()),
            needs_label,
            pending: Batch::default(),
            batches: 0,
        };
        let unread = campaign.unread_chapters();
        let (orders, inbox) = channel();
        let work = move || {
            writer.inspect(unread);
            writer.serve(&inbox);
        };
        let thread = std::thread::Builder::new().name("autosave".into());
        if let Err(error) = thread.spawn(work) {
            locked(&status).trouble = Some(SaveError::unwritable(&saves.root, &error));
        }
        Self { orders, status }
    }

    pub fn save(&self, batch: Batch) {
        locked(&self.status).unsaved += 1;
        // Without its thread, the trouble is already on show.
        let _ = self.orders.send(Order::Save(Box::new(batch)));
    }

    /// Waits until all is saved, or has been tried once more.
    pub fn flush(&self) {
        let (answer, answered) = channel();
        let _ = self.orders.send(Order::Flush(answer));
        let _ = answered.recv();
    }

    pub fn hero(&self) -> String {
        locked(&self.status).hero.clone()
    }

    pub fn trouble(&self) -> Option<SaveError> {
        locked(&self.status).trouble.clone()
    }

    pub fn is_up_to_date(&self) -> bool {
        let status = locked(&self.status);
        status.unsaved == 0 && !status.lost_history
    }

    /// True once after the game has moved to a folder of its own.
    pub fn take_forked(&self) -> bool {
        std::mem::take(&mut locked(&self.status).forked)
    }

    /// True once after the folder has vanished, so that all in memory must be sent again.
    pub fn take_lost_history(&self) -> bool {
        std::mem::take(&mut locked(&self.status).lost_history)
    }

    /// The earlier chapters that are damaged, each told once.
    pub fn take_damaged_chapters(&self) -> Vec<u32> {
        std::mem::take(&mut locked(&self.status).damaged_chapters)
    }

    /// `listener` is called when trouble begins or ends, when the game moves, and when damage is found.
    pub fn listen(&self, listener: Arc<dyn Fn() + Send + Sync>) {
        locked(&self.status).listener = Some(listener);
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Writer {
    fn inspect(&self, chapters: Vec<(u32, bool)>) {
        let folder = locked(&self.folder).clone();
        for (number, is_won) in chapters {
            if !folder.is_chapter_sound(number, is_won) {
                let mut status = locked(&self.status);
                status.damaged_chapters.push(number);
                let listener = status.listener.clone();
                drop(status);
                listener.iter().for_each(|listener| listener());
            }
        }
    }

    fn serve(mut self, inbox: &Receiver<Order>) {
        loop {
            let first = match self.batches {
                0 => inbox.recv().map_err(RecvTimeoutError::from),
                _ => inbox.recv_timeout(RETRY_AFTER),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            // Commands that outrun the disk are saved together.
            let mut waiting = Vec::new();
            let second = match first {
                Ok(Order::Save(_)) => inbox.recv_timeout(FRAME_TIME).ok(),
                _ => None,
            };
            for order in first.into_iter().chain(second).chain(inbox.try_iter()) {
                match order {
                    Order::Save(batch) => self.gather(*batch),
                    Order::Flush(answer) => waiting.push(answer),
                }
            }
            if self.batches > 0 {
                self.save_and_report();
            }
            drop(waiting);
        }
    }

    fn gather(&mut self, batch: Batch) {
        self.pending.entries.extend(batch.entries);
        self.pending.moments.extend(batch.moments);
        self.pending.head = batch.head;
        self.batches += 1;
    }

    fn save_and_report(&mut self) {
        let shared = self.folder.clone();
        let mut folder = locked(&shared);
        let trouble = self
            .save(&mut folder)
            .err()
            .map(|error| SaveError::unwritable(&folder.path, &error));
        let hero = Saves::id_of(&folder.path);
        drop(folder);

        let mut status = locked(&self.status);
        if trouble.is_none() {
            self.pending = Batch::default();
            status.unsaved -= std::mem::take(&mut self.batches);
        }
        let is_news = status.trouble != trouble || status.hero != hero;
        (status.trouble, status.hero) = (trouble, hero);
        let listener = status.listener.clone().filter(|_| is_news);
        drop(status);
        if let Some(listener) = listener {
            listener();
        }
    }

    fn save(&mut self, folder: &mut Folder) -> io::Result<()> {
        while let Written::Taken = self.write(folder)? {
            let has_vanished = !folder.holds_a_hero();
            if !has_vanished {
                self.label = Label::named(Label::read(&folder.path).name);
            }
            *folder = self.saves.fork(folder)?;
            self.needs_label = true;
            let mut status = locked(&self.status);
            status.forked |= !has_vanished;
            status.lost_history |= has_vanished;
        }
        Ok(())
    }

    fn write(&mut self, folder: &mut Folder) -> io::Result<Written> {
        if self.needs_label && self.label.name.is_some() {
            self.label.write(&folder.path)?;
        }
        self.needs_label = false;
        folder.write(&self.pending)
    }
}
