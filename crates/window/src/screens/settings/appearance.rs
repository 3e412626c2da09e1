//! How the book looks and sounds: language, theme, type and voice.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align2, Slider, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use lorestone_book::Lang;
use lorestone_locale::tr;
use lorestone_storage::{Settings, Theme, VoiceSpeed};

use crate::fonts::Face;
use crate::screens::options;
use crate::theme::{Look, Palette, RADIUS, TEXT, palette};
use crate::widgets;

const LABEL_WIDTH: f32 = 150.0;

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    let lang = settings.lang;
    ui.add_space(8.0);
    line(ui, "settings-language", |ui| {
        let names = Lang::ALL.map(|lang| (lang, tr!(lang, "screens-language", code = lang.code())));
        widgets::segmented(ui, &mut settings.lang, names);
    });
    line(ui, "settings-theme", |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            for theme in Theme::ALL {
                if swatch(ui, theme, theme == settings.theme) {
                    settings.theme = theme;
                }
            }
        });
    });
    line(ui, "settings-typeface", |ui| {
        let faces = [(false, "settings-serif"), (true, "settings-sans")];
        widgets::segmented(
            ui,
            &mut settings.sans_serif,
            faces.map(|(sans, key)| (sans, tr!(lang, key))),
        );
    });
    slider(
        ui,
        "settings-text-size",
        &mut settings.text_size,
        Settings::TEXT_SIZES,
    );
    slider(
        ui,
        "settings-column",
        &mut settings.column_width,
        Settings::COLUMN_WIDTHS,
    );
    ui.add_space(8.0);
    widgets::card(ui, specimen);
    ui.add_space(8.0);
    line(ui, "aloud-voice", |ui| {
        ui.add_space(4.0);
        options::explained_switch(ui, &mut settings.read_aloud, "aloud-switch");
        let speeds = [
            (VoiceSpeed::Slow, "aloud-slow"),
            (VoiceSpeed::Normal, "aloud-normal"),
            (VoiceSpeed::Fast, "aloud-fast"),
        ];
        widgets::segmented(
            ui,
            &mut settings.voice_speed,
            speeds.map(|(speed, key)| (speed, tr!(lang, key))),
        );
    });
}

fn line(ui: &mut Ui, key: &str, control: impl FnOnce(&mut Ui)) {
    let label = |ui: &mut Ui| {
        ui.add_space(7.0);
        widgets::overline(ui, tr!(Look::of(ui).lang, key));
    };
    widgets::beside(ui, LABEL_WIDTH, label, control);
    ui.add_space(4.0);
}

fn slider(ui: &mut Ui, key: &str, value: &mut f32, range: RangeInclusive<f32>) {
    let Look { lang, palette, .. } = Look::of(ui);
    line(ui, key, |ui| {
        ui.add_space(5.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = 300.0;
            ui.spacing_mut().slider_rail_height = 5.0;
            ui.visuals_mut().selection.bg_fill = palette.accent;
            let slider = Slider::new(value, range).step_by(1.0).show_value(false);
            let slider = slider.handle_shape(egui::style::HandleShape::Circle);
            let response = ui.add(slider).accessible_name(tr!(lang, key));
            widgets::focus_ring(ui, &response);
            ui.add_space(6.0);
            widgets::small(
                ui,
                tr!(lang, &format!("{key}-value"), count = *value as i32),
            );
        });
    });
}

/// A scrap of a page in the theme's own colours.
fn swatch(ui: &mut Ui, theme: Theme, chosen: bool) -> bool {
    let (look, own) = (Look::of(ui), Palette::of(theme));
    let key = match theme {
        Theme::Paper => "settings-paper",
        Theme::Dark => "settings-dark",
        Theme::HighContrast => "settings-high-contrast",
    };
    let name = tr!(look.lang, key);
    let (id, rect) = ui.allocate_space(vec2(150.0, 78.0));
    let border = if chosen {
        Stroke::new(2.5, look.palette.accent)
    } else {
        look.palette.hairline()
    };
    let painter = ui.painter();
    painter.rect(rect, RADIUS, own.page, border, StrokeKind::Inside);
    let corner = rect.min + vec2(14.0, 12.0);
    painter.text(
        corner,
        Align2::LEFT_TOP,
        &name,
        look.font(Face::Regular, TEXT),
        own.ink,
    );
    for (depth, length, ink) in [
        (31.0, 120.0, own.faint),
        (40.0, 120.0, own.faint),
        (49.0, 64.0, own.accent),
    ] {
        painter.hline(
            corner.x..=corner.x + length,
            corner.y + depth,
            Stroke::new(2.0, ink.gamma_multiply(0.7)),
        );
    }
    widgets::pressable(ui, rect, id, || {
        WidgetInfo::selected(Role::RadioButton, true, chosen, &name)
    })
    .clicked()
}

fn specimen(ui: &mut Ui) {
    let look = Look::of(ui);
    widgets::column(ui, look.column_width(), |ui| {
        ui.add_space(6.0);
        let words = widgets::styled(
            ui,
            tr!(look.lang, "settings-specimen"),
            Face::Regular,
            look.text_size,
            palette(ui).ink,
        );
        ui.add(egui::Label::new(words.line_height(Some((look.text_size * 1.42).round()))).wrap());
    });
}
