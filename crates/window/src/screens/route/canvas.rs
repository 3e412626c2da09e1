//! The drawn map, to pan and zoom.

use egui::accesskit::Role;
use egui::emath::TSTransform;
use egui::{CursorIcon, Key, Pos2, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use lorestone_book::{Book, Lang};
use lorestone_locale::tr;

use super::known::{Route, Stop};
use super::layers::STOP_RADIUS;
use super::pen::Pen;
use super::winding::Winding;
use crate::keys;
use crate::screens::heroes::facts;
use crate::screens::past;
use crate::theme::{Look, RADIUS};
use crate::widgets::{self, Button, Icon};

const ZOOMS: std::ops::RangeInclusive<f32> = 0.2..=2.5;
const ZOOM_STEP: f32 = 1.25;
const LEAST_READABLE_ZOOM: f32 = 0.78;

/// From the map to the canvas, whose centre is the origin.
pub struct View(TSTransform);

impl View {
    /// At full size, with the hero or else the start in sight.
    fn on_hero(route: &Route, winding: &Winding) -> Self {
        let here = route
            .stops
            .iter()
            .position(|stop| stop.is_here)
            .unwrap_or(0);
        let centre = winding
            .stops
            .get(here)
            .map_or(Pos2::ZERO, |(centre, _)| *centre);
        Self(TSTransform::from_translation(-centre.to_vec2()))
    }

    /// The whole route if it can still be read so, and otherwise the hero's part of it.
    pub fn at_first(route: &Route, winding: &Winding, canvas: Rect) -> Self {
        let mut view = Self::on_hero(route, winding);
        let whole = (canvas.size() / winding.bounds.size()).min_elem();
        if whole >= LEAST_READABLE_ZOOM {
            view.zoom_about(Vec2::ZERO, whole.min(1.2));
        }
        view
    }

    /// Returns the stop that the reader picks.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        route: &Route,
        winding: &Winding,
        book: &Book,
    ) -> Option<usize> {
        let look = Look::of(ui);
        let (lang, palette) = (look.lang, look.palette);
        ui.painter().rect(
            rect,
            RADIUS + 1,
            palette.card,
            palette.hairline(),
            StrokeKind::Inside,
        );
        let builder = UiBuilder::new()
            .max_rect(rect)
            .accessibility_role(Role::Group);
        let ui = &mut ui.new_child(builder.accessibility_label(tr!(lang, "route-map")));
        ui.shrink_clip_rect(rect.shrink(1.0));
        self.steer(ui, rect, winding);

        let onto = TSTransform::from_translation(rect.center().to_vec2()) * self.0;
        let pen = Pen {
            painter: ui.painter().clone(),
            look,
            zoom: onto.scaling,
        };
        for on_this_try in [false, true] {
            let roads = route
                .roads
                .iter()
                .zip(&winding.roads)
                .filter(|(road, _)| road.on_this_try == on_this_try);
            roads.for_each(|(_, line)| {
                pen.road(
                    line.iter().map(|point| onto * *point).collect(),
                    on_this_try,
                )
            });
        }
        let mut picked = None;
        for (at, (stop, (centre, buds))) in route.stops.iter().zip(&winding.stops).enumerate() {
            let centre = onto * *centre;
            let square = Rect::from_center_size(centre, Vec2::splat(2.0 * STOP_RADIUS * pen.zoom));
            let response = ui.interact(
                square,
                egui::Id::unique(("stop", stop.section)),
                Sense::click(),
            );
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, describe(lang, stop)));
            if response.gained_focus() && !rect.shrink(40.0).contains_rect(square) {
                self.0.translation += rect.center() - centre;
                ui.request_repaint();
            }
            if rect.expand(160.0 * pen.zoom).contains(centre) {
                for (to, bud) in stop.untaken.iter().zip(buds).rev() {
                    pen.bud(
                        centre,
                        onto * *bud,
                        &to.section_number().unwrap_or(0).to_string(),
                    );
                }
                pen.stop(centre, stop, response.hovered());
            }
            if response.has_focus() {
                pen.painter.circle_stroke(
                    centre,
                    STOP_RADIUS * pen.zoom + 5.0,
                    (2.5, palette.focus),
                );
            }
            picked = picked.or(response.clicked().then_some(at));
            response
                .on_hover_cursor(CursorIcon::PointingHand)
                .on_hover_ui(|ui| {
                    widgets::note(ui, past::opening(book, stop.section));
                });
        }
        self.buttons(ui, rect, route, winding);
        picked
    }

    fn steer(&mut self, ui: &Ui, rect: Rect, winding: &Winding) {
        let ground = ui.interact(rect, egui::Id::unique("route ground"), Sense::DRAG);
        let name = tr!(Look::of(ui).lang, "route-map");
        ground.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &name));
        self.0.translation += ground.drag_delta();
        if let Some(pointer) = ui
            .pointer_latest_pos()
            .filter(|_| ground.contains_pointer())
        {
            self.0.translation += ui.input(|input| input.smooth_scroll_delta());
            self.zoom_about(
                pointer - rect.center(),
                ui.input(|input| input.zoom_delta()),
            );
        }
        ground.on_hover_and_drag_cursor(CursorIcon::Grab);
        // With a stop in focus, the arrows move from stop to stop.
        let line = if ui.egui_wants_keyboard_input() {
            0.0
        } else {
            90.0
        };
        for (key, step) in [
            (Key::ArrowLeft, vec2(line, 0.0)),
            (Key::ArrowRight, vec2(-line, 0.0)),
            (Key::ArrowUp, vec2(0.0, line)),
            (Key::ArrowDown, vec2(0.0, -line)),
            (Key::PageUp, vec2(0.0, rect.height() * 0.8)),
            (Key::PageDown, vec2(0.0, rect.height() * -0.8)),
        ] {
            if step != Vec2::ZERO && keys::pressed(ui, key) {
                self.0.translation += step;
            }
        }
        for (key, factor) in [
            (Key::Plus, ZOOM_STEP),
            (Key::Equals, ZOOM_STEP),
            (Key::Minus, 1.0 / ZOOM_STEP),
        ] {
            if keys::pressed(ui, key) {
                self.zoom_about(Vec2::ZERO, factor);
            }
        }
        // What fits stays centred; what does not never leaves the canvas.
        let drawn = self.0 * winding.bounds;
        let slack = ((drawn.size() - rect.size()) / 2.0).max(Vec2::ZERO);
        let centre = drawn.center().to_vec2();
        self.0.translation += centre.clamp(-slack, slack) - centre;
    }

    fn zoom_about(&mut self, fixed: Vec2, factor: f32) {
        let zoom = (self.0.scaling * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        self.0.translation = fixed + (self.0.translation - fixed) * (zoom / self.0.scaling);
        self.0.scaling = zoom;
    }

    /// They stand under the canvas, on the right.
    fn buttons(&mut self, ui: &mut Ui, canvas: Rect, route: &Route, winding: &Winding) {
        let lang = Look::of(ui).lang;
        let room =
            Rect::from_min_size(canvas.right_bottom() + vec2(-112.0, 5.0), vec2(112.0, 26.0));
        let builder = UiBuilder::new()
            .max_rect(room)
            .layout(egui::Layout::left_to_right(egui::Align::Center));
        let ui = &mut ui.new_child(builder);
        ui.set_clip_rect(room.expand(4.0));
        ui.spacing_mut().item_spacing.x = 2.0;
        let before = self.0;
        let buttons = [
            (Icon::Minus, "page-zoom-out"),
            (Icon::Plus, "page-zoom-in"),
            (Icon::Map, "route-whole"),
            (Icon::Hero, "route-find-me"),
        ];
        let [further, closer, whole, home] =
            buttons.map(|(icon, key)| Button::icon(icon, tr!(lang, key)).small().clicked(ui));
        match () {
            () if further => self.zoom_about(Vec2::ZERO, 1.0 / ZOOM_STEP),
            () if closer => self.zoom_about(Vec2::ZERO, ZOOM_STEP),
            () if whole => self.zoom_about(
                Vec2::ZERO,
                (canvas.size() / winding.bounds.size()).min_elem().min(1.0) / before.scaling,
            ),
            () if home => *self = Self::on_hero(route, winding),
            () => {}
        }
        if self.0 != before {
            ui.request_repaint();
        }
    }
}

/// Everything that the drawing says of a stop.
fn describe(lang: Lang, stop: &Stop) -> String {
    let mut sentences = vec![facts::place(lang, stop.section)];
    sentences.extend(remarks(lang, stop));
    sentences.join(". ")
}

pub fn remarks(lang: Lang, stop: &Stop) -> Vec<String> {
    let untaken: Vec<_> = stop
        .untaken
        .iter()
        .filter_map(|to| to.section_number())
        .map(|number| number.to_string())
        .collect();
    let remarks = [
        stop.is_here.then(|| tr!(lang, "route-here")),
        (!stop.on_this_try).then(|| tr!(lang, "route-seen-earlier")),
        stop.is_victory.then(|| tr!(lang, "route-victory")),
        (stop.deaths > 0).then(|| tr!(lang, "route-deaths", count = stop.deaths)),
        (!untaken.is_empty())
            .then(|| tr!(lang, "route-untaken-list", sections = untaken.join(", "))),
    ];
    remarks.into_iter().flatten().collect()
}
