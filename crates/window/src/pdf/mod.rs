//! Forms to print and fill in by pencil, as a PDF.

mod glyphs;
mod layout;
mod shaping;

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use glyphs::Glyphs;
use layout::{PAGE_HEIGHT, PAGE_WIDTH, Pages};

/// Begins a page, and runs on to more if it must.
pub struct Form {
    pub title: String,
    /// Whose it is.
    pub name: Option<String>,
    pub byline: String,
    pub parts: Vec<Part>,
}

pub struct Part {
    pub title: String,
    pub aside: String,
    /// The headings of a table, whose rows are the spare lines.
    pub columns: Vec<String>,
    pub entries: Vec<Entry>,
    /// Those that the column has no room for are left out.
    pub spare_lines: usize,
    /// It is left out if it would begin another page.
    pub is_optional: bool,
}

pub enum Entry {
    /// In a box with room for its changes.
    Score { name: String, figure: String },
    /// In small print, under the entry before.
    Remark(String),
    Line {
        name: String,
        remark: String,
        detail: String,
    },
}

impl Part {
    pub fn list(title: String, entries: Vec<Entry>, spare_lines: usize) -> Self {
        Self {
            title,
            aside: String::new(),
            columns: Vec::new(),
            entries,
            spare_lines,
            is_optional: false,
        }
    }
}

impl Entry {
    pub fn line(name: String, remark: String) -> Self {
        Self::Line {
            name,
            remark,
            detail: String::new(),
        }
    }
}

/// May look for the system's fonts, so it is only for a job to call.
pub fn render(forms: &[Form]) -> Vec<u8> {
    let mut glyphs = Glyphs::default();
    let pages = Pages::of(forms, &mut glyphs);
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let fonts = glyphs.embed(&mut pdf, &mut next);
    let (tree, mut leaves) = (next.bump(), Vec::new());
    for content in pages {
        let (leaf, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &content.finish());
        let mut page = pdf.page(leaf);
        page.parent(tree)
            .contents(stream)
            .media_box(Rect::new(0.0, 0.0, PAGE_WIDTH, PAGE_HEIGHT));
        page.resources().fonts().pairs(
            fonts
                .iter()
                .map(|(name, font)| (Name(name.as_bytes()), *font)),
        );
        page.finish();
        leaves.push(leaf);
    }
    pdf.pages(tree).count(leaves.len() as i32).kids(leaves);
    pdf.catalog(next.bump()).pages(tree);
    let title = forms.first().map_or("", |form| &form.title);
    pdf.document_info(next.bump())
        .title(TextStr(title))
        .creator(TextStr("Lorestone"));
    pdf.finish()
}
