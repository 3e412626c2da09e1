//! The weapon in hand, and the one that is ready to shoot.

use lorestone_book::Id;

use super::Play;
use crate::Item;
use crate::rules::{Condition, Effect, Expression, Keyword, RuleKind};
use crate::system::Missile;

impl<'a> Play<'a> {
    /// The hand weapon in use; `None` for bare hands.
    pub fn weapon(self) -> Option<&'a Item> {
        let selected = self
            .hero()
            .selected_weapon
            .filter(|_| !self.hero().fights_unarmed)?;
        self.hero().gear.copy_of(selected, 0)
    }

    /// Of those that can shoot, if any can: the one chosen, else the one with the highest bonus, the last on a tie.
    pub fn missile(self) -> Option<&'a Item> {
        let missiles = self.carried().filter(|(_, object)| object.is_missile);
        let best = missiles.max_by_key(|(item, object)| {
            (
                self.shots_from(item.id) > 0,
                Some(item.id) == self.hero().selected_missile,
                object.combat_skill,
            )
        });
        best.map(|(item, _)| item)
    }

    pub fn missile_rules(self, weapon: Id) -> Option<&'a Missile> {
        let types = &self.object(weapon).weapon_types;
        self.system()
            .combat
            .missiles
            .iter()
            .find(|missile| types.contains(&missile.weapon_type))
    }

    /// Whether it is a missile weapon that the player makes ready by wielding it.
    pub fn is_chosen_missile(self, weapon: Id) -> bool {
        self.object(weapon).is_missile
            && self
                .missile_rules(weapon)
                .is_some_and(|missile| missile.is_chosen)
    }

    /// How many shots the hero has the ammunition for, with this weapon.
    pub fn shots_from(self, weapon: Id) -> i32 {
        self.missile_rules(weapon).map_or(0, |missile| {
            self.amount_of(missile.ammunition) / self.rounds_a_shot(missile)
        })
    }

    /// With the ammunition that the hero has now.
    pub fn rounds_a_shot(self, missile: &Missile) -> i32 {
        if self.amount_of(missile.ammunition) < missile.rounds_a_shot {
            missile.rounds_when_short
        } else {
            missile.rounds_a_shot
        }
    }

    pub fn shots(self) -> i32 {
        self.missile().map_or(0, |item| self.shots_from(item.id))
    }

    /// Whether it still matters in this section which missile weapon is ready.
    pub fn calls_for_a_shot(self) -> bool {
        let record = self.record();
        if record
            .combats
            .iter()
            .any(|combat| combat.settings.missile && !combat.finished)
        {
            return true;
        }
        let Some(rules) = self.adventure.rules(self.section()) else {
            return false;
        };
        let (mut is_fired, mut is_due, mut decides_a_choice) = (false, false, false);
        rules.walk(|rule| match &rule.kind {
            RuleKind::Effect(Effect::Shoot { .. }) => is_fired |= record.done.contains(&rule.key),
            // Any other shot is fired on arrival, before the player can change weapons.
            RuleKind::On(_) | RuleKind::RandomTable { .. } | RuleKind::OptionalRule { .. } => {
                is_due |= rule.contains(&fires_the_ready_weapon);
            }
            RuleKind::NumberPicker(picker) => {
                is_due |= picker.max.as_ref().is_some_and(counts_shots)
                    || rule.contains(&fires_the_ready_weapon);
            }
            RuleKind::Test(test) if test.conditions.iter().any(asks_about_shots) => {
                is_due = true;
                decides_a_choice |=
                    rule.contains(&|kind| matches!(kind, RuleKind::ChoiceState { .. }));
            }
            _ => {}
        });
        decides_a_choice || (is_due && !is_fired)
    }

    /// Whether a number picker sets how many shots are fired.
    pub fn picks_shots(self, index: usize) -> bool {
        self.has_rule(|kind| match kind {
            RuleKind::Effect(Effect::Shoot { shots, .. }) => {
                shots.reads(&|keyword| keyword == Keyword::NumberPicker(index))
            }
            RuleKind::NumberPicker(picker) => {
                picker.index == index && picker.max.as_ref().is_some_and(counts_shots)
            }
            _ => false,
        })
    }

    fn has_rule(self, wanted: impl Fn(&RuleKind) -> bool) -> bool {
        let rules = self.adventure.rules(self.section());
        rules.is_some_and(|rules| rules.contains(wanted))
    }
}

fn fires_the_ready_weapon(kind: &RuleKind) -> bool {
    matches!(kind, RuleKind::Effect(Effect::Shoot { with: None, .. }))
}

fn asks_about_shots(condition: &Condition) -> bool {
    match condition {
        Condition::CanShoot(_) => true,
        Condition::Expression(expression) => {
            counts_shots(expression)
                || expression.reads(&|keyword| matches!(keyword, Keyword::Ready(_)))
        }
        _ => false,
    }
}

fn counts_shots(expression: &Expression) -> bool {
    expression.reads(&|keyword| matches!(keyword, Keyword::Shots | Keyword::MostShots))
}
