//! A sheet laid over the window, which holds the pointer and the keyboard until it is closed.

use egui::accesskit::Role;
use egui::{Color32, Margin, Modal, ScrollArea, Ui};
use lorestone_locale::tr;

use super::{Button, Icon, body, card_frame, heading, row};
use crate::theme::Look;

pub struct Sheet<'a> {
    title: &'a str,
    width: f32,
}

impl<'a> Sheet<'a> {
    pub fn new(title: &'a str) -> Self {
        Self {
            title,
            width: 460.0,
        }
    }

    pub fn width(mut self, width: f32) -> Self {
        self.width = width;
        self
    }

    /// `None` once the reader has closed it: by its button, by Escape or by a click outside.
    pub fn show<R>(self, ui: &Ui, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.show_framed(ui, |ui, height| scrolled(ui, height, contents))
    }

    /// With a row of buttons that stays in view beneath the contents.
    pub fn show_with_foot<R>(
        self,
        ui: &Ui,
        contents: impl FnOnce(&mut Ui),
        foot: impl FnOnce(&mut Ui) -> R,
    ) -> Option<R> {
        self.show_framed(ui, |ui, height| {
            scrolled(ui, height - 44.0, contents);
            let row = ui.horizontal(|ui| {
                ui.add_space(6.0);
                foot(ui)
            });
            row.inner
        })
    }

    /// As tall as the window allows, for contents that do their own scrolling.
    pub fn show_filled<R>(self, ui: &Ui, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.show_framed(ui, |ui, height| {
            let size = egui::vec2(ui.available_width(), height);
            ui.allocate_ui(size, contents).inner
        })
    }

    fn show_framed<R>(self, ui: &Ui, contents: impl FnOnce(&mut Ui, f32) -> R) -> Option<R> {
        let Look { palette, lang, .. } = Look::of(ui);
        let window = ui.content_rect().size();
        let id = egui::Id::unique(("sheet", self.title));
        let area = Modal::default_area(id)
            .role(Role::Dialog)
            .accessible_name(self.title)
            .fade_in(false);
        let frame = card_frame(ui)
            .fill(palette.page)
            .shadow(palette.shadow())
            .corner_radius(9)
            .inner_margin(Margin::symmetric(22, 18));
        let modal = Modal::new(id).area(area).frame(frame);
        let backdrop = Color32::from_black_alpha(if palette.dark { 170 } else { 95 });
        let mut closed = false;
        let shown = modal.backdrop_color(backdrop).show(ui, |ui| {
            let height = (window.y - 150.0).max(80.0);
            ui.set_width(self.width.min(window.x - 90.0).max(120.0) + 12.0);
            ui.set_max_height(height + 50.0);
            let close = Button::icon(Icon::Close, tr!(lang, "widget-close"));
            let title = |ui: &mut Ui| {
                ui.add_space(6.0);
                heading(ui, self.title)
            };
            closed = row(ui, 34.0, title, |ui| close.clicked(ui)).1;
            contents(ui, height)
        });
        (!closed && !shown.should_close()).then_some(shown.inner)
    }
}

fn scrolled<R>(ui: &mut Ui, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    // The margin leaves room for focus rings.
    let area = ScrollArea::vertical().max_height(height).content_margin(6);
    let scrolled = area.auto_shrink([false, true]).show(ui, |ui| {
        super::layout::scroll_by_keys(ui, height);
        contents(ui)
    });
    scrolled.inner
}

/// Asks before something grave. `None` until the reader answers.
pub fn confirm(ui: &Ui, title: &str, question: &str, yes: &str) -> Option<bool> {
    let lang = Look::of(ui).lang;
    let answer = Sheet::new(title).show(ui, |ui| {
        body(ui, question);
        ui.add_space(8.0);
        let buttons = ui.horizontal_wrapped(|ui| {
            let yes = Button::primary(yes).show(ui);
            if !ui.egui_wants_keyboard_input()
                && !ui.input(|input| input.key_down(egui::Key::Enter))
            {
                yes.request_focus();
            }
            let yes = yes.clicked();
            let no = Button::new(tr!(lang, "widget-cancel")).clicked(ui);
            (yes || no).then_some(yes)
        });
        buttons.inner
    });
    answer.unwrap_or(Some(false))
}
