//! The store, where things are kept between books: what is carried and what is stored, side by side.

mod goods;
mod line;

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::{
    Align, CursorIcon, FocusDirection, Frame, Key, LayerId, Layout, Margin, Modifiers, Order, Rect,
    ScrollArea, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use lorestone_book::Id;
use lorestone_engine::chart::Panel;
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::Picture;

use crate::fonts::Face;
use crate::shared::{Request, Screen, Shared};
use crate::theme::{RADIUS, TEXT, palette};
use crate::widgets::{self, Button, Icon};
use crate::{inventory, keys};
use goods::{Good, Side};
use line::Line;

const GUTTER: f32 = 16.0;

#[derive(Default)]
pub struct Store {
    search: String,
    /// The game's revision, which the rest was made from.
    revision: u64,
    /// Each with the amount that is to move.
    goods: Vec<(Good, i32)>,
    pictures: BTreeMap<Id, Option<Picture>>,
    /// The line that had the keyboard in the last frame. Lines are known by their place.
    focused: Option<(Side, usize)>,
}

/// What a column draws with.
#[derive(Clone, Copy)]
struct Scene<'a> {
    shared: &'a Shared,
    game: &'a Game,
    words: Words<'a>,
    is_open: bool,
}

impl Store {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let words = Words::new(game.volume(), shared.lang());
        let is_open = game.play().page().store_open && !game.play().is_dead();
        let scene = Scene {
            shared,
            game,
            words,
            is_open,
        };
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            self.take_stock(scene);
        }
        self.steer_keyboard(ui);
        widgets::whole_page(ui, 1120.0, |ui| {
            widgets::masthead(ui, words.storehouse(), |ui| {
                if is_open && Button::primary(tr!(words.lang, "screens-done")).clicked(ui) {
                    shared.go(Screen::Reading);
                }
                if Button::icon(Icon::Printer, tr!(words.lang, "print-title")).clicked(ui) {
                    shared.request(Request::Print);
                }
                widgets::text_field(
                    ui,
                    &tr!(words.lang, "store-search"),
                    &mut self.search,
                    200.0,
                );
            });
            let key = match () {
                () if is_open => "store-open",
                () if game.play().is_creating() && !game.play().page().equipment => "store-not-yet",
                () => "store-shut",
            };
            widgets::note(ui, tr!(words.lang, key));
            ui.add_space(2.0);
            let room = ui.available_rect_before_wrap();
            let left = room.with_max_x((room.center().x - GUTTER / 2.0).round());
            let right = room.with_min_x(left.right() + GUTTER);
            for rect in [left, right] {
                ui.painter().rect(
                    rect,
                    RADIUS + 1,
                    palette(ui).card,
                    palette(ui).hairline(),
                    StrokeKind::Inside,
                );
            }
            self.column(ui, scene, Side::Carried, [left, right]);
            self.column(ui, scene, Side::Stored, [right, left]);
        });
    }

    fn take_stock(&mut self, scene: Scene<'_>) {
        let play = scene.game.play();
        let goods = [Side::Carried, Side::Stored]
            .into_iter()
            .flat_map(|side| goods::list(play, scene.words, side));
        self.goods = Vec::from_iter(goods.map(|good| {
            let most = good.movable.unwrap_or(1);
            (good, most)
        }));
        let picture = |id| (id, scene.game.volume().object_picture(play.object(id)));
        self.pictures = self
            .goods
            .iter()
            .map(|(good, _)| picture(good.thing.object))
            .collect();
    }

    fn column(&mut self, ui: &mut Ui, scene: Scene<'_>, side: Side, [rect, opposite]: [Rect; 2]) {
        let lang = scene.words.lang;
        let title = tr!(
            lang,
            if side == Side::Carried {
                "store-carried"
            } else {
                "store-stored"
            }
        );
        let builder = UiBuilder::new()
            .id_salt(side)
            .max_rect(rect.shrink(6.0))
            .layout(Layout::top_down(Align::Min));
        let ui = &mut ui.new_child(
            builder
                .accessibility_role(Role::Group)
                .accessibility_label(&title),
        );
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add_space(6.0);
        ui.vertical_centered(|ui| widgets::heading(ui, title));
        widgets::ornament(ui);
        ui.add_space(6.0);
        let area = ScrollArea::vertical()
            .auto_shrink(false)
            .content_margin(Margin::symmetric(9, 4));
        area.show(ui, |ui| {
            let mut shown = 0;
            let chart = scene.game.play().chart();
            for panel in chart
                .iter()
                .enumerate()
                .filter(|(_, panel)| inventory::holds_things(panel))
            {
                shown += self.group(ui, scene, side, panel, shown, opposite);
            }
            if shown == 0 {
                let key = match side {
                    _ if !self.search.trim().is_empty() => "store-no-match",
                    Side::Carried => "store-none-carried",
                    Side::Stored => "store-none-stored",
                };
                widgets::blank_page(ui, tr!(lang, key));
            }
        });
    }

    /// Returns how many lines it drew. `before` were drawn above it.
    fn group(
        &mut self,
        ui: &mut Ui,
        scene: Scene<'_>,
        side: Side,
        (group, panel): (usize, &Panel<'_>),
        before: usize,
        opposite: Rect,
    ) -> usize {
        let search = &self.search;
        let is_wanted =
            |good: &Good| good.side == side && good.panel == group && good.answers(search);
        let goods: Vec<_> = self
            .goods
            .iter_mut()
            .filter(|(good, _)| is_wanted(good))
            .collect();
        let (count, is_carried) = (goods.len(), side == Side::Carried);
        if count > 0 || is_carried && panel.load.is_some() && search.trim().is_empty() {
            Frame::new()
                .inner_margin(Margin::symmetric(6, 0))
                .show(ui, |ui| match panel.name {
                    Some(name) if !is_carried => {
                        inventory::ruled_heading(ui, &scene.words.name(name), "")
                    }
                    _ => inventory::heading(ui, panel),
                });
        }
        for ((good, amount), place) in goods.into_iter().zip(before..) {
            let picture = self
                .pictures
                .get(&good.thing.object)
                .and_then(Option::as_ref);
            let line = Line {
                good,
                picture,
                is_open: scene.is_open,
                amount,
            };
            let response = line.show(ui, scene.shared, scene.words, line_id(side, place));
            let is_over = ui
                .pointer_latest_pos()
                .is_some_and(|pointer| opposite.contains(pointer));
            if response.dragged() {
                show_drag(ui, &good.name, is_over.then_some(opposite));
            }
            if scene.is_open && (response.clicked() || response.drag_stopped() && is_over) {
                scene
                    .shared
                    .request(Request::Command(good.command(*amount)));
            }
            if response.has_focus() {
                self.focused = Some((side, place));
            }
        }
        count
    }

    /// Up and down run along a column, left and right cross over, and when the last line of a
    /// column goes its neighbour has the keyboard.
    fn steer_keyboard(&mut self, ui: &Ui) {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let Some(from @ (side, place)) = self.focused.take() else {
            let arrows = [
                Key::ArrowUp,
                Key::ArrowDown,
                Key::ArrowLeft,
                Key::ArrowRight,
            ];
            if !ui.egui_wants_keyboard_input()
                && arrows.into_iter().any(|key| keys::pressed(ui, key))
            {
                self.give_keyboard(ui, (Side::Carried, 0));
            }
            return;
        };
        let moves = [
            (Key::ArrowUp, (side, place.saturating_sub(1))),
            (Key::ArrowDown, (side, place + 1)),
            (Key::ArrowLeft, (Side::Carried, place)),
            (Key::ArrowRight, (Side::Stored, place)),
        ];
        let wish = moves
            .into_iter()
            .find(|(key, _)| pressed(*key))
            .map(|(_, to)| to);
        if wish.is_some() || place >= self.lines(side) {
            self.give_keyboard(ui, wish.unwrap_or(from));
        }
    }

    fn lines(&self, side: Side) -> usize {
        self.goods
            .iter()
            .filter(|(good, _)| good.side == side && good.answers(&self.search))
            .count()
    }

    /// To that line, or to the nearest that there is.
    fn give_keyboard(&self, ui: &Ui, (side, place): (Side, usize)) {
        let nearest = |side| Some(line_id(side, place.min(self.lines(side).checked_sub(1)?)));
        if let Some(line) = [side, Side::Carried, Side::Stored]
            .into_iter()
            .find_map(nearest)
        {
            ui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(line);
            });
        }
    }
}

