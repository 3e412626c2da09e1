//! The running head: where the reader is, and the way to everywhere else.

use egui::{Align, Frame, Label, Layout, Margin, Panel, Ui};

use super::fonts::Face;
use super::keys;
use super::shared::{Request, Screen, Shared};
use super::theme::palette;
use super::widgets::{self, Button, Icon};
use crate::locale::tr;

pub fn show(ui: &mut Ui, screen: Screen, shared: &mut Shared) {
    let palette = palette(ui);
    let frame = Frame::new()
        .fill(palette.margin)
        .inner_margin(Margin::symmetric(10, 5));
    let bar = Panel::top("top bar").resizable(false).exact_size(46.0);
    bar.frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_centered(|ui| {
            link(
                ui,
                shared,
                screen,
                Screen::Library,
                Icon::Library,
                "bar-library",
            );
            link(ui, shared, screen, Screen::Heroes, Icon::Hero, "bar-heroes");
            ui.add_space(10.0);
            let name = tr!(shared.lang(), "app-name");
            let name = widgets::styled(ui, name, Face::SmallCapitals, 19.0, palette.faint);
            ui.add(Label::new(name).truncate());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                link(
                    ui,
                    shared,
                    screen,
                    Screen::Settings,
                    Icon::Settings,
                    "bar-settings",
                );
                if Button::icon(Icon::Keyboard, tr!(shared.lang(), "keys-title")).clicked(ui) {
                    shared.request(Request::ListKeys);
                }
                let other = keys::other_language(shared.lang());
                if Button::quiet(tr!(other, "bar-language"))
                    .small()
                    .clicked(ui)
                {
                    shared.settings.lang = other;
                }
            });
        });
    });
}

fn link(ui: &mut Ui, shared: &Shared, present: Screen, to: Screen, icon: Icon, name: &str) {
    if Button::icon(icon, tr!(shared.lang(), name))
        .selected(present == to)
        .clicked(ui)
    {
        shared.go(to);
    }
}
