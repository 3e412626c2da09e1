//! Things to take, buy and sell.

use std::collections::BTreeMap;

use egui::{Color32, Ui};
use lorestone_book::Id;
use lorestone_engine::{Command, Offer, PickLimit, Play, Refusal, Sale, Thing};
use lorestone_locale::tr;

use super::scene::Scene;
use crate::fonts::Face;
use crate::inventory::offer_name;
use crate::theme::{SMALL, TEXT};
use crate::widgets::{self, Button, Icon};

pub fn show(ui: &mut Ui, scene: &Scene<'_>) {
    if scene.play.is_dead() {
        return;
    }
    let (record, lang) = (scene.play.record(), scene.lang);
    let (floor, limits) = (&record.floor, &scene.play.page().pick_limits);
    // Each limit on picks has a card of its own, so that it is plain what the limit covers.
    let mut cards = BTreeMap::<_, Vec<usize>>::new();
    for (at, offer) in floor.iter().enumerate() {
        if !floor[..at].contains(offer) {
            let priced = offer.price.is_some();
            let covers = |limit: &PickLimit| !priced && limit.covers(offer.item.id);
            let limit = limits.iter().position(covers);
            cards.entry((priced, limit)).or_default().push(at);
        }
    }
    for (key @ (priced, limit), listed) in cards {
        scene.card(ui, ("offers", key), |ui| {
            heading(ui, scene, priced, limit.map(|at| &limits[at]));
            list(ui, scene, &listed);
        });
    }
    let wanted: Vec<&Sale> = record
        .sales
        .iter()
        .filter(|sale| scene.play.hero().gear.has(sale.object))
        .collect();
    if !wanted.is_empty() {
        scene.card(ui, "sales", |ui| {
            scene.card_title(ui, Icon::Coins, tr!(lang, "offers-wanted"));
            wanted
                .into_iter()
                .for_each(|wanted| sale(ui, scene, wanted));
        });
    }
}

fn heading(ui: &mut Ui, scene: &Scene<'_>, priced: bool, limit: Option<&PickLimit>) {
    let (play, lang) = (scene.play, scene.lang);
    let (icon, title, aside) = if priced {
        let purse = tr!(lang, "offers-purse", purse = scene.purse());
        (Icon::Coins, "offers-priced", Some(purse))
    } else {
        let of_these = limit.map(|limit| (play.picks_under(limit), limit.count));
        let of_all = || play.pick_limit().map(|limit| (play.picks_made(), limit));
        let tally =
            |(made, limit): (usize, usize)| tr!(lang, "offers-picks", made = made, limit = limit);
        (
            Icon::Backpack,
            "offers-free",
            of_these.or_else(of_all).map(tally),
        )
    };
    let title = |ui: &mut Ui| scene.card_title(ui, icon, tr!(lang, title));
    widgets::row(ui, 22.0, title, |ui| {
        aside.map(|aside| widgets::note(ui, aside))
    });
}

/// The offers at these positions on the floor.
fn list(ui: &mut Ui, scene: &Scene<'_>, listed: &[usize]) {
    let floor = &scene.play.record().floor;
    let mut limits = Vec::new();
    for &at in listed {
        if let Some(thing) = Play::thing_at(floor, at) {
            let refusal = obstacle(scene.play, thing);
            limits.extend(
                refusal.filter(|refusal| is_about_room(*refusal) && !limits.contains(refusal)),
            );
            ui.push_id((thing.object, thing.copy, thing.currency), |ui| {
                offer(ui, scene, &floor[at], thing, refusal)
            });
        }
    }
    for limit in limits {
        let words = scene.words.refusal(&limit);
        ui.label(widgets::styled(
            ui,
            words,
            Face::Italic,
            SMALL + 1.0,
            scene.palette.warning,
        ));
    }
}

/// Why an offer cannot be taken, even by making room for it.
pub fn obstacle(play: Play<'_>, thing: Thing) -> Option<Refusal> {
    let refusal = play.permits(&Command::Take(thing)).err();
    refusal.filter(|_| play.ways_to_make_room(thing).next().is_none())
}

/// Such a refusal holds for many offers alike, so it is said once, at the foot of the list.
fn is_about_room(refusal: Refusal) -> bool {
    use Refusal::*;
    matches!(
        refusal,
        TooManyWeapons
            | NoBackpack
            | BackpackFull
            | TooManySpecialItems
            | ContainerFull { .. }
            | PickLimit { .. }
    )
}

