//! `lorestone check`: the faults in books and their rules.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use lorestone_analysis::check::{Depth, EarlierBooks, Finding, Kind, Subject, check_to};
use lorestone_book::{BookId, Lang, Published};
use lorestone_diagnostics::{Diagnostic, Severity, printable};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{self, Objects};
use lorestone_storage::{Corrections, Home, Library};
use serde::Serialize;

use super::Failure;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Lone Wolf numbers, other books' ids, or paths of books' XML
    #[arg(required = true, value_name = "BOOK")]
    books: Vec<String>,
    /// Check this rule file in place of the library's
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[command(flatten)]
    corrections: super::corrections::Flags,
    /// Print the findings as a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    severity: Severity,
    book: BookId,
    section: Option<&'a str>,
    message: &'a str,
    kind: Kind,
    file: &'a str,
    line: Option<u32>,
    hint: Option<&'a str>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    commands: &'a [serde_json::Value],
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.rules.is_some() && arguments.books.len() > 1 {
        return Err(Failure::Usage("--rules goes with one book".into()));
    }
    let checker = Checker {
        corrections: arguments.corrections.chosen()?,
        library: Library::open(&Home::find()?).with_corrections(Corrections::Off),
        arguments,
        depth: Depth::Play,
        earlier_books: Default::default(),
    };
    let mut findings: Vec<(BookId, Finding)> = Vec::new();
    let mut unreadable = 0;
    for outcome in in_parallel(&arguments.books, |name| checker.findings(name)) {
        match outcome {
            Ok((book, found)) => {
                // The books share one objects file, whose faults are told once.
                let is_new = |new: &Finding| findings.iter().all(|(_, old)| old != new);
                let new: Vec<Finding> = found.into_iter().filter(is_new).collect();
                findings.extend(new.into_iter().map(|finding| (book, finding)));
            }
            Err(fault) => {
                eprintln!("lorestone: {fault}");
                unreadable += 1;
            }
        }
    }
    let errors = findings
        .iter()
        .filter(|(_, finding)| finding.diagnostic.is_error())
        .count();
    if arguments.json {
        print_json(&findings)?;
    } else {
        print_text(&findings)?;
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        eprintln!(
            "{}, {}",
            counted(errors + unreadable, "error"),
            counted(findings.len() - errors, "warning")
        );
    }
    if errors + unreadable > 0 {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

/// The findings for one book's file, with no options given.
#[cfg(feature = "gui")]
pub fn faults_at(home: &Home, book: &std::path::Path, depth: Depth) -> Vec<Diagnostic> {
    let checker = Checker {
        corrections: Corrections::BuiltIn,
        library: Library::open(home).with_corrections(Corrections::Off),
        arguments: &Arguments::default(),
        depth,
        earlier_books: Default::default(),
    };
    match checker.findings(&book.to_string_lossy()) {
        Ok((_, findings)) => findings
            .into_iter()
            .map(|finding| finding.diagnostic)
            .collect(),
        Err(fault) => vec![fault],
    }
}

struct Checker<'a> {
    /// Uncorrected, since a rule file from elsewhere is corrected too.
    library: Library,
    corrections: Corrections,
    arguments: &'a Arguments,
    depth: Depth,
    /// Of the Lone Wolf books and of the others, each read when first needed.
    earlier_books: [std::sync::OnceLock<EarlierBooks>; 2],
}

