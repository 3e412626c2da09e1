//! What `combat` rules can change about a fight.

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use crate::Play;
use crate::rules::CombatChange;

/// Losses and penalties are positive. A psychic bonus of 0 means the usual one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub modifier: i32,
    pub enemy_modifier: i32,
    pub mindforce_penalty: i32,
    pub mindforce_loss: i32,
    pub no_mindblast: bool,
    pub no_psi_surge: bool,
    pub no_kai_surge: bool,
    pub no_kai_blast: bool,
    pub no_kai_ray: bool,
    pub mindblast_bonus: i32,
    pub psi_surge_bonus: i32,
    pub kai_surge_bonus: i32,
    pub psychic_multiplier: f64,
    pub surge_cost: Option<i32>,
    pub blast_rolls: usize,
    pub unarmed_rounds: i32,
    pub mental_only: bool,
    pub no_object_bonuses: bool,
    pub disabled_objects: Vec<Id>,
    /// What is carried adds nothing to ENDURANCE.
    pub no_armour: bool,
    /// It need not wait for the enemies before it.
    pub any_order: bool,
    pub bow: bool,
    pub allow_potions: bool,
    pub enemy_loss_multiplier: f64,
    pub hero_loss_multiplier: f64,
    pub immune_rounds: i32,
    pub enemy_immune_rounds: i32,
    /// The hero's first so many points of loss do not count.
    pub absorption: i32,
    pub round_loss: i32,
    pub loss_if_wounded: i32,
    pub enemy_round_loss: i32,
    pub enemy_loss_if_wounded: i32,
    pub permanent_damage: bool,
    pub fake: bool,
    pub restore_factor: f64,
    pub elude_from: Option<i32>,
    pub elude_until: Option<i32>,
    pub elude_at_enemy_endurance: Option<i32>,
    /// A ratio that the text gives, whatever the hero's bonuses.
    pub fixed_ratio: Option<i32>,
    /// The hero's losses come off these points, not off ENDURANCE.
    pub target_points: Option<i32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            modifier: 0,
            enemy_modifier: 0,
            mindforce_penalty: 0,
            mindforce_loss: 0,
            no_mindblast: false,
            no_psi_surge: false,
            no_kai_surge: false,
            no_kai_blast: false,
            no_kai_ray: false,
            mindblast_bonus: 0,
            psi_surge_bonus: 0,
            kai_surge_bonus: 0,
            psychic_multiplier: 1.0,
            surge_cost: None,
            blast_rolls: 2,
            unarmed_rounds: 0,
            mental_only: false,
            no_object_bonuses: false,
            disabled_objects: Vec::new(),
            no_armour: false,
            any_order: false,
            bow: false,
            allow_potions: true,
            enemy_loss_multiplier: 1.0,
            hero_loss_multiplier: 1.0,
            immune_rounds: 0,
            enemy_immune_rounds: 0,
            absorption: 0,
            round_loss: 0,
            loss_if_wounded: 0,
            enemy_round_loss: 0,
            enemy_loss_if_wounded: 0,
            permanent_damage: false,
            fake: false,
            restore_factor: 1.0,
            elude_from: None,
            elude_until: None,
            elude_at_enemy_endurance: None,
            fixed_ratio: None,
            target_points: None,
        }
    }
}

impl Settings {
    pub(crate) fn apply(&mut self, change: &CombatChange, play: Play<'_>) {
        use CombatChange::*;
        match *change {
            FromSection(_) => {}
            Modifier(ref amount) => self.modifier = play.integer(amount),
            AddModifier(ref amount) => {
                self.modifier = self.modifier.saturating_add(play.integer(amount))
            }
            EnemyModifier(ref amount) => self.enemy_modifier = play.integer(amount),
            EnemyRoundChange(ref amount) => self.enemy_round_loss = -play.integer(amount),
            EnemyLossIfWounded(loss) => self.enemy_loss_if_wounded = loss,
            MindforcePenalty(penalty) => self.mindforce_penalty = penalty,
            MindforceLoss(loss) => self.mindforce_loss = loss,
            NoMindblast(immune) => self.no_mindblast = immune,
            NoPsiSurge(immune) => self.no_psi_surge = immune,
            NoKaiSurge(immune) => self.no_kai_surge = immune,
            NoKaiBlast(immune) => self.no_kai_blast = immune,
            NoKaiRay(immune) => self.no_kai_ray = immune,
            MindblastBonus(bonus) => self.mindblast_bonus = bonus,
            PsiSurgeBonus(bonus) => self.psi_surge_bonus = bonus,
            KaiSurgeBonus(bonus) => self.kai_surge_bonus = bonus,
            PsychicMultiplier(factor) => self.psychic_multiplier = factor,
            SurgeCost(cost) => self.surge_cost = Some(cost),
            BlastRolls(rolls) => self.blast_rolls = rolls as usize,
            UnarmedRounds(rounds) => self.unarmed_rounds = rounds,
            MentalOnly(only) => self.mental_only = only,
            NoObjectBonuses(barred) => self.no_object_bonuses = barred,
            DisabledObjects(ref objects) => self.disabled_objects.clone_from(objects),
            NoArmour(barred) => self.no_armour = barred,
            AnyOrder(free) => self.any_order = free,
            Bow(bow) => self.bow = bow,
            AllowPotions(allowed) => self.allow_potions = allowed,
            EnemyLossMultiplier(factor) => self.enemy_loss_multiplier = factor,
            HeroLossMultiplier(factor) => self.hero_loss_multiplier = factor,
            ImmuneRounds(rounds) => self.immune_rounds = rounds,
            EnemyImmuneRounds(rounds) => self.enemy_immune_rounds = rounds,
            Absorption(points) => self.absorption = points,
            RoundLoss(loss) => self.round_loss = loss,
            LossIfWounded(loss) => self.loss_if_wounded = loss,
            PermanentDamage(permanent) => self.permanent_damage = permanent,
            Fake(fake) => self.fake = fake,
            RestoreFactor(factor) => self.restore_factor = factor,
            EludeFrom(round) => self.elude_from = (round >= 0).then_some(round),
            EludeUntil(round) => self.elude_until = (round >= 0).then_some(round),
            EludeAtEnemyEndurance(most) => {
                self.elude_at_enemy_endurance = (most >= 0).then_some(most)
            }
        }
    }

    pub(super) fn scale_psychic(&self, amount: i32) -> i32 {
        Self::scale(amount, self.psychic_multiplier)
    }

    /// Psychic bonuses and wounds round to nearest, with halves up.
    pub(super) fn scale(amount: i32, factor: f64) -> i32 {
        (f64::from(amount) * factor + 0.5).floor() as i32
    }
}
