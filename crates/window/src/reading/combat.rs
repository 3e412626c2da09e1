//! A fight. Whatever grows comes below the buttons, so that they stay under the pointer.

use egui::{Align, Color32, Layout, Ui, UiBuilder, vec2};
use lorestone_book::{Enemy, EnemyMeasure};
use lorestone_engine::system::Score;
use lorestone_engine::{Combat, Command, DiceKind, FightOn, Loss};
use lorestone_locale::tr;

use super::combat_details as details;
use super::rolls::DIE;
use super::scene::Scene;
use crate::fonts::Face;
use crate::lone_wolf;
use crate::page::{PageView, measure_name, plain};
use crate::shared::Request;
use crate::theme::{SMALL, TEXT, Tone};
use crate::widgets::{self, Button, Die, Icon};

/// False if the game has no such combat.
pub fn show(ui: &mut Ui, scene: &Scene<'_>, index: usize, printed: Option<&Enemy>) -> bool {
    let combats = &scene.play.record().combats;
    let Some(combat) = combats.get(index) else {
        return false;
    };
    let fight = Fight {
        scene,
        index,
        combat,
        printed,
    };
    scene.bare_card(ui, ("combat", index), |ui| {
        // One that has been fought out stays as it ended, with the round that ended it.
        if index == in_the_foreground(scene) || combat.finished && !combat.rounds.is_empty() {
            fight.in_full(ui);
        } else {
            fight.in_brief(ui);
        }
    });
    true
}

/// The fight under way, else the next to be fought, else the last that was.
fn in_the_foreground(scene: &Scene<'_>) -> usize {
    let combats = &scene.play.record().combats;
    let begun = |index: &usize| !combats[*index].rounds.is_empty();
    let open = || (0..combats.len()).filter(|index| scene.permits(&Command::fight(*index)));
    let chosen = open().find(|index| Some(*index) == scene.view.chosen_combat.get());
    let next = chosen
        .or_else(|| open().find(begun))
        .or_else(|| open().next());
    next.or_else(|| (0..combats.len()).rfind(begun))
        .unwrap_or(0)
}

struct Fight<'a> {
    scene: &'a Scene<'a>,
    index: usize,
    combat: &'a Combat,
    printed: Option<&'a Enemy>,
}

/// One side of a fight.
struct Side {
    combat_skill: i32,
    measure: String,
    left: i32,
    most: i32,
    last_loss: Option<Loss>,
    colour: Color32,
}

