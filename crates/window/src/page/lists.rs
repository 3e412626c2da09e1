//! Lists and definitions.

use egui::{Align2, Ui, vec2};
use lorestone_book::{Block, Definition, ListMarker};

use super::PageView;
use crate::fonts::Face;

impl PageView<'_> {
    pub(super) fn list(&self, ui: &mut Ui, marker: ListMarker, items: &[Vec<Block>]) {
        for (item, offset) in items.iter().zip(0..) {
            if offset > 0 {
                ui.add_space((self.size * 0.2).round());
            }
            let mark = match marker {
                ListMarker::Bullet => "•".to_owned(),
                ListMarker::Numbered { start } => format!("{}.", start.saturating_add(offset)),
                ListMarker::None => String::new(),
            };
            let corner = ui.cursor().left_top() + vec2(self.size * 1.5, self.line_height() / 2.0);
            let font = self.look.font(Face::Regular, self.size);
            ui.painter().text(
                corner,
                Align2::RIGHT_CENTER,
                mark,
                font,
                self.look.palette.faint,
            );
            let margin = if marker == ListMarker::None { 1.3 } else { 2.0 };
            self.inset(ui, margin, 0.0, |ui| self.blocks(ui, item));
        }
    }

    pub(super) fn definitions(&self, ui: &mut Ui, entries: &[Definition]) {
        for (index, entry) in entries.iter().enumerate() {
            if index > 0 {
                ui.add_space((self.size * 0.4).round());
            }
            let bold = true;
            Self { bold, ..*self }.paragraph(ui, &entry.term);
            self.inset(ui, 1.3, 0.0, |ui| self.blocks(ui, &entry.blocks));
        }
    }
}
