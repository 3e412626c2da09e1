//! Words that can be pressed.

use egui::accesskit::Role;
use egui::{Response, Stroke, Ui, WidgetInfo, vec2};

use super::{Icon, focus_ring, galley, pressable, styled};
use crate::fonts::Face;
use crate::theme::{TEXT, palette};

/// Words that fold and unfold what follows them. True while unfolded.
pub fn disclosure(ui: &mut Ui, label: &str) -> bool {
    let words = galley(ui, label, Face::Regular, TEXT - 1.0, f32::INFINITY);
    let (_, rect) = ui.allocate_space(vec2(words.size().x + 28.0, 26.0));
    // One to a scope, so that it stays as it is when the controls around it change.
    let id = ui.scope_id().with("disclosure");
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let response = pressable(ui, rect, id, || {
        WidgetInfo::labeled(Role::Button, true, label)
    });
    let is_open = was_open != response.clicked();
    ui.accesskit_node_builder(id, |node| node.set_expanded(is_open));
    ui.data_mut(|data| {
        if is_open {
            data.insert_temp(id, true);
        } else {
            data.remove::<bool>(id);
        }
    });
    let palette = palette(ui);
    let ink = if response.hovered() {
        palette.accent
    } else {
        palette.ink
    };
    let corner = rect.left_center() + vec2(5.0, -words.size().y / 2.0);
    ui.painter().galley(corner, words, ink);
    let arrow = if is_open { Icon::Down } else { Icon::Right };
    arrow.paint(
        ui.painter(),
        rect.right_center() - vec2(11.0, 0.0),
        13.0,
        palette.accent,
    );
    is_open
}

/// A name that opens the page about it.
pub fn word_link(ui: &mut Ui, label: &str, in_force: bool) -> Response {
    let words = galley(ui, label, Face::Regular, TEXT - 1.0, ui.max_rect().width());
    let (id, rect) = ui.allocate_space(words.size() + vec2(0.0, 2.0));
    let response = pressable(ui, rect, id, || {
        WidgetInfo::labeled(Role::Link, true, label)
    });
    let palette = palette(ui);
    let ink = match (response.hovered(), in_force) {
        (true, _) => palette.accent,
        (false, true) => palette.ink,
        (false, false) => palette.faint,
    };
    ui.painter().galley(rect.left_top(), words, ink);
    let underline = Stroke::new(1.0, ink.gamma_multiply(0.25));
    ui.painter()
        .hline(rect.x_range(), rect.bottom() - 2.0, underline);
    response
}

pub fn web_link(ui: &mut Ui, label: impl Into<String>, address: &str) {
    let label = styled(ui, label, Face::Regular, TEXT, palette(ui).accent);
    let link = ui.hyperlink_to(label.underline(), address);
    ui.accesskit_node_builder(link.id, |node| node.set_role(Role::Link));
    focus_ring(ui, &link);
}
