//! Finding books and rule files by their content, and which rules belong to which book.

use lorestone_book::{BookId, Id, prepass, slug};
use lorestone_diagnostics::Diagnostic;
use lorestone_diagnostics::encoding::preview;

use super::files::read_book;
use super::rule_files::RuleFiles;
use super::source::{Kind, Place};
use super::{Pack, Task};

const MAX_FOLDER_DEPTH: usize = 12;
/// The first element of a file lies within this many bytes.
const START: u64 = 128 << 10;

#[derive(Default)]
pub struct Found {
    pub books: Vec<Place>,
    pub rules: Vec<RuleFile>,
    pub objects: Vec<Place>,
    pub systems: Vec<Place>,
    pub problems: Vec<Diagnostic>,
    pub web_pages: bool,
}

#[derive(Clone)]
pub struct RuleFile {
    pub file: Place,
    /// The book that it says it is for.
    pub book: Option<BookId>,
    /// The system that it names.
    pub system: Option<Id>,
}

impl Found {
    pub fn below(folder: &Place, task: &Task) -> Self {
        let mut found = Self::default();
        found.search(folder, MAX_FOLDER_DEPTH, task);
        found
    }

    /// One file, whatever its extension, and the XML files beside it.
    pub fn around(file: &Place) -> Result<Self, Diagnostic> {
        let mut found = Self::default();
        found.search(&file.parent(), 0, &Task::default());
        found.problems.clear();
        if !found.holds(file) {
            found.sort(file)?;
        }
        if !found.holds(file) {
            // Reading it as a book says best what it is instead.
            read_book(file)?;
            found.books.push(file.clone());
        }
        Ok(found)
    }

    fn holds(&self, file: &Place) -> bool {
        let rules = self.rules.iter().map(|rules| &rules.file);
        self.books
            .iter()
            .chain(&self.objects)
            .chain(&self.systems)
            .chain(rules)
            .any(|found| found == file)
    }

    pub fn count(&self) -> usize {
        self.books.len() + self.rules.len() + self.objects.len()
    }

    fn search(&mut self, folder: &Place, depth: usize, task: &Task) {
        let children = folder.children().map_err(|problem| self.warn(problem));
        for (child, kind) in children.unwrap_or_default() {
            if task.is_cancelled() {
                return;
            }
            // These hold history, resource forks and other programs' XML.
            if child.name().starts_with('.') || matches!(child.name(), "__MACOSX" | "node_modules")
            {
                continue;
            }
            self.web_pages |= child.has_extension("htm");
            match kind {
                Kind::Folder if depth > 0 => self.search(&child, depth - 1, task),
                Kind::File if child.has_extension("xml") => {
                    let sorted = self.sort(&child);
                    self.problems.extend(sorted.err());
                }
                Kind::Unfollowed if child.has_extension("xml") || child.full_path().is_dir() => {
                    let problem =
                        Diagnostic::warning(&child, "this is a link, and is not followed");
                    self.warn(problem.with_hint("add it by its own path"));
                }
                _ => {}
            }
        }
    }

    fn warn(&mut self, mut problem: Diagnostic) {
        problem.severity = lorestone_diagnostics::Severity::Warning;
        self.problems.push(problem);
    }

    /// Files the file under its kind. Other programs' XML is passed over.
    fn sort(&mut self, file: &Place) -> Result<(), Diagnostic> {
        let root = file
            .start(START)
            .map(|start| prepass::root(&preview(&start)));
        let is_named = |name: &str| matches!(&root, Ok(Some(root)) if root.name == name);
        // A broken system file must be reported, or its book would run on another system.
        if is_named("system") || (file.name() == "system.xml" && !is_named("gamebook")) {
            self.systems.push(file.clone());
            return Ok(());
        }
        let Some(root) = root? else {
            // It may be a book that is empty or broken at its start, so say what is wrong.
            return read_book(file).map(|_| self.books.push(file.clone()));
        };
        match root.name.as_str() {
            "gamebook" => self.books.push(file.clone()),
            "object-mechanics" => self.objects.push(file.clone()),
            "mechanics" => {
                let numbered = file.stem().to_lowercase();
                let book = root
                    .attribute("book")
                    .or(numbered.strip_prefix("mechanics-"));
                self.rules.push(RuleFile {
                    file: file.clone(),
                    book: book.map(BookId::from_name),
                    system: root.attribute("system").map(Id::new),
                });
            }
            "html" | "HTML" => return read_book(file).map(drop),
            _ => {}
        }
        Ok(())
    }

    /// Each book's id. This reads them all, so it is done only where there are rules to pair.
    pub fn identities(&self) -> Vec<(Place, BookId)> {
        let books = if self.rules.is_empty() {
            &[][..]
        } else {
            &self.books
        };
        let identify = |file: &Place| Some((file.clone(), read_book(file).ok()?.0.id));
        books.iter().filter_map(identify).collect()
    }

    /// The book that a rule file was written for, unless that is Lone Wolf or is not here.
    pub fn author_of(&self, rules: &RuleFile, books: &[(Place, BookId)]) -> Option<BookId> {
        let own = || {
            books
                .iter()
                .filter(|(_, id)| matches!(id, BookId::Other(_)))
        };
        let by_id = own().find(|(_, id)| Some(*id) == rules.book);

        let folder = rules.file.parent();
        let apart = ["mechanics", "rules"].contains(&folder.name());
        let base = if apart {
            folder.parent()
        } else {
            folder.clone()
        };
        let name = bare_name(&rules.file);
        let by_name = || {
            let named = own().filter(|(file, _)| !name.is_empty() && bare_name(file) == name);
            named.max_by_key(|(file, _)| file.is_within(&base))
        };
        let alone = || {
            let mut near = books.iter().filter(|(file, _)| file.is_within(&base));
            let mut rivals = self
                .rules
                .iter()
                .filter(|other| other.file.parent() == folder);
            let first = near
                .next()
                .filter(|(_, id)| matches!(id, BookId::Other(_)))?;
            (rivals.nth(1).is_none() && near.all(|(_, id)| *id == first.1)).then_some(first)
        };
        by_id.or_else(by_name).or_else(alone).map(|(_, id)| *id)
    }

    pub fn objects_beside(&self, file: &Place) -> Option<&Place> {
        let beside = self
            .objects
            .iter()
            .filter(|objects| objects.parent() == file.parent());
        beside.min_by_key(|objects| {
            (
                bare_name(objects) != bare_name(file),
                !bare_name(objects).is_empty(),
            )
        })
    }

    /// `NAME-system.xml`, else `system.xml`. Another book's is never taken.
    pub fn system_beside(&self, rules: &Place) -> Option<&Place> {
        let named = |name: &str| {
            let mut systems = self.systems.iter();
            systems.find(|system| system.parent() == rules.parent() && bare_name(system) == name)
        };
        named(&bare_name(rules)).or_else(|| named(""))
    }

    /// A rule file, with what lies beside it.
    pub fn files_of(&self, pack: Pack, rules: &RuleFile) -> RuleFiles {
        RuleFiles {
            pack,
            mechanics: rules.file.clone(),
            objects: self.objects_beside(&rules.file).cloned(),
            system: self.system_beside(&rules.file).cloned(),
        }
    }
}

/// `tower` for `tower.xml`, `mechanics-tower.xml` and `Tower.rules.xml`.
fn bare_name(file: &Place) -> String {
    let name = slug(file.stem());
    let words = name
        .split('-')
        .filter(|word| !["mechanics", "rules", "objects", "system"].contains(word));
    words.collect::<Vec<_>>().join("-")
}
