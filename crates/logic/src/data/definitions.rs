//! Compiles helpers, techs and the like, and makes sure that following their names comes to an end.

use std::collections::BTreeSet;

use crate::compile::Compiler;
use crate::element::{DefinitionId, Element};
use crate::json::{Excerpt, Place};
use crate::limits::MAX_EXPANDED_DEPTH;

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
pub struct Drafts(Vec<(String, Excerpt, Body)>);

impl Drafts {
    pub fn add(&mut self, name: &str, excerpt: Excerpt, body: Body) -> DefinitionId {
        self.0.push((name.to_owned(), excerpt, body));
        self.0.len() - 1
    }
}

pub fn compile(drafts: Drafts, compiler: &mut Compiler<'_>) -> Vec<Definition> {
    let compile = |(name, excerpt, body): (String, Excerpt, Body)| {
        let json = excerpt.json();
        let element = match body {
            Body::Requirement => compiler.requirement(json),
            Body::BareTech(index) => {
                Element::all([Element::TechEnabled(index), compiler.bare_techs(json)])
            }
            Body::Tech(index, prerequisites) => Element::all([
                Element::TechEnabled(index),
                compiler.requirement(prerequisites.json()),
                compiler.requirement(json),
            ]),
        };
        Definition {
            name,
            file: excerpt.file,
            path: excerpt.path,
            element,
        }
    };
    let mut definitions: Vec<_> = drafts.0.into_iter().map(compile).collect();
    let mut reported = BTreeSet::new();
    for (id, message) in unbounded(&definitions) {
        let definition = &mut definitions[id];
        definition.element = Element::Invalid;
        // A tech's two definitions may have the same fault.
        if reported.insert(message.clone()) {
            let (file, path) = (&*definition.file, &*definition.path);
            compiler.report(Place::Root { file, path }.error(message));
        }
    }
    definitions
}

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    Open,
    Depth(usize),
}

/// The definitions that close a cycle or nest too deep. The search keeps its own stack, since the
/// chain that it follows may be of any length.
fn unbounded(definitions: &[Definition]) -> Vec<(DefinitionId, String)> {
    let uses = definitions.iter().map(|definition| {
        let mut uses = Vec::new();
        let depth = collect_uses(&definition.element, 1, &mut uses);
        (depth, uses)
    });
    let uses: Vec<_> = uses.collect();
    let mut visits = vec![Visit::Unseen; definitions.len()];
    let mut faults = Vec::new();
    for root in 0..definitions.len() {
        // Each open definition, how many of its uses are done, and its depth so far.
        let mut stack = vec![(root, 0, uses[root].0)];
        while let Some((id, done, depth)) = stack.pop() {
            if matches!(visits[id], Visit::Depth(_)) {
                continue;
            }
            visits[id] = Visit::Open;
            let Some(&(level, used)) = uses[id].1.get(done) else {
                let too_deep = depth > MAX_EXPANDED_DEPTH;
                visits[id] = Visit::Depth(if too_deep { 0 } else { depth });
                if too_deep {
                    let name = &definitions[id].name;
                    let message =
                        format!("`{name}` nests more than {MAX_EXPANDED_DEPTH} levels deep");
                    faults.push((id, message));
                }
                continue;
            };
            match visits[used] {
                Visit::Depth(below) => stack.push((id, done + 1, depth.max(level + below))),
                Visit::Unseen => stack.extend([(id, done, depth), (used, 0, uses[used].0)]),
                Visit::Open => {
                    let open = stack.iter().map(|entry| entry.0).chain([id]);
                    let cycle = open.skip_while(|open| *open != used).chain([used]);
                    let names = cycle.map(|id| definitions[id].name.as_str());
                    faults.push((id, cycle_message(names)));
                    visits[id] = Visit::Depth(0);
                }
            }
        }
    }
    faults
}

pub fn cycle_message<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const MOST_NAMES: usize = 20;
    let mut names: Vec<_> = names.take(MOST_NAMES + 1).collect();
    if let Some(last) = names.get_mut(MOST_NAMES) {
        *last = "…";
    }
    format!("a cycle: {}", names.join(" → "))
}

/// Lists the definitions used, each with its level, and returns the deepest level.
fn collect_uses(element: &Element, level: usize, uses: &mut Vec<(usize, DefinitionId)>) -> usize {
    let element = element.unlabelled();
    if let Element::Use(id) = element {
        uses.push((level, *id));
    }
    let parts = element.parts().into_iter();
    parts.fold(level, |deepest, part| {
        deepest.max(collect_uses(part, level + 1, uses))
    })
}
