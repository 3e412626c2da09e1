//! A row of tabs.

use egui::accesskit::Role;
use egui::{Ui, vec2};

use super::{galley, pressable};
use crate::fonts::Face;
use crate::theme::palette;

/// The parts of a screen, named along a rule.
pub fn tabs<T: PartialEq>(ui: &mut Ui, open: &mut T, tabs: impl IntoIterator<Item = (T, String)>) {
    let (palette, span) = (palette(ui), ui.available_rect_before_wrap().x_range());
    let baseline = ui.cursor().top() + 34.0;
    ui.painter().hline(span, baseline, palette.hairline());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 26.0;
        for (tab, name) in tabs {
            let label = galley(ui, &name, Face::Regular, 19.0, f32::INFINITY);
            let (id, rect) = ui.allocate_space(vec2(label.size().x, 34.0));
            let is_open = tab == *open;
            let info = || egui::WidgetInfo::selected(Role::Tab, true, is_open, &name);
            let response = pressable(ui, rect.expand2(vec2(6.0, 0.0)), id, info);
            let ink = match () {
                () if is_open => palette.accent,
                () if response.hovered() => palette.ink,
                () => palette.faint,
            };
            ui.painter().galley(
                rect.left_center() - vec2(0.0, label.size().y / 2.0),
                label,
                ink,
            );
            if is_open {
                ui.painter()
                    .hline(rect.x_range(), baseline - 0.5, egui::Stroke::new(2.0, ink));
            }
            if response.clicked() {
                *open = tab;
                ui.request_repaint();
            }
        }
    });
}
