//! Any page of a book, opened over the game to be read: rules, tables, credits, a past section.

use std::sync::Arc;

use egui::{Align, Layout, ScrollArea, Ui, vec2};
use lorestone_book::{Block, Book, Id, Section};
use lorestone_locale::tr;
use lorestone_storage::Volume;

use super::page::PageView;
use super::shared::Shared;
use super::widgets::{self, Button, Sheet};

const CONTENTS_WIDTH: f32 = 200.0;

pub struct Consultation {
    volume: Arc<Volume>,
    section: Id,
}

impl Consultation {
    pub fn new(volume: Arc<Volume>, section: Id) -> Self {
        Self { volume, section }
    }

    /// False once the reader has closed it.
    pub fn show(&mut self, ui: &Ui, shared: &Shared) -> bool {
        let page = PageView::new(ui, shared, &self.volume);
        let width = page.look.column_width();
        let sheet = Sheet::new(&page.book.title).width(CONTENTS_WIDTH + width + 72.0);
        let shown = sheet.show_filled(ui, |ui| {
            let height = ui.available_height();
            let down = Layout::top_down(Align::Min);
            ui.horizontal_top(|ui| {
                let contents =
                    ui.allocate_ui_with_layout(vec2(CONTENTS_WIDTH, height), down, |ui| {
                        contents(ui, &page, self.section)
                    });
                ui.allocate_ui_with_layout(vec2(ui.available_width(), height), down, |ui| {
                    widgets::scrolling_column(ui, self.section, width, |ui| {
                        text(ui, &page, self.section)
                    });
                });
                contents.inner
            })
        });
        let Some(shown) = shown else {
            return false;
        };
        if let Some(chosen) = shown.inner {
            self.section = chosen;
            ui.request_repaint();
        }
        true
    }
}

fn text(ui: &mut Ui, page: &PageView<'_>, id: Id) {
    let Some(section) = page.book.section(id) else {
        widgets::note(ui, tr!(page.look.lang, "consult-missing"));
        return;
    };
    page.title(ui, section);
    page.blocks(ui, &section.blocks);
    if id == "title" {
        page.gap(ui);
        page.scaled(0.85).centred().blocks(ui, &page.book.rights);
    }
}

/// Returns the page that the reader picks.
fn contents(ui: &mut Ui, page: &PageView<'_>, open: Id) -> Option<Id> {
    let mut chosen = None;
    let area = ScrollArea::vertical()
        .id_salt("contents")
        .auto_shrink(false);
    area.content_margin(4).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for section in reference_pages(page.book) {
            let entry = Button::quiet(&section.title).small().flush_left();
            if entry.selected(section.id == open).clicked(ui) {
                chosen = Some(section.id);
            }
        }
    });
    chosen
}

/// The pages outside the story, without the indexes that would give it away.
pub fn reference_pages(book: &Book) -> impl Iterator<Item = &Section> {
    const SPOILERS: [Id; 3] = [Id::of("footnotz"), Id::of("illstrat"), Id::of("errata")];
    book.sections.iter().filter(|section| {
        let parent = || section.parent.and_then(|parent| book.section(parent));
        section.id.section_number().is_none()
            && (!section.blocks.is_empty() || section.id == "title")
            && !SPOILERS.contains(&section.id)
            && !parent()
                .is_some_and(|parent| parent.blocks.contains(&Block::Subsection(section.id)))
    })
}
