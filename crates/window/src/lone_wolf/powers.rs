//! Psychic attacks, the Power Strike, and the power to restore 20 ENDURANCE.

use egui::Ui;
use lorestone_engine::{Attack, Combat, Command};
use lorestone_locale::tr;

use crate::reading::Scene;
use crate::widgets::{self, Button, Icon};

/// A line of switches and buttons in an open fight.
pub fn attacks(ui: &mut Ui, scene: &Scene<'_>, index: usize, combat: &Combat) {
    let (play, lang) = (scene.play, scene.lang);
    let price = |attack| Some((attack, play.attack_price(combat, attack)?.0));
    let offered: Vec<_> = [Attack::Surge, Attack::Blast, Attack::Ray]
        .into_iter()
        .filter_map(price)
        .collect();
    let optional_rule = play
        .page()
        .optional_rules
        .iter()
        .find(|rule| rule.text.is_none());
    let mut powers = vec![
        (Command::PowerStrike, "lone-wolf-power-strike"),
        (Command::Recover, "lone-wolf-recover"),
    ];
    powers.retain(|(power, _)| scene.permits(power));
    if offered.is_empty() && optional_rule.is_none() && powers.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for (attack, cost) in offered {
            let name = scene.words.term(play.attack_term(combat, attack));
            let label = tr!(lang, "lone-wolf-attack", name = name, cost = cost);
            let is_on = combat.attack == attack;
            let attack = if is_on { Attack::None } else { attack };
            scene.switch(
                ui,
                is_on,
                &label,
                Command::Psychic {
                    combat: index,
                    attack,
                },
            );
        }
        if let Some(rule) = optional_rule {
            let command = Command::OptionalRule {
                on: !rule.on,
                index: rule.index,
            };
            scene.switch(ui, rule.on, &scene.words.optional_rule(), command);
        }
        for (power, name) in powers {
            scene.act(ui, Button::new(tr!(lang, name)).small(), power);
        }
    });
}

/// Under the ENDURANCE on the Action Chart.
pub fn recovery(ui: &mut Ui, scene: &Scene<'_>) {
    let (lang, Some((threshold, is_spent))) = (scene.lang, scene.play.recovery()) else {
        return;
    };
    ui.add_space(3.0);
    if scene.permits(&Command::Recover) {
        let button = Button::new(tr!(lang, "lone-wolf-recover")).small();
        return scene.act(ui, button.with_icon(Icon::Heart), Command::Recover);
    }
    let key = if is_spent {
        "lone-wolf-recovery-spent"
    } else {
        "lone-wolf-recovery-ready"
    };
    widgets::aside(
        ui,
        tr!(lang, key, threshold = threshold),
        scene.palette.faint,
    );
}
