//! Which rules a book is played by, and reading them.

use std::path::Path;

use lorestone_book::BookId;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Mechanics, Objects};

use super::discover::Found;
use super::files::{read_mechanics, read_objects};
use super::source::{Kind, Place};
use super::{Library, Pack, Task};

/// Where one book's rules are.
pub struct RuleFiles {
    pub pack: Pack,
    pub mechanics: Place,
    pub objects: Option<Place>,
    /// The book's own system.
    pub system: Option<Place>,
}

impl RuleFiles {
    pub fn read_mechanics(&self) -> Result<Mechanics, Diagnostic> {
        read_mechanics(&self.mechanics, self.system.as_ref())
    }

    pub fn read(&self) -> Result<(Mechanics, Option<Objects>), Diagnostic> {
        let mechanics = self.read_mechanics()?;
        let system = mechanics.system_or_assumed();
        let objects = self
            .objects
            .as_ref()
            .map(|file| read_objects(file, &system));
        Ok((mechanics, objects.transpose()?))
    }
}

impl Library {
    /// All the rules that there are for a book, the preferred ones first: those that the user has
    /// added, then those built into the program. With none, the book plays as on paper.
    ///
    /// This is asked whenever a book is loaded, so a book on the shelf gains rules that come later.
    pub(super) fn rules_for(&self, id: BookId) -> Vec<RuleFiles> {
        let mut rules = self.store.rules(id);
        // Lone Wolf's come in packs, so its games start without this search.
        if matches!(id, BookId::Other(_)) {
            let found = self.built_in_rules.get_or_init(|| {
                let folder = Place::embedded("mechanics", &lorestone_mechanics::FILES);
                Found::below(&folder, &Task::default())
            });
            let file = found.rules.iter().find(|file| file.book == Some(id));
            rules.extend(file.map(|file| found.files_of(Pack::BuiltIn, file)));
        }
        rules
    }

    pub(super) fn preferred_pack(&self, id: BookId) -> Option<Pack> {
        self.rules_for(id).first().map(|rules| rules.pack)
    }

    /// A book's uncorrected rules from the preferred pack. The book itself need not be here.
    pub fn rules_of(&self, id: BookId) -> Option<Mechanics> {
        self.rules_for(id).first()?.read_mechanics().ok()
    }

    /// A rule file from outside the library, with the library's objects of its dialect if there
    /// are any. It is read with the system file beside it, or else the one that the book has.
    pub fn rules_at(
        &self,
        path: &Path,
        id: BookId,
    ) -> Result<(Mechanics, Option<Objects>), Diagnostic> {
        let (file, Kind::File) = Place::open(path)? else {
            return Err(Diagnostic::error(
                path.display(),
                "this is a folder or a ZIP, not a rule file",
            ));
        };
        if matches!(id, BookId::Other(_)) {
            let found = Found::around(&file).unwrap_or_default();
            let kept = || self.rules_for(id).into_iter().next()?.system;
            let system = found.system_beside(&file).cloned().or_else(kept);
            return Ok((read_mechanics(&file, system.as_ref())?, None));
        }
        let mechanics = read_mechanics(&file, None)?;
        let objects = self.store.objects_file(Pack::of(&mechanics), id).if_file();
        let objects = objects.map(|file| read_objects(&file, &mechanics.system_or_assumed()));
        Ok((mechanics, objects.transpose()?))
    }
}
