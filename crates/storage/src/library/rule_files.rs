//! Rule files on their own, without their books.

use std::path::Path;

use lorestone_book::BookId;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Mechanics, Objects};

use super::files::{read_mechanics, read_objects};
use super::source::{Kind, Place};
use super::{Library, built_in};

impl Library {
    /// A book's uncorrected rules from the preferred pack. The book itself need not be here.
    pub fn rules_of(&self, id: BookId) -> Option<Mechanics> {
        let parts = built_in::parts(id).unwrap_or_else(|| self.rule_parts(id, None));
        read_mechanics(&parts.mechanics?.1).ok()
    }

    /// A rule file from outside the library, with the library's objects of its dialect if there
    /// are any.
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
        let mechanics = read_mechanics(&file)?;
        let objects = self.store.objects_file(super::Pack::of(&mechanics), id);
        let is_shared = matches!(id, BookId::LoneWolf(_)) && objects.full_path().is_file();
        let objects = is_shared.then(|| read_objects(&objects)).transpose()?;
        Ok((mechanics, objects))
    }
}
