//! The flags that choose a command's corrections.

use std::path::PathBuf;

use lorestone_diagnostics::Diagnostic;
use lorestone_storage::Corrections;

#[derive(clap::Args, Default)]
pub struct Flags {
    /// Leave off Lorestone's corrections to the rule packs
    #[arg(long)]
    no_corrections: bool,
    /// Apply the corrections in this folder in place of the built-in ones
    #[arg(long, value_name = "FOLDER", conflicts_with = "no_corrections")]
    corrections: Option<PathBuf>,
}

impl Flags {
    pub fn chosen(&self) -> Result<Corrections, Diagnostic> {
        match &self.corrections {
            Some(folder) if folder.is_dir() => Ok(Corrections::Folder(folder.clone())),
            Some(folder) => Err(Diagnostic::error(
                folder.display(),
                "there is no such folder",
            )),
            None if self.no_corrections => Ok(Corrections::Off),
            None => Ok(Corrections::BuiltIn),
        }
    }
}
