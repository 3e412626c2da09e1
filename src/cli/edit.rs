//! `lorestone edit`: the window, on a book that is being written.

use std::path::PathBuf;

use lorestone_book::Lang;

use super::Failure;

#[derive(clap::Args)]
pub struct Arguments {
    /// The path of the book's XML
    book: PathBuf,
    /// The language of the window
    #[arg(long, value_parser = super::values::lang())]
    lang: Option<Lang>,
}

#[cfg(feature = "gui")]
pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if !arguments.book.is_file() {
        let fault = lorestone_diagnostics::Diagnostic::error(
            arguments.book.display(),
            "there is no such file",
        );
        return Err(fault
            .with_hint("give the path of the book's own XML file")
            .into());
    }
    let home = lorestone_storage::Home::find()?;
    lorestone_window::edit(
        home,
        &arguments.book,
        arguments.lang,
        super::check::faults_at,
    )
    .map_err(|error| Failure::Problem(error.to_string()))
}

#[cfg(not(feature = "gui"))]
pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    Err(Failure::Usage(format!(
        "this build has no window, which `edit` needs\n  hint: `lorestone check {}` lists the same faults",
        arguments.book.display()
    )))
}
