//! Scores, money, Meals and arrows.

use std::collections::BTreeMap;

use egui::{Key, Ui};
use lorestone_engine::rules::Currency;
use lorestone_engine::{Command, Edit, Hero, Refusal};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};

use crate::shared::{Request, Shared};
use crate::widgets::{self, Button};

#[derive(Default)]
pub struct Figures {
    /// By name: the figure on the chart, and what it is to become. A number on its way to
    /// another must not reach the game, where an ENDURANCE of 0 kills.
    drafts: BTreeMap<String, (i32, i32)>,
    shows_all_coins: bool,
}

impl Figures {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let (words, hero) = (Words::new(game.volume(), shared.lang()), game.play().hero());
        let (lang, gear) = (words.lang, &hero.gear);
        let shows_all_coins = self.shows_all_coins;
        let mut line = |ui: &mut Ui, name, present, edit: &dyn Fn(i32) -> Edit| {
            if let Some(edit) = self.line(ui, words, game, name, present, edit) {
                shared.request(Request::Command(Command::Edit(edit)));
            }
        };
        widgets::rubric(ui, tr!(lang, "edit-scores"));
        line(
            ui,
            tr!(lang, "edit-combat-skill"),
            hero.combat_skill,
            &|value| Edit::CombatSkill { value },
        );
        line(
            ui,
            tr!(lang, "edit-base-endurance"),
            hero.base_endurance,
            &|value| Edit::BaseEndurance { value },
        );
        line(ui, tr!(lang, "edit-endurance"), hero.endurance, &|value| {
            Edit::Endurance { value }
        });
        widgets::rubric(ui, tr!(lang, "edit-supplies"));
        line(ui, tr!(lang, "edit-meals"), gear.meals, &|value| {
            Edit::Meals { value }
        });
        line(ui, tr!(lang, "goods-arrows"), gear.arrows, &|value| {
            Edit::Arrows { value }
        });
        for currency in Currency::ALL {
            let coins = gear.purse.coins(currency);
            if shows_all_coins || coins > 0 || currency == Currency::Crown {
                line(ui, words.currency(currency), coins, &|value| Edit::Money {
                    value,
                    currency,
                });
            }
        }
        self.shows_all_coins = shows_all_coins
            || Button::quiet(tr!(lang, "edit-other-coins"))
                .small()
                .clicked(ui);
    }

    fn line(
        &mut self,
        ui: &mut Ui,
        words: Words<'_>,
        game: &Game,
        name: String,
        present: i32,
        edit: &dyn Fn(i32) -> Edit,
    ) -> Option<Edit> {
        // The engine knows the limits, and gives them when it refuses.
        let Err(Refusal::OutOfRange { min, max }) = game.play().permits(&Command::Edit(edit(-1)))
        else {
            return None;
        };
        let (from, draft) = self
            .drafts
            .entry(name.clone())
            .or_insert((present, present));
        if *from != present {
            (*from, *draft) = (present, present);
        }
        let row = ui.horizontal(|ui| {
            ui.set_min_height(32.0);
            ui.allocate_ui(egui::vec2(270.0, 32.0), |ui| {
                ui.set_min_size(egui::vec2(270.0, 32.0));
                widgets::body(ui, &name);
            });
            let was_typing = ui.text_edit_focused();
            widgets::stepper(ui, &name, draft, min.min(present)..=max.max(present));
            let submitted = was_typing
                && !ui.text_edit_focused()
                && ui.input(|input| input.key_pressed(Key::Enter));
            ui.add_space(10.0);
            if *draft == present {
                if max < Hero::MAX_SCORE {
                    widgets::note(ui, tr!(words.lang, "edit-at-most", most = max));
                }
                return false;
            }
            let label = tr!(words.lang, "edit-change", from = present, to = *draft);
            Button::primary(&label)
                .named(format!("{label}: {name}"))
                .small()
                .clicked(ui)
                || submitted
        });
        row.inner.then(|| edit(*draft))
    }
}
