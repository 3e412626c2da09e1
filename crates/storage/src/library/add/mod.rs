//! Adding from disk: copying into the library what a folder, a ZIP or one file holds.

mod pictures;
mod replacing;
mod rules;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use lorestone_book::BookId;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Mechanics, Objects};

use super::discover::{Found, RuleFile};
use super::files::read_book;
use super::pictures::is_kai_chronicles_copy;
use super::source::{Kind, Place};
use super::store::Store;
use super::{Added, BookPart, Edition, Library, Replaced, Report, Task, built_in};

const MAX_FILES: usize = 1000;

/// Finds the faults in an author's rule file, which the report then lists as warnings.
type RuleCheck = fn(&Mechanics, &Objects) -> Vec<Diagnostic>;

impl Library {
    /// Adds the books and rule files at these paths. A file that cannot be read is reported, and
    /// the rest are still added.
    pub fn add(&self, paths: &[PathBuf], task: &Task) -> Report {
        self.add_checked(paths, task, |_, _| Vec::new())
    }

    /// The same, with `check` run on each author's rule file.
    pub fn add_checked(&self, paths: &[PathBuf], task: &Task, check: RuleCheck) -> Report {
        self.add_with(paths, task, check, false)
    }

    /// With `force`, a file may replace one that is plainly better.
    pub fn add_with(
        &self,
        paths: &[PathBuf],
        task: &Task,
        check: RuleCheck,
        force: bool,
    ) -> Report {
        let mut adding = Adding {
            check,
            force,
            library: self,
            store: &self.store,
            task,
            report: Report::default(),
            share: (0, paths.len()),
        };
        for path in paths.iter().take_while(|_| !task.is_cancelled()) {
            let outcome = adding.path(path);
            adding.report.problems.extend(outcome.err());
            adding.share.0 += 1;
        }
        self.refresh();
        task.update(|progress| progress.fraction = 1.0);
        Report {
            cancelled: task.is_cancelled(),
            ..adding.report
        }
    }
}

struct Adding<'a> {
    check: RuleCheck,
    force: bool,
    library: &'a Library,
    store: &'a Store,
    task: &'a Task,
    report: Report,
    /// How many paths are done, and of how many.
    share: (usize, usize),
}

/// A rule file, and the author's book that it belongs to.
type Paired = (RuleFile, Option<BookId>);

