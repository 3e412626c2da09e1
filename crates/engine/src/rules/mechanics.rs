//! A book's rules, section by section.

use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::{BookId, Id, Lang};
use lorestone_diagnostics::Diagnostic;
use serde::Serialize;

use super::parse::Digest;
use super::{Rule, RuleKey, RuleKind, Timing};
use crate::system::System;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// The original Kai Chronicles: two languages, and one currency.
    Of2021,
    #[default]
    Of2026,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mechanics {
    pub file: String,
    pub book: Option<BookId>,
    /// The one that the file names, if it names one.
    pub system: Option<Arc<System>>,
    /// The book that follows, where the system does not say.
    pub next: Option<BookId>,
    pub dialect: Dialect,
    pub translated_images: Option<Vec<String>>,
    /// The number of the section that ends the book.
    pub section_count: Option<u32>,
    pub sections: BTreeMap<Id, SectionRules>,
    /// Whatever could not be understood. The rest of the file still runs.
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SectionRules {
    /// The line of each `<section>` with this id.
    pub lines: Vec<u32>,
    pub pick_maximum: Option<usize>,
    /// A coin that the section's traders do not take.
    pub refused_currency: Option<Id>,
    pub heading: Option<TextId>,
    pub rules: Vec<Rule>,
    /// In document order; an element's text comes before its button's.
    pub texts: Vec<RuleText>,
    /// A digest of what the rules do. 0 for a section without rules.
    pub fingerprint: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleText {
    pub english: String,
    pub spanish: Option<String>,
}

/// A position in [`SectionRules::texts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct TextId(pub usize);

/// A rule's text, named so that it can be shown in either language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TextRef {
    pub section: Id,
    pub ordinal: TextId,
}

/// A rule's place. It holds only while the book's rules stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleRef {
    pub section: Id,
    pub index: u32,
}

impl From<Id> for RuleText {
    fn from(id: Id) -> Self {
        Self {
            english: id.to_string(),
            spanish: None,
        }
    }
}

impl RuleText {
    pub fn or_english(&self, lang: Lang) -> &str {
        self.in_language(lang).unwrap_or(&self.english)
    }

    pub fn in_language(&self, lang: Lang) -> Option<&str> {
        match lang {
            Lang::En => Some(&self.english),
            Lang::Es => self.spanish.as_deref(),
        }
    }
}

impl Mechanics {
    pub fn system_or_assumed(&self) -> Arc<System> {
        self.system
            .clone()
            .unwrap_or_else(|| System::assumed_for(self.book))
    }

    /// Nested rules count too.
    pub fn rule_count(&self) -> usize {
        let mut count = 0;
        for section in self.sections.values() {
            section.walk(|_| count += 1);
        }
        count
    }

    pub fn text(&self, text: TextRef) -> Option<&RuleText> {
        self.sections.get(&text.section)?.texts.get(text.ordinal.0)
    }

    pub fn rule(&self, rule: RuleRef) -> Option<&Rule> {
        let path = self.sections.get(&rule.section)?.path_to(rule.index);
        path.last().filter(|found| found.index == rule.index)
    }
}

impl SectionRules {
    /// The rules that enclose rule `index`, outermost first, and then that rule.
    pub fn path_to(&self, index: u32) -> impl Iterator<Item = &Rule> {
        fn holder(rules: &[Rule], index: u32) -> Option<&Rule> {
            rules.iter().rev().find(|rule| rule.index <= index)
        }
        std::iter::successors(holder(&self.rules, index), move |rule| {
            holder(&rule.children, index)
        })
    }

    /// Visits every rule, depth first.
    pub fn walk<'a>(&'a self, mut visit: impl FnMut(&'a Rule)) {
        self.rules.iter().for_each(|rule| rule.walk(&mut visit));
    }

    pub fn contains(&self, wanted: impl Fn(&RuleKind) -> bool) -> bool {
        self.rules.iter().any(|rule| rule.contains(&wanted))
    }

    /// Works out the indices, keys, timings and fingerprint. Due after any change to `rules`.
    pub fn seal(&mut self, section: Id) {
        let mut sealer = Sealer {
            section: Digest::new().text(section.as_str()),
            twins: BTreeMap::new(),
            count: 0,
            fingerprint: Digest::new(),
        };
        sealer.seal(&mut self.rules);
        self.fingerprint = if self.rules.is_empty() {
            0
        } else {
            sealer.fingerprint.0
        };
    }
}

struct Sealer {
    section: Digest,
    twins: BTreeMap<u64, u64>,
    count: u32,
    fingerprint: Digest,
}

impl Sealer {
    /// Returns the timing that a test around `rules` needs.
    fn seal(&mut self, rules: &mut [Rule]) -> Timing {
        let mut needed = Timing::Live;
        for rule in rules {
            let twins = self.twins.entry(rule.signature).or_default();
            rule.key = RuleKey(self.section.number(rule.signature).number(*twins).0);
            *twins += 1;
            rule.index = self.count;
            self.count += 1;
            self.fingerprint = self
                .fingerprint
                .number(rule.signature)
                .number(rule.children.len() as u64);

            let mut inner = self.seal(&mut rule.children);
            if let RuleKind::Test(test) = &mut rule.kind {
                test.timing = test.timing.max(inner);
            }
            if rule.kind.is_lasting() {
                inner = Timing::Settled;
            } else if matches!(rule.kind, RuleKind::RandomTable { .. }) {
                inner = Timing::UntilCommitted;
            } else if rule.kind.defers_children() {
                inner = inner.min(Timing::UntilCommitted);
            }
            needed = needed.max(inner);
        }
        needed
    }
}
