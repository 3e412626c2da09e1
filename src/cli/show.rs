//! `lorestone show`: a section as plain text.

use std::io::{self, Write};

use lorestone_book::{Block, Book, EnemyMeasure, Id, Lang, Link, ListMarker, Section, Table, Text};
use lorestone_diagnostics::{Diagnostic, printable};
use lorestone_locale::tr;
use lorestone_storage::{Home, Library};

use super::Failure;

const WIDTH: usize = 78;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Lone Wolf number, another book's id, or the path of a book's XML
    book: String,
    /// A section's id, such as sect9 or map; a number alone will do
    section: String,
    /// The edition to show
    #[arg(long, value_parser = super::values::lang())]
    lang: Option<Lang>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let library = Library::open(&Home::find()?);
    let book = library.text_of(&arguments.book, arguments.lang.unwrap_or_default())?;
    if let Some(lang) = arguments.lang.filter(|lang| *lang != book.lang) {
        eprintln!(
            "note: book {} has no `{}` edition here, so this is the `{}` one",
            book.id,
            lang.code(),
            book.lang.code()
        );
    }
    let name = arguments.section.trim();
    let section = [name, &format!("sect{name}")]
        .into_iter()
        .find_map(|id| book.section(Id::new(id)));
    let section = section.ok_or_else(|| {
        Diagnostic::error(
            format!("book {}", book.id),
            format!("there is no section `{name}`"),
        )
        .suggesting(name, book.index.keys().map(Id::as_str))
    })?;
    // A warning with no place, such as a refused inclusion, may bear on any page.
    let is_about_it = |warning: &&Diagnostic| {
        warning
            .place
            .as_deref()
            .is_none_or(|place| section.id == place)
    };
    for warning in book.warnings.iter().filter(is_about_it) {
        eprintln!("warning: {warning}");
    }
    Ok(writeln!(
        io::stdout(),
        "{}",
        printable(&page(&book, section))
    )?)
}

fn page(book: &Book, section: &Section) -> String {
    let mut page = TextPrinter {
        book,
        notes: Vec::new(),
    };
    let mut parts = vec![
        vec![section.title.clone()],
        page.blocks(&section.blocks, WIDTH),
    ];
    // A note may hold a marker of its own, which lengthens the list.
    let mut next = 0;
    while let Some((number, id)) = page.notes.get(next).cloned() {
        let note = book
            .footnote(id)
            .map(|note| &*note.blocks)
            .unwrap_or_default();
        parts.push(page.hanging(&format!("[{number}] "), note, WIDTH));
        next += 1;
    }
    spaced(parts).join("\n")
}

type Lines = Vec<String>;

struct TextPrinter<'a> {
    book: &'a Book,
    /// The markers met so far.
    notes: Vec<(String, Id)>,
}

