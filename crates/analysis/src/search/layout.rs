//! The book as a graph: where each section may lead, whatever its tests say.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Rule, RuleKind};
use lorestone_engine::system::System;
use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::algo::{dijkstra, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Reversed};

pub struct Layout {
    graph: DiGraph<Id, ()>,
    nodes: BTreeMap<Id, NodeIndex>,
}

/// With the page on which a hero is made, which a book may lack.
pub fn sections(adventure: &Adventure) -> impl Iterator<Item = Id> {
    let missing = Some(adventure.opening).filter(|id| !adventure.outlines.contains_key(id));
    adventure.outlines.keys().copied().chain(missing)
}

impl Layout {
    /// `exits` gives the targets of a section's choices and rules.
    pub fn new(adventure: &Adventure, exits: impl Fn(Id) -> Vec<Id>) -> Self {
        let mut graph = DiGraph::new();
        let nodes: BTreeMap<Id, NodeIndex> = sections(adventure)
            .map(|id| (id, graph.add_node(id)))
            .collect();
        for id in nodes.keys() {
            let mut targets = exits(*id);
            targets.retain(|to| to.section_number().is_some());
            if id.section_number().is_none() {
                let next = adventure.outlines.get(id).and_then(|outline| outline.next);
                targets.extend(next.into_iter().chain([Id::FIRST_SECTION]));
            }
            for to in targets.iter().filter_map(|to| nodes.get(to)) {
                graph.update_edge(nodes[id], *to, ());
            }
        }
        Self { graph, nodes }
    }

    /// By its choices and its own rules, without the global ones that are in force there.
    pub fn plain(adventure: &Adventure) -> Self {
        Self::new(adventure, |id| {
            let outline = adventure.outlines.get(&id);
            let mut targets = outline.map_or_else(Vec::new, |outline| outline.choices.clone());
            adventure.rules(id).into_iter().for_each(|rules| {
                rules.walk(|rule| {
                    if let RuleKind::GoTo(to) | RuleKind::TextToChoice { to, .. } = rule.kind {
                        targets.push(to);
                    }
                });
            });
            targets
        })
    }

    pub fn exits(&self, section: Id) -> impl Iterator<Item = Id> {
        self.neighbours(section, Outgoing)
    }

    pub fn sources(&self, section: Id) -> impl Iterator<Item = Id> {
        self.neighbours(section, Incoming)
    }

    fn neighbours(&self, section: Id, direction: Direction) -> impl Iterator<Item = Id> {
        let node = self.nodes.get(&section).into_iter();
        node.flat_map(move |node| self.graph.neighbors_directed(*node, direction))
            .map(|node| self.graph[node])
    }

    /// The fewest choices from the first section, for those that it leads to.
    pub fn depths(&self) -> BTreeMap<Id, usize> {
        let first = self.nodes.get(&Id::FIRST_SECTION).into_iter();
        first
            .flat_map(|first| dijkstra(&self.graph, *first, None, |_| 1))
            .map(|(node, steps)| (self.graph[node], steps))
            .collect()
    }

    /// The fewest choices to a victory, for the sections that lead to one.
    pub fn distances(&self, adventure: &Adventure) -> BTreeMap<Id, usize> {
        let mut distances = BTreeMap::new();
        for victory in adventure
            .victories
            .iter()
            .filter_map(|id| self.nodes.get(id))
        {
            for (node, steps) in dijkstra(Reversed(&self.graph), *victory, None, |_| 1) {
                let least = distances.entry(self.graph[node]).or_insert(steps);
                *least = steps.min(*least);
            }
        }
        distances
    }

    /// The sections in story order, grouped by the loops that they form.
    pub fn loops(&self) -> Vec<Vec<Id>> {
        let (mut walk, mut finished) =
            (DfsPostOrder::empty(&self.graph), vec![0; self.nodes.len()]);
        let mut count = 0;
        for root in self
            .nodes
            .get(&Id::FIRST_SECTION)
            .into_iter()
            .chain(self.nodes.values())
        {
            walk.move_to(*root);
            while let Some(node) = walk.next(&self.graph) {
                count += 1;
                finished[node.index()] = count;
            }
        }
        let in_order = |mut group: Vec<NodeIndex>| {
            group.sort_by_key(|node| std::cmp::Reverse(finished[node.index()]));
            group.into_iter().map(|node| self.graph[node]).collect()
        };
        kosaraju_scc(&self.graph)
            .into_iter()
            .rev()
            .map(in_order)
            .collect()
    }

    /// The global rules that may be in force in each section.
    pub fn globals(&self, adventure: &Adventure) -> BTreeMap<Id, Vec<Id>> {
        let mut in_force = BTreeMap::<Id, Vec<Id>>::new();
        for &global in adventure.globals.keys() {
            let registers = |id: &Id| {
                let rules = adventure.rules(*id);
                global == System::STANDING_RULES
                    || rules.is_some_and(|rules| {
                        rules.contains(|kind| *kind == RuleKind::RegisterGlobal(global))
                    })
            };
            let ends_it = |rule: &Rule| rule.kind == RuleKind::UnregisterGlobal(global);
            let mut open: Vec<Id> = self.nodes.keys().copied().filter(registers).collect();
            while let Some(section) = open.pop() {
                let here = in_force.entry(section).or_default();
                if !here.contains(&global) {
                    here.push(global);
                    let ends = adventure
                        .rules(section)
                        .is_some_and(|rules| rules.rules.iter().any(ends_it));
                    open.extend(self.exits(section).filter(|_| !ends));
                }
            }
        }
        in_force
    }
}
