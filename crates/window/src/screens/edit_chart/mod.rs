//! Editing the Action Chart by hand, so that no fault in a rule can strand a player.

mod figures;
mod objects;
mod turning;

use egui::Ui;
use lorestone_game::Game;
use lorestone_locale::tr;

use crate::shared::Shared;
use crate::widgets;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Figures,
    Objects,
    Turning,
}

#[derive(Default)]
pub struct EditChart {
    tab: Tab,
    figures: figures::Figures,
    objects: objects::Objects,
    turning: turning::Turning,
}

impl EditChart {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let lang = shared.lang();
        let chart = game.play().system().chart.name.or_english(lang);
        widgets::scrolling_column(ui, "edit chart", 760.0, |ui| {
            widgets::masthead(ui, tr!(lang, "edit-title", chart = chart), |_| ());
            let key = if game.play().adventure.on_paper {
                "edit-on-paper"
            } else {
                "edit-introduction"
            };
            widgets::note(ui, tr!(lang, key));
            let tabs = [
                (Tab::Figures, "edit-figures"),
                (Tab::Objects, "edit-objects"),
                (Tab::Turning, "edit-turning"),
            ];
            widgets::tabs(
                ui,
                &mut self.tab,
                tabs.map(|(tab, key)| (tab, tr!(lang, key))),
            );
            match self.tab {
                Tab::Figures => self.figures.show(ui, shared, game),
                Tab::Objects => self.objects.show(ui, shared, game),
                Tab::Turning => self.turning.show(ui, shared, game),
            }
        });
    }
}
