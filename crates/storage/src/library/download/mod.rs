//! Downloading books from Project Aon, and rule packs from Kai Chronicles.

mod client;
mod edition;
mod mirrors;
mod proxy;

pub use client::Patience;

use lorestone_book::{BookId, Lang, Published};
use lorestone_diagnostics::encoding::decode_xml;
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;

use super::files::{plain_xml, read_mechanics};
use super::store::Store;
use super::{Library, Pack, Report, Task};
use crate::Addresses;
use client::Client;
use mirrors::Mirrors;

/// What to download, and from where.
#[derive(Clone, Debug)]
pub struct Order {
    pub books: Vec<BookId>,
    /// English is always fetched: the Spanish editions use its pictures.
    pub spanish: bool,
    pub addresses: Addresses,
    /// Without the user's consent to Project Aon's licence, nothing is requested.
    pub licence_accepted: bool,
}

impl Library {
    /// Downloads what the library lacks of an order. Each book reaches the shelf as soon as it is
    /// whole, and what arrived of an unfinished one is kept for the next try.
    pub fn download(&self, order: &Order, task: &Task) -> Report {
        self.download_with(order, Published::all(), Patience::default(), task)
    }

    pub(super) fn download_with(
        &self,
        order: &Order,
        catalogue: &[Published],
        patience: Patience,
        task: &Task,
    ) -> Report {
        let mut run = Run {
            store: &self.store,
            task,
            report: Report::default(),
            steps: (0, 1),
        };
        let outcome = run.order(order, catalogue, patience, || self.refresh());
        let mut report = run.report;
        report.problems.extend(outcome.err());
        report.cancelled = task.is_cancelled();
        if report.cancelled {
            let cancelled = client::Miss::Cancelled.at("").message;
            report
                .problems
                .retain(|problem| problem.message != cancelled);
        }
        self.refresh();
        report
    }
}

struct Run<'a> {
    store: &'a Store,
    task: &'a Task,
    report: Report,
    /// How many editions are done, and of how many.
    steps: (usize, usize),
}

