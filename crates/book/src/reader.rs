//! From XML to a book: its title page and its sections.

use std::collections::BTreeMap;

use lorestone_diagnostics::Diagnostic;
use roxmltree::{Document, Node};

use super::flow::{Flow, Pen};
use super::{Block, Book, BookId, Footnote, Illustration, Section, prepass};
use crate::{Id, Lang};

impl Book {
    /// Reads a book that has no inclusions beside it. `file` names it in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        Self::parse_with(file, text, &|_| None).map(|(book, _)| book)
    }

    /// Reads a book, and also gives its XML with the inclusions spliced in.
    pub fn parse_with(
        file: &str,
        text: &str,
        inclusions: prepass::Inclusions<'_>,
    ) -> Result<(Self, prepass::Expanded), Diagnostic> {
        let wrong_kind = match prepass::root(text).map(|root| root.name).as_deref() {
            Some("gamebook") => None,
            Some("html" | "HTML") => Some("this is a web page, not a book's XML".to_owned()),
            Some(other) => Some(format!(
                "this is not a book: it holds `{other:.40}`, not `gamebook`"
            )),
            None => None,
        };
        if let Some(cause) = wrong_kind {
            return Err(Diagnostic::error(file, cause));
        }
        let expanded = prepass::expand(file, text, inclusions)?;
        let document = Document::parse(&expanded.xml).map_err(|error| {
            // Expanding entities keeps the lines but moves the columns.
            let cause = error
                .to_string()
                .replace(&format!(" at {}", error.pos()), "");
            Diagnostic::error(file, format!("this is not well-formed XML: {cause}"))
                .at_line(error.pos().row)
        })?;
        let reader = Reader {
            file,
            xml: &expanded.xml,
            counted: (0, 1),
            choice_lines: BTreeMap::new(),
            sections: Vec::new(),
            index: BTreeMap::new(),
            warnings: expanded.warnings.clone(),
            numbering: Numbering::default(),
            pictures: BTreeMap::new(),
        };
        let book = reader.book(document.root_element())?;
        Ok((book, expanded))
    }

    /// A book of the given `section` elements.
    #[cfg(test)]
    pub fn of_sections(sections: &str) -> Self {
        let xml = format!("<gamebook><meta><title>Test</title></meta>{sections}</gamebook>");
        Self::parse("test.xml", &xml).unwrap()
    }
}

pub(super) struct Reader<'a> {
    file: &'a str,
    xml: &'a str,
    /// An offset and its line, so that lines are counted once.
    counted: (usize, u32),
    choice_lines: BTreeMap<(Id, Id), u32>,
    sections: Vec<Section>,
    index: BTreeMap<Id, usize>,
    warnings: Vec<Diagnostic>,
    pub numbering: Numbering,
    /// Pictures declared ahead of the `illref` that places them.
    pub pictures: BTreeMap<Id, Vec<Illustration>>,
}

/// What is numbered through a page, subsections included.
#[derive(Default)]
pub(super) struct Numbering {
    pub rolls: usize,
    pub notes: BTreeMap<Id, usize>,
}

/// What an element takes from the elements around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context<'a> {
    pub pen: Pen<'a>,
    pub section: Option<Id>,
    pub choice: Option<Id>,
    pub quoted: bool,
    /// In a footnote, a caption or the like, where the Random Number Table is only mentioned.
    pub aside: bool,
    pub unlinked: bool,
}

