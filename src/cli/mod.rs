//! The command line: arguments, dispatch and exit codes. Each subcommand has its own file.

mod check;
mod corrections;
mod download;
mod edit;
mod games;
mod library;
mod logic;
mod odds;
mod play;
mod show;
mod solve;
mod values;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use lorestone_book::Lang;
use lorestone_diagnostics::{Diagnostic, printable};

/// Play the Lone Wolf gamebooks. With no command, opens the window.
#[derive(Parser)]
#[command(name = "lorestone", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A saved game to open
    save: Option<PathBuf>,
    /// The language of the window
    #[arg(long, value_parser = values::lang())]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Evaluates the logical requirements of sm-json-data
    #[command(subcommand)]
    Logic(Box<logic::Command>),
    /// Add, list, download and remove books
    #[command(subcommand)]
    Library(library::Command),
    /// Play through a stream of JSON commands
    Play(play::Arguments),
    /// Find the faults in a book and its rules
    Check(check::Arguments),
    /// Play a book as you write it, reloading on each save
    Edit(edit::Arguments),
    /// Print a section as plain text
    Show(show::Arguments),
    /// Search for a game that wins a book, and print its commands
    Solve(solve::Arguments),
    /// Work out the chance of winning a book, and where games end
    Odds(odds::Arguments),
}

/// Why a subcommand did not succeed.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The work found problems and has already printed them.
    #[error("problems were found")]
    Reported,
    #[error("{0}")]
    Problem(String),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] Diagnostic),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs Lorestone as the command line would; the first argument is the program's name.
///
/// The exit code is 0 for success, 1 if the work found a problem and 2 for wrong usage.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments,
        Err(error) => {
            // Nowhere is left to report a failure to print.
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
    };
    match dispatch(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            eprintln!("lorestone: {}", printable(&failure.to_string()));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) {
                2
            } else {
                1
            })
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<(), Failure> {
    match arguments.command {
        Some(Command::Logic(command)) => logic::run(&command),
        Some(Command::Library(command)) => library::run(command),
        Some(Command::Play(arguments)) => play::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Edit(arguments)) => edit::run(&arguments),
        Some(Command::Show(arguments)) => show::run(arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Odds(arguments)) => odds::run(&arguments),
        #[cfg(feature = "gui")]
        None => lorestone_window::run(
            lorestone_storage::Home::find()?,
            arguments.save,
            arguments.lang,
        )
        .map_err(|error| Failure::Problem(error.to_string())),
        #[cfg(not(feature = "gui"))]
        None => Err(Failure::Usage(
            "this build has no window; see --help".into(),
        )),
    }
}
