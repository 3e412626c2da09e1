mod adding;
mod downloading;
mod keeping;
mod mirrors;
mod pictures;
mod replacing;
mod systems;

use std::path::PathBuf;

use lorestone_book::{Block, Id};
use lorestone_engine::system::System;
use lorestone_testing::samples::*;

use super::*;

const FIRST: BookId = BookId::LoneWolf(1);

/// An empty library, and a folder to add from.
struct Desk {
    scratch: tempfile::TempDir,
    library: Library,
}

impl Desk {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let library = Library::open(&Home::at(&scratch.path().join("home")));
        Self { scratch, library }
    }

    fn with(files: &Files) -> Self {
        let desk = Self::new();
        let report = desk.add(files, "");
        assert_eq!(report.problems, []);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join("Mis libros ñ").join(name)
    }

    /// Writes the files, and adds the path `named` among them.
    fn add(&self, files: &Files, named: &str) -> Report {
        write(&self.path(""), files);
        self.library.add(&[self.path(named)], &Task::default())
    }

    /// The library as another start of the program finds it.
    fn reopened(&self) -> Library {
        Library::open(&Home::at(&self.scratch.path().join("home")))
    }

    /// Such as `1 en 2026`, without the built-in adventure.
    fn shelf(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for entry in self
            .reopened()
            .books()
            .iter()
            .filter(|entry| !entry.built_in)
        {
            let rules = entry.pack.map_or("none", Pack::name);
            rows.extend(
                entry
                    .editions
                    .iter()
                    .map(|edition| format!("{} {} {rules}", entry.id, edition.lang.code())),
            );
        }
        rows
    }

    fn volume(&self, name: &str) -> Arc<Volume> {
        self.library.find(name).unwrap()
    }
}

/// The checkout, with a third picture in section 1 that is by other artists.
fn with_action_chart() -> Files {
    let chart = picture("acstats.png", "JC Alvarez / Jonathan Blake") + "<combat>";
    let mut files = checkout();
    for (lang, series, code) in [("en", "lw", "01fftd"), ("es", "ls", "01hdlo")] {
        let text = book("1", lang, "T").replace("<combat>", &chart);
        let path = format!("{lang}/png/{series}/{code}/ill/alvarez-blake/acstats.png");
        files.push(file(&format!("{lang}/xml/{code}.xml"), text));
        files.push(file(&path, png(&format!("{lang} chart"))));
    }
    files
}

/// The labels of the pictures in section 1; a missing one is empty.
fn shown(volume: &Volume, lang: Lang) -> Vec<String> {
    let blocks = volume
        .book(lang)
        .section(Id::of("sect1"))
        .unwrap()
        .blocks
        .iter();
    let picture = |block: &Block| match block {
        Block::Illustration(illustration) => Some(
            volume
                .picture(lang, illustration)
                .map(label)
                .unwrap_or_default(),
        ),
        _ => None,
    };
    blocks.filter_map(picture).collect()
}

fn label(picture: Picture) -> String {
    let bytes = picture.bytes().unwrap();
    String::from_utf8_lossy(&bytes[8..bytes.len() - 4]).into_owned()
}

fn title_page(volume: &Volume, lang: Lang) -> String {
    let book = volume.book(lang);
    book.plain_text(book.section(Id::of("title")).unwrap())
}
