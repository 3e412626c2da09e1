//! Compiles helpers, techs and the like, and makes sure that following their names comes to an end.

use std::collections::BTreeSet;

use petgraph::algo::astar;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, EdgeRef};

use crate::compile::Compiler;
use crate::data::definition::{Body, Definition, Drafts, cycle_message};
use crate::element::{DefinitionId, Element};
use crate::json::{Excerpt, Place};
use crate::limits::{MAX_EXPANDED_DEPTH, MAX_PROBLEMS};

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
    let uses = uses(&definitions);
    let faults = unbounded(&uses);
    let mut reported = BTreeSet::new();
    for &(id, fault) in faults.iter().take(MAX_PROBLEMS) {
        let name = |id: NodeIndex| definitions[id.index()].name.as_str();
        let message = match fault {
            Fault::TooDeep => format!(
                "`{}` nests more than {MAX_EXPANDED_DEPTH} levels deep",
                name(id)
            ),
            Fault::Cycle { through } => {
                let (_, way) =
                    astar(&uses, through, |at| at == id, |_| 1, |_| 0).unwrap_or_default();
                cycle_message(way.into_iter().chain([through]).map(name))
            }
        };
        // A tech's two definitions may have the same fault.
        if reported.insert(message.clone()) {
            let Definition { file, path, .. } = &definitions[id.index()];
            compiler.report(Place::Root { file, path }.error(message));
        }
    }
    for (id, _) in faults {
        definitions[id.index()].element = Element::Invalid;
    }
    definitions
}

/// A node is a definition's own depth, and an edge the level at which it uses another.
type Uses = DiGraph<usize, usize>;

fn uses(definitions: &[Definition]) -> Uses {
    let (mut graph, mut edges) = (Uses::new(), Vec::new());
    for definition in definitions {
        let mut used = Vec::new();
        let id = graph.add_node(collect_uses(&definition.element, 1, &mut used));
        edges.extend(
            used.into_iter()
                .map(|(level, to)| (id, NodeIndex::new(to), level)),
        );
    }
    graph.extend_with_edges(edges);
    graph
}

#[derive(Clone, Copy)]
enum Fault {
    Cycle { through: NodeIndex },
    TooDeep,
}

/// The definitions that close a cycle or nest too deep. `DfsPostOrder` does not recurse, so a
/// chain may be of any length.
fn unbounded(uses: &Uses) -> Vec<(NodeIndex, Fault)> {
    let (mut depths, mut faults) = (vec![None; uses.node_count()], Vec::new());
    let mut search = DfsPostOrder::empty(uses);
    for root in uses.node_indices() {
        search.move_to(root);
        while let Some(id) = search.next(uses) {
            let depth = uses.edges(id).try_fold(uses[id], |depth, edge| {
                // What is used and not yet finished is on the way here.
                let through = edge.target();
                let below = depths[through.index()].ok_or(Fault::Cycle { through })?;
                Ok(depth.max(edge.weight() + below))
            });
            let depth = match depth {
                Ok(depth) if depth > MAX_EXPANDED_DEPTH => Err(Fault::TooDeep),
                other => other,
            };
            depths[id.index()] = Some(depth.unwrap_or(0));
            faults.extend(depth.err().map(|fault| (id, fault)));
        }
    }
    faults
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