impl Adding<'_> {
    fn path(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let (place, kind) = Place::open(path)?;
        self.report.problems.extend_from_slice(place.warnings());
        let found = if kind == Kind::File {
            Found::around(&place)?
        } else {
            Found::below(&place, self.task)
        };
        self.report.problems.extend_from_slice(&found.problems);
        if found.count() > MAX_FILES {
            let cause = format!(
                "there are more than the limit of {MAX_FILES} books and rule files in here"
            );
            return Err(Diagnostic::error(path.display(), cause));
        }
        // A file that could not be read may well be the book.
        let has_unread = found.problems.iter().any(Diagnostic::is_error) && !found.web_pages;
        if found.count() == 0 && !has_unread && !self.task.is_cancelled() {
            let error = Diagnostic::error(path.display(), "no book or rule file is in here");
            return Err(error.with_hint(if found.web_pages {
                "this looks like a book's HTML edition, and Lorestone reads the XML one"
            } else {
                "a book is an XML file in Project Aon's format"
            }));
        }
        let identities = found.identities();
        let pair = |rules: &RuleFile| (rules.clone(), found.author_of(rules, &identities));
        let mut rules: Vec<Paired> = found.rules.iter().map(pair).collect();
        let mut books = found.books.clone();
        if kind == Kind::File {
            keep_related(&place, &found, &identities, &mut books, &mut rules);
        }

        let steps = books.len() + rules.len();
        let alone = found.books.len() == 1 || kind == Kind::File;
        // Rules go first, so that no book is on the shelf before its rules are.
        let mut objects_done = BTreeSet::new();
        for (step, paired) in rules.iter().enumerate() {
            if self.advance(step, steps, &paired.0.file) {
                let outcome = self.rules(paired, &found, &mut objects_done);
                self.report.problems.extend(outcome.err());
            }
        }
        for (step, file) in books.iter().enumerate() {
            if self.advance(rules.len() + step, steps, file) {
                let outcome = self.book(file, alone);
                self.report.problems.extend(outcome.err());
            }
        }
        if steps == 0 && found.systems.contains(&place) {
            let error = Diagnostic::error(&place, "no rule file goes with this system");
            return Err(error.with_hint("put it beside its book's rule file, as `system.xml`"));
        }
        if steps == 0 {
            for file in found
                .objects
                .iter()
                .filter(|file| kind == Kind::Folder || **file == place)
            {
                self.lone_objects(file)?;
            }
        }
        Ok(())
    }

    /// Says whether to go on.
    fn advance(&self, step: usize, steps: usize, file: &Place) -> bool {
        let (done, paths) = self.share;
        self.task.update(|progress| {
            progress.fraction = (done as f32 + step as f32 / steps as f32) / paths as f32;
            progress.current = file.name().to_owned();
        });
        !self.task.is_cancelled()
    }

    fn book(&mut self, file: &Place, alone: bool) -> Result<(), Diagnostic> {
        let (book, expanded) = read_book(file)?;
        let mut edition = Edition::of(&book);
        // Project Aon's tree also holds handbooks, and a draft titled with a placeholder.
        let is_draft = !alone && book.title.starts_with('[');
        if edition.numbered_sections == 0 || is_draft {
            let cause = "there is nothing to play in this book: no section has an id like `sect1`";
            return if alone {
                Err(Diagnostic::error(file, cause))
            } else {
                Ok(())
            };
        }
        if built_in::holds(book.id) {
            return Err(Diagnostic::error(
                file,
                format!("`{}` is the id of the built-in adventure", book.id),
            )
            .with_hint("give the book another `id`, on its `gamebook` element"));
        }
        let mut lock = self.store.lock()?;
        self.mind_language(file, &book)?;
        edition.checksum = crc32fast::hash(file.read_xml()?.as_bytes());
        let shelved = lock
            .editions
            .iter()
            .find(|old| (old.book, old.lang) == (book.id, book.lang));
        let revised = shelved.filter(|old| old.checksum != edition.checksum);
        let replaced = revised.map(|old| {
            self.weigh(Replaced {
                book: book.id,
                part: BookPart::Text(book.lang),
                file: file.to_string(),
                counts: [old.numbered_sections, edition.numbered_sections],
            })
        });
        let replaced = replaced.transpose()?;
        self.report.problems.extend_from_slice(&book.warnings);
        let (pictures, mut missing_pictures) = self.pictures(file, &book)?;
        if self.task.is_cancelled() {
            return Ok(());
        }
        edition.missing_inclusions = expanded.missing.len();
        edition.missing_pictures = missing_pictures.len();
        let old = shelved
            .filter(|_| replaced.is_none())
            .map(|old| old.missing_inclusions);
        // A bare copy of a book does not take away the inclusions that the library has.
        let fuller = old.filter(|missing| *missing < edition.missing_inclusions);
        let fuller =
            fuller.filter(|_| read_book(&self.store.book_file(book.id, book.lang)).is_ok());
        edition.missing_inclusions = fuller.unwrap_or(edition.missing_inclusions);
        // Kai Chronicles copies only the main artist's pictures, and no licence or printed chart.
        let is_abridged = is_kai_chronicles_copy(file, book.id);
        if is_abridged {
            missing_pictures.retain(|wanted| wanted.is_by_main_artist(book.id));
        }
        let missing_inclusions = if edition.missing_inclusions == 0 || is_abridged {
            Vec::new()
        } else {
            expanded.missing
        };
        self.store.put_edition(
            &mut lock,
            edition,
            fuller.is_none().then_some(&expanded.xml),
        )?;
        self.report.replaced.extend(replaced);
        self.report.books.push(Added {
            id: book.id,
            lang: book.lang,
            title: book.title,
            already_there: old.is_some(),
            pictures,
            missing_pictures: missing_pictures
                .into_iter()
                .map(|wanted| wanted.name)
                .collect(),
            missing_inclusions,
        });
        Ok(())
    }
}

/// Of a folder's files, keeps the one that was named and those that make one book with it.
fn keep_related(
    named: &Place,
    found: &Found,
    identities: &[(Place, BookId)],
    books: &mut Vec<Place>,
    rules: &mut Vec<Paired>,
) {
    let id_of = |book: &Place| {
        identities
            .iter()
            .find(|(file, _)| file == book)
            .map(|(_, id)| *id)
    };
    let is_book = books.contains(named);
    rules.retain(|(rules, author)| {
        rules.file == *named
            || found.objects_beside(&rules.file) == Some(named)
            || found.system_beside(&rules.file) == Some(named)
            || (author.is_some() && *author == id_of(named))
    });
    let has_rules = |book: &Place| {
        rules
            .iter()
            .any(|(_, author)| author.is_some() && *author == id_of(book))
    };
    books.retain(|book| book == named || (!is_book && has_rules(book)));
}