impl Fight<'_> {
    fn is_open(&self) -> bool {
        self.scene.permits(&Command::fight(self.index))
    }

    fn name_style(&self, ui: &Ui) -> PageView<'_> {
        PageView {
            bold: true,
            size: 20.0,
            ..self.scene.page(ui)
        }
    }

    fn name(&self, ui: &mut Ui) {
        match self.printed {
            Some(enemy) => self.name_style(ui).paragraph(ui, &enemy.name),
            None => self
                .name_style(ui)
                .paragraph(ui, &plain(self.scene.words.enemy(self.combat.name))),
        }
    }

    fn enemy(&self) -> Side {
        let measure = self
            .printed
            .map_or(EnemyMeasure::Endurance, |enemy| enemy.measure);
        Side {
            combat_skill: self.scene.play.enemy_skill_in(self.combat),
            measure: measure_name(self.scene.words, measure),
            left: self.combat.endurance,
            most: self.combat.starting_endurance,
            last_loss: self.combat.rounds.last().map(|round| round.enemy_loss),
            colour: self.scene.palette.danger,
        }
    }

    fn hero(&self) -> Side {
        let play = self.scene.play;
        let (measure, left, most) = match self
            .combat
            .target_points()
            .zip(self.combat.settings.target_points)
        {
            Some((left, all)) => (EnemyMeasure::Target, left, all),
            None => (
                EnemyMeasure::Endurance,
                play.hero().endurance,
                play.max_endurance(),
            ),
        };
        Side {
            combat_skill: play.combat_skill_in(self.combat),
            measure: measure_name(self.scene.words, measure),
            left,
            most,
            last_loss: self.combat.rounds.last().map(|round| round.hero_loss),
            colour: self.scene.health_colour(left, most),
        }
    }

    fn in_brief(&self, ui: &mut Ui) {
        let (scene, enemy) = (self.scene, self.enemy());
        let skill = scene.words.score(Score::COMBAT_SKILL);
        let scores = format!(
            "{skill} {}    {} {}",
            enemy.combat_skill, enemy.measure, enemy.left
        );
        let left = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                self.name(ui);
                ui.label(widgets::styled(
                    ui,
                    scores,
                    Face::SmallCapitals,
                    TEXT,
                    scene.palette.faint,
                ));
            })
        };
        widgets::row(ui, 46.0, left, |ui| {
            if !self.is_open() {
                return self.outcome(ui);
            }
            let name = tr!(
                scene.lang,
                "combat-face-named",
                enemy = scene.words.enemy(self.combat.name)
            );
            if Button::new(tr!(scene.lang, "combat-face"))
                .small()
                .named(name)
                .clicked(ui)
            {
                scene.view.chosen_combat.set(Some(self.index));
                ui.request_repaint();
            }
        });
    }

    fn in_full(&self, ui: &mut Ui) {
        let scene = self.scene;
        let top = ui
            .available_rect_before_wrap()
            .with_max_y(ui.cursor().top());
        let half = (top.width() - details::GAP) / 2.0;
        let mut column = |left: f32| {
            let rect = top.with_min_x(left).with_max_x(left + half);
            ui.new_child(
                UiBuilder::new()
                    .max_rect(rect)
                    .layout(Layout::top_down(Align::Min)),
            )
        };
        let mut sides = [column(top.left()), column(top.right() - half)];
        self.name_style(&sides[0])
            .paragraph(&mut sides[0], &plain(scene.hero_name()));
        self.name(&mut sides[1]);
        let names_end = sides[0].cursor().top().max(sides[1].cursor().top());
        for (ui, side) in sides.iter_mut().zip([self.hero(), self.enemy()]) {
            ui.add_space(names_end - ui.cursor().top() - 6.0);
            side.show(ui, scene);
        }
        let both = sides[0].min_rect().union(sides[1].min_rect());
        match self.die() {
            Some(die) => die.paint(ui, both.center(), DIE, scene.palette.accent),
            None => Icon::Sword.paint(ui.painter(), both.center(), 20.0, scene.palette.faint),
        }
        ui.allocate_space(vec2(top.width(), both.height() + 4.0));

        let ratio = details::figure(scene.play.combat_ratio(self.combat));
        let ratio = tr!(scene.lang, "combat-ratio", ratio = ratio);
        let actions = |ui: &mut Ui| {
            ui.set_min_height(34.0);
            if self.is_open() {
                self.buttons(ui);
            } else {
                self.outcome(ui);
            }
            widgets::disclosure(ui, &ratio)
        };
        let unfolded = ui.horizontal_wrapped(actions).inner;
        if self.is_open() {
            self.spending(ui);
            self.fight_on(ui);
            lone_wolf::attacks(ui, scene, self.index, self.combat);
            details::odds(ui, scene, self.index, self.spend());
        }
        if unfolded {
            details::terms(ui, scene, self.combat);
        }
        details::log(ui, scene, self.combat);
    }

    /// In the air, or as it last fell.
    fn die(&self) -> Option<Die> {
        let tumbling = self.scene.tumbling(|thrown| {
            matches!(*thrown, Command::Fight { combat, .. } | Command::Elude { combat } if combat == self.index)
        });
        let last = self.combat.rounds.last();
        tumbling
            .map(Die::Tumbling)
            .or(last.map(|round| Die::Showing(round.roll.into())))
    }

    fn buttons(&self, ui: &mut Ui) {
        let (scene, combat) = (self.scene, self.index);
        let fight = Button::primary(tr!(scene.lang, "combat-fight")).with_icon(Icon::Sword);
        let spend = self.spend();
        scene.keyed(ui, fight, Command::Fight { combat, spend }, "R");
        if let Some(first) = self.combat.settings.elude_from {
            let wait = first.saturating_sub(self.combat.rounds_played());
            let label = tr!(scene.lang, "combat-elude", wait = wait.max(0));
            scene.keyed(ui, Button::new(label), Command::Elude { combat }, "E");
        }
    }

    /// What the player has set for a round, as far as the hero still has it.
    fn spend(&self) -> Option<i32> {
        let (_, amounts) = self.scene.play.spending_in(self.combat)?;
        Some(
            self.scene
                .view
                .spend
                .get()
                .clamp(*amounts.start(), *amounts.end()),
        )
    }

    fn spending(&self, ui: &mut Ui) {
        let scene = self.scene;
        let Some(((score, amounts), mut spend)) =
            scene.play.spending_in(self.combat).zip(self.spend())
        else {
            return;
        };
        let name = scene.words.score(score);
        let name = tr!(scene.lang, "combat-spend", score = name);
        ui.horizontal_wrapped(|ui| {
            widgets::body(ui, &name);
            if widgets::stepper(ui, &name, &mut spend, amounts) {
                scene.view.spend.set(spend);
                ui.request_repaint();
            }
            let held = scene.play.amount_of(score);
            widgets::note(
                ui,
                tr!(
                    scene.lang,
                    "combat-spend-effect",
                    factor = spend,
                    held = held
                ),
            );
        });
    }

    fn fight_on(&self, ui: &mut Ui) {
        let (scene, combat) = (self.scene, self.index);
        if scene.play.state.options.dice == DiceKind::Typed {
            return;
        }
        let mut limit = scene.view.fight_limit.get();
        let hero = self.hero();
        ui.horizontal_wrapped(|ui| {
            ui.set_row_height(30.0);
            if scene.tumble.is_some_and(|tumble| tumble.is_series) {
                widgets::note(ui, tr!(scene.lang, "combat-skip"));
                return;
            }
            let button = Button::new(tr!(scene.lang, "combat-fight-on"))
                .small()
                .enabled(hero.left > limit);
            if scene.pressed(ui, button, "F") {
                let policy = FightOn::new(scene.play, combat, self.spend(), limit);
                scene.shared.request(Request::FightOn(policy));
            }
            let until = tr!(scene.lang, "combat-until");
            ui.label(widgets::styled(
                ui,
                &until,
                Face::Italic,
                SMALL + 1.0,
                scene.palette.faint,
            ));
            widgets::stepper(ui, &until, &mut limit, 0..=99);
        });
        scene.view.fight_limit.set(limit);
    }

    fn outcome(&self, ui: &mut Ui) {
        let play = self.scene.play;
        let (tone, outcome) = match self.combat {
            _ if play.is_dead() && !self.combat.rounds.is_empty() && self.combat.endurance > 0 => {
                (Tone::Danger, "combat-lost")
            }
            _ if play.is_dead() && self.combat.endurance <= 0 => {
                if self.index == in_the_foreground(self.scene) && !self.combat.rounds.is_empty() {
                    (Tone::Danger, "combat-both-fell")
                } else {
                    (Tone::Neutral, "combat-won")
                }
            }
            Combat {
                endurance: ..=0, ..
            } => (Tone::Good, "combat-won"),
            _ if play.record().eluded => (Tone::Warning, "combat-eluded"),
            Combat { finished: true, .. } => (Tone::Danger, "combat-lost"),
            _ if play.pending_combat(self.index).is_ok() => (Tone::Neutral, "combat-waiting"),
            Combat { rounds, .. } if rounds.is_empty() => (Tone::Neutral, "combat-not-now"),
            _ => (Tone::Neutral, "combat-broken-off"),
        };
        let words = tr!(self.scene.lang, outcome, rounds = self.combat.rounds.len());
        widgets::chip(ui, tone, &words);
    }
}

impl Side {
    fn show(&self, ui: &mut Ui, scene: &Scene<'_>) {
        ui.spacing_mut().item_spacing.y = 2.0;
        let skill = scene.words.score(Score::COMBAT_SKILL);
        widgets::ledger_line(
            ui,
            &skill,
            &self.combat_skill.to_string(),
            Face::SmallCapitals,
        );
        let figures = format!("{} / {}", self.left, self.most);
        let line = widgets::ledger_line(ui, &self.measure, &figures, Face::SmallCapitals);
        if let Some(Loss::Points(points @ 1..)) = self.last_loss {
            let set = |text: &str, face| widgets::galley(ui, text, face, TEXT, f32::INFINITY);
            let loss = set(&details::figure(-points), Face::Bold);
            let before = vec2(set(&figures, Face::Regular).size().x + 10.0, 0.0) + loss.size();
            let corner = line.rect.right_bottom() - before;
            ui.painter().galley(corner, loss, scene.palette.danger);
        }
        ui.add_space(2.0);
        widgets::bar(
            ui,
            &self.measure,
            self.left as f32 / self.most as f32,
            self.colour,
        );
    }
}
