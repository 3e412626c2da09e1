//! Visiting everything on a page, in reading order.

use super::{Block, Book, Section, Text};

impl Book {
    /// Visits every block of a section's page, nested blocks and subsections too, but no footnote.
    pub fn walk<'a>(&'a self, section: &'a Section, visit: &mut impl FnMut(&'a Block)) {
        self.walk_blocks(section, &section.blocks, visit);
    }

    fn walk_blocks<'a>(
        &'a self,
        owner: &Section,
        blocks: &'a [Block],
        visit: &mut impl FnMut(&'a Block),
    ) {
        for block in blocks {
            visit(block);
            if let Block::Subsection(id) = block {
                // With doubled ids a subsection could name its own ancestor.
                let follows = self.index.get(id) > self.index.get(&owner.id);
                if let Some(inner) = self.section(*id).filter(|_| follows) {
                    self.walk(inner, visit);
                }
            }
            for inner in block.children() {
                self.walk_blocks(owner, inner, visit);
            }
        }
    }

    /// A page's words without markup, a line to each block.
    pub fn plain_text(&self, section: &Section) -> String {
        let mut plain = String::new();
        self.walk(section, &mut |block| {
            if let Some(text) = block.text() {
                plain.push_str(&text.string);
                plain.push('\n');
            }
        });
        plain
    }
}

impl Block {
    /// The block's own running text.
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Paragraph(text)
            | Self::Aligned(_, text)
            | Self::DeadEnd(text)
            | Self::Choice { text, .. }
            | Self::Puzzle { text, .. } => Some(text),
            Self::Combat(enemy) => Some(&enemy.name),
            _ => None,
        }
    }

    /// The runs of blocks nested in this one. A picture's alternative is not among them.
    pub fn children(&self) -> Vec<&[Block]> {
        match self {
            Self::Signpost(blocks) | Self::Poetry(blocks) | Self::Quotation(blocks) => vec![blocks],
            Self::List { items, .. } => items.iter().map(Vec::as_slice).collect(),
            Self::Definitions(entries) => entries.iter().map(|entry| &*entry.blocks).collect(),
            Self::Table(table) => table
                .rows
                .iter()
                .flatten()
                .map(|cell| &*cell.blocks)
                .collect(),
            _ => Vec::new(),
        }
    }
}
