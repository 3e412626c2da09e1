//! XML to rules. Nothing is skipped in silence: what is not understood becomes a diagnostic.

mod combat;
mod condition;
mod effect;
mod element;
mod objects;
mod rule;

use std::collections::BTreeMap;
use std::sync::Arc;

use roxmltree::Node;

pub use element::{Digest, Element, Source};
pub use rule::{Read, Reader};

use lorestone_book::{BookId, Id};
use lorestone_diagnostics::Diagnostic;

use super::{Dialect, Mechanics, Rule, RuleKey, RuleKind, SectionRules};
use crate::system::System;

impl Mechanics {
    /// Fails only if the text is not a mechanics file at all.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::parse_with(file, text, None)
    }

    /// For a file that has a system file of its `own` beside it.
    pub fn parse_with(
        file: &str,
        text: &str,
        own: Option<&Arc<System>>,
    ) -> Result<Self, Diagnostic> {
        let source = Source::new(file, text);
        let document = source.document("mechanics")?;
        let mut root = source.element(document.root_element());
        let bilingual = root
            .children()
            .any(|child| child.has_tag_name("translated-images"));
        let mut mechanics = Self {
            file: file.into(),
            book: root.string("book").map(book_id),
            system: named_system(&mut root, own),
            next: root.string("next").map(book_id),
            dialect: if bilingual {
                Dialect::Of2021
            } else {
                Dialect::Of2026
            },
            translated_images: None,
            section_count: None,
            sections: BTreeMap::new(),
            diagnostics: Vec::new(),
        };
        source.speak(&mechanics.system_or_assumed().vocabulary);
        for node in root.children() {
            let mut child = source.element(node);
            match child.name() {
                "translated-images" => mechanics.translated_images = Some(image_names(&child)),
                "sections" => {
                    mechanics.section_count = child.count("count").map(|count| count as u32);
                    child
                        .children()
                        .for_each(|node| mechanics.read_section(&source, node));
                }
                _ => child.unknown(["translated-images", "sections"]),
            }
            child.finish();
        }
        root.finish();
        for (id, section) in &mut mechanics.sections {
            section.seal(*id);
        }
        mechanics.diagnostics = source.take_diagnostics();
        Ok(mechanics)
    }

    fn read_section(&mut self, source: &Source<'_>, node: Node<'_, '_>) {
        let mut element = source.element(node);
        if element.name() != "section" {
            return element.unknown(["section"]);
        }
        if let Some(id) = element.required_id("id") {
            self.sections
                .entry(id)
                .or_default()
                .read(&mut element, self.dialect);
        }
        element.finish();
    }
}

fn named_system(root: &mut Element<'_>, own: Option<&Arc<System>>) -> Option<Arc<System>> {
    let known = own.into_iter().chain(System::all_built_in());
    let known: Vec<(&str, &Arc<System>)> =
        known.map(|system| (system.id.as_str(), system)).collect();
    let [system, series] = ["system", "series"].map(|name| root.one_of(name, &known));
    system.or(series).or(own).cloned()
}

impl SectionRules {
    /// The children of `element`, as the body of a global rule called `id`.
    pub(crate) fn global(id: Id, element: &mut Element<'_>) -> Self {
        let mut section = Self::default();
        section.read(element, Dialect::default());
        section.rules = vec![Rule {
            kind: RuleKind::RegisterGlobal(id),
            children: std::mem::take(&mut section.rules),
            line: element.line(),
            index: 0,
            signature: 0,
            key: RuleKey::default(),
        }];
        section.seal(id);
        section
    }

    /// Adds the rules of one `<section>` element. The caller seals the section afterwards.
    pub(super) fn read(&mut self, element: &mut Element<'_>, dialect: Dialect) {
        self.lines.push(element.line());
        self.pick_maximum = element.count("pickMaximum").or(self.pick_maximum);
        self.refused_currency = element
            .declared("refusedCurrency", |words| &words.currencies)
            .or(self.refused_currency);
        let mut reader = rule::Reader {
            dialect,
            texts: &mut self.texts,
        };
        self.heading = reader.text(element, rule::TEXT).or(self.heading);
        let rules = reader.children(element);
        // An entry that was pasted twice must not give or take twice.
        if signatures(&rules) != signatures(&self.rules) {
            self.rules.extend(rules);
        }
    }
}

fn signatures(rules: &[Rule]) -> Vec<(u64, usize)> {
    let mut all = Vec::new();
    for rule in rules {
        rule.walk(&mut |rule| all.push((rule.signature, rule.children.len())));
    }
    all
}

fn book_id(name: &str) -> BookId {
    name.parse()
        .map_or_else(|_| BookId::Other(Id::new(name)), BookId::LoneWolf)
}

fn image_names(list: &Element<'_>) -> Vec<String> {
    let mut names = Vec::new();
    for node in list.children() {
        if node.has_tag_name("image") {
            names.extend(node.text().map(|name| name.trim().to_owned()));
        } else {
            list.source.element(node).unknown(["image"]);
        }
    }
    names
}
