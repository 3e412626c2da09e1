//! What the hero carries. A line opens into the object's picture and what can be done with it.

use egui::accesskit::Role;
use egui::{CursorIcon, Frame, Margin, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};
use lorestone_engine::chart::Holding;
use lorestone_engine::{Command, Thing};
use lorestone_locale::tr;

use super::order;
use crate::fonts::Face;
use crate::inventory::Label;
use crate::reading::scene::Scene;
use crate::reading::{hero_history, shooting};
use crate::shared::Request;
use crate::theme::{RADIUS, SMALL, TEXT};
use crate::widgets::{self, Button};

/// Room for an object's place in its list.
const GUTTER: f32 = 20.0;

pub fn line(ui: &mut Ui, scene: &Scene<'_>, holding: &Holding, is_numbered: bool) {
    let (palette, width, thing) = (scene.palette, ui.available_width(), holding.thing);
    let Label { name, remark } = &Label::of(scene.play, scene.words, holding);
    let is_open = scene.view.open_thing.get() == Some(thing);
    // A counter's number is read like a score, and an object's condition is an aside.
    let (face, size, ink) = match holding.item {
        Some(_) => (Face::Italic, SMALL, palette.faint),
        None => (Face::Regular, TEXT, palette.ink),
    };
    let aside = widgets::galley(ui, remark, face, size, width / 2.0);
    let indent = if is_numbered { GUTTER } else { 0.0 };
    let room = width - indent - aside.size().x - 8.0;
    let words = widgets::galley(ui, name, Face::Regular, TEXT, room);
    let (_, rect) = ui.allocate_space(vec2(width, words.size().y.max(aside.size().y) + 4.0));
    let id = egui::Id::unique(("carried", thing.object, thing.copy, thing.currency));
    let place = scene.play.hero().gear.position_of(thing.object, thing.copy);
    let sense = match place {
        Some(_) => Sense::click_and_drag(),
        None => Sense::click(),
    };
    let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), id, sense);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            is_open,
            format!("{name} {remark}").trim_end(),
        )
    });
    let painter = ui.painter();
    if response.hovered() || response.dragged() || is_open {
        painter.rect_filled(response.rect, RADIUS, palette.accent.gamma_multiply(0.09));
    }
    painter.galley(rect.left_top() + vec2(indent, 2.0), words, palette.ink);
    if let Some(place) = place {
        // The stop tells a place from a count, such as that of the Meals below.
        let number = format!("{}.", place.1);
        let number = widgets::galley(ui, &number, Face::Regular, SMALL - 1.0, width);
        let corner = rect.left_top() + vec2(GUTTER - 5.0 - number.size().x, 4.5);
        painter.galley(corner, number, palette.faint);
        order::drag(ui, scene, &response, thing, place);
    }
    painter.galley(
        pos2(
            rect.right() - aside.size().x,
            rect.top() + 2.0 + TEXT - size,
        ),
        aside,
        ink,
    );
    widgets::focus_ring(ui, &response);
    let clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
    if clicked {
        scene.view.open_thing.set((!is_open).then_some(thing));
        scene.view.amount.set(1);
        ui.request_repaint();
    }
    if is_open || clicked {
        let frame = Frame::new().inner_margin(Margin::symmetric(2, 6));
        // Its buttons keep the keyboard when the line moves.
        let shown = ui.scope_builder(UiBuilder::new().scope_id(id.with("details")), |ui| {
            frame.show(ui, |ui| details(ui, scene, thing, name))
        });
        if clicked {
            shown.response.scroll_to_me(None);
        }
    }
}

fn details(ui: &mut Ui, scene: &Scene<'_>, thing: Thing, name: &str) {
    let (play, lang, object) = (scene.play, scene.lang, thing.object);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    if scene.picture_of(object).is_some() {
        scene.object_picture(
            ui,
            object,
            vec2(ui.available_width(), 72.0),
            scene.palette.margin,
        );
    }
    if let Some(description) = scene.words.description(object) {
        widgets::note(ui, description);
    }
    hero_history::origin_link(ui, scene, object);
    let mut commands = Vec::new();
    if play.object(object).is_hand_weapon() {
        commands.push(match play.weapon() {
            Some(weapon) if weapon.id == object => ("chart-put-away", Command::Unarmed),
            _ => ("chart-wield", Command::Wield { object }),
        });
    }
    if play.is_chosen_missile(object) {
        widgets::note(ui, shooting::supply(scene, object));
    }
    if play.object(object).usage.is_some() {
        commands.push(("chart-use", Command::Use(thing)));
    }
    let most = play.droppable(thing).unwrap_or(1);
    let mut amount = scene.view.amount.get().min(most);
    let count = (most > 1).then_some(amount);
    commands.push(("chart-drop", Command::Drop(Thing { count, ..thing })));

    let refusal = commands
        .iter()
        .find_map(|(_, command)| play.permits(command).err());
    ui.horizontal_wrapped(|ui| {
        if let Some(section) = play.object(object).shows
            && Button::new(tr!(lang, "chart-open")).small().clicked(ui)
        {
            scene.shared.request(if section == "map" {
                Request::OpenMap
            } else {
                Request::Consult(scene.volume.id, section)
            });
        }
        if play.is_chosen_missile(object) && !shooting::is_ready(scene, object) {
            shooting::make_ready(ui, scene, object, name, false);
        }
        if most > 1 {
            widgets::stepper(ui, name, &mut amount, 1..=most);
            scene.view.amount.set(amount);
        }
        for (key, command) in commands {
            let spoken = tr!(lang, &format!("{key}-named"), object = name);
            scene.act(
                ui,
                Button::new(tr!(lang, key)).small().named(spoken),
                command,
            );
        }
        order::buttons(ui, scene, thing, name);
    });
    if let Some(refusal) = refusal {
        ui.label(widgets::styled(
            ui,
            scene.words.refusal(&refusal),
            Face::Italic,
            SMALL,
            scene.palette.warning,
        ));
    }
}