fn offer(ui: &mut Ui, scene: &Scene<'_>, offer: &Offer, thing: Thing, refusal: Option<Refusal>) {
    let (play, lang) = (scene.play, scene.lang);
    let copies = play
        .record()
        .floor
        .iter()
        .filter(|other| *other == offer)
        .count();
    let name = offer_name(play, scene.words, offer);
    let title = if copies > 1 {
        format!("{name} × {copies}")
    } else {
        name.clone()
    };
    let reason = refusal.filter(|refusal| !is_about_room(*refusal));
    ware(
        ui,
        scene,
        thing.object,
        &title,
        why_not(scene, reason),
        |ui| {
            let most = play.takeable(offer, None).unwrap_or(1);
            let memory = ui.scope_id().with(most);
            let mut count = ui.data(|data| data.get_temp(memory)).unwrap_or(most);
            let take = Command::Take(Thing {
                count: (count < most).then_some(count),
                ..thing
            });
            let price = offer
                .price
                .map(|price| scene.words.coins(price.coins, price.currency));
            let button = match &price {
                Some(price) => Button::new(tr!(lang, "offers-buy")).named(tr!(
                    lang,
                    "offers-buy-named",
                    object = &name,
                    price = price
                )),
                None => Button::new(tr!(lang, "offers-take")).named(tr!(
                    lang,
                    "offers-take-named",
                    object = &name
                )),
            };
            let button = button.small().enabled(refusal.is_none());
            let is_pressed = match price {
                Some(price) => trade(ui, scene, button, price),
                None => scene.pressed(ui, button, "T"),
            };
            if is_pressed && !scene.send_if_permitted(take) {
                scene.view.making_room.set(Some(thing));
            }
            if most > 1 && widgets::stepper(ui, &name, &mut count, 1..=most) {
                ui.data_mut(|data| data.insert_temp(memory, count));
            }
            let use_here = Command::Use(thing);
            if offer.usable_here && offer.price.is_none() && scene.permits(&use_here) {
                let spoken = tr!(lang, "chart-use-named", object = &name);
                scene.act(
                    ui,
                    Button::new(tr!(lang, "chart-use")).small().named(spoken),
                    use_here,
                );
            }
        },
    );
}

fn sale(ui: &mut Ui, scene: &Scene<'_>, sale: &Sale) {
    let (object, lang) = (sale.object, scene.lang);
    let name = match sale.count {
        1 => scene.words.object(object),
        count => scene.words.counted(object, count),
    };
    let command = Command::Sell { object };
    let price = scene.words.coins(sale.price.coins, sale.price.currency);
    ware(
        ui,
        scene,
        object,
        &name,
        why_not(scene, scene.play.permits(&command).err()),
        |ui| {
            let spoken = tr!(lang, "offers-sell-named", object = &name, price = &price);
            let sell = Button::new(tr!(lang, "offers-sell")).named(spoken);
            let sell = sell.small().enabled(scene.permits(&command));
            if trade(ui, scene, sell, price) {
                scene.send(command);
            }
        },
    );
}

/// A button with a price before it. True when pressed.
fn trade(ui: &mut Ui, scene: &Scene<'_>, button: Button, price: String) -> bool {
    let is_pressed = button.clicked(ui);
    ui.label(widgets::styled(
        ui,
        price,
        Face::Regular,
        SMALL + 1.0,
        scene.palette.ink,
    ));
    is_pressed
}

fn why_not(scene: &Scene<'_>, refusal: Option<Refusal>) -> Option<(String, Color32)> {
    refusal.map(|refusal| (scene.words.refusal(&refusal), scene.palette.warning))
}

const PICTURE: f32 = 42.0;

/// An object with its picture, its description and a `remark`, and `buttons` laid out from the right.
pub fn ware(
    ui: &mut Ui,
    scene: &Scene<'_>,
    object: Id,
    title: &str,
    remark: Option<(String, Color32)>,
    buttons: impl FnOnce(&mut Ui),
) {
    let palette = scene.palette;
    let about = |ui: &mut Ui| {
        scene.object_picture(ui, object, egui::vec2(PICTURE, 36.0), palette.card);
        let description = scene
            .words
            .description(object)
            .map(|text| (text, palette.faint));
        let look = crate::theme::Look::of(ui);
        let mut job = egui::text::LayoutJob::default();
        let format = |face, size, ink| egui::TextFormat::simple(look.font(face, size), ink);
        job.append(title, 0.0, format(Face::Regular, TEXT + 1.0, palette.ink));
        for (line, ink) in description.into_iter().chain(remark) {
            job.append(&format!("\n{line}"), 0.0, format(Face::Italic, SMALL, ink));
        }
        ui.add(egui::Label::new(job).wrap());
    };
    widgets::row(ui, 36.0, about, buttons);
}
