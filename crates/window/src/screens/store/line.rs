//! One thing in either column: pressed or dragged, it crosses to the other.

use egui::accesskit::Role;
use egui::{Align, CursorIcon, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use lorestone_locale::{Words, tr};
use lorestone_storage::Picture;

use super::goods::{Good, Side};
use crate::fonts::Face;
use crate::shared::Shared;
use crate::theme::{RADIUS, SMALL, TEXT, palette};
use crate::widgets::{self, Icon};

const PICTURE: egui::Vec2 = vec2(58.0, 42.0);
const ARROW_WIDTH: f32 = 28.0;
const STEPPER_WIDTH: f32 = 116.0;
const STEPPER_HEIGHT: f32 = 34.0;

pub struct Line<'a> {
    pub good: &'a Good,
    pub picture: Option<&'a Picture>,
    /// Whether things can be moved here and now.
    pub is_open: bool,
    /// How much of a pile is to move.
    pub amount: &'a mut i32,
}

impl Line<'_> {
    pub fn show(self, ui: &mut Ui, shared: &Shared, words: Words<'_>, id: egui::Id) -> Response {
        let (good, palette) = (self.good, palette(ui));
        let refusal = good
            .movable
            .err()
            .filter(|_| self.is_open)
            .map(|refusal| words.refusal(&refusal));
        let width =
            ui.available_width() - PICTURE.x - 22.0 - if self.is_open { ARROW_WIDTH } else { 0.0 };
        let texts = [
            (
                Some(&good.name),
                (Face::Regular, TEXT + 1.0),
                2,
                palette.ink,
            ),
            (
                good.description.as_ref(),
                (Face::Italic, SMALL),
                12,
                palette.faint,
            ),
            (refusal.as_ref(), (Face::Regular, SMALL), 3, palette.warning),
        ];
        let set = |(text, font, rows, ink): (Option<&String>, _, _, _)| {
            Some((
                widgets::lines(ui, text?, font, width, rows, Align::Min),
                ink,
            ))
        };
        let galleys: Vec<_> = texts.into_iter().filter_map(set).collect();
        let most = good
            .movable
            .ok()
            .filter(|most| self.is_open && good.is_pile && *most > 1);
        let text_height: f32 = galleys.iter().map(|(galley, _)| galley.size().y).sum();
        let height = text_height + most.map_or(0.0, |_| STEPPER_HEIGHT);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(PICTURE.y) + 12.0));

        let response = ui.interact(
            rect,
            id,
            if self.is_open {
                Sense::click_and_drag()
            } else {
                Sense::focusable_noninteractive()
            },
        );
        let key = if good.side == Side::Carried {
            "store-leave"
        } else {
            "store-take"
        };
        response.widget_info(|| match self.is_open {
            true => {
                WidgetInfo::labeled(Role::Button, true, tr!(words.lang, key, name = &good.name))
            }
            false => WidgetInfo::labeled(Role::ListItem, true, &good.name),
        });
        let remarks: Vec<&str> = good
            .description
            .iter()
            .chain(&refusal)
            .map(String::as_str)
            .collect();
        ui.accesskit_node_builder(id, |node| node.set_description(remarks.join(" ")));

        let is_lit = self.is_open && (response.hovered() || response.dragged());
        let background = if is_lit { palette.wash } else { palette.card };
        if is_lit {
            ui.painter().rect_filled(rect, RADIUS, background);
        }
        let room = Rect::from_center_size(
            pos2(rect.left() + 6.0 + PICTURE.x / 2.0, rect.center().y),
            PICTURE,
        );
        match self
            .picture
            .filter(|picture| shared.pictures.size(picture).is_some())
        {
            Some(picture) => shared.pictures.paint_drawing(ui, picture, room, background),
            None => good.sign.paint(
                ui.painter(),
                room.center(),
                24.0,
                palette.faint.gamma_multiply(0.7),
            ),
        }
        let mut corner = pos2(room.right() + 12.0, rect.center().y - height / 2.0);
        for (galley, ink) in galleys {
            let height = galley.size().y;
            ui.painter().galley(corner, galley, ink);
            corner.y += height;
        }
        if let Some(most) = most {
            let room = Rect::from_min_size(
                corner + vec2(-6.0, 3.0),
                vec2(STEPPER_WIDTH, STEPPER_HEIGHT),
            );
            // A click on a spent plus or minus must not reach the line, and move the whole pile.
            let shield = ui.interact(room, id.with("shield"), Sense::CLICK);
            shield.widget_info(|| WidgetInfo::labeled(Role::Group, true, &good.name));
            let ui = &mut ui.new_child(UiBuilder::new().id_salt(id).max_rect(room));
            widgets::stepper(
                ui,
                &tr!(words.lang, "store-amount", name = &good.name),
                self.amount,
                1..=most,
            );
        }
        if self.is_open {
            let icon = match good.side {
                _ if refusal.is_some() => Icon::Lock,
                Side::Carried => Icon::Right,
                Side::Stored => Icon::Left,
            };
            let ink = if is_lit && refusal.is_none() {
                palette.accent
            } else {
                palette.faint
            };
            icon.paint(
                ui.painter(),
                rect.right_center() - vec2(ARROW_WIDTH / 2.0 + 2.0, 0.0),
                17.0,
                ink,
            );
            response.clone().on_hover_cursor(CursorIcon::PointingHand);
        }
        widgets::focus_ring(ui, &response);
        response
    }
}
