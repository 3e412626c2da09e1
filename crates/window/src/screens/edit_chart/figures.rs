//! Whatever the system keeps as a number: scores, counters and money.

use std::collections::BTreeMap;

use egui::{Key, Ui};
use lorestone_engine::system::Score;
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
        let (words, play) = (Words::new(game.volume(), shared.lang()), game.play());
        let (lang, hero, system) = (words.lang, play.hero(), play.system());
        let shows_all_coins = self.shows_all_coins;
        let mut line = |ui: &mut Ui, name, present, edit: &dyn Fn(i32) -> Edit| {
            if let Some(edit) = self.line(ui, words, game, name, present, edit) {
                shared.request(Request::Command(Command::Edit(edit)));
            }
        };
        widgets::rubric(ui, tr!(lang, "edit-scores"));
        for score in system
            .scores
            .iter()
            .filter(|score| !score.hidden && score.value.is_none())
        {
            let (id, name) = (score.id, words.name(&score.name));
            let basic = tr!(lang, "edit-basic", score = &name);
            match id {
                Score::COMBAT_SKILL => line(ui, basic, hero.combat_skill, &|value| {
                    Edit::CombatSkill { value }
                }),
                Score::ENDURANCE => {
                    line(ui, basic, hero.base_endurance, &|value| {
                        Edit::BaseEndurance { value }
                    });
                    let present = tr!(lang, "edit-present", score = name);
                    line(ui, present, hero.endurance, &|value| Edit::Endurance {
                        value,
                    });
                }
                _ => line(ui, name, play.amount_of(id), &|value| Edit::Score {
                    score: id,
                    value,
                }),
            }
        }
        widgets::rubric(ui, tr!(lang, "edit-supplies"));
        for counter in &system.counters {
            let (score, name) = (counter.id, words.name(&counter.name));
            line(ui, name, play.amount_of(score), &|value| Edit::Score {
                score,
                value,
            });
        }
        let mut has_other_coins = false;
        for id in system.purse.currencies.iter().map(|currency| currency.id) {
            let (coins, currency) = (hero.gear.purse.get(id), Some(id));
            if shows_all_coins || coins > 0 || id == system.purse.main() {
                line(ui, words.currency(id), coins, &|value| Edit::Money {
                    value,
                    currency,
                });
            } else {
                has_other_coins = true;
            }
        }
        let others = Button::quiet(tr!(lang, "edit-other-coins")).small();
        self.shows_all_coins |= has_other_coins && others.clicked(ui);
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
        let impossible = Command::Edit(edit(i32::MIN));
        let Err(Refusal::OutOfRange { min, max }) = game.play().permits(&impossible) else {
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