impl Run<'_> {
    fn order(
        &mut self,
        order: &Order,
        catalogue: &[Published],
        patience: Patience,
        shelved: impl Fn(),
    ) -> Result<(), Diagnostic> {
        if !order.licence_accepted {
            return Err(Diagnostic::error(
                "Project Aon",
                "its licence has not been accepted",
            ));
        }
        let is_listed = |id: &&BookId| catalogue.iter().any(|book| book.id == **id);
        if let Some(id) = order.books.iter().find(|id| !is_listed(id)) {
            let cause = "Project Aon has no such book";
            return Err(Diagnostic::error(format!("book {id}"), cause));
        }
        let is_ordered = |book: &&Published| order.books.contains(&book.id);
        let books: Vec<&Published> = catalogue.iter().filter(is_ordered).collect();
        let in_spanish = |book: &Published| order.spanish && book.code(Lang::Es).is_some();
        self.steps.1 = books
            .iter()
            .map(|book| 1 + usize::from(in_spanish(book)))
            .sum();

        let mirrors = |addresses: &str| Mirrors::new(addresses, patience, self.task);
        let library = mirrors(&order.addresses.books)?;
        let library = library
            .ok_or_else(|| Diagnostic::error("Project Aon", "no address is set for the books"))?;
        let rules = mirrors(&order.addresses.rules)?;
        let spanish_rules = mirrors(&order.addresses.spanish_rules)?;
        for book in books {
            let is_all_down = library.clients().all(Client::is_down);
            if let Some(client) = library.clients().next().filter(|_| is_all_down) {
                let cause = format!(
                    "the server keeps failing, so book {} and later ones were not tried",
                    book.id
                );
                return Err(Diagnostic::error(client.address(""), cause));
            }
            self.advance(0.0, book.title(Lang::En).unwrap_or_default());
            let has_packs = !book.packs.is_empty();
            if let Some(mirrors) = rules.as_ref().filter(|_| has_packs) {
                let outcome = self.rules(mirrors, Pack::Of2026, book);
                self.report.problems.extend(outcome.err());
            }
            if let Some(mirrors) = spanish_rules
                .as_ref()
                .filter(|_| has_packs && in_spanish(book))
            {
                // Without this pack the book still plays, with Lorestone's own Spanish texts.
                let problem = self.rules(mirrors, Pack::Of2021, book).err();
                self.report
                    .problems
                    .extend(problem.map(|problem| Diagnostic {
                        severity: Severity::Warning,
                        ..problem
                    }));
            }
            let langs = if in_spanish(book) {
                &Lang::ALL[..]
            } else {
                &[Lang::En]
            };
            let done = self.steps.0 + langs.len();
            let outcome = langs
                .iter()
                .try_for_each(|lang| self.edition(&library, book, *lang));
            self.report.problems.extend(outcome.err());
            self.steps.0 = done;
            shelved();
            if self.task.is_cancelled() {
                return Ok(());
            }
        }
        self.report.problems.extend(library.warnings());
        self.task.update(|progress| progress.fraction = 1.0);
        Ok(())
    }

    /// `within` is the share of the current edition that is done.
    fn advance(&self, within: f32, title: &str) {
        let fraction = (self.steps.0 as f32 + within) / self.steps.1 as f32;
        self.task.update(|progress| {
            progress.fraction = progress.fraction.max(fraction);
            title.clone_into(&mut progress.current);
        });
    }

    /// Fetches a book's rule file and its pack's objects, unless the library has them.
    fn rules(
        &mut self,
        mirrors: &Mirrors,
        usual: Pack,
        book: &Published,
    ) -> Result<(), Diagnostic> {
        let (id, store) = (book.id, self.store);
        // An address may serve either pack, which is known only once a file has come from it.
        let memo = |client: &Client| store.downloaded(&client.address("pack"));
        let mut memos = mirrors
            .clients()
            .filter_map(|client| memo(client).read_text().ok());
        let mut pack = memos
            .find_map(|name| Pack::try_from(name).ok())
            .unwrap_or(usual);
        let mut xml = None;
        let exists = book.packs.iter().any(|name| name == usual.name());
        let kept = || read_mechanics(&store.mechanics_file(pack, id), None);
        if exists && kept().and_then(|kept| check_rules(&kept, id)).is_err() {
            let path = format!("mechanics-{id}.xml");
            (pack, xml) = mirrors.first(&path, |client| {
                let (address, text) = fetch_xml(client, &path)?;
                let mechanics = Mechanics::parse(&address, &text)?;
                check_rules(&mechanics, id)?;
                let pack = Pack::of(&mechanics);
                store.put_text(&memo(client), pack.name())?;
                self.report.warn_of(&mechanics.diagnostics);
                Ok((pack, Some(text)))
            })?;
        }
        let objects = store.objects_file(pack, id);
        if !objects.full_path().is_file() {
            let text = mirrors.first("objects.xml", |client| {
                let (address, text) = fetch_xml(client, "objects.xml")?;
                let objects = Objects::parse(&address, &text, &System::assumed_for(Some(id)))?;
                if objects.by_id.is_empty() {
                    return Err(Diagnostic::error(address, "this file has no objects"));
                }
                Ok(text)
            })?;
            store.put_text(&objects, &text)?;
            self.report.objects.push(pack);
        }
        if let Some(xml) = xml {
            store.put_text(&store.mechanics_file(pack, id), &xml)?;
            self.report.rules.push((pack, id));
        }
        Ok(())
    }
}

fn check_rules(mechanics: &Mechanics, id: BookId) -> Result<(), Diagnostic> {
    let cause = match mechanics.book {
        Some(other) if other != id => {
            format!("these are the rules of book {other}, not of book {id}")
        }
        _ if mechanics.rule_count() == 0 => "this file has no rules".to_owned(),
        _ => return Ok(()),
    };
    Err(Diagnostic::error(&mechanics.file, cause))
}

fn fetch_xml(client: &Client, path: &str) -> Result<(String, String), Diagnostic> {
    let address = client.address(path);
    let xml = plain_xml(
        &address,
        &fetch_text(client, path).map_err(|miss| miss.at(&address))?,
    )?;
    Ok((address, xml))
}

fn fetch_text(client: &Client, path: &str) -> Result<String, client::Miss> {
    let broken = client::Miss::Broken;
    let text = decode_xml(path, &client.get(path)?).map_err(|problem| broken(problem.message))?;
    let start: String = text
        .trim_start()
        .chars()
        .take(400)
        .collect::<String>()
        .to_lowercase();
    if start.contains("<!doctype html") || start.contains("<html") {
        return Err(broken(
            "the server sent a web page in place of the file".to_owned(),
        ));
    }
    Ok(text)
}
