//! The weapon in hand and the things that can be used, which stay in view.

use egui::accesskit::Role;
use egui::{Align, Sense, Ui, WidgetInfo, vec2};
use lorestone_engine::chart::{Holding, Panel};
use lorestone_engine::{Command, Term};
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::reading::scene::Scene;
use crate::theme::TEXT;
use crate::widgets::{self, Button, Icon};

pub fn show(ui: &mut Ui, scene: &Scene<'_>, chart: &[Panel<'_>]) {
    let (play, lang) = (scene.play, scene.lang);
    let holdings = || chart.iter().flat_map(Panel::holdings);
    ui.add_space(3.0);
    if play.weapon().is_none() && !play.is_creating() {
        let name = scene.words.term(Term::Unarmed);
        line(ui, scene, Icon::Sword, &name, &name);
    }
    for held in holdings().filter(|holding| holding.is_in_hand) {
        let name = scene.words.object(held.thing.object);
        let spoken = tr!(lang, "chart-wielding", object = &name);
        let icon = crate::inventory::sign(play, held.thing.object);
        line(ui, scene, icon, &name, &spoken);
    }
    let is_usable =
        |held: &&Holding| held.count > 0 && play.object(held.thing.object).usage.is_some();
    for held in holdings()
        .filter(is_usable)
        .filter(|held| held.thing.copy == 0)
    {
        let copies = holdings().filter(|other| other.thing.object == held.thing.object);
        let doses = copies.map(|copy| copy.count).fold(0, i32::saturating_add);
        potion(ui, scene, held, doses);
    }
}

fn potion(ui: &mut Ui, scene: &Scene<'_>, held: &Holding, doses: i32) {
    let (lang, object, command) = (scene.lang, held.thing.object, Command::Use(held.thing));
    let (name, permit) = (scene.words.object(object), scene.play.permits(&command));
    let label = match doses {
        1 => name.clone(),
        _ => format!("{doses} × {name}"),
    };
    let about = |ui: &mut Ui| {
        let reason = permit.err().map(|refusal| scene.words.refusal(&refusal));
        let more = reason.or_else(|| scene.words.description(object));
        let shown = line(ui, scene, Icon::Flask, &label, &label);
        shown.on_hover_text(format!("{label}\n{}", more.unwrap_or_default()).trim_end());
    };
    let button = Button::new(tr!(lang, "chart-use")).small().named(tr!(
        lang,
        "chart-use-named",
        object = &name
    ));
    widgets::row(ui, 26.0, about, |ui| scene.act(ui, button, command));
}

/// Cut short where two rows do not hold it.
fn line(ui: &mut Ui, scene: &Scene<'_>, icon: Icon, text: &str, spoken: &str) -> egui::Response {
    let (font, width) = ((Face::Regular, TEXT - 1.0), ui.available_width());
    let words = widgets::lines(ui, text, font, width - 22.0, 2, Align::Min);
    let size = vec2(width, words.size().y.max(24.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    let (painter, palette) = (ui.painter(), scene.palette);
    icon.paint(
        painter,
        rect.left_center() + vec2(8.0, 0.0),
        16.0,
        palette.accent,
    );
    let corner = rect.left_center() + vec2(22.0, -words.size().y / 2.0);
    painter.galley(corner, words, palette.ink);
    response
}
