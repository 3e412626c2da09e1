//! Buttons, and the parts from which any other pressable thing is made.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use super::{Icon, galley};
use crate::fonts::Face;
use crate::theme::{Look, RADIUS, SMALL, TEXT, palette};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Primary,
    Plain,
    Quiet,
}

#[must_use = "call `show` or `clicked`"]
pub struct Button {
    label: String,
    /// What a screen reader says, where the label alone would be unclear.
    name: Option<String>,
    /// A smaller line under the label.
    remark: Option<String>,
    weight: Weight,
    icon: Option<Icon>,
    key: Option<&'static str>,
    icon_only: bool,
    enabled: bool,
    selected: Option<bool>,
    small: bool,
    flush_left: bool,
    min_width: f32,
}

impl Button {
    /// An outlined button.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            name: None,
            remark: None,
            weight: Weight::Plain,
            icon: None,
            key: None,
            icon_only: false,
            enabled: true,
            selected: None,
            small: false,
            flush_left: false,
            min_width: 0.0,
        }
    }

    /// The one thing that the reader most likely wants to do.
    pub fn primary(label: impl Into<String>) -> Self {
        let weight = Weight::Primary;
        Self {
            weight,
            ..Self::new(label)
        }
    }

    /// A button with no outline.
    pub fn quiet(label: impl Into<String>) -> Self {
        let weight = Weight::Quiet;
        Self {
            weight,
            ..Self::new(label)
        }
    }

    /// An icon alone; `name` is its tooltip.
    pub fn icon(icon: Icon, name: impl Into<String>) -> Self {
        Self {
            icon_only: true,
            ..Self::quiet(name).with_icon(icon)
        }
    }

    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    /// Shows the key that does the same. It does not bind the key.
    pub fn with_key(mut self, key: impl Into<Option<&'static str>>) -> Self {
        self.key = key.into();
        self
    }

    pub fn with_remark(mut self, remark: Option<String>) -> Self {
        self.remark = remark;
        self
    }

    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    /// Makes it a toggle, on or off.
    pub fn selected(mut self, selected: bool) -> Self {
        self.selected = Some(selected);
        self
    }

    pub fn small(mut self) -> Self {
        self.small = true;
        self
    }

    /// A line of a list or a menu: as wide as its room, with the label on the left.
    pub fn flush_left(mut self) -> Self {
        self.flush_left = true;
        self
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.min_width = width;
        self
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let look = Look::of(ui);
        let enabled = self.enabled && ui.is_enabled();
        let (text_size, height, padding) = if self.small {
            (SMALL, 26.0, 9.0)
        } else {
            (TEXT, 34.0, 14.0)
        };
        let icon_size = text_size + if self.icon_only { 3.0 } else { 1.0 };
        let icon_width = self.icon.map_or(0.0, |_| icon_size + 7.0);
        let key_width = self.key.map_or(0.0, |_| 27.0);
        let room = ui.max_rect().width() - 2.0 * padding - icon_width - key_width;
        let label = (!self.icon_only)
            .then(|| galley(ui, &self.label, Face::Regular, text_size, room.max(90.0)));
        let content = label.as_ref().map_or(vec2(icon_size, 0.0), |label| {
            label.size() + vec2(icon_width + key_width, 0.0)
        });
        let width = if self.icon_only {
            height
        } else if self.flush_left {
            ui.available_width()
        } else {
            content.x + 2.0 * padding
        };
        let remark = self.remark.as_ref();
        let remark = remark.map(|remark| galley(ui, remark, Face::Italic, SMALL + 1.0, room));
        let remark_height = remark.as_ref().map_or(0.0, |remark| remark.size().y + 2.0);
        let size = vec2(
            width.max(self.min_width).ceil(),
            height.max(content.y + 6.0) + remark_height,
        );
        let sense = if enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        let name = self.name.as_ref().unwrap_or(&self.label);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, enabled, selected, name),
            None => WidgetInfo::labeled(Role::Button, enabled, name),
        });

        let (fill, border, ink) = self.colours(ui, enabled, &response);
        let painter = ui.painter();
        let border = Stroke::new(1.0, border);
        painter.rect(rect, RADIUS, fill, border, StrokeKind::Inside);
        let margin = if self.flush_left {
            padding
        } else {
            (size.x - content.x) / 2.0
        };
        let (left, middle) = (rect.left() + margin, rect.center().y - remark_height / 2.0);
        if let Some(remark) = remark {
            ui.accesskit_node_builder(response.id, |node| node.set_description(remark.text()));
            let corner = pos2(left + icon_width, middle + content.y / 2.0 + 2.0);
            painter.galley(corner, remark, look.palette.faint);
        }
        if let Some(icon) = self.icon {
            icon.paint(
                painter,
                pos2(left + icon_size / 2.0, middle),
                icon_size,
                ink,
            );
        }
        if let Some(label) = label {
            let top = middle - label.size().y / 2.0;
            painter.galley(pos2(left + icon_width, top), label, ink);
        }
        if let Some(key) = self.key {
            let centre = pos2(left + content.x - 8.0, middle);
            key_cap(ui, centre, key, ink.lerp_to_gamma(look.palette.faint, 0.2));
            ui.accesskit_node_builder(response.id, |node| node.set_keyboard_shortcut(key));
        }
        focus_ring(ui, &response);
        let response = if self.icon_only {
            response.on_hover_text(name)
        } else {
            response
        };
        if enabled {
            response.on_hover_cursor(CursorIcon::PointingHand)
        } else {
            response
        }
    }

    /// Fill, border and ink.
    fn colours(&self, ui: &Ui, enabled: bool, response: &Response) -> (Color32, Color32, Color32) {
        let palette = palette(ui);
        let none = Color32::TRANSPARENT;
        let (accent, ink) = (palette.accent, palette.ink);
        let greyed = palette.faint.lerp_to_gamma(palette.page, 0.4);
        let selected = self.selected == Some(true);
        match (self.weight, response.hovered()) {
            (Weight::Quiet, _) if !enabled => (none, none, greyed),
            _ if !enabled && selected => (palette.wash, palette.rule, palette.faint),
            _ if !enabled => (none, palette.rule, greyed),
            (Weight::Primary, false) => (accent, accent, palette.on_accent),
            (Weight::Primary, true) => {
                let deeper = accent.lerp_to_gamma(palette.ink, 0.25);
                (deeper, deeper, palette.on_accent)
            }
            (Weight::Plain, _) if selected => (palette.wash, accent, accent),
            (Weight::Plain, false) => (palette.card, palette.rule.lerp_to_gamma(ink, 0.15), ink),
            (Weight::Plain, true) => (palette.wash, accent, ink),
            (Weight::Quiet, _) if selected => (accent.gamma_multiply(0.12), none, accent),
            (Weight::Quiet, true) => (accent.gamma_multiply(0.08), none, accent),
            (Weight::Quiet, false) if self.icon_only => (none, none, palette.faint),
            (Weight::Quiet, false) if self.flush_left => (none, none, ink),
            (Weight::Quiet, false) => (none, none, accent),
        }
    }
}

/// Makes `rect` a control that the caller paints. Call it after painting, so the ring is on top.
pub fn pressable(ui: &Ui, rect: Rect, id: egui::Id, info: impl Fn() -> WidgetInfo) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(info);
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Rings the control while it has the keyboard, and brings it into view when it gets it.
pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(24.0), None);
    }
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette(ui).focus);
        let rect = response.rect.expand(1.0);
        ui.painter()
            .rect_stroke(rect, RADIUS + 1, ring, StrokeKind::Outside);
    }
}

/// Paints a key of the keyboard.
pub fn key_cap(ui: &Ui, centre: Pos2, key: &str, colour: Color32) {
    let font = crate::fonts::font(true, Face::Regular, 13.0);
    let painter = ui.painter();
    let letters = painter.text(centre, Align2::CENTER_CENTER, key, font, colour);
    let cap = Rect::from_center_size(centre, vec2((letters.width() + 9.0).max(18.0), 18.0));
    let border = Stroke::new(1.0, colour.gamma_multiply(0.5));
    painter.rect_stroke(cap, 4, border, StrokeKind::Inside);
}
