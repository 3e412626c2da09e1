//! Which corrections a library lays over its rule packs.

use std::path::PathBuf;

use lorestone_diagnostics::encoding::read_xml;
use lorestone_engine::rules::{self, Mechanics, Objects};

#[derive(Clone, Debug, Default)]
pub enum Corrections {
    #[default]
    BuiltIn,
    Off,
    /// For trying out new ones without a rebuild.
    Folder(PathBuf),
}

impl Corrections {
    /// Faults in the files join the diagnostics of `mechanics`.
    pub fn apply(&self, book: u8, mechanics: &mut Mechanics, objects: &mut Objects) {
        let folder = match self {
            Self::BuiltIn => return rules::correct(book, mechanics, objects),
            Self::Off => return,
            Self::Folder(folder) => folder,
        };
        let paths = rules::correction_files(book).map(|name| folder.join(name));
        for path in paths.iter().filter(|path| path.exists()) {
            match read_xml(path) {
                Ok(text) => {
                    rules::correct_with(&path.display().to_string(), &text, mechanics, objects)
                }
                Err(fault) => mechanics.diagnostics.push(fault),
            }
        }
    }
}
