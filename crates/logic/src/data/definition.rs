//! Helpers, techs and other requirements that are written once and used in many places.

use crate::element::{DefinitionId, Element};
use crate::json::Excerpt;

pub struct Definition {
    pub name: String,
    pub file: String,
    pub path: String,
    pub element: Element,
}

/// How a draft's excerpt is to be read.
pub enum Body {
    Requirement,
    /// The excerpt is the tech's `techRequires`.
    BareTech(usize),
    /// The excerpt is the tech's `otherRequires`; its `techRequires` is here.
    Tech(usize, Excerpt),
}

/// Definitions that have their ids, so that they can name one another, but are not yet compiled.
#[derive(Default)]
pub struct Drafts(pub Vec<(String, Excerpt, Body)>);

impl Drafts {
    pub fn add(&mut self, name: &str, excerpt: Excerpt, body: Body) -> DefinitionId {
        self.0.push((name.to_owned(), excerpt, body));
        self.0.len() - 1
    }
}

pub fn cycle_message<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const MOST_NAMES: usize = 20;
    let mut names: Vec<_> = names.take(MOST_NAMES + 1).collect();
    if let Some(last) = names.get_mut(MOST_NAMES) {
        *last = "…";
    }
    format!("a cycle: {}", names.join(" → "))
}
