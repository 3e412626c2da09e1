//! An AccessKit tree as lines of text, in reading order.

use std::collections::HashMap;

use egui::accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate};

pub struct Outline<'a> {
    nodes: HashMap<NodeId, &'a Node>,
    root: NodeId,
    focus: NodeId,
}

/// Where the player is: the topmost sheet, or else the book's page, or else the screen.
#[derive(Default)]
pub struct Place {
    /// Its first heading, by which one place is told from another.
    pub heading: Option<(NodeId, String)>,
    pub lines: Vec<String>,
}

impl<'a> Outline<'a> {
    pub fn of(tree: &'a TreeUpdate) -> Self {
        Self {
            nodes: tree.nodes.iter().map(|(id, node)| (*id, node)).collect(),
            root: egui::accesskit_root_id().accesskit_id(),
            focus: tree.focus,
        }
    }

    pub fn has_focus(&self) -> bool {
        self.focus != self.root
    }

    pub fn news(&self) -> &'a str {
        let status = self.nodes.values().find(|node| node.role() == Role::Status);
        status.and_then(|node| node.label()).unwrap_or_default()
    }

    /// `None` while a sheet is being measured, and has nothing in it yet.
    pub fn place(&self) -> Option<Place> {
        let within = self.last(Role::Dialog).or_else(|| self.last(Role::Main));
        let nodes = self.under(within.unwrap_or(self.root));
        let mut headings = nodes
            .iter()
            .filter(|(_, node)| node.role() == Role::Heading);
        let heading = headings.find_map(|(id, node)| Some((*id, line(node)?)));
        let mut lines: Vec<String> = nodes.iter().filter_map(|(_, node)| line(node)).collect();
        // A picture is named by its caption, which follows it.
        lines.dedup();
        (!lines.is_empty()).then_some(Place { heading, lines })
    }

    /// The Action Chart's first control, and the scores and other text that Tab passes over.
    pub fn chart_summary(&self) -> Option<(NodeId, String)> {
        let nodes = self.under(self.last(Role::Complementary)?);
        let (control, _) = nodes
            .iter()
            .find(|(_, node)| node.supports_action(Action::Focus))?;
        let texts = nodes.iter().filter(|(_, node)| node.role() == Role::Label);
        let lines: Vec<String> = texts.filter_map(|(_, node)| line(node)).collect();
        Some((*control, lines.join("\n")))
    }

    fn last(&self, role: Role) -> Option<NodeId> {
        let mut nodes = self.under(self.root).into_iter();
        nodes
            .rfind(|(_, node)| node.role() == role)
            .map(|(id, _)| id)
    }

    /// Leaves out the top bar, which is the same everywhere.
    fn under(&self, top: NodeId) -> Vec<(NodeId, &'a Node)> {
        let (mut found, mut waiting) = (Vec::new(), vec![top]);
        while let Some(id) = waiting.pop() {
            if let Some(node) = self
                .nodes
                .get(&id)
                .filter(|node| node.role() != Role::Navigation)
            {
                found.push((id, *node));
                waiting.extend(node.children().iter().rev());
            }
        }
        found
    }
}

/// A link is read in its paragraph, and a bar by the figures beside it.
fn line(node: &Node) -> Option<String> {
    let words = match node.role() {
        Role::Label => node.value(),
        Role::Heading | Role::Button | Role::Image | Role::ListItem => node.label(),
        Role::CheckBox if node.toggled() == Some(Toggled::True) => node.label(),
        _ => None,
    };
    let words = words.filter(|words| words.contains(char::is_alphanumeric))?;
    Some(match node.keyboard_shortcut() {
        Some(key) if !node.is_disabled() => format!("{key}: {words}"),
        _ => words.to_owned(),
    })
}
