//! Moving an object within its list, by buttons or by dragging. Some losses go by position.

use egui::{CursorIcon, Response, Stroke, Ui};
use lorestone_book::Id;
use lorestone_engine::{Command, Thing};
use lorestone_locale::tr;

use crate::reading::scene::Scene;
use crate::widgets::{Button, Icon};

/// A container, and a position in it.
type Place = (Id, usize);

fn command(thing: Thing, position: usize) -> Command {
    Command::Reorder {
        object: thing.object,
        copy: thing.copy,
        position,
    }
}

pub fn buttons(ui: &mut Ui, scene: &Scene<'_>, thing: Thing, name: &str) {
    let gear = &scene.play.hero().gear;
    let place = gear.position_of(thing.object, thing.copy);
    let Some((container, now)) = place.filter(|(container, _)| gear.list(*container).len() > 1)
    else {
        return;
    };
    for (icon, key, step) in [
        (Icon::Up, "chart-move-up", -1),
        (Icon::Down, "chart-move-down", 1),
    ] {
        let position = now.saturating_add_signed(step);
        let command = command(thing, position);
        let button = Button::icon(icon, tr!(scene.lang, key, object = name)).small();
        if button.enabled(scene.permits(&command)).clicked(ui) {
            scene.send(command);
            // Passing a twin makes it another copy, whose line is then the open one.
            if gear.list(container)[position - 1].id == thing.object {
                let copy = thing.copy.saturating_add_signed(step);
                scene.view.open_thing.set(Some(Thing { copy, ..thing }));
            }
        }
    }
}

/// Lets `line` be dragged onto another of its list, and take another's drop.
pub fn drag(ui: &Ui, scene: &Scene<'_>, line: &Response, thing: Thing, place: Place) {
    line.dnd_set_drag_payload((thing, place));
    if line.dragged() {
        ui.set_cursor_icon(CursorIcon::Grabbing);
    }
    let held = line.dnd_hover_payload::<(Thing, Place)>();
    let Some(&(held, from)) = held
        .as_deref()
        .filter(|(_, from)| from.0 == place.0 && *from != place)
    else {
        return;
    };
    let edge = if from.1 < place.1 {
        line.rect.bottom()
    } else {
        line.rect.top()
    };
    let pen = Stroke::new(2.0, scene.palette.accent);
    ui.painter().hline(line.rect.x_range(), edge, pen);
    if line.dnd_release_payload::<(Thing, Place)>().is_some() {
        scene.view.open_thing.set(None);
        scene.send(command(held, place.1));
    }
}
