//! Where two editions of a book differ in what is played.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Mechanics, Objects};
use lorestone_engine::{Adventure, Outline};

use super::{Site, Subject};

/// They are warnings, because one edition gives the structure whichever is shown.
pub fn differences(subject: Subject<'_>) -> Vec<Diagnostic> {
    let Some(other) = subject.other_edition else {
        return Vec::new();
    };
    let ours = &subject.adventure.outlines;
    let theirs = Adventure::new(other, Some(Mechanics::default()), Objects::default()).outlines;
    let (lang, other_lang) = (subject.book.lang.code(), other.lang.code());

    let numbered: BTreeSet<&Id> = ours
        .keys()
        .chain(theirs.keys())
        .filter(|id| id.section_number().is_some())
        .collect();
    let mut faults = Vec::new();
    for id in numbered {
        let site = Site {
            file: &other.file,
            section: *id,
            line: other.section(*id).map_or(1, |section| section.line),
        };
        let mut differ = |what: &str, here: String, there: String| {
            if here != there {
                let message = format!(
                    "the editions differ in {what}: {here} in `{lang}`, {there} in `{other_lang}`"
                );
                faults.push(
                    site.warning(message)
                        .with_hint(format!("the game follows `{lang}`")),
                );
            }
        };
        match (ours.get(id), theirs.get(id)) {
            (Some(here), Some(there)) => {
                differ("choices", choices(here), choices(there));
                differ("enemies", enemies(here), enemies(there));
                differ(
                    "links to the Random Number Table",
                    here.random_links.to_string(),
                    there.random_links.to_string(),
                );
            }
            (here, there) => {
                let presence =
                    |outline: Option<&Outline>| outline.map_or("missing", |_| "present").to_owned();
                differ("this section", presence(here), presence(there));
            }
        }
    }
    faults
}

fn choices(outline: &Outline) -> String {
    let targets: BTreeSet<&str> = outline.choices.iter().map(Id::as_str).collect();
    listed(targets.into_iter().map(str::to_owned).collect())
}

fn enemies(outline: &Outline) -> String {
    listed(
        outline
            .enemies
            .iter()
            .map(|(skill, endurance)| format!("{skill}/{endurance}"))
            .collect(),
    )
}

fn listed(members: Vec<String>) -> String {
    if members.is_empty() {
        "none".into()
    } else {
        members.join(" ")
    }
}
