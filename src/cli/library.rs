//! `lorestone library`: adding, listing, downloading and removing books.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;
use lorestone_analysis::check::unknown_names;
use lorestone_book::{BookId, Lang};
use lorestone_diagnostics::printable;
use lorestone_storage::{Added, Home, Library, Pack, Report, Task};
use serde::Serialize;

use super::Failure;

#[derive(Subcommand)]
pub enum Command {
    /// Add the books and rule packs found in a folder, a ZIP or a file
    Add {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Replace what the library has even with a file that holds far less
        #[arg(long)]
        force: bool,
    },
    /// List the books in the library
    List {
        /// Print an array with an object for each edition
        #[arg(long)]
        json: bool,
    },
    /// Fetch books from Project Aon, and the rules for Lone Wolf from Kai Chronicles
    Download(super::download::Arguments),
    /// Remove books, in every language, or a rule pack. Saved games stay
    Remove {
        /// A Lone Wolf number or another book's id
        #[arg(value_name = "BOOK", required_unless_present = "rules")]
        books: Vec<String>,
        /// The rule pack to remove
        #[arg(long, value_name = "PACK", value_parser = super::values::pack())]
        rules: Option<Pack>,
    },
}

pub fn run(command: Command) -> Result<(), Failure> {
    let home = Home::find()?;
    let library = Library::open(&home);
    match command {
        Command::Add { paths, force } => {
            let report = library.add_with(&paths, &Task::default(), unknown_names, force);
            print_report(&library, &report)
        }
        Command::List { json } => list(&library, json),
        Command::Download(arguments) => super::download::run(&home, &library, arguments),
        Command::Remove { books, rules } => remove(&library, &books, rules),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    book: BookId,
    lang: Lang,
    title: &'a str,
    numbered_sections: usize,
    choices: usize,
    combats: usize,
    rules: Option<Pack>,
}

fn list(library: &Library, json: bool) -> Result<(), Failure> {
    if let Some(warning) = library.warning() {
        eprintln!("warning: {warning}");
    }
    let books = library.books();
    let editions = books
        .iter()
        .flat_map(|entry| entry.editions.iter().map(move |edition| (entry, edition)));
    let rows: Vec<Row<'_>> = editions
        .map(|(entry, edition)| Row {
            book: entry.id,
            lang: edition.lang,
            title: &edition.title,
            numbered_sections: edition.numbered_sections,
            choices: edition.choices,
            combats: edition.combats,
            rules: entry.pack,
        })
        .collect();
    let mut output = io::stdout().lock();
    if json {
        let text = serde_json::to_string_pretty(&rows).map_err(io::Error::from)?;
        return Ok(writeln!(output, "{}", printable(&text))?);
    }
    let width = rows
        .iter()
        .map(|row| row.book.to_string().chars().count())
        .max()
        .unwrap_or(0)
        .max(4);
    writeln!(output, "{:width$}  Lang  Sections  Rules     Title", "Book")?;
    for Row {
        book,
        lang,
        title,
        numbered_sections,
        rules,
        ..
    } in rows
    {
        let (book, lang, rules) = (
            book.to_string(),
            lang.code(),
            rules.map_or("none", Pack::name),
        );
        let line = format!("{book:width$}  {lang:4}  {numbered_sections:8}  {rules:8}  {title}");
        writeln!(output, "{}", printable(&line))?;
    }
    Ok(())
}

fn remove(library: &Library, books: &[String], pack: Option<Pack>) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for id in books.iter().map(|name| BookId::from_name(name)) {
        match library.remove(id) {
            Ok(()) => writeln!(io::stdout(), "Removed book {id}")?,
            Err(problem) => {
                eprintln!("error: {problem}");
                outcome = Err(Failure::Reported);
            }
        }
    }
    if let Some(pack) = pack {
        library.remove_pack(pack)?;
        writeln!(io::stdout(), "Removed the {pack} rule pack")?;
    }
    outcome
}

pub fn print_report(library: &Library, report: &Report) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    for book in &report.books {
        let Added {
            id,
            title,
            pictures,
            ..
        } = book;
        let verb = if book.already_there {
            "Already had"
        } else {
            "Added"
        };
        let line = format!(
            "{verb} book {id} ({}): {title}, with {}",
            book.lang.code(),
            counted(*pictures, "picture")
        );
        writeln!(output, "{}", printable(&line))?;
        for (names, what) in [
            (&book.missing_pictures, "picture"),
            (&book.missing_inclusions, "included file"),
        ] {
            if !names.is_empty() {
                let (count, names) = (counted(names.len(), what), some_of(names));
                eprintln!(
                    "warning: book {id} ({}) lacks {count}: {}",
                    book.lang.code(),
                    printable(&names)
                );
            }
        }
    }
    for pack in [Pack::Of2026, Pack::Of2021, Pack::Own] {
        let in_pack = report.rules.iter().filter(|(found, _)| *found == pack);
        let mut books: Vec<BookId> = in_pack.map(|(_, id)| *id).collect();
        books.sort();
        books.dedup();
        let books: Vec<String> = books.iter().map(BookId::to_string).collect();
        let name = if pack == Pack::Own {
            "the author's".to_owned()
        } else {
            format!("the {pack}")
        };
        if !books.is_empty() {
            writeln!(
                output,
                "Added {name} rules for {}: {}",
                counted(books.len(), "book"),
                books.join(", ")
            )?;
        } else if report.objects.contains(&pack) {
            writeln!(output, "Added {name} objects")?;
        }
    }
    for replaced in &report.replaced {
        let line = format!("Replaced {replaced} with {}", replaced.file);
        writeln!(output, "{}", printable(&line))?;
    }
    let is_new = |id| report.books.iter().any(|book| book.id == id);
    let shelf = library.books();
    let on_paper = shelf
        .iter()
        .filter(|entry| entry.pack.is_none() && is_new(entry.id));
    let on_paper: Vec<String> = on_paper.map(|entry| entry.id.to_string()).collect();
    if !on_paper.is_empty() {
        eprintln!(
            "note: with no rule file, these play as on paper: {}",
            some_of(&on_paper)
        );
    }
    for problem in &report.problems {
        eprintln!(
            "{}: {problem}",
            if problem.is_error() {
                "error"
            } else {
                "warning"
            }
        );
    }
    if report.failed() {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn some_of(names: &[String]) -> String {
    match names.split_at_checked(8) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}
