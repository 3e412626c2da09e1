//! The elements that stand apart from running text: choices, combats, pictures, lists and tables.

use roxmltree::Node;

use super::flow::{Flow, Pen};
use super::reader::{Context, Reader, attribute, class, elements, id_in, is_blank};
use super::{
    Alignment, Block, Cell, Definition, Enemy, EnemyMeasure, Illustration, Link, ListMarker, Table,
    Text,
};
use crate::Id;

const MAX_CELL_SPAN: u16 = 64;

impl Reader<'_> {
    /// Adds the element to the flow if it is a block, and says whether it was.
    pub fn block(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) -> bool {
        match node.tag_name().name() {
            "p" => self.paragraph(node, context, flow),
            "choice" => self.choice(node, context, flow),
            "deadend" => self.one_text(node, context, flow, Block::DeadEnd),
            "puzzle" => {
                let listed = ["idref", "idrefs"]
                    .into_iter()
                    .filter_map(|name| attribute(node, name));
                let answers = listed
                    .flat_map(str::split_whitespace)
                    .map(Id::new)
                    .collect();
                self.one_text(node, context, flow, |text| Block::Puzzle { answers, text });
            }
            "combat" => self.combat(node, context, flow),
            "illustration" => flow.push(Block::Illustration(self.illustration(node, context))),
            "illustrations" => self.declare_pictures(node, context),
            "illref" => {
                let pictures = id_in(node, "idref").and_then(|id| self.pictures.remove(&id));
                flow.extend(pictures.into_iter().flatten().map(Block::Illustration));
            }
            "signpost" => flow.push(Block::Signpost(self.blocks(node, context))),
            "poetry" => flow.push(Block::Poetry(self.blocks(node, context))),
            "blockquote" => flow.push(Block::Quotation(self.blocks(node, context))),
            "ul" | "ol" => flow.extend(self.lists(node, context)),
            "dl" => flow.push(self.definitions(node, context)),
            "table" => flow.push(Block::Table(self.table(node, context))),
            "hr" => flow.push(Block::Rule),
            _ => return false,
        }
        true
    }

    fn paragraph(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        let alignment = match class(node) {
            "dedication" => Some(Alignment::Centre),
            "right" => Some(Alignment::Right),
            _ => None,
        };
        let blocks = self.blocks(node, context).into_iter();
        flow.extend(blocks.map(|block| match (block, alignment) {
            (Block::Paragraph(text), Some(alignment)) => Block::Aligned(alignment, text),
            (block, _) => block,
        }));
    }

    fn choice(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        let target = uncrossed_target(node).or_else(|| id_in(node, "idref"));
        if let Some((section, target)) = context.section.zip(target) {
            self.note_choice(node, section, target);
        }
        let context = Context {
            choice: target,
            ..context
        };
        self.one_text(node, context, flow, |mut text| {
            let link = target.map(Link::Choice);
            // A choice that marks no words to click is clickable as a whole.
            if text.spans.iter().all(|span| span.link != link) {
                for span in text.spans.iter_mut().filter(|span| span.link.is_none()) {
                    span.link.clone_from(&link);
                }
            }
            Block::Choice { target, text }
        });
    }

    fn one_text(
        &mut self,
        node: Node<'_, '_>,
        context: Context<'_>,
        flow: &mut Flow,
        block: impl FnOnce(Text) -> Block,
    ) {
        let (text, others) = self.flow(node, context).into_text();
        flow.push(block(text));
        flow.extend(others);
    }

    fn combat(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        // The classes vary with series and language, but the order is constant.
        let mut scores: Vec<_> = elements(node, "enemy-attribute").collect();
        scores.sort_by_key(|score| class(*score) == "endurance");
        let values: Vec<String> = scores
            .iter()
            .map(|score| self.words(Some(*score)))
            .collect();
        let value = |at: usize| values.get(at)?.parse::<i16>().ok().map(i32::from);
        let enemy = elements(node, "enemy").next();
        let mut name = enemy
            .map(|enemy| self.flow(enemy, context))
            .unwrap_or_default();
        let (Some(combat_skill), Some(endurance)) = (value(0), value(1)) else {
            let cause = "this combat is shown as text: it lacks two whole numbers below 32768";
            self.warn(node, context.section, cause);
            name.write(&format!(": {}", values.join(" / ")), Pen::default());
            return flow.extend(name.into_blocks());
        };
        flow.push(Block::Combat(Enemy {
            name: name.into_text().0,
            combat_skill,
            endurance,
            measure: match scores.get(1).map(|score| class(*score)) {
                Some("target") => EnemyMeasure::Target,
                Some("resistance") => EnemyMeasure::Resistance,
                _ => EnemyMeasure::Endurance,
            },
        }));
    }

    fn illustration(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Illustration {
        let context = Context {
            aside: true,
            ..context
        };
        let meta = |name| elements(node, "meta").find_map(|meta| elements(meta, name).next());
        let instance = |kind| elements(node, "instance").find(|found| class(*found) == kind);
        let on_screen = instance("html").or_else(|| instance(""));
        let caption = meta("description").map(|caption| self.flow(caption, context).into_text().0);
        let alternative = instance("text").or_else(|| instance("none"));
        let alternative = alternative.map(|text| self.blocks(text, context));
        Illustration {
            file: on_screen
                .and_then(|found| attribute(found, "src"))
                .map(str::to_owned),
            creator: self.words(meta("creator")),
            caption: caption.filter(|caption| !caption.string.is_empty()),
            large: class(node) == "float",
            alternative: alternative.unwrap_or_default(),
        }
    }

    fn declare_pictures(&mut self, list: Node<'_, '_>, context: Context<'_>) {
        for entry in parts(list) {
            let Some(id) = id_in(entry, "id").or(id_in(entry, "idref")) else {
                continue;
            };
            let lone = entry.has_tag_name("illustration").then_some(entry);
            let nodes = lone.into_iter().chain(elements(entry, "illustration"));
            // An alternative could place the next picture, and so nest them past the limit.
            let plain = |node| Illustration {
                alternative: Vec::new(),
                ..self.illustration(node, context)
            };
            let pictures = nodes.map(plain).collect();
            self.pictures.insert(id, pictures);
        }
    }

    /// An item with a number of its own starts a list that counts on from it.
    fn lists(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Vec<Block> {
        let is_numbered = node.has_tag_name("ol");
        let number = |node: Node<'_, '_>, name: &str| {
            let number = attribute(node, name)?.parse::<u16>().ok();
            number.filter(|_| is_numbered).map(u32::from)
        };
        let items: Vec<_> = parts(node).collect();
        let runs = items.chunk_by(|_, next| number(*next, "value").is_none());
        let list = |run: &[Node<'_, '_>]| {
            let own = run.first().and_then(|first| number(*first, "value"));
            let start = own.or(number(node, "start")).unwrap_or(1);
            let marker = match class(node) {
                _ if is_numbered => ListMarker::Numbered { start },
                "unbulleted" => ListMarker::None,
                _ => ListMarker::Bullet,
            };
            let items = run
                .iter()
                .map(|item| self.part(*item, context).into_blocks());
            Block::List {
                marker,
                items: items.collect(),
            }
        };
        runs.map(list).collect()
    }

    fn definitions(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Block {
        let mut entries: Vec<Definition> = Vec::new();
        for child in parts(node) {
            let flow = self.part(child, context);
            if child.has_tag_name("dt") {
                let (term, blocks) = flow.into_text();
                entries.push(Definition { term, blocks });
            } else if let Some(entry) = entries.last_mut() {
                entry.blocks.extend(flow.into_blocks());
            } else {
                entries.push(Definition {
                    term: Text::default(),
                    blocks: flow.into_blocks(),
                });
            }
        }
        Block::Definitions(entries)
    }

    fn table(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Table {
        let mut table = Table {
            caption: None,
            rows: Vec::new(),
        };
        let mut groups: Vec<_> = parts(node).collect();
        groups.sort_by_key(|group| group.has_tag_name("tfoot"));
        for group in groups {
            match group.tag_name().name() {
                "caption" => table.caption = Some(self.flow(group, context).into_text().0),
                "colgroup" | "col" => {}
                "thead" | "tbody" | "tfoot" => {
                    table
                        .rows
                        .extend(parts(group).map(|row| self.row(row, context)));
                }
                _ => table.rows.push(self.row(group, context)),
            }
        }
        table
    }

    fn row(&mut self, row: Node<'_, '_>, context: Context<'_>) -> Vec<Cell> {
        let cell = |node: Node<'_, '_>| {
            let span = |name| {
                let span = attribute(node, name).and_then(|span| span.parse::<u16>().ok());
                span.unwrap_or(1).clamp(1, MAX_CELL_SPAN)
            };
            Cell {
                header: node.has_tag_name("th"),
                columns: span("colspan"),
                rows: span("rowspan"),
                blocks: self.part(node, context).into_blocks(),
            }
        };
        if row.has_tag_name("tr") {
            parts(row).map(cell).collect()
        } else {
            [row].into_iter().map(cell).collect()
        }
    }

    /// An item, a term or a cell; or whatever stands in the place of one.
    fn part(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Flow {
        let mut flow = Flow::default();
        self.node(node, context, &mut flow);
        flow
    }
}

fn parts<'a, 'x>(node: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(|child| !is_blank(*child))
}

/// The section that a choice prints, if its link has been swapped with another choice's.
fn uncrossed_target(choice: Node<'_, '_>) -> Option<Id> {
    let linked = |choice| id_in(choice, "idref")?.section_number();
    let printed = |choice: Node<'_, '_>| {
        let words = choice.children().find(|it| it.has_tag_name("link-text"))?;
        words.text()?.rsplit(' ').next()?.parse().ok()
    };
    let (link, print) = (linked(choice)?, printed(choice)?);
    if link == print {
        return None;
    }
    // Only neighbours are compared, so that a page of many choices is still read in one pass.
    let neighbours = [choice.prev_sibling_element(), choice.next_sibling_element()];
    let mut others = neighbours.into_iter().flatten();
    let other =
        others.find(|other| linked(*other) == Some(print) && printed(*other) == Some(link))?;
    id_in(other, "idref")
}