impl Checker<'_> {
    fn findings(&self, name: &str) -> Result<(BookId, Vec<Finding>), Diagnostic> {
        let only = |diagnostic| Finding {
            kind: Kind::File,
            diagnostic,
            commands: Vec::new(),
        };
        let volume = match self.library.find(name) {
            Ok(volume) => volume,
            // If the text reads by itself, the fault lies in one of the files beside it.
            Err(fault) => {
                let book = self.library.text_of(name, Lang::En)?;
                return Ok((book.id, vec![only(fault)]));
            }
        };
        let (book, shelved) = (volume.rules_edition(), &volume.adventure);
        let (mut mechanics, objects) = match &self.arguments.rules {
            Some(path) => match self.library.rules_at(path, book.id) {
                Ok((mechanics, objects)) => (Some(mechanics), objects),
                Err(fault) => return Ok((book.id, vec![only(fault)])),
            },
            None => ((!shelved.on_paper).then(|| shelved.mechanics.clone()), None),
        };
        let mut objects = objects.unwrap_or_else(|| Objects::clone(&shelved.objects));
        if let (Some(number), Some(mechanics)) = (rules::correctable(book), &mut mechanics) {
            self.corrections.apply(number, mechanics, &mut objects);
        }
        let adventure = Adventure::new(book, mechanics, objects);
        let mut editions = Lang::ALL.into_iter().map(|lang| volume.book(lang));
        let mut findings = check_to(
            self.depth,
            Subject {
                book,
                other_edition: editions.find(|edition| edition.lang != book.lang),
                adventure: &adventure,
                earlier_books: self.earlier_books(book.id),
            },
        );
        if adventure.on_paper {
            let notice = Diagnostic::warning(
                &book.file,
                "there are no rules to check, so it plays as on paper",
            );
            findings.push(only(notice.with_hint(
                "add its rule file to the library, or name it with --rules",
            )));
        }
        Ok((book.id, findings))
    }

    fn earlier_books(&self, book: BookId) -> &EarlierBooks {
        let is_lone_wolf = |id: &BookId| matches!(id, BookId::LoneWolf(_));
        self.earlier_books[usize::from(is_lone_wolf(&book))].get_or_init(|| {
            // A rule pack may be here without its books.
            let mut books = BTreeSet::from_iter(Published::all().iter().map(|book| book.id));
            books.extend(self.library.books().iter().map(|entry| entry.id));
            books.retain(|id| is_lone_wolf(id) == is_lone_wolf(&book));
            let mut earlier = EarlierBooks::default();
            for id in books {
                if let Some(mut mechanics) = self.library.rules_of(id) {
                    if let BookId::LoneWolf(number) = id {
                        self.corrections
                            .apply(number, &mut mechanics, &mut Objects::default());
                    }
                    earlier.add(id, &mechanics);
                }
            }
            earlier
        })
    }
}

/// The results in the order of `names`, worked out on every core.
fn in_parallel<T: Send>(names: &[String], work: impl Fn(&str) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        turns
            .map_while(|at| Some((at, work(names.get(at)?))))
            .collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results = std::thread::scope(|scope| {
        let others: Vec<_> = (1..cores.min(names.len()))
            .map(|_| scope.spawn(worker))
            .collect();
        let mut results = worker();
        for other in others {
            results.extend(
                other
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results
    });
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

fn print_json(findings: &[(BookId, Finding)]) -> io::Result<()> {
    let rows = findings.iter().map(|(book, finding)| {
        let diagnostic = &finding.diagnostic;
        Row {
            severity: diagnostic.severity,
            book: *book,
            section: diagnostic.place.as_deref(),
            message: &diagnostic.message,
            kind: finding.kind,
            file: &diagnostic.file,
            line: diagnostic.line,
            hint: diagnostic.hint.as_deref(),
            commands: &finding.commands,
        }
    });
    writeln!(
        io::stdout(),
        "{}",
        serde_json::to_string(&rows.collect::<Vec<_>>())?
    )
}

fn print_text(findings: &[(BookId, Finding)]) -> io::Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    for (book, finding) in findings {
        let severity = if finding.diagnostic.is_error() {
            "error"
        } else {
            "warning"
        };
        writeln!(output, "{severity}: book {book}: {}", finding.diagnostic)?;
        if !finding.commands.is_empty() {
            writeln!(
                output,
                "  to see it, send these to `lorestone play --json`:"
            )?;
        }
        for command in &finding.commands {
            writeln!(output, "    {}", printable(&command.to_string()))?;
        }
    }
    output.flush()
}
