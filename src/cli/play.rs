//! `lorestone play`.

use std::io;

use lorestone_storage::{Home, Library};

use super::Failure;
use crate::headless;

#[derive(clap::Args)]
pub struct Arguments {
    /// Read a JSON command a line, and write a JSON reply a line
    #[arg(long, required = true)]
    json: bool,
    #[command(flatten)]
    corrections: super::corrections::Flags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let corrections = arguments.corrections.chosen()?;
    let session =
        headless::Session::new(Library::open(&Home::find()?).with_corrections(corrections));
    Ok(headless::serve(
        session,
        io::stdin().lock(),
        io::stdout().lock(),
    )?)
}