impl TextPrinter<'_> {
    fn blocks(&mut self, blocks: &[Block], width: usize) -> Lines {
        spaced(
            blocks
                .iter()
                .map(|block| self.block(block, width))
                .collect(),
        )
    }

    fn hanging(&mut self, marker: &str, blocks: &[Block], width: usize) -> Lines {
        indent(
            marker,
            self.blocks(blocks, width.saturating_sub(marker.chars().count())),
        )
    }

    fn block(&mut self, block: &Block, width: usize) -> Lines {
        let lang = self.book.lang;
        match block {
            Block::Choice {
                target: Some(_),
                text,
            } => indent("> ", wrap(&self.text(text), width.saturating_sub(2))),
            Block::Paragraph(text)
            | Block::Aligned(_, text)
            | Block::DeadEnd(text)
            | Block::Choice { text, .. }
            | Block::Puzzle { text, .. } => wrap(&self.text(text), width),
            Block::Combat(enemy) => {
                let key = match enemy.measure {
                    EnemyMeasure::Endurance => "show-combat",
                    EnemyMeasure::Target => "show-combat-target",
                    EnemyMeasure::Resistance => "show-combat-resistance",
                };
                let name = self.text(&enemy.name);
                wrap(
                    &tr!(
                        lang,
                        key,
                        enemy = name,
                        skill = enemy.combat_skill,
                        points = enemy.endurance
                    ),
                    width,
                )
            }
            Block::Illustration(picture) => match &picture.caption {
                _ if !picture.alternative.is_empty() => self.blocks(&picture.alternative, width),
                Some(caption) => wrap(
                    &tr!(lang, "show-picture", caption = self.text(caption)),
                    width,
                ),
                None => Vec::new(),
            },
            Block::Signpost(blocks) | Block::Poetry(blocks) | Block::Quotation(blocks) => {
                self.hanging("    ", blocks, width)
            }
            Block::List { marker, items } => {
                let item = |(count, blocks): (u32, &Vec<Block>)| {
                    let marker = match marker {
                        ListMarker::Bullet => "  • ".to_owned(),
                        ListMarker::None => "    ".to_owned(),
                        ListMarker::Numbered { start } => {
                            format!("{:2}. ", start.saturating_add(count))
                        }
                    };
                    self.hanging(&marker, blocks, width)
                };
                (0..).zip(items).flat_map(item).collect()
            }
            Block::Definitions(entries) => {
                let entry = |entry: &lorestone_book::Definition| {
                    [
                        wrap(&self.text(&entry.term), width),
                        self.hanging("    ", &entry.blocks, width),
                    ]
                    .concat()
                };
                entries.iter().flat_map(entry).collect()
            }
            Block::Table(table) => self.table(table, width),
            Block::Rule => vec!["* * *".to_owned()],
            Block::Subsection(id) => self.book.section(*id).map_or_else(Vec::new, |inner| {
                spaced(vec![
                    wrap(&inner.title, width),
                    self.blocks(&inner.blocks, width),
                ])
            }),
        }
    }

    /// Columns line up while the cells are short; a long cell makes only its own row longer.
    fn table(&mut self, table: &Table, width: usize) -> Lines {
        const WIDEST_COLUMN: usize = 24;
        let caption = table
            .caption
            .as_ref()
            .map(|caption| wrap(&self.text(caption), width));
        let mut rows: Vec<Vec<String>> = Vec::new();
        // For each column, the first row that no cell from above reaches.
        let mut free_from: Vec<usize> = Vec::new();
        for (number, cells) in table.rows.iter().enumerate() {
            let mut row = Vec::new();
            for cell in cells {
                while free_from.get(row.len()).is_some_and(|free| *free > number) {
                    row.push(String::new());
                }
                let (start, end) = (row.len(), row.len() + usize::from(cell.columns));
                let lines = self.blocks(&cell.blocks, usize::MAX);
                row.push(
                    lines
                        .iter()
                        .map(|line| line.trim())
                        .collect::<Vec<_>>()
                        .join(" "),
                );
                if end <= WIDTH {
                    row.resize(end, String::new());
                    free_from.resize(free_from.len().max(end), 0);
                    free_from[start..end].fill(number + usize::from(cell.rows));
                }
            }
            rows.push(row);
        }
        let column_width = |column: usize| {
            let lengths = rows
                .iter()
                .filter_map(|row| Some(row.get(column)?.chars().count()));
            lengths
                .filter(|length| *length <= WIDEST_COLUMN)
                .max()
                .unwrap_or(0)
        };
        let widths: Vec<usize> = (0..free_from.len()).map(column_width).collect();
        let line = |row: &Vec<String>| {
            let widths = widths.iter().chain(std::iter::repeat(&0));
            let cells: Vec<String> = row
                .iter()
                .zip(widths)
                .map(|(cell, width)| format!("{cell:width$}"))
                .collect();
            let line = cells.join("  ").trim_end().to_owned();
            let is_prose = row.iter().any(|cell| cell.chars().count() > width);
            if is_prose {
                wrap(&line, width)
            } else {
                vec![line]
            }
        };
        caption
            .into_iter()
            .flatten()
            .chain(rows.iter().flat_map(line))
            .collect()
    }

    fn text(&mut self, text: &Text) -> String {
        let mut plain = String::new();
        for span in &text.spans {
            let words = text.string.get(span.bytes.clone()).unwrap_or_default();
            if let Some(Link::Footnote(id)) = span.link {
                plain += &format!("[{words}]");
                if self.notes.len() < 1000 && self.notes.iter().all(|(_, known)| *known != id) {
                    self.notes.push((words.to_owned(), id));
                }
            } else {
                plain += words;
            }
        }
        plain
    }
}

fn wrap(text: &str, width: usize) -> Lines {
    let mut lines = Vec::new();
    for given in text.lines() {
        let (mut line, mut length) = (String::new(), 0);
        for word in given.split(' ') {
            let letters = word.chars().count();
            if length > 0 && length + 1 + letters > width.max(20) {
                lines.push(std::mem::take(&mut line));
                length = 0;
            }
            if length > 0 {
                line.push(' ');
                length += 1;
            }
            line += word;
            length += letters;
        }
        lines.push(line);
    }
    lines
}

/// Puts the marker before the first line, and as many spaces before the others.
fn indent(marker: &str, lines: Lines) -> Lines {
    let spaces = " ".repeat(marker.chars().count());
    let margins = std::iter::once(marker).chain(std::iter::repeat(&*spaces));
    margins
        .zip(lines)
        .map(|(margin, line)| format!("{margin}{line}").trim_end().to_owned())
        .collect()
}

fn spaced(mut parts: Vec<Lines>) -> Lines {
    parts.retain(|lines| lines.iter().any(|line| !line.is_empty()));
    parts.join(&String::new())
}
