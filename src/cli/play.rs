//! `lorestone play`.

use std::io;

use super::Failure;
use crate::headless;
use crate::storage::{Home, Library};

#[derive(clap::Args)]
pub struct Arguments {
    /// Read a JSON command a line, and write a JSON reply a line
    #[arg(long, required = true)]
    json: bool,
    /// Play the rule packs as they are, without Lorestone's corrections
    #[arg(long)]
    no_corrections: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let session = headless::Session::new(Library::open(&Home::find()?), !arguments.no_corrections);
    Ok(headless::serve(
        session,
        io::stdin().lock(),
        io::stdout().lock(),
    )?)
}
