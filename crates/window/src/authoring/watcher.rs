//! Reading a book again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use lorestone_book::prepass;
use lorestone_diagnostics::{Diagnostic, encoding};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;
use lorestone_storage::{Library, Volume};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// One save can be several steps: a backup, a new file, a rename.
const QUIET: Duration = Duration::from_millis(80);
/// A book's own files, and those that its text includes.
const EXTENSIONS: [&str; 5] = ["xml", "inc", "mod", "ent", "dtd"];

pub type Reading = Result<Arc<Volume>, Diagnostic>;

pub struct Watcher {
    readings: Receiver<Reading>,
    /// Dropping it ends the thread that reads.
    _source: RecommendedWatcher,
}

impl Watcher {
    /// Watches the book's folder, not its files, since many editors save by replacing a file.
    pub fn start(window: &egui::Context, library: Library, book: PathBuf) -> notify::Result<Self> {
        let (saved, saves) = channel();
        let watched = book.clone();
        let mut source = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| concerns(&watched, &event)) {
                let _ = saved.send(());
            }
        })?;
        source.watch(book.parent().unwrap_or(&book), RecursiveMode::NonRecursive)?;

        let (read, readings) = channel();
        let window = window.clone();
        std::thread::Builder::new().spawn(move || {
            let mut last_good = None;
            loop {
                let reading = read_book(&library, &book, last_good.as_deref());
                last_good = reading.as_ref().ok().cloned().or(last_good);
                let _ = read.send(reading);
                window.request_repaint();
                if saves.recv().is_err() {
                    return;
                }
                while saves.recv_timeout(QUIET).is_ok() {}
            }
        })?;
        Ok(Self {
            readings,
            _source: source,
        })
    }

    /// The readings since the last call, in order.
    pub fn news(&self) -> Vec<Reading> {
        self.readings.try_iter().collect()
    }
}

/// Reading the files is an event too, and so is an editor's swap file.
fn concerns(book: &Path, event: &Event) -> bool {
    let is_part = |path: &PathBuf| {
        let is_hidden = path
            .file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_markup = |extension: &std::ffi::OsStr| {
            EXTENSIONS
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
        };
        path == book || !is_hidden && path.extension().is_some_and(is_markup)
    };
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(is_part)
}

fn read_book(library: &Library, book: &Path, last_good: Option<&Volume>) -> Reading {
    if let Some(volume) = last_good {
        still_recognised(&volume.adventure)?;
    }
    library.volume_at(book)
}

/// A file is known by its first element. One that has lost it would be passed over, not reported.
fn still_recognised(adventure: &Adventure) -> Result<(), Diagnostic> {
    let spoilt = |file: &str, element: &str| {
        let path = Some(Path::new(file)).filter(|path| path.is_absolute())?;
        let text = encoding::read_xml(path).ok()?;
        prepass::root(&text)
            .is_none_or(|root| root.name != element)
            .then_some(text)
    };
    let Adventure {
        system,
        mechanics,
        objects,
        ..
    } = adventure;
    if let Some(text) = spoilt(&system.file, "system") {
        System::parse(&system.file, &text)?;
    }
    if let Some(text) = spoilt(&mechanics.file, "mechanics") {
        Mechanics::parse(&mechanics.file, &text)?;
    }
    if let Some(text) = spoilt(&objects.file, "object-mechanics") {
        Objects::parse(&objects.file, &text, system)?;
    }
    Ok(())
}
