//! The book's Random Number Table, covered until the player has pointed at it.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Key, Rect, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::theme::{Look, TEXT};
use crate::{keys, widgets};

const COLUMNS: usize = 10;
const UNCOVERED_FOR: Duration = Duration::from_millis(1200);

pub struct BlindTable {
    cells: Vec<u8>,
    /// The cell that was pointed at, and when.
    pointed: Option<(usize, f64)>,
}

impl BlindTable {
    /// It begins at a cell that chance picks, so that knowing it by heart is no help.
    pub fn new(cells: &[u8]) -> Self {
        let mut cells = cells.to_vec();
        let first = lorestone_game::fresh_seed() % cells.len().max(1) as u64;
        cells.rotate_left(first as usize);
        let pointed = None;
        Self { cells, pointed }
    }

    pub fn is_uncovered(&self) -> bool {
        self.pointed.is_some()
    }

    /// Returns the digit in the frame in which it is pointed at.
    pub fn show(&mut self, ui: &mut Ui, given: usize, needed: usize) -> Option<u8> {
        let lang = Look::of(ui).lang;
        let prompt = match self.pointed {
            Some((cell, _)) => tr!(lang, "roll-result", value = self.cells[cell]),
            None => tr!(lang, "dice-point", number = given + 1, needed = needed),
        };
        widgets::body(ui, prompt);
        let rows = self.cells.len().div_ceil(COLUMNS);
        let cell = vec2(ui.available_width() / COLUMNS as f32, 32.0);
        let (id, rect) = ui.allocate_space(cell * vec2(COLUMNS as f32, rows as f32));
        self.paint(ui, rect, cell);
        let info = || WidgetInfo::labeled(Role::Button, true, tr!(lang, "dice-point-named"));
        let table = widgets::pressable(ui, rect, id, info).on_hover_cursor(CursorIcon::Crosshair);

        if let Some((_, since)) = self.pointed {
            let left = UNCOVERED_FOR.as_secs_f64() - (ui.time() - since);
            if left <= 0.0 || table.clicked() || keys::any_pressed(ui) {
                keys::take_all(ui);
                *self = Self::new(&self.cells);
            }
            ui.request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
            return None;
        }
        if !table.clicked() && !keys::pressed(ui, Key::R) {
            return None;
        }
        let at = (table.interact_pointer_pos().unwrap_or(rect.center()) - rect.min) / cell;
        let index = at.y as usize * COLUMNS + (at.x as usize).min(COLUMNS - 1);
        let index = index % self.cells.len();
        self.pointed = Some((index, ui.time()));
        Some(self.cells[index])
    }

    fn paint(&self, ui: &Ui, rect: Rect, size: Vec2) {
        let (look, painter) = (Look::of(ui), ui.painter());
        let palette = look.palette;
        painter.rect(
            rect,
            4,
            palette.card,
            palette.hairline(),
            StrokeKind::Inside,
        );
        for (index, digit) in self.cells.iter().enumerate() {
            let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let centre = rect.min + size * place + size / 2.0;
            let (face, ink) = match self.pointed {
                None => {
                    painter.circle_filled(centre, 2.0, palette.rule);
                    continue;
                }
                Some((pointed, _)) if pointed == index => {
                    painter.circle(centre, 15.0, palette.wash, Stroke::new(2.0, palette.accent));
                    (Face::Bold, palette.accent)
                }
                Some(_) => (Face::Regular, palette.faint),
            };
            let font = look.font(face, TEXT + 2.0);
            painter.text(centre, Align2::CENTER_CENTER, digit, font, ink);
        }
    }
}
