//! What the hero carries, listed the same way on the Action Chart, in its editor and in the store.
//!
//! The engine's [`Panel`]s say what there is. Each screen adds only what a line does when pressed.

mod names;

use egui::Ui;
use lorestone_book::{Id, Lang};
use lorestone_engine::Play;
use lorestone_engine::chart::{Holding, Panel};
use lorestone_engine::rules::{Object, ObjectKind};
use lorestone_engine::system::{Counter, Shown};
use lorestone_locale::tr;

pub use names::{Label, ban_name, offer_name};

use crate::fonts::Face;
use crate::theme::Look;
use crate::widgets::{self, Icon};

/// Whether a panel has a place for things that are carried.
pub fn holds_things(panel: &Panel<'_>) -> bool {
    let is_carried = |shown: &Shown| {
        matches!(
            shown,
            Shown::Container(_) | Shown::Counter(_) | Shown::Purse
        )
    };
    panel.shows.iter().any(is_carried)
}

/// A counter at 0 keeps its line if there is room to fill, or if no heading would stand for it.
pub fn is_listed(panel: &Panel<'_>, holding: &Holding) -> bool {
    holding.item.is_some()
        || holding.count > 0
        || holding.most.is_some_and(|most| most > 0)
        || panel.name.is_none()
}

/// A panel's name over a rule, with how full it is.
pub fn heading(ui: &mut Ui, panel: &Panel<'_>) {
    let lang = Look::of(ui).lang;
    let load = load(lang, panel);
    match panel.name {
        Some(name) => ruled_heading(ui, name.or_english(lang), &load.unwrap_or_default()),
        None => {
            ui.add_space(8.0);
            if !matches!(panel.subject, Shown::Score(_)) {
                widgets::hairline(ui);
            }
        }
    }
}

/// Such as "3 / 8", where there is a limit.
pub fn load(lang: Lang, panel: &Panel<'_>) -> Option<String> {
    let (load, limit) = panel.load.filter(|_| !panel.is_missing)?;
    Some(format!("{} / {limit}", rounded(lang, load)))
}

pub fn ruled_heading(ui: &mut Ui, title: &str, aside: &str) {
    ui.add_space(13.0);
    widgets::ledger_line(ui, title, aside, Face::SmallCapitals);
    widgets::hairline(ui);
    ui.add_space(1.0);
}

/// What stands in a panel that has no lines.
pub fn nothing(ui: &mut Ui, panel: &Panel<'_>) {
    let key = if panel.is_missing {
        "chart-missing"
    } else {
        "chart-nothing"
    };
    widgets::note(ui, tr!(Look::of(ui).lang, key));
}

/// To two places at most.
fn rounded(lang: Lang, number: f64) -> String {
    let figure = ((number * 100.0).round() / 100.0).to_string();
    figure.replace('.', &tr!(lang, "reading-decimal-mark"))
}

/// Stands in for an object's picture.
pub fn sign(play: Play<'_>, id: Id) -> Icon {
    let (object, system) = (play.object(id), play.system());
    let mut missiles = system.combat.missiles.iter();
    match id {
        Object::MONEY => Icon::Coins,
        Counter::MEAL => Icon::Meal,
        _ if object.shows.is_some() => Icon::Map,
        _ if object.is_missile || missiles.any(|missile| missile.ammunition == id) => Icon::Target,
        _ if object.is_weapon() => Icon::Sword,
        _ if object.usage.is_some() || system.needs.iter().any(|need| need.counter == id) => {
            Icon::Flask
        }
        _ if object.kind == ObjectKind::Special => Icon::Star,
        _ => Icon::Backpack,
    }
}

/// Every system names a store, but few use it, so it is shown once there is a reason to look.
pub fn has_store(play: Play<'_>) -> bool {
    play.system().has_hooks() || play.page().store_open || !play.hero().store.is_empty()
}
