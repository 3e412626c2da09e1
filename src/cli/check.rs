//! `lorestone check`: the faults in books and their rules.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use lorestone_analysis::check::{Finding, Kind, Legacy, Subject, check};
use lorestone_book::{BookId, LONE_WOLF, Lang};
use lorestone_diagnostics::{Diagnostic, Severity, printable};
use lorestone_engine::Adventure;
use lorestone_engine::rules::{self, Objects};
use lorestone_storage::{Corrections, Home, Library};
use serde::Serialize;

use super::Failure;

#[derive(clap::Args)]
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
        legacies: Default::default(),
    };
    let mut findings: Vec<(BookId, Finding)> = Vec::new();
    let mut unreadable = false;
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
                unreadable = true;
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
            counted(errors, "error"),
            counted(findings.len() - errors, "warning")
        );
    }
    if errors > 0 || unreadable {
        Err(Failure::Reported)
    } else {
        Ok(())
    }
}

struct Checker<'a> {
    /// Uncorrected, since a rule file from elsewhere is corrected too.
    library: Library,
    corrections: Corrections,
    arguments: &'a Arguments,
    /// Of the Lone Wolf books and of the others, each read when first needed.
    legacies: [std::sync::OnceLock<Legacy>; 2],
}

impl Checker<'_> {
    fn findings(&self, name: &str) -> Result<(BookId, Vec<Finding>), Diagnostic> {
        let volume = self.library.find(name)?;
        let (book, shelved) = (volume.rules_edition(), &volume.adventure);
        let only = |diagnostic| Finding {
            kind: Kind::File,
            diagnostic,
            commands: Vec::new(),
        };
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
        let adventure = Adventure::new(book, mechanics, Arc::new(objects));
        let mut editions = Lang::ALL.into_iter().map(|lang| volume.book(lang));
        let mut findings = check(Subject {
            book,
            other_edition: editions.find(|edition| edition.lang != book.lang),
            adventure: &adventure,
            legacy: self.legacy(book.id),
        });
        if adventure.on_paper {
            let notice = Diagnostic::warning(
                format!("book {}", book.id),
                "there are no rules to check, so it plays as on paper",
            );
            findings.push(only(notice.with_hint(
                "add its rule file to the library, or name it with --rules",
            )));
        }
        Ok((book.id, findings))
    }

    fn legacy(&self, book: BookId) -> &Legacy {
        let is_lone_wolf = |id: &BookId| matches!(id, BookId::LoneWolf(_));
        self.legacies[usize::from(is_lone_wolf(&book))].get_or_init(|| {
            let books: Vec<BookId> = if is_lone_wolf(&book) {
                LONE_WOLF
                    .iter()
                    .map(|book| BookId::LoneWolf(book.number))
                    .collect()
            } else {
                self.library
                    .books()
                    .iter()
                    .map(|entry| entry.id)
                    .filter(|id| !is_lone_wolf(id))
                    .collect()
            };
            let mut legacy = Legacy::default();
            for id in books {
                if let Some(mut mechanics) = self.library.rules_of(id) {
                    if let BookId::LoneWolf(number) = id {
                        self.corrections
                            .apply(number, &mut mechanics, &mut Objects::default());
                    }
                    legacy.add(id, &mechanics);
                }
            }
            legacy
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
