//! Running text and the elements inside it: styles, quotations, links and footnote markers.

use roxmltree::Node;

use super::flow::{Flow, Pen};
use super::reader::{Context, Reader, attribute, class, elements, id_in, is_blank};
use super::{Block, Link, characters};
use crate::{Id, Published};

const MAX_ADDRESS: usize = 400;
/// The elements of Project Aon's DTD that only group or label their content.
const PLAIN: &str = "data li dt dd tr th td otherwise code link-text date year month day";

impl Reader<'_> {
    pub fn content(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        for child in node.children() {
            self.node(child, context, flow);
        }
    }

    pub fn flow(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Flow {
        let mut flow = Flow::default();
        self.content(node, context, &mut flow);
        flow
    }

    pub fn blocks(&mut self, node: Node<'_, '_>, context: Context<'_>) -> Vec<Block> {
        self.flow(node, context).into_blocks()
    }

    /// An element's text on one line, without markup.
    pub fn words(&mut self, node: Option<Node<'_, '_>>) -> String {
        let context = Context {
            unlinked: true,
            ..Context::default()
        };
        let text = node.map(|node| self.flow(node, context).into_text().0);
        text.unwrap_or_default().string.replace('\n', " ")
    }

    pub fn node(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        if node.is_text() {
            return flow.write(node.text().unwrap_or_default(), context.pen);
        }
        let name = node.tag_name().name();
        let mut inner = context;
        let choice = context.choice.map(Link::Choice);
        match name {
            "section" => return self.section(node, context.section, flow),
            "a" => return self.anchor(node, context, flow),
            "footref" => return self.marker(node, context, flow),
            "quote" => return self.quote(node, context, flow),
            "br" => return flow.break_line(),
            "line" => {
                flow.end_line();
                self.content(node, context, flow);
                return flow.end_line();
            }
            "choose" => return self.choose(node, context, flow),
            "bookref" => return self.book_reference(node, context, flow),
            "when" => inner.unlinked = true,
            "link-text" if choice.is_some() => inner.pen.link = choice.as_ref(),
            "cite" | "em" | "spell" | "onomatopoeia" | "thought" | "foreign" => {
                inner.pen.style.italic = true;
            }
            "strong" | "item" => inner.pen.style.bold = true,
            "typ" => match class(node) {
                "" | "attribute" | "attributes" => inner.pen.style.small_capitals = true,
                "ital" | "italic" => inner.pen.style.italic = true,
                "bold" | "item" => inner.pen.style.bold = true,
                _ => {}
            },
            _ => {
                if let Some(character) = name.strip_prefix("ch.") {
                    match characters::named(character) {
                        Some(text) => flow.write(&text, context.pen),
                        None => self.warn(
                            node,
                            context.section,
                            format!("`{name:.40}` is not a known character"),
                        ),
                    }
                } else if self.block(node, context, flow) {
                    return;
                } else if node.is_element() && !PLAIN.split(' ').any(|known| known == name) {
                    let cause = format!("unknown element <{name:.40}>; only its text is shown");
                    self.warn(node, context.section, cause);
                }
            }
        }
        self.content(node, inner, flow);
    }

    fn quote(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        let (open, close) = if context.quoted {
            ("“", "”")
        } else {
            ("‘", "’")
        };
        let inner = Context {
            quoted: !context.quoted,
            ..context
        };
        let first = node.children().find(|child| !is_blank(*child));
        // A sign's frame does the work of the quotation marks.
        if first.is_some_and(|first| first.has_tag_name("signpost")) {
            return self.content(node, inner, flow);
        }
        flow.write(open, context.pen);
        self.content(node, inner, flow);
        // Speech that goes on in the next paragraph is not closed.
        if class(node) != "open-ended" {
            flow.attach(close, context.pen);
        }
    }

    /// The tests ask what an edition can do, such as list its sections, and this one can.
    fn choose(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        let holds =
            |when: &Node<'_, '_>| attribute(*when, "value").is_none_or(|value| value == "true");
        let mut branches = elements(node, "when")
            .filter(holds)
            .chain(elements(node, "otherwise"));
        if let Some(branch) = branches.next() {
            self.node(branch, context, flow);
        }
    }

    fn book_reference(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        let code = attribute(node, "book").filter(|_| !context.unlinked);
        let link = code.and_then(|code| book_link(code, attribute(node, "section")));
        let mut inner = context;
        inner.pen.link = context.pen.link.or(link.as_ref());
        self.content(node, inner, flow);
    }

    fn anchor(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        if class(node) == "footnote" {
            return self.marker(node, context, flow);
        }
        let address = attribute(node, "href").unwrap_or_default();
        let is_web = address.split_once("://").is_some_and(|(scheme, _)| {
            scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
        });
        // One book writes `href` for `idref`.
        let is_id = !address.is_empty() && address.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let link = match id_in(node, "idref").or(is_id.then(|| Id::new(address))) {
            _ if context.unlinked => None,
            Some(id) if id == "random" && !context.aside => {
                self.numbering.rolls += 1;
                Some(Link::Random(self.numbering.rolls - 1))
            }
            Some(id) => Some(Link::Page(id)),
            None if is_web && address.len() <= MAX_ADDRESS => Some(Link::Web(address.to_owned())),
            // The Spanish books write `../../ls/CODE/title.htm` for a `bookref`.
            None => address.rsplit_once('/').and_then(|(folder, page)| {
                book_link(folder.rsplit('/').next()?, page.strip_suffix(".htm"))
            }),
        };
        let mut inner = context;
        inner.pen.link = link.as_ref().or(context.pen.link);
        self.content(node, inner, flow);
    }

    /// A footnote's number, after any story text that the marker wraps.
    fn marker(&mut self, node: Node<'_, '_>, context: Context<'_>, flow: &mut Flow) {
        self.content(node, context, flow);
        let Some(id) = id_in(node, "idref").filter(|_| !context.unlinked) else {
            return;
        };
        let next = self.numbering.notes.len() + 1;
        let number = *self.numbering.notes.entry(id).or_insert(next);
        let link = Link::Footnote(id);
        let mut pen = Pen {
            link: Some(&link),
            ..Pen::default()
        };
        pen.style.raised = true;
        flow.attach(&number.to_string(), pen);
    }
}

/// `None` for a book that Project Aon has not published.
fn book_link(code: &str, section: Option<&str>) -> Option<Link> {
    let page = Id::new(section.unwrap_or("title"));
    Some(Link::Book(Box::new((Published::with_code(code)?.id, page))))
}
