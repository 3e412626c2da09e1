//! Asks what to drop, sell or store, when there is no room for what the player wants to take.

use egui::Ui;
use lorestone_engine::{Command, Offer, Parting, Thing, WayToMakeRoom};
use lorestone_locale::tr;

use super::offers::ware;
use super::scene::Scene;
use crate::inventory::offer_name;
use crate::widgets::{self, Button, Sheet};

pub fn show(ui: &Ui, scene: &Scene<'_>) {
    let Some(take) = scene.view.making_room.get() else {
        return;
    };
    let ways: Vec<_> = scene.play.ways_to_make_room(take).collect();
    let refusal = scene.play.permits(&Command::Take(take)).err();
    let wanted = scene.words.object(take.object);
    let title = tr!(scene.lang, "room-title", object = &wanted);
    let shown = refusal.filter(|_| !ways.is_empty()).and_then(|refusal| {
        Sheet::new(&title).width(560.0).show(ui, |ui| {
            widgets::body(ui, scene.words.refusal(&refusal));
            widgets::card(ui, |ui| {
                for ways in ways.chunk_by(|left, right| left.thing == right.thing) {
                    line(ui, scene, ways, &wanted);
                }
            });
        })
    });
    if shown.is_none() {
        scene.view.making_room.set(None);
        ui.request_repaint();
    }
}

/// One carried thing, with a button for each way of parting with it.
fn line(ui: &mut Ui, scene: &Scene<'_>, ways: &[WayToMakeRoom], wanted: &str) {
    let (play, Thing { object, copy, .. }) = (scene.play, ways[0].thing);
    let name = match play.hero().gear.copy_of(object, copy) {
        Some(item) => offer_name(play, scene.words, &Offer::free(*item)),
        None => scene.words.object(object),
    };
    let remark = match ways[0].command {
        Command::Swap { .. } if play.weapon().is_some_and(|held| held.id == object) => {
            Some(tr!(scene.lang, "chart-in-hand"))
        }
        Command::Swap { .. } => None,
        _ => Some(tr!(scene.lang, "room-not-enough")),
    };
    let remark = remark.map(|remark| (remark, scene.palette.warning));
    ware(ui, scene, object, &name, remark, |ui| {
        for way in ways {
            let (label, mut spoken) = words(scene, way, &name);
            let takes = matches!(way.command, Command::Swap { .. });
            if takes {
                spoken = tr!(
                    scene.lang,
                    "room-and-take",
                    parting = spoken,
                    taken = wanted
                );
            }
            if Button::new(label).small().named(spoken).clicked(ui) {
                scene.send(way.command.clone());
                scene
                    .view
                    .making_room
                    .update(|take| take.filter(|_| !takes));
            }
        }
    });
}

/// A button's label, and its name for a screen reader.
fn words(scene: &Scene<'_>, way: &WayToMakeRoom, object: &str) -> (String, String) {
    let lang = scene.lang;
    match way.by {
        Parting::Drop => (
            tr!(lang, "chart-drop"),
            tr!(lang, "chart-drop-named", object = object),
        ),
        Parting::Deposit => (
            tr!(lang, "room-store"),
            tr!(lang, "room-store-named", object = object),
        ),
        Parting::Sell => {
            let mut sales = scene.play.record().sales.iter();
            let sale = sales.find(|sale| sale.object == way.thing.object);
            let price = sale.map(|sale| scene.words.coins(sale.price.coins, sale.price.currency));
            let price = price.unwrap_or_default();
            (
                tr!(lang, "room-sell", price = &price),
                tr!(lang, "offers-sell-named", object = object, price = price),
            )
        }
    }
}
