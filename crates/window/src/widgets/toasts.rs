//! Passing notices, and what a screen reader is told.

use std::time::Duration;

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Margin, Order, Rect, Sense, Ui, vec2};

use super::{card_frame, styled};
use crate::fonts::Face;
use crate::theme::{TEXT, Tone, palette};

const MOST_SHOWN: usize = 4;

struct Toast {
    tone: Tone,
    text: String,
    duration: Duration,
    /// On egui's clock; set when first shown.
    until: Option<f64>,
}

#[derive(Default)]
pub struct Toasts {
    shown: Vec<Toast>,
    unspoken: Vec<String>,
    spoken: String,
    /// The top of this pass's footer, if it has one.
    footer: Option<f32>,
}

impl Toasts {
    /// Shows `text` for `duration`, and announces it.
    pub fn push(&mut self, tone: Tone, text: String, duration: Duration) {
        self.announce(text.clone());
        self.shown.retain(|toast| toast.text != text);
        if self.shown.len() == MOST_SHOWN {
            self.shown.remove(0);
        }
        self.shown.push(Toast {
            tone,
            text,
            duration,
            until: None,
        });
    }

    /// Tells a screen reader something that others can see on the page.
    pub fn announce(&mut self, text: String) {
        self.unspoken.push(text);
    }

    /// Due in every pass that draws a footer, whose buttons cannot be scrolled out from under them.
    pub fn keep_above(&mut self, footer: Rect) {
        self.footer = Some(footer.top());
    }

    /// Draws the toasts in the lower right corner of `within`. If `new_ones_wait`, only those that
    /// have been shown before, and nothing is announced yet.
    pub fn show(&mut self, ui: &Ui, within: Rect, new_ones_wait: bool) {
        self.speak(ui, new_ones_wait);
        let within = within.with_max_y(self.footer.take().unwrap_or(within.bottom()));
        let now = ui.time();
        self.shown.retain_mut(|toast| {
            if !new_ones_wait {
                toast
                    .until
                    .get_or_insert(now + toast.duration.as_secs_f64());
            }
            toast.until.is_none_or(|until| now < until)
        });
        let ends = self.shown.iter().filter_map(|toast| toast.until);
        let Some(first_end) = ends.min_by(f64::total_cmp) else {
            return;
        };
        ui.request_repaint_after(Duration::from_secs_f64(first_end - now));
        // They never take a click meant for the page beneath.
        let area = Area::new(egui::Id::unique("toasts"))
            .order(Order::Tooltip)
            .interactable(false)
            .fade_in(false)
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(within.right_bottom() - vec2(14.0, 14.0));
        area.show(ui, |ui| {
            ui.set_width(272.0);
            let begun = self.shown.iter().filter(|toast| toast.until.is_some());
            begun.for_each(|toast| toast.show(ui));
        });
    }

    fn speak(&mut self, ui: &Ui, news_waits: bool) {
        if !news_waits && !self.unspoken.is_empty() {
            let mut news = std::mem::take(&mut self.unspoken).join("\n");
            // A live region is read out only when its text changes.
            if news == self.spoken {
                news.push(' ');
            }
            self.spoken = news;
        }
        let id = egui::Id::unique("announcements");
        ui.interact(Rect::ZERO, id, Sense::hover());
        ui.accesskit_node_builder(id, |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.spoken.as_str());
        });
    }
}

impl Toast {
    fn show(&self, ui: &mut Ui) {
        let palette = palette(ui);
        let margin = Margin {
            left: 28,
            ..Margin::symmetric(12, 9)
        };
        let frame = card_frame(ui).shadow(palette.shadow()).inner_margin(margin);
        let shown = frame.show(ui, |ui| {
            ui.take_available_width();
            ui.label(styled(ui, &self.text, Face::Regular, TEXT, palette.ink));
        });
        let dot = shown.response.rect.left_top() + vec2(16.0, 20.0);
        ui.painter()
            .circle_filled(dot, 4.0, palette.tone(self.tone));
    }
}
