//! A picture or the map over the whole window, to pan and zoom.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Frame, Key, Modal, Modifiers, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};
use lorestone_locale::tr;
use lorestone_storage::Picture;

use super::pictures::Pictures;
use super::theme::Look;
use super::widgets::{self, Button, Icon};

const MOST_ZOOM: f32 = 8.0;
const STEP: f32 = 1.4;

pub struct Viewer {
    picture: Picture,
    caption: String,
    /// 1 fits the window.
    zoom: f32,
    /// Of the picture's centre from the window's.
    offset: Vec2,
}

impl Viewer {
    pub fn new(picture: Picture, caption: String) -> Self {
        Self {
            picture,
            caption,
            zoom: 1.0,
            offset: Vec2::ZERO,
        }
    }

    /// False once the reader has closed it.
    pub fn show(&mut self, ui: &Ui, pictures: &Pictures) -> bool {
        let window = ui.content_rect();
        let id = egui::Id::unique("viewer");
        let area = Modal::default_area(id)
            .anchor(Align2::LEFT_TOP, Vec2::ZERO)
            .role(Role::Dialog)
            .accessible_name(&self.caption)
            .fade_in(false);
        let modal = Modal::new(id).area(area).frame(Frame::NONE);
        let shown = modal
            .backdrop_color(Look::of(ui).palette.page)
            .show(ui, |ui| {
                ui.set_min_size(window.size());
                let (bar, stage) = window.split_top_bottom_at_y(window.top() + 54.0);
                self.stage(ui, stage, pictures);
                let bar = UiBuilder::new().max_rect(bar.shrink2(vec2(16.0, 10.0)));
                ui.scope_builder(bar, |ui| self.toolbar(ui)).inner
            });
        !shown.inner && !shown.should_close()
    }

    /// True if the reader asks to close.
    fn toolbar(&mut self, ui: &mut Ui) -> bool {
        let lang = Look::of(ui).lang;
        let caption = |ui: &mut Ui| widgets::note(ui, &self.caption);
        let (_, [close, closer, further]) = widgets::row(ui, 34.0, caption, |ui| {
            let buttons = [
                (Icon::Close, "widget-close", true),
                (Icon::Plus, "page-zoom-in", self.zoom < MOST_ZOOM),
                (Icon::Minus, "page-zoom-out", self.zoom > 1.0),
            ];
            buttons.map(|(icon, name, enabled)| {
                Button::icon(icon, tr!(lang, name))
                    .enabled(enabled)
                    .clicked(ui)
            })
        });
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if closer || pressed(Key::Plus) || pressed(Key::Equals) {
            self.zoom_about(Vec2::ZERO, STEP);
            ui.request_repaint();
        }
        if further || pressed(Key::Minus) {
            self.zoom_about(Vec2::ZERO, 1.0 / STEP);
            ui.request_repaint();
        }
        close
    }

    fn stage(&mut self, ui: &mut Ui, stage: Rect, pictures: &Pictures) {
        let response = ui.interact(stage, ui.next_auto_id(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &self.caption));
        if let Some(pointer) = response.hover_pos() {
            let wheel = ui
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            let clicks = if response.double_clicked() { 2.0 } else { 1.0 };
            self.zoom_about(pointer - stage.center(), wheel * clicks);
        }
        self.offset += response.drag_delta();
        for (key, direction) in [
            (Key::ArrowLeft, Vec2::RIGHT),
            (Key::ArrowRight, Vec2::LEFT),
            (Key::ArrowUp, Vec2::DOWN),
            (Key::ArrowDown, Vec2::UP),
        ] {
            if ui.input(|input| input.key_pressed(key)) {
                self.offset += direction * 90.0;
            }
        }
        let Some(fitted) = pictures.fit(&self.picture, stage.shrink(12.0)) else {
            return;
        };
        let size = fitted.size() * self.zoom;
        let slack = ((size - stage.size()) / 2.0 + Vec2::splat(12.0)).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let mut clipped = ui.new_child(UiBuilder::new().max_rect(stage));
        clipped.set_clip_rect(stage);
        let rect = Rect::from_center_size(stage.center() + self.offset, size);
        pictures.paint_drawing(&clipped, &self.picture, rect, Look::of(ui).palette.page);
        if self.zoom > 1.0 {
            response.on_hover_and_drag_cursor(CursorIcon::Grab);
        }
    }

    /// Keeps still the point that is `fixed` from the window's centre.
    fn zoom_about(&mut self, fixed: Vec2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.offset = fixed + (self.offset - fixed) * (zoom / self.zoom);
        self.zoom = zoom;
    }
}