impl Reader<'_> {
    fn book(mut self, root: Node<'_, '_>) -> Result<Book, Diagnostic> {
        let meta = |name| elements(root, "meta").flat_map(move |meta| elements(meta, name));
        let title = self.words(meta("title").next());
        let declared = attribute(root, "id");
        if title.is_empty() && declared.is_none() {
            return Err(Diagnostic::error(self.file, "the book has no title")
                .with_hint("put `<meta><title>…</title></meta>` first in `<gamebook>`"));
        }
        let credit = |node: &Node<'_, '_>| !matches!(class(*node), "short" | "medium" | "long");
        let mut credited: Vec<_> = meta("creator").filter(credit).collect();
        if credited.is_empty() {
            credited.extend(meta("creator").find(|node| class(*node) == "short"));
        }
        let creators = credited
            .into_iter()
            .map(|node| self.words(Some(node)))
            .collect();
        let blurb = meta("description")
            .filter(|node| class(*node) == "blurb")
            .flat_map(|node| elements(node, "p"))
            .map(|node| self.words(Some(node)))
            .collect();
        let notice = meta("rights").find(|node| class(*node) == "license-notification");
        let aside = Context {
            aside: true,
            ..Context::default()
        };
        let rights = notice.or_else(|| meta("rights").next());
        let rights = rights.map(|node| self.blocks(node, aside));
        for node in root.children().filter(|node| !node.has_tag_name("meta")) {
            self.node(node, Context::default(), &mut Flow::default());
        }
        let tag = root
            .attributes()
            .find(|attribute| attribute.name() == "lang");
        let tag = tag
            .map(|tag| tag.value().trim())
            .filter(|tag| !tag.is_empty());
        let lang = tag.and_then(Lang::from_tag);
        let third_language = tag.filter(|_| lang.is_none()).map(|tag| {
            let code = tag.chars().take_while(char::is_ascii_alphabetic).take(8);
            code.collect::<String>().to_lowercase()
        });
        let id = BookId::of_book(declared, &title);
        Ok(Book {
            id,
            file: self.file.to_owned(),
            lang: lang.unwrap_or_default(),
            third_language,
            title: if title.is_empty() {
                id.to_string()
            } else {
                title
            },
            creators,
            blurb,
            rights: rights.unwrap_or_default(),
            sections: self.sections,
            index: self.index,
            choice_lines: self.choice_lines,
            warnings: self.warnings,
        })
    }

    pub fn section(&mut self, node: Node<'_, '_>, parent: Option<Id>, flow: &mut Flow) {
        let position = self.sections.len();
        let line = self.line(node);
        let declared = id_in(node, "id");
        let spare = (0..).map(|attempt: u32| Id::new(&format!("unnamed~{position}~{attempt}")));
        let mut ids = declared.into_iter().chain(spare);
        let id = ids
            .find(|id| !self.index.contains_key(id))
            .unwrap_or_default();
        if let Some(doubled) = declared.filter(|declared| *declared != id) {
            self.warn(
                node,
                Some(doubled),
                "two sections have this id; the first one is used",
            );
        }
        let own_page = parent.is_none_or(|parent| parent == "title")
            || id.section_number().is_some()
            || class(node) == "numbered"
            || class(node).ends_with("-separate");
        let outer_numbering = own_page.then(|| std::mem::take(&mut self.numbering));
        self.index.insert(id, position);
        self.sections.push(Section::default());

        let context = Context {
            section: Some(id),
            ..Context::default()
        };
        let meta = |name| elements(node, "meta").flat_map(move |meta| elements(meta, name));
        let link = |kind| meta("link").find(|link| class(*link) == kind);
        let mut body = Flow::default();
        for child in node.children() {
            if !matches!(child.tag_name().name(), "meta" | "footnotes") {
                self.node(child, context, &mut body);
            }
        }
        let mut title = self.words(meta("title").next());
        if let Some(number) = id.section_number().filter(|_| title.is_empty()) {
            title = number.to_string();
        }
        let section = Section {
            id,
            title,
            line,
            parent,
            previous: link("prev").and_then(|link| id_in(link, "idref")),
            next: link("next").and_then(|link| id_in(link, "idref")),
            blocks: body.into_blocks(),
            footnotes: self.footnotes(node, context),
        };
        if let Some(slot) = self.sections.get_mut(position) {
            *slot = section;
        }
        match outer_numbering {
            Some(outer) => self.numbering = outer,
            None => flow.push(Block::Subsection(id)),
        }
    }

    /// A section's notes, in the order of their markers.
    fn footnotes(&mut self, section: Node<'_, '_>, context: Context<'_>) -> Vec<Footnote> {
        let context = Context {
            aside: true,
            ..context
        };
        let mut notes: Vec<Footnote> = elements(section, "footnotes")
            .flat_map(|list| elements(list, "footnote"))
            .map(|note| Footnote {
                id: id_in(note, "id").unwrap_or_default(),
                blocks: self.blocks(note, context),
            })
            .collect();
        notes.sort_by_key(|note| {
            self.numbering
                .notes
                .get(&note.id)
                .copied()
                .unwrap_or(usize::MAX)
        });
        notes
    }

    fn line(&mut self, node: Node<'_, '_>) -> u32 {
        let (offset, (from, line)) = (node.range().start, self.counted);
        let between = self.xml.get(offset.min(from)..offset.max(from));
        let breaks = between.unwrap_or_default().matches('\n').count();
        let breaks = u32::try_from(breaks).unwrap_or(u32::MAX);
        let line = if offset < from {
            line.saturating_sub(breaks)
        } else {
            line.saturating_add(breaks)
        };
        self.counted = (offset, line);
        line
    }

    pub fn note_choice(&mut self, node: Node<'_, '_>, section: Id, target: Id) {
        let line = self.line(node);
        self.choice_lines.entry((section, target)).or_insert(line);
    }

    pub fn warn(
        &mut self,
        node: Node<'_, '_>,
        section: Option<Id>,
        message: impl std::fmt::Display,
    ) {
        if self.warnings.len() < super::MAX_WARNINGS {
            let mut warning = Diagnostic::warning(self.file, message).at_line(self.line(node));
            warning.place = section.map(|id| id.as_str().into());
            self.warnings.push(warning);
        }
    }
}

pub(super) fn elements<'a, 'x>(
    node: Node<'a, 'x>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children()
        .filter(move |child| child.has_tag_name(name))
}

/// An attribute without stray spaces, unless nothing else is in it.
pub(super) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    Some(node.attribute(name)?.trim()).filter(|value| !value.is_empty())
}

pub(super) fn id_in(node: Node<'_, '_>, name: &str) -> Option<Id> {
    attribute(node, name).map(Id::new)
}

pub(super) fn class<'a>(node: Node<'a, '_>) -> &'a str {
    attribute(node, "class").unwrap_or_default()
}

pub(super) fn is_blank(node: Node<'_, '_>) -> bool {
    node.is_comment()
        || (node.is_text() && node.text().is_some_and(|text| text.trim_ascii().is_empty()))
}
