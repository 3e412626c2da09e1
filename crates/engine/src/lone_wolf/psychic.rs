//! Mindblast, the surges, Kai-blast, Kai-ray, Mindforce and the Power Strike.

use lorestone_book::Id;
use serde::{Deserialize, Serialize};

use super::{GRAND_MASTER, KAI, MAGNAKAI, NEW_ORDER};
use crate::run::Run;
use crate::system::System;
use crate::{Cause, Combat, Event, Play, RoundTerms, Term};

const MALAVAN: Id = Id::of("malavanpotion");
const RAY_DAMAGE: i32 = 15;
const POWER_STRIKE_COST: i32 = 3;
const MIND_SHIELDS: [Id; 3] = [Id::of("mindshld"), Id::of("psiscrn"), Id::of("kaiscrn")];

const MINDBLAST: Term = Term::Power {
    group: KAI,
    power: Id::of("mndblst"),
};
const PSI_SURGE: Term = Term::Power {
    group: MAGNAKAI,
    power: Id::of("psisurge"),
};
const KAI_SURGE: Term = Term::Power {
    group: GRAND_MASTER,
    power: Id::of("kaisurge"),
};

// Places among the Grand Master ranks.
const SUN_LORD: usize = 7;
const GRAND_THANE: usize = 9;
const SUN_PRINCE: usize = 11;

/// A psychic attack that costs ENDURANCE. Mindblast is automatic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Attack {
    #[default]
    None,
    Surge,
    Blast,
    Ray,
}

/// What `combat` rules say of the mind. Losses and penalties are positive; a bonus of 0 means the usual one.
#[derive(Clone, Debug, PartialEq)]
pub struct PsychicTerms {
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
    pub multiplier: f64,
    pub surge_cost: Option<i32>,
    pub blast_rolls: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PsychicChange {
    MindforcePenalty(i32),
    MindforceLoss(i32),
    NoMindblast(bool),
    NoPsiSurge(bool),
    NoKaiSurge(bool),
    NoKaiBlast(bool),
    NoKaiRay(bool),
    MindblastBonus(i32),
    PsiSurgeBonus(i32),
    KaiSurgeBonus(i32),
    Multiplier(f64),
    SurgeCost(i32),
    BlastRolls(usize),
}

impl Attack {
    pub const ALL: [Self; 4] = [Self::None, Self::Surge, Self::Blast, Self::Ray];

    /// Its name, where the enemy is not known.
    pub fn term(self, system: &System) -> Term {
        match self {
            Self::None => Term::Named("attack-none"),
            Self::Surge if system.group_teaching(Id::of("kaisurge")).is_some() => KAI_SURGE,
            Self::Surge => PSI_SURGE,
            Self::Blast => Term::Named("attack-blast"),
            Self::Ray => Term::Named("attack-ray"),
        }
    }
}

impl Default for PsychicTerms {
    fn default() -> Self {
        Self {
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
            multiplier: 1.0,
            surge_cost: None,
            blast_rolls: 2,
        }
    }
}

impl PsychicTerms {
    pub(crate) fn apply(&mut self, change: PsychicChange) {
        use PsychicChange::*;
        match change {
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
            Multiplier(factor) => self.multiplier = factor,
            SurgeCost(cost) => self.surge_cost = Some(cost),
            BlastRolls(rolls) => self.blast_rolls = rolls,
        }
    }
}

pub(super) fn terms(play: Play<'_>, combat: &Combat, add: &mut dyn FnMut(Term, i32)) {
    if let Some((term, bonus)) = play.psychic_bonus(combat) {
        add(term, bonus);
    }
    add(
        Term::Named("term-power-strike"),
        play.strikes_with_power(combat).into(),
    );
    let penalty = combat.settings.psychic.mindforce_penalty;
    if penalty != 0 && !play.has_mind_shield() {
        add(Term::Named("term-mindforce"), penalty.saturating_neg());
    }
}

pub(super) fn amend_round(play: Play<'_>, combat: &Combat, eluding: bool, terms: &mut RoundTerms) {
    let psychic = &combat.settings.psychic;
    terms.attack = match combat.attack {
        Attack::Blast | Attack::Ray if eluding => Attack::None,
        attack => attack,
    };
    match terms.attack {
        Attack::Blast => {
            (terms.blast_rolls, terms.blast_factor) =
                (psychic.blast_rolls.min(2), psychic.multiplier)
        }
        Attack::Ray => {
            let damage = RoundTerms::scale(RAY_DAMAGE, psychic.multiplier);
            terms.enemy_extra = terms.enemy_extra.saturating_add(damage);
        }
        Attack::None | Attack::Surge => {}
    }
    let cost = play
        .attack_price(combat, terms.attack)
        .map_or(0, |(cost, _)| cost);
    let mindforce = if play.has_mind_shield() {
        0
    } else {
        psychic.mindforce_loss
    };
    terms.hero_extra = terms
        .hero_extra
        .saturating_add(mindforce)
        .saturating_add(cost);
    terms.enemy_extra_if_wounded += i32::from(play.strikes_with_power(combat));
}

/// Switches off any attack that the hero can no longer keep up.
pub(crate) fn drop_failing_attacks(run: &mut Run<'_>) {
    for index in 0..run.record().combats.len() {
        let combat = &run.play().record().combats[index];
        if !run.play().can_attack(combat, combat.attack) {
            set_attack(run, index, Attack::None);
        }
    }
}

pub(super) fn set_attack(run: &mut Run<'_>, combat: usize, attack: Attack) {
    run.record().combats[combat].attack = attack;
    run.bus.publish(Event::AttackSet { combat, attack });
}

pub(super) fn power_strike(run: &mut Run<'_>) {
    run.record().power_strike = true;
    run.change_endurance(-POWER_STRIKE_COST, Cause::PowerStrike);
}

impl Play<'_> {
    /// An attack's name against this enemy.
    pub fn attack_term(self, combat: &Combat, attack: Attack) -> Term {
        let surge = self.surge(combat).filter(|_| attack == Attack::Surge);
        surge.unwrap_or_else(|| attack.term(self.system()))
    }

