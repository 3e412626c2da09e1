//! Tables: columns as wide as their contents allow, with cells that span.

use egui::{Align, Layout, Rect, Shape, StrokeKind, Ui, UiBuilder, pos2, vec2};
use lorestone_book::{Block, Cell, Table};

use super::PageView;

/// Far above any real table. Cells beyond it are left out.
const MOST_COLUMNS: usize = 64;
const PADDING: egui::Vec2 = vec2(7.0, 3.0);

struct Placed<'a> {
    cell: &'a Cell,
    row: usize,
    columns: std::ops::Range<usize>,
    /// The row after its last.
    end_row: usize,
}

impl PageView<'_> {
    pub(super) fn table(&self, ui: &mut Ui, table: &Table) {
        if let Some(caption) = &table.caption {
            self.centred().in_italics().paragraph(ui, caption);
            ui.add_space(6.0);
        }
        let cells = place(table);
        let room = ui.available_width();
        let mut page = self.scaled(0.88);
        let mut widths = page.natural_widths(ui, &cells);
        // A grid of figures is better small than wrapped.
        if widths.len() > 6 && widths.iter().sum::<f32>() > room {
            page = self.scaled(0.7);
            widths = page.natural_widths(ui, &cells);
        }
        squeeze(&mut widths, room);

        let corner = ui.cursor().left_top() + vec2((room - widths.iter().sum::<f32>()) / 2.0, 0.0);
        let edge = |column: usize| (corner.x + widths.iter().take(column).sum::<f32>()).round();
        let backdrop = ui.painter().add(Shape::Noop);
        let mut tops = vec![corner.y; table.rows.len() + 1];
        for (index, placed) in cells.iter().enumerate() {
            let (left, right) = (edge(placed.columns.start), edge(placed.columns.end));
            let top = tops[placed.row];
            let inside = Rect::from_min_size(
                pos2(left + 2.0, top + PADDING.y),
                vec2((right - left - 4.0).max(1.0), 0.0),
            );
            let bottom = page.cell(ui, index, placed.cell, inside) + PADDING.y;
            for later in &mut tops[placed.end_row..] {
                *later = later.max(bottom);
            }
        }

        let palette = self.look.palette;
        let boxes = cells.iter().map(|placed| {
            let across = edge(placed.columns.start)..=edge(placed.columns.end);
            let rect = Rect::from_x_y_ranges(across, tops[placed.row]..=tops[placed.end_row]);
            let fill = if placed.cell.header {
                palette.wash
            } else {
                palette.card
            };
            egui::epaint::RectShape::new(rect, 0, fill, palette.hairline(), StrokeKind::Middle)
        });
        ui.painter()
            .set(backdrop, Shape::Vec(boxes.map(Shape::Rect).collect()));
        ui.allocate_space(vec2(room, tops.last().map_or(0.0, |end| end - corner.y)));
    }

    /// Returns where the cell's contents end.
    fn cell(&self, ui: &mut Ui, index: usize, cell: &Cell, inside: Rect) -> f32 {
        let length = |block: &Block| block.text().map_or(0, |text| text.string.len());
        let is_prose = cell.blocks.iter().map(length).sum::<usize>() > 40;
        let page = PageView {
            bold: cell.header,
            align: if is_prose { Align::LEFT } else { Align::Center },
            ..*self
        };
        let inside = inside.shrink2(vec2(if is_prose { PADDING.x - 2.0 } else { 0.0 }, 0.0));
        let builder = UiBuilder::new()
            .id_salt((ui.next_auto_id(), index))
            .max_rect(inside);
        let mut cell_ui = ui.new_child(builder.layout(Layout::top_down(Align::Min)));
        page.blocks(&mut cell_ui, &cell.blocks);
        cell_ui
            .min_rect()
            .bottom()
            .max(inside.top() + self.line_height())
    }

    fn natural_widths(&self, ui: &Ui, cells: &[Placed<'_>]) -> Vec<f32> {
        let count = cells.iter().map(|placed| placed.columns.end).max();
        let mut widths = vec![self.line_height() + 2.0 * PADDING.y; count.unwrap_or(0)];
        let (single, spanning): (Vec<_>, Vec<_>) =
            cells.iter().partition(|placed| placed.columns.len() == 1);
        for placed in single.into_iter().chain(spanning) {
            let page = PageView {
                bold: placed.cell.header,
                ..*self
            };
            let width_of = |block: &Block| match block.text() {
                Some(text) => page.lay_out(ui, text, f32::INFINITY, 0.0).size().x,
                None => self.size * 10.0,
            };
            let wanted = placed.cell.blocks.iter().map(width_of).fold(0.0, f32::max);
            let spanned = &mut widths[placed.columns.clone()];
            let lacking = wanted + 2.0 * PADDING.x - spanned.iter().sum::<f32>();
            let share = lacking.max(0.0) / spanned.len() as f32;
            spanned.iter_mut().for_each(|width| *width += share);
        }
        widths
    }
}

/// Gives each cell its columns, stepping past those that an earlier row still occupies.
fn place(table: &Table) -> Vec<Placed<'_>> {
    let mut busy_until = [0; MOST_COLUMNS];
    let mut placed = Vec::new();
    for (row, cells) in table.rows.iter().enumerate() {
        let mut column = 0;
        for cell in cells {
            let Some(start) = (column..MOST_COLUMNS).find(|free| busy_until[*free] <= row) else {
                break;
            };
            column = (start + usize::from(cell.columns.max(1))).min(MOST_COLUMNS);
            let end_row = (row + usize::from(cell.rows.max(1))).min(table.rows.len());
            busy_until[start..column].fill(end_row);
            placed.push(Placed {
                cell,
                row,
                columns: start..column,
                end_row,
            });
        }
    }
    placed
}

/// Narrows the widest columns first, until all fit.
fn squeeze(widths: &mut [f32], room: f32) {
    let mut sorted = widths.to_vec();
    sorted.sort_by(f32::total_cmp);
    let mut left = room;
    for (index, width) in sorted.iter().enumerate() {
        let fair_share = left / (sorted.len() - index) as f32;
        if *width > fair_share {
            widths
                .iter_mut()
                .for_each(|wide| *wide = wide.min(fair_share));
            return;
        }
        left -= width;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(columns: u16, rows: u16) -> Cell {
        Cell {
            header: false,
            columns,
            rows,
            blocks: Vec::new(),
        }
    }

    #[test]
    fn a_cell_steps_past_one_that_spans_down_from_above() {
        let table = Table {
            caption: None,
            rows: vec![
                vec![cell(1, 9), cell(2, 1)],
                vec![cell(1, 1), cell(u16::MAX, 0)],
            ],
        };
        let places: Vec<_> = place(&table)
            .into_iter()
            .map(|placed| (placed.columns, placed.end_row))
            .collect();
        assert_eq!(
            places,
            [(0..1, 2), (1..3, 1), (1..2, 2), (2..MOST_COLUMNS, 2)]
        );
    }

    #[test]
    fn only_the_wide_columns_give_way() {
        let mut widths = [40.0, 500.0, 300.0];
        squeeze(&mut widths, 440.0);
        assert_eq!(widths, [40.0, 200.0, 200.0]);
    }
}
