//! Reading a book, or a file of its rules, from wherever it lies.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::prepass::{self, Expanded};
use lorestone_book::{Book, Lang};
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::system::System;

use super::source::{Kind, Place};

pub fn read_book(file: &Place) -> Result<(Book, Expanded), Diagnostic> {
    let (text, folder) = (file.read_xml()?, file.parent());
    let unreadable = RefCell::new(BTreeMap::new());
    let inclusion = |name: &str| {
        // Kai Chronicles keeps the biographies as `jdbiolw-en.inc`.
        let renamed = || {
            let (stem, extension) = name.rsplit_once('.')?;
            let lang = Lang::from_tag(prepass::root(&text)?.attribute("xml:lang")?);
            folder.find(&format!("{stem}-{}.{extension}", lang?.code()), Kind::File)
        };
        let included = folder.find(name, Kind::File).or_else(renamed)?;
        included
            .read_xml()
            .map_err(|problem| unreadable.borrow_mut().insert(name.to_owned(), problem))
            .ok()
    };
    let (mut book, expanded) = Book::parse_with(&file.to_string(), &text, &inclusion)?;
    // The story never lies in an inclusion, so the book is still read.
    book.warnings
        .extend(unreadable.take().into_values().map(|problem| Diagnostic {
            severity: Severity::Warning,
            ..problem
        }));
    Ok((book, expanded))
}

/// The XML of a rule, objects or system file, within the limits and with its lines unmoved.
pub fn plain_xml(name: &str, text: &str) -> Result<String, Diagnostic> {
    Ok(prepass::expand(name, text, &|_| None)?.xml)
}

pub fn read_system(file: &Place) -> Result<Arc<System>, Diagnostic> {
    let name = file.to_string();
    System::parse(&name, &plain_xml(&name, &file.read_xml()?)?).map(Arc::new)
}

/// `system` is the file of the book's own system, if it has one.
pub fn read_mechanics(file: &Place, system: Option<&Place>) -> Result<Mechanics, Diagnostic> {
    let (name, system) = (file.to_string(), system.map(read_system).transpose()?);
    Mechanics::parse_with(
        &name,
        &plain_xml(&name, &file.read_xml()?)?,
        system.as_ref(),
    )
}

pub fn read_objects(file: &Place, system: &System) -> Result<Objects, Diagnostic> {
    let name = file.to_string();
    Objects::parse(&name, &plain_xml(&name, &file.read_xml()?)?, system)
}