fn line_id(side: Side, place: usize) -> egui::Id {
    egui::Id::unique(("store", side, place))
}

/// The thing's name under the pointer, and a ring round the column that would take it.
fn show_drag(ui: &Ui, name: &str, target: Option<Rect>) {
    let (palette, Some(pointer)) = (palette(ui), ui.pointer_latest_pos()) else {
        return;
    };
    ui.set_cursor_icon(CursorIcon::Grabbing);
    let painter = ui.layer_painter(LayerId::new(
        Order::Tooltip,
        egui::Id::unique("dragged good"),
    ));
    if let Some(target) = target {
        let ring = Stroke::new(2.0, palette.accent);
        painter.rect(
            target,
            RADIUS + 1,
            palette.accent.gamma_multiply(0.05),
            ring,
            StrokeKind::Inside,
        );
    }
    let label = widgets::galley(ui, name, Face::Regular, TEXT, 280.0);
    let tag = Rect::from_min_size(pointer + vec2(10.0, 6.0), label.size() + vec2(24.0, 14.0));
    painter.add(palette.shadow().as_shape(tag, RADIUS));
    painter.rect(
        tag,
        RADIUS,
        palette.card,
        Stroke::new(1.0, palette.accent),
        StrokeKind::Inside,
    );
    painter.galley(tag.min + vec2(12.0, 7.0), label, palette.ink);
}