    /// An attack's cost each round, and the ENDURANCE at or below which it fails. `None` if the
    /// hero lacks it or this enemy is immune.
    pub fn attack_price(self, combat: &Combat, attack: Attack) -> Option<(i32, i32)> {
        let psychic = &combat.settings.psychic;
        let has_reached = |rank| self.has_grand("kaisurge") && self.grand_rank() >= rank;
        match attack {
            Attack::None => Some((0, i32::MIN)),
            Attack::Surge => {
                let (cost, limit) = match self.surge(combat)? {
                    KAI_SURGE => (1, 6),
                    _ if self.is_archmaster_of("psisurge") => (1, 4),
                    _ => (2, 6),
                };
                Some((psychic.surge_cost.unwrap_or(cost), limit))
            }
            // The books set a Kai-blast no floor, but its own cost must not kill.
            Attack::Blast => (has_reached(SUN_LORD) && !psychic.no_kai_blast).then_some((4, 4)),
            Attack::Ray => {
                let has_ray = has_reached(SUN_PRINCE) && self.is_in_series(GRAND_MASTER);
                let is_spent = combat
                    .rounds
                    .iter()
                    .any(|round| round.attack == Attack::Ray);
                (has_ray && !psychic.no_kai_ray && !is_spent).then_some((4, 10))
            }
        }
    }

    pub fn can_attack(self, combat: &Combat, attack: Attack) -> bool {
        self.attack_price(combat, attack)
            .is_some_and(|(_, limit)| self.hero().endurance > limit)
    }

    pub(super) fn can_power_strike(self) -> bool {
        let record = self.record();
        self.has(NEW_ORDER, "magi")
            && self.grand_rank() >= GRAND_THANE
            && self.hero().endurance > POWER_STRIKE_COST
            && !record.power_strike
            && record.combats_active()
            && record.combats.iter().all(|combat| combat.rounds.is_empty())
    }

    fn strikes_with_power(self, combat: &Combat) -> bool {
        self.record().power_strike
            && !combat.settings.mental_only
            && !combat.settings.no_object_bonuses
    }

    /// Only this series' shield counts.
    fn has_mind_shield(self) -> bool {
        MIND_SHIELDS
            .into_iter()
            .any(|shield| self.has_discipline(shield))
    }

    /// The surge that this enemy is open to.
    fn surge(self, combat: &Combat) -> Option<Term> {
        let psychic = &combat.settings.psychic;
        if self.has_grand("kaisurge") && !psychic.no_kai_surge {
            return Some(KAI_SURGE);
        }
        // The New Order has it only where the text says what it is worth.
        let is_granted = psychic.psi_surge_bonus != 0 && self.is_in_series(NEW_ORDER);
        ((self.has(MAGNAKAI, "psisurge") || is_granted) && !psychic.no_psi_surge)
            .then_some(PSI_SURGE)
    }

    fn psychic_bonus(self, combat: &Combat) -> Option<(Term, i32)> {
        let psychic = &combat.settings.psychic;
        let surge = (combat.attack == Attack::Surge)
            .then(|| self.surge(combat))
            .flatten();
        let (term, usual, printed) = match (combat.attack, surge) {
            (_, Some(KAI_SURGE)) => (KAI_SURGE, 8, psychic.kai_surge_bonus),
            (_, Some(_)) if self.is_archmaster_of("psisurge") => {
                (PSI_SURGE, 6, psychic.psi_surge_bonus)
            }
            (_, Some(_)) => (PSI_SURGE, 4, psychic.psi_surge_bonus),
            // A Kai-blast or Kai-ray cannot be joined with any other psychic attack.
            (Attack::Blast | Attack::Ray, _) => return None,
            _ if psychic.no_mindblast => return None,
            _ if self.has_grand("kaisurge") => (MINDBLAST, 4, psychic.mindblast_bonus),
            _ if self.is_archmaster_of("psisurge") => (MINDBLAST, 3, psychic.mindblast_bonus),
            _ if self.has(MAGNAKAI, "psisurge") || self.has(KAI, "mndblst") => {
                (MINDBLAST, 2, psychic.mindblast_bonus)
            }
            _ => return None,
        };
        let has_malavan = self
            .record()
            .boosts
            .iter()
            .any(|boost| boost.object == MALAVAN);
        let bonus =
            if printed == 0 { usual } else { printed }.saturating_add(2 * i32::from(has_malavan));
        Some((term, RoundTerms::scale(bonus, psychic.multiplier)))
    }
}
