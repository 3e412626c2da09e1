//! What a fight reads of the hero, and what rules read of a fight.

use lorestone_book::Id;
use lorestone_engine::rules::{CombatChange, UsageEffect};

use super::{Reliance, Survey};
use crate::search::feature::{ANY, Feature};

impl Survey<'_> {
    pub(super) fn fight(&mut self) {
        let (play, system) = (self.play, self.play.system());
        (self.usage.remembers, self.usage.wounds_at_once) = (true, true);
        self.demand(Feature::CombatSkill, ANY, Reliance::AtLeast);
        self.weapons(Reliance::None);
        for &id in &self.stock.objects {
            let object = play.object(id);
            match object.combat_skill - object.enemy_combat_skill {
                _ if object.is_weapon() => {}
                ..0 => self.things(&[id], 2, Reliance::Exactly),
                0 => {}
                1.. => self.things(&[id], 2, Reliance::AtLeast),
            }
            let is_for_fights = |usage: lorestone_engine::rules::Usage| {
                usage.before_combat
                    || matches!(
                        usage.effect,
                        UsageEffect::CombatSkill(_) | UsageEffect::Special
                    )
            };
            if object.usage.is_some_and(is_for_fights) {
                self.may_use(id);
            }
        }
        let skills = system
            .weapon_skills
            .iter()
            .flat_map(|skill| [&skill.bonus, &skill.shot]);
        let bonuses = system
            .bonuses
            .iter()
            .filter_map(|bonus| bonus.combat_skill.as_ref());
        for expression in bonuses.chain(skills).chain(&system.combat.unarmed) {
            self.terms(expression);
        }
        if let Some(spending) = &system.combat.spending {
            self.usage.named.extend(&spending.with);
            self.amount(spending.score, ANY, ANY, Reliance::None);
        }
        if system.has_hooks() {
            self.fight_hooks();
        }
    }

    pub(super) fn combat(&mut self, change: &CombatChange) {
        use CombatChange::*;
        match change {
            FromSection(section) => self.fight_from(*section),
            Modifier(amount)
            | AddModifier(amount)
            | EnemyModifier(amount)
            | EnemyRoundChange(amount) => {
                self.figures(amount, Reliance::Exactly);
            }
            ImmuneRounds(rounds)
            | EnemyImmuneRounds(rounds)
            | UnarmedRounds(rounds)
            | EludeFrom(rounds) => self.rounds(*rounds),
            EludeUntil(last) => self.rounds(last.saturating_add(1)),
            EludeAtEnemyEndurance(_) => self.usage.detail.enemy = true,
            Drain(score, _) => self.amount(*score, 0, ANY, Reliance::None),
            DisabledObjects(objects) => self.usage.named.extend(objects),
            Missile(_) => self.missiles(1, 0, Reliance::AtLeast),
            Fake(_) => self.read_endurance(),
            _ => {}
        }
    }

    pub(super) fn fight_from(&mut self, section: Id) {
        self.usage.fights_from.push(section);
        self.demand(Feature::Record(section), ANY, Reliance::Exactly);
    }

    /// A count too high for any fight to reach stands for "always".
    pub(super) fn rounds(&mut self, rounds: i32) {
        let told_apart = &mut self.usage.detail.rounds;
        if let Ok(rounds @ ..1000) = usize::try_from(rounds) {
            *told_apart = rounds.max(*told_apart);
        }
    }
}
