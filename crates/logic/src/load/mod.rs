//! Reads and compiles all the files.

mod connections;
mod definitions;
mod room_file;

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;

use crate::compile::Compiler;
use crate::data::Data;
use crate::data::catalog::Catalog;
use crate::limits::MAX_PROBLEMS;
use crate::settings::Settings;
use crate::source::{DataFiles, Detail};
use crate::state::Obstacles;

impl Data {
    /// Fails with every error found, up to a limit.
    pub fn load(
        files: &DataFiles,
        settings: Settings,
        detail: Detail,
    ) -> Result<Self, Vec<Diagnostic>> {
        match Self::load_despite_errors(files, settings, detail) {
            (Some(data), errors) if errors.is_empty() => Ok(data),
            (_, errors) => Err(errors),
        }
    }

    /// What is wrong is left invalid. There is no data only if the names could not be read.
    pub(crate) fn load_despite_errors(
        files: &DataFiles,
        settings: Settings,
        detail: Detail,
    ) -> (Option<Self>, Vec<Diagnostic>) {
        let mut errors = Vec::new();
        let (catalog, drafts) = match Catalog::read(files, settings, &mut errors) {
            Ok(read) => read,
            Err(error) => {
                errors.push(error);
                return (None, errors);
            }
        };
        let mut obstacles = Obstacles::default();
        let mut compiler = Compiler::new(&catalog, &mut obstacles, detail, MAX_PROBLEMS);
        compiler.errors = errors;
        let definitions = definitions::compile(drafts, &mut compiler);
        let rooms: Vec<_> = (files.rooms.iter())
            .filter_map(|file| room_file::compile(file, &mut compiler))
            .collect();
        let (mut connections, mut warnings) =
            (BTreeMap::new(), misspelt_overrides(files, &catalog));
        // A room that could not be read has had its error.
        if rooms.len() == files.rooms.len() {
            for file in &files.connections {
                for finding in connections::read(file, &rooms, &mut connections) {
                    match finding.is_error() {
                        true => compiler.report(finding),
                        false => warnings.push(finding),
                    }
                }
            }
        }
        let errors = compiler.errors;
        let data = Self {
            catalog,
            definitions,
            rooms,
            connections,
            obstacles,
            detail,
            warnings,
        };
        (Some(data), errors)
    }
}

/// A new name that the data never mentions, and that is nearly one of its own.
fn misspelt_overrides(files: &DataFiles, catalog: &Catalog) -> Vec<Diagnostic> {
    let Settings {
        helpers, numerics, ..
    } = &catalog.settings;
    let overrides = helpers.iter().chain(numerics).take(MAX_PROBLEMS);
    let warnings = overrides.filter_map(|(name, excerpt)| {
        let quoted = format!("\"{name}\"");
        let names = catalog.names().chain(catalog.numerics.names());
        let others = names.filter(|other| other != name);
        let hint = excerpt.json().place.unknown("name", name, others).hint?;
        let message = format!("the data neither defines nor uses `{name}`");
        let warning = Diagnostic::warning(&excerpt.file, message).in_place(&excerpt.path);
        (!files.all().any(|(_, file)| file.text.contains(&quoted))).then(|| warning.with_hint(hint))
    });
    warnings.collect()
}
