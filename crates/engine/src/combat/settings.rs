//! What `combat` rules can change about a fight.

use lorestone_book::Id;

use crate::Play;
use crate::lone_wolf::PsychicTerms;
use crate::rules::CombatChange;

/// Losses and penalties are positive.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub modifier: i32,
    pub enemy_modifier: i32,
    pub psychic: PsychicTerms,
    /// On one round, of the score that the system lets the hero spend.
    pub most_spent: i32,
    /// A score, and what each round takes of it.
    pub drain: Option<(Id, i32)>,
    /// The hero's loss from the table does not count in a round where the enemy's is greater.
    pub spares_the_better: bool,
    pub unarmed_rounds: i32,
    pub mental_only: bool,
    pub no_object_bonuses: bool,
    pub disabled_objects: Vec<Id>,
    /// What is carried adds nothing to ENDURANCE.
    pub no_armour: bool,
    /// It need not wait for the enemies before it.
    pub any_order: bool,
    pub missile: bool,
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
            psychic: PsychicTerms::default(),
            most_spent: i32::MAX,
            drain: None,
            spares_the_better: false,
            unarmed_rounds: 0,
            mental_only: false,
            no_object_bonuses: false,
            disabled_objects: Vec::new(),
            no_armour: false,
            any_order: false,
            missile: false,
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
            Psychic(change) => self.psychic.apply(change),
            MostSpent(most) => self.most_spent = most,
            Drain(score, loss) => self.drain = Some((score, loss)),
            SparesTheBetter(spares) => self.spares_the_better = spares,
            UnarmedRounds(rounds) => self.unarmed_rounds = rounds,
            MentalOnly(only) => self.mental_only = only,
            NoObjectBonuses(barred) => self.no_object_bonuses = barred,
            DisabledObjects(ref objects) => self.disabled_objects.clone_from(objects),
            NoArmour(barred) => self.no_armour = barred,
            AnyOrder(free) => self.any_order = free,
            Missile(shot) => self.missile = shot,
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
}
