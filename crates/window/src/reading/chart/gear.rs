//! What the hero carries. A line opens into the object's picture and what can be done with it.

use egui::accesskit::Role;
use egui::{CursorIcon, Frame, Margin, Sense, Ui, WidgetInfo, pos2, vec2};
use lorestone_engine::rules::Object;
use lorestone_engine::{Command, Item, Thing, ids};
use lorestone_locale::{signed, tr};

use super::part;
use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::shared::Request;
use crate::theme::{RADIUS, SMALL, TEXT};
use crate::widgets::{self, Button};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    let (play, lang) = (scene.play, scene.lang);
    let gear = &play.hero().gear;
    let slots = |load: i32| match load % Object::SLOT {
        0 => (load / Object::SLOT).to_string(),
        _ => scene.decimal(f64::from(load) / f64::from(Object::SLOT)),
    };
    let nothing = |ui: &mut Ui, key| drop(widgets::note(ui, tr!(lang, key)));

    part(ui, &tr!(lang, "chart-purse"), "");
    for (currency, count) in gear.purse.held() {
        let coins = Thing {
            currency: Some(currency),
            ..ids::MONEY.into()
        };
        line(ui, scene, coins, &scene.words.coins(count, currency), "");
    }
    if gear.purse.worth() == 0 {
        nothing(ui, "chart-empty");
    }

    part(
        ui,
        &tr!(lang, "chart-weapons"),
        &gear.weapons.len().to_string(),
    );
    items(ui, scene, &gear.weapons);
    if gear.weapons.is_empty() {
        nothing(ui, "chart-none");
    }

    let load = format!(
        "{} / {}",
        slots(play.backpack_load()),
        play.backpack_capacity()
    );
    part(
        ui,
        &tr!(lang, "chart-backpack"),
        if gear.has_backpack { &load } else { "" },
    );
    if gear.meals > 0 {
        line(
            ui,
            scene,
            ids::MEAL.into(),
            &scene.words.counted(ids::MEAL, gear.meals),
            "",
        );
    }
    items(ui, scene, &gear.backpack);
    match (
        gear.has_backpack,
        gear.meals > 0 || !gear.backpack.is_empty(),
    ) {
        (false, _) => nothing(ui, "chart-no-backpack"),
        (true, false) => nothing(ui, "chart-empty"),
        (true, true) => {}
    }

    if !gear.special.is_empty() || gear.arrows > 0 {
        let limit = play.adventure.special_item_limit();
        let load = limit.map(|limit| format!("{} / {limit}", slots(play.special_load())));
        part(
            ui,
            &tr!(lang, "chart-special-items"),
            &load.unwrap_or_default(),
        );
        items(ui, scene, &gear.special);
    }
    if gear.arrows > 0 {
        let room = format!("{} / {}", gear.arrows, play.arrow_capacity());
        line(
            ui,
            scene,
            ids::ARROW.into(),
            &tr!(lang, "chart-arrows"),
            &room,
        );
    }
}

fn items(ui: &mut Ui, scene: &Scene<'_>, items: &[Item]) {
    let (play, lang) = (scene.play, scene.lang);
    for (at, item) in items.iter().enumerate() {
        let copy = items[..at].iter().filter(|twin| twin.id == item.id).count();
        let mut marks = Vec::new();
        if copy == 0 && play.weapon().is_some_and(|weapon| weapon.id == item.id) {
            marks.push(tr!(lang, "chart-in-hand"));
        }
        if item.count > 1 {
            marks.push(format!("× {}", item.count));
        }
        if item.damage != 0 {
            marks.push(signed(item.damage));
        }
        if item.dessi_stone {
            marks.push(tr!(lang, "chart-dessi-stone"));
        }
        let thing = Thing {
            copy,
            ..item.id.into()
        };
        line(
            ui,
            scene,
            thing,
            &scene.words.object(item.id),
            &marks.join(", "),
        );
    }
}

fn line(ui: &mut Ui, scene: &Scene<'_>, thing: Thing, name: &str, mark: &str) {
    let (palette, width) = (scene.palette, ui.available_width());
    let is_open = scene.view.open_thing.get() == Some(thing);
    let aside = widgets::galley(ui, mark, Face::Italic, SMALL, width / 2.0);
    let words = widgets::galley(ui, name, Face::Regular, TEXT, width - aside.size().x - 8.0);
    let (_, rect) = ui.allocate_space(vec2(width, words.size().y.max(aside.size().y) + 4.0));
    let id = egui::Id::unique(("carried", thing.object, thing.copy, thing.currency));
    let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), id, Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            is_open,
            format!("{name} {mark}").trim_end(),
        )
    });
    let painter = ui.painter();
    if response.hovered() || is_open {
        painter.rect_filled(response.rect, RADIUS, palette.accent.gamma_multiply(0.09));
    }
    painter.galley(rect.left_top() + vec2(0.0, 2.0), words, palette.ink);
    painter.galley(
        pos2(rect.right() - aside.size().x, rect.top() + 4.0),
        aside,
        palette.faint,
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
        let shown = ui.push_id(id, |ui| {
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
    let mut commands = Vec::new();
    if play.object(object).is_hand_weapon() {
        commands.push(match play.weapon() {
            Some(weapon) if weapon.id == object => ("chart-put-away", Command::Unarmed),
            _ => ("chart-wield", Command::Wield { object }),
        });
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
        if object == ids::MAP && Button::new(tr!(lang, "chart-open-map")).small().clicked(ui) {
            scene.shared.request(Request::OpenMap);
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
