//! The reader's preferences.

mod about;
mod appearance;

use egui::Ui;
use lorestone_engine::Command;
use lorestone_locale::tr;
use lorestone_storage::Addresses;

use super::options;
use crate::shared::{Request, Shared};
use crate::widgets::{self, Button};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
enum Tab {
    #[default]
    Reading,
    Play,
    Downloads,
    About,
}

#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    about: about::About,
}

impl SettingsScreen {
    pub fn show(&mut self, ui: &mut Ui, shared: &mut Shared) {
        let lang = shared.lang();
        widgets::scrolling_column(ui, "settings", 760.0, |ui| {
            widgets::masthead(ui, tr!(lang, "settings-title"), |_| ());
            let tabs = [
                (Tab::Reading, "settings-reading"),
                (Tab::Play, "settings-play"),
                (Tab::Downloads, "settings-downloads"),
                (Tab::About, "settings-about"),
            ];
            widgets::tabs(
                ui,
                &mut self.tab,
                tabs.map(|(tab, key)| (tab, tr!(lang, key))),
            );
            match self.tab {
                Tab::Reading => appearance::show(ui, &mut shared.settings),
                Tab::Play => play(ui, shared),
                Tab::Downloads => downloads(ui, shared),
                Tab::About => self.about.show(ui, shared),
            }
        });
    }
}

fn play(ui: &mut Ui, shared: &mut Shared) {
    let lang = shared.lang();
    ui.add_space(8.0);
    options::explained_switch(ui, &mut shared.settings.show_odds, "settings-odds");
    options::explained_switch(ui, &mut shared.settings.advice, "settings-advice");
    options::explained_switch(ui, &mut shared.settings.mark_choices, "tried-switch");
    options::explained_switch(ui, &mut shared.settings.motion, "settings-motion");
    options::explained_switch(ui, &mut shared.settings.point_at_table, "settings-pointing");
    if let Some(game) = &shared.game {
        widgets::rubric(ui, tr!(lang, "settings-this-hero"));
        let mut options = game.state().options;
        options::show(ui, &mut options, false, Some(game.play().system()));
        if options != game.state().options {
            shared.request(Request::Command(Command::Options(options)));
        }
    }
    widgets::rubric(ui, tr!(lang, "settings-new-heroes"));
    options::show(ui, &mut shared.settings.options, true, None);
}

fn downloads(ui: &mut Ui, shared: &mut Shared) {
    let lang = shared.lang();
    let addresses = &mut shared.settings.addresses;
    ui.add_space(8.0);
    widgets::body(ui, tr!(lang, "settings-addresses"));
    for (key, address) in [
        ("settings-address-books", &mut addresses.books),
        ("settings-address-rules", &mut addresses.rules),
        ("settings-address-spanish", &mut addresses.spanish_rules),
    ] {
        widgets::rubric(ui, tr!(lang, key));
        widgets::text_field(ui, &tr!(lang, key), address, ui.available_width());
        widgets::note(ui, tr!(lang, &format!("{key}-note")));
    }
    ui.add_space(10.0);
    let restore = Button::new(tr!(lang, "settings-restore-addresses"));
    if restore
        .enabled(*addresses != Addresses::default())
        .clicked(ui)
    {
        *addresses = Addresses::default();
    }
}
