//! A score on the Action Chart: its total, and a bar if it has a most.

use egui::accesskit::Role;
use egui::{Rect, Response, Sense, Ui, WidgetInfo, vec2};
use lorestone_engine::system::Score;
use lorestone_locale::tr;

use crate::fonts::Face;
use crate::lone_wolf;
use crate::reading::combat_details::hero_terms;
use crate::reading::scene::Scene;
use crate::score_label::ScoreLabel;
use crate::theme::{TEXT, palette};
use crate::widgets;

/// The scores that stand under no heading are the chief ones, and have large figures.
pub fn show(ui: &mut Ui, scene: &Scene<'_>, label: &ScoreLabel<'_>, is_chief: bool) {
    let (name, id) = (&label.name, label.score.id);
    let is_rolled = scene.play.hero().base_endurance > 0;
    let has_terms = is_rolled && id == Score::COMBAT_SKILL;
    let (figure, aside) = match (is_rolled, has_terms) {
        (false, _) => ("–".into(), String::new()),
        (true, true) => (label.total(), String::new()),
        (true, false) => (label.total(), label.aside()),
    };
    let line = if is_chief {
        large(ui, name, &figure, &aside)
    } else {
        ui.add_space(2.0);
        widgets::ledger_line(ui, name, &format!("{figure}{aside}"), Face::Regular)
    };
    if has_terms {
        terms(ui, scene, line.rect);
    }
    if let Some(most) = label.most {
        let colour = match id {
            Score::ENDURANCE => scene.health_colour(label.value, most),
            _ => scene.palette.focus,
        };
        widgets::bar(ui, name, label.value as f32 / most as f32, colour);
        ui.add_space(3.0);
    }
    if id == Score::ENDURANCE {
        lone_wolf::recovery(ui, scene);
    }
}

/// What COMBAT SKILL is made of: shown while its `line` is pointed at, or once it is pressed.
fn terms(ui: &mut Ui, scene: &Scene<'_>, line: Rect) {
    let id = egui::Id::unique("terms of the hero's skill");
    let show = |ui: &mut Ui| hero_terms(ui, scene, &scene.play.plain_fight());
    let response = widgets::pressable(ui, line, id, || {
        WidgetInfo::labeled(Role::Button, true, tr!(scene.lang, "chart-terms"))
    });
    let is_open = ui.data_mut(|data| {
        let is_open = data.get_temp_mut_or_default::<bool>(id);
        *is_open ^= response.clicked();
        *is_open
    });
    ui.accesskit_node_builder(id, |node| node.set_expanded(is_open));
    if is_open {
        return show(ui);
    }
    response.on_hover_ui(|ui| {
        ui.set_width(240.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        show(ui);
    });
}

/// A score in large figures, with `aside` in small ones after it.
fn large(ui: &mut Ui, name: &str, figure: &str, aside: &str) -> Response {
    let (palette, width) = (palette(ui), ui.available_width());
    let large = widgets::galley(ui, figure, Face::Regular, 28.0, width);
    let small = widgets::galley(ui, aside, Face::Regular, TEXT, width);
    let figures = large.size().x + small.size().x;
    let words = widgets::galley(ui, name, Face::SmallCapitals, TEXT, width - figures - 6.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, words.size().y.max(32.0)), Sense::hover());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name} {figure}{aside}")));
    // Smaller letters sit lower, to share the figure's baseline.
    for (left, drop, galley, ink) in [
        (0.0, 3.0, words, palette.faint),
        (width - small.size().x, 3.0, small, palette.faint),
        (width - figures, 0.0, large, palette.ink),
    ] {
        let corner = rect.left_center() + vec2(left, drop - galley.size().y / 2.0);
        ui.painter().galley(corner, galley, ink);
    }
    response
}
