//! The document model: a book is sections, a section is blocks, and text is a string with spans.

use std::collections::BTreeMap;
use std::ops::Range;

use lorestone_diagnostics::Diagnostic;
use serde::{Deserialize, Serialize};

use crate::{Id, Lang};

/// In JSON and RON, a number for Lone Wolf and a string for any other book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum BookId {
    LoneWolf(u8),
    Other(Id),
}

impl std::fmt::Display for BookId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::LoneWolf(number) => number.fmt(formatter),
            Self::Other(id) => id.fmt(formatter),
        }
    }
}

/// One edition of a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Book {
    pub id: BookId,
    /// What it was read from, as a diagnostic names it.
    pub file: String,
    pub lang: Lang,
    /// The code of its language, if that is neither English nor Spanish. `lang` is then English.
    pub third_language: Option<String>,
    pub title: String,
    pub creators: Vec<String>,
    /// The paragraphs of its back cover.
    pub blurb: Vec<String>,
    pub rights: Vec<Block>,
    /// Every section, nested ones too, in document order.
    pub sections: Vec<Section>,
    /// Positions in `sections`.
    pub index: BTreeMap<Id, usize>,
    /// By section and target, the line of the first such choice.
    pub choice_lines: BTreeMap<(Id, Id), u32>,
    /// Faults that did not stop the book from being read.
    pub warnings: Vec<Diagnostic>,
}

impl Book {
    pub fn section(&self, id: Id) -> Option<&Section> {
        self.sections.get(*self.index.get(&id)?)
    }

    /// A marker may point to another section's note, so notes are looked up book-wide.
    pub fn footnote(&self, id: Id) -> Option<&Footnote> {
        let mut notes = self.sections.iter().flat_map(|section| &section.footnotes);
        notes.find(|note| note.id == id)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    pub id: Id,
    pub title: String,
    /// Where it starts in the book's file.
    pub line: u32,
    pub parent: Option<Id>,
    pub previous: Option<Id>,
    pub next: Option<Id>,
    pub blocks: Vec<Block>,
    pub footnotes: Vec<Footnote>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Footnote {
    pub id: Id,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Paragraph(Text),
    /// A dedication or a signature.
    Aligned(Alignment, Text),
    /// A choice without a target is only text.
    Choice {
        target: Option<Id>,
        text: Text,
    },
    Combat(Enemy),
    DeadEnd(Text),
    /// `answers` must stay hidden from the reader.
    Puzzle {
        answers: Vec<Id>,
        text: Text,
    },
    Illustration(Illustration),
    Signpost(Vec<Block>),
    Poetry(Vec<Block>),
    Quotation(Vec<Block>),
    List {
        marker: ListMarker,
        items: Vec<Vec<Block>>,
    },
    Definitions(Vec<Definition>),
    Table(Table),
    Rule,
    /// A nested section that reads as part of this page, such as one discipline.
    /// A nested section with a page of its own is not a block.
    Subsection(Id),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub name: Text,
    pub combat_skill: i32,
    pub endurance: i32,
    pub measure: EnemyMeasure,
}

/// What the book calls an enemy's second score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnemyMeasure {
    Endurance,
    Target,
    Resistance,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    /// The picture's file name; `None` where the book has no screen version.
    pub file: Option<String>,
    pub creator: String,
    pub caption: Option<Text>,
    /// A full plate rather than a vignette.
    pub large: bool,
    /// The same content as markup, where the book gives it.
    pub alternative: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListMarker {
    Bullet,
    None,
    Numbered { start: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    pub term: Text,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub caption: Option<Text>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub header: bool,
    pub columns: u16,
    pub rows: u16,
    pub blocks: Vec<Block>,
}

/// Running text, with quotation marks added, spaces collapsed and line breaks as `\n`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    pub string: String,
    /// In order, covering all of `string` without overlap.
    pub spans: Vec<Span>,
}

impl Text {
    /// The string without its footnote markers: an enemy's name for the journal, say.
    pub fn words(&self) -> String {
        let spans = self.spans.iter();
        spans
            .filter(|span| !matches!(span.link, Some(Link::Footnote(_))))
            .filter_map(|span| self.string.get(span.bytes.clone()))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub bytes: Range<usize>,
    pub style: Style,
    /// Neighbouring spans with an equal link are one link.
    pub link: Option<Link>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub italic: bool,
    pub bold: bool,
    pub small_capitals: bool,
    pub raised: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The clickable words of a choice.
    Choice(Id),
    /// The page's nth link to the Random Number Table, from 0. Footnotes have none.
    Random(usize),
    /// The span's text is the note's number.
    Footnote(Id),
    /// A cross-reference, or a page such as the map. Never a way to move the hero.
    Page(Id),
    /// A page of a book in the catalogue.
    Book(Box<(BookId, Id)>),
    /// Always http or https.
    Web(String),
}
