//! The running head: where the reader is, and the way to everywhere else.

use egui::accesskit::Role;
use egui::{Align, Key, Label, Layout, Rect, Ui, UiBuilder, vec2};
use lorestone_book::Id;
use lorestone_game::Game;
use lorestone_locale::{Words, tr};

use super::fonts::Face;
use super::shared::{Request, Screen, Shared};
use super::theme::palette;
use super::widgets::{self, Button, Icon};
use super::{inventory, keys};

pub const HEIGHT: f32 = 46.0;
/// In a narrower window, some tools are left to their keys.
const WIDTH_FOR_ALL: f32 = 760.0;

pub fn show(ui: &mut Ui, rect: Rect, screen: Screen, shared: &mut Shared) {
    let (palette, lang) = (palette(ui), shared.lang());
    ui.painter().rect_filled(rect, 0, palette.margin);
    ui.painter()
        .hline(rect.x_range(), rect.bottom() - 0.5, palette.hairline());
    let builder = UiBuilder::new()
        .scope_id(egui::Id::unique("top bar"))
        .max_rect(rect.shrink2(vec2(10.0, 6.0)))
        .layout(Layout::top_down(Align::Min))
        .accessibility_role(Role::Navigation);
    let ui = &mut ui.new_child(builder);
    ui.spacing_mut().item_spacing.x = 2.0;
    let bar = Bar { shared, screen };
    let other = keys::other_language(lang);
    let (_, switches_language) = widgets::row(
        ui,
        34.0,
        |ui| bar.running_head(ui),
        |ui| {
            bar.link(
                ui,
                Screen::Settings,
                Icon::Settings,
                tr!(lang, "bar-settings"),
            );
            if Button::icon(Icon::Keyboard, tr!(lang, "keys-title")).clicked(ui) {
                bar.shared.request(Request::ListKeys);
            }
            let switches_language = Button::quiet(tr!(other, "bar-language"))
                .small()
                .clicked(ui);
            if let Some(game) = bar.shared.game.as_ref().filter(|_| screen.needs_game()) {
                let (_, divider) = ui.allocate_space(vec2(13.0, 20.0));
                ui.painter()
                    .vline(divider.center().x, divider.y_range(), palette.hairline());
                bar.game_tools(ui, game);
            }
            switches_language
        },
    );
    if switches_language {
        shared.settings.lang = other;
    }
}

struct Bar<'a> {
    shared: &'a Shared,
    screen: Screen,
}

impl Bar<'_> {
    fn running_head(&self, ui: &mut Ui) {
        let lang = self.shared.lang();
        if !self.shared.is_authoring {
            self.link(ui, Screen::Library, Icon::Library, tr!(lang, "bar-library"));
            self.link(ui, Screen::Heroes, Icon::Hero, tr!(lang, "bar-heroes"));
        }
        ui.add_space(8.0);
        let title = match &self.shared.game {
            Some(_) if self.screen != Screen::Reading => {
                if Button::quiet(tr!(lang, "bar-back"))
                    .with_icon(Icon::Book)
                    .clicked(ui)
                {
                    self.shared.go(Screen::Reading);
                }
                return;
            }
            Some(game) => game.volume().book(lang).title.clone(),
            None => tr!(lang, "app-name"),
        };
        let title = widgets::styled(ui, title, Face::SmallCapitals, 19.0, palette(ui).faint);
        ui.add(Label::new(title).truncate());
    }

    /// From right to left.
    fn game_tools(&self, ui: &mut Ui, game: &Game) {
        let lang = self.shared.lang();
        if inventory::has_store(game.play()) {
            let store = Words::new(game.volume(), lang).storehouse();
            self.link(ui, Screen::Store, Icon::Tower, store);
        }
        self.link(ui, Screen::RouteMap, Icon::Route, tr!(lang, "bar-route"));
        self.link(ui, Screen::Journal, Icon::Journal, tr!(lang, "bar-journal"));
        if keys::pressed(ui, Key::J) {
            self.shared.go(if self.screen == Screen::Journal {
                Screen::Reading
            } else {
                Screen::Journal
            });
        }
        let has_room = ui.content_rect().width() >= WIDTH_FOR_ALL;
        if has_room {
            self.link(ui, Screen::Search, Icon::Search, tr!(lang, "search-title"));
        }
        if keys::command_pressed(ui, Key::F) {
            self.shared.go(Screen::Search);
        }
        if keys::command_pressed(ui, Key::P) {
            self.shared.request(Request::Print);
        }
        let aloud = Button::icon(Icon::Speaker, tr!(lang, "aloud-switch"));
        if has_room && aloud.selected(self.shared.settings.read_aloud).clicked(ui)
            || keys::pressed(ui, Key::A)
        {
            self.shared.request(Request::SwitchReadingAloud);
        }
        let rules = Request::Consult(game.volume().id, Id::of("gamerulz"));
        self.tool(
            ui,
            Button::icon(Icon::Book, tr!(lang, "bar-rules")),
            Key::B,
            rules,
        );
        self.tool(
            ui,
            Button::icon(Icon::Map, tr!(lang, "bar-map")),
            Key::M,
            Request::OpenMap,
        );
        if !game.is_iron() {
            let undo = Button::icon(Icon::Undo, tr!(lang, "bar-undo")).enabled(game.can_undo());
            self.tool(ui, undo, Key::U, Request::Undo);
        }
    }

    fn tool(&self, ui: &mut Ui, button: Button, key: Key, request: Request) {
        let by_key = button.is_enabled() && keys::pressed(ui, key);
        if button.clicked(ui) || by_key {
            self.shared.request(request);
        }
    }

    fn link(&self, ui: &mut Ui, to: Screen, icon: Icon, name: String) {
        let is_there = self.screen == to;
        if Button::icon(icon, name).selected(is_there).clicked(ui) {
            self.shared.go(if is_there && to.needs_game() {
                Screen::Reading
            } else {
                to
            });
        }
    }
}
