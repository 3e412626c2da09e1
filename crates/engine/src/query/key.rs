//! A compact key of a state, for a search.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::Play;
use crate::{Attack, Combat, Hero, SectionState};

/// No game of chance counts more turns than this.
const MOST_GAMBLES_COUNTED: usize = 3;

/// Which particulars of a visit some rule reads, and so belong in its key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Detail {
    /// Rounds beyond this many make no difference.
    pub rounds: usize,
    /// Nor do points of the hero's losses beyond this many.
    pub losses: i32,
    /// The ENDURANCE of the enemy who is fought, and not only whether he stands.
    pub enemy: bool,
    pub round_rolls: bool,
    /// Each total of a roll, and not only its band.
    pub totals: bool,
    /// The totals at which a roll begins to mean something else.
    pub bands: Vec<i32>,
    /// Which weapon is in hand.
    pub weapon: bool,
}

impl Detail {
    pub fn everything() -> Self {
        Self {
            rounds: usize::MAX,
            losses: i32::MAX,
            enemy: true,
            round_rolls: true,
            totals: true,
            bands: Vec::new(),
            weapon: true,
        }
    }

    pub(crate) fn band_of(&self, total: i32) -> i32 {
        let reached = self.bands.iter().filter(|start| **start <= total);
        if self.totals {
            total
        } else {
            reached.count() as i32
        }
    }
}

impl Play<'_> {
    /// Two states of one visit that have the same key play alike, but for what a search varies by
    /// itself: the hero's ENDURANCE, his psychic attack, and what `detail` leaves out.
    pub fn key(self, detail: &Detail) -> u64 {
        let (progress, visit) = (&self.state.progress, &self.state.visit);
        let hasher = &mut FixedState::default().build_hasher();
        let Hero {
            name: _,
            endurance: _,
            store: _,
            combat_skill,
            base_endurance,
            scores,
            training,
            gear,
            selected_weapon,
            selected_missile,
            fights_unarmed,
            tags,
            armour_debt,
        } = self.hero();
        (
            combat_skill,
            base_endurance,
            scores,
            training,
            tags,
            armour_debt,
        )
            .hash(hasher);
        (
            gear.has_backpack,
            &gear.counts,
            &gear.purse,
            unordered(gear.items()),
        )
            .hash(hasher);
        (
            selected_missile,
            detail.weapon.then_some((selected_weapon, fights_unarmed)),
        )
            .hash(hasher);
        (
            &progress.global_rules,
            &progress.restore_points,
            progress.hunting_barred,
        )
            .hash(hasher);
        progress
            .last_roll
            .map(|total| detail.band_of(total))
            .hash(hasher);
        (visit.section, visit.record.key(detail)).hash(hasher);
        (unordered(&visit.decisions), unordered(&visit.done)).hash(hasher);
        for choice in &visit.page.choices {
            (choice.open, choice.cost.map(|cost| cost.amount)).hash(hasher);
        }
        for bonus in &visit.page.roll_bonuses {
            bonus.amount.hash(hasher);
        }
        hasher.finish()
    }
}

impl SectionState {
    pub fn key(&self, detail: &Detail) -> u64 {
        let hasher = &mut FixedState::default().build_hasher();
        let Self {
            fingerprint: _,
            done,
            triggers,
            floor,
            offered,
            sales,
            sold_something,
            combats,
            eluded,
            endurance_set_aside,
            boosts,
            power_strike,
            rolls,
            silent_rolls,
            meals_settled,
            numbers,
            picked_discipline,
            gambles,
            rules_taken_up,
        } = self;
        // Any change of gear sets off the one trigger, and every pass acts as if it had.
        let triggers = triggers
            .iter()
            .filter(|trigger| **trigger != crate::Trigger::Inventory);
        triggers.for_each(|trigger| trigger.hash(hasher));
        (
            unordered(done),
            unordered(floor),
            offered.len(),
            sales.len(),
        )
            .hash(hasher);
        (
            sold_something,
            eluded,
            endurance_set_aside,
            unordered(boosts),
            power_strike,
        )
            .hash(hasher);
        // One may be drawn in every round of a fight, and has then done its work.
        let silent_rolls =
            silent_rolls
                .iter()
                .take(if combats.is_empty() { usize::MAX } else { 1 });
        silent_rolls.for_each(|digit| detail.band_of((*digit).into()).hash(hasher));
        (
            meals_settled,
            numbers,
            picked_discipline,
            unordered(rules_taken_up),
        )
            .hash(hasher);
        let winnings: i64 = gambles.iter().map(|turn| i64::from(turn.winnings)).sum();
        (gambles.len().min(MOST_GAMBLES_COUNTED), winnings).hash(hasher);
        for roll in rolls {
            (roll.table, detail.band_of(roll.total())).hash(hasher);
        }
        let fought = self.first_standing().filter(|_| !detail.enemy);
        for (at, combat) in combats.iter().enumerate() {
            let is_counted = fought != Some(at) && (detail.enemy || !combat.finished);
            (combat.endurance > 0, is_counted.then_some(combat.endurance)).hash(hasher);
            hash_combat(combat, detail, hasher);
        }
        let rounds = combats.iter().flat_map(|combat| &combat.rounds);
        let losses = rounds.map(|round| round.hero_loss.points(i32::MAX));
        losses
            .fold(0, i32::saturating_add)
            .min(detail.losses)
            .hash(hasher);
        hasher.finish()
    }

    /// The first enemy who is neither beaten nor eluded, even if his fight is suspended.
    pub fn first_standing(&self) -> Option<usize> {
        let first = self.combats.iter().position(|combat| !combat.finished);
        first.filter(|_| !self.eluded)
    }
}

fn hash_combat(combat: &Combat, detail: &Detail, hasher: &mut impl Hasher) {
    let (rounds, settings) = (&combat.rounds, &combat.settings);
    (combat.finished, rounds.len().min(detail.rounds)).hash(hasher);
    rounds
        .last()
        .filter(|_| detail.round_rolls)
        .map(|round| round.roll)
        .hash(hasher);
    if !combat.finished {
        let has_rayed = rounds.iter().any(|round| round.attack == Attack::Ray);
        (
            rounds.is_empty(),
            has_rayed,
            combat.absorbed,
            &combat.blooded,
        )
            .hash(hasher);
        (
            combat.suspended,
            settings.enemy_modifier,
            combat.target_points(),
        )
            .hash(hasher);
        settings
            .fake
            .then_some(combat.hero_starting_endurance)
            .hash(hasher);
    }
}

fn unordered(members: impl IntoIterator<Item = impl Hash>) -> u64 {
    let hashes = members
        .into_iter()
        .map(|member| FixedState::default().hash_one(member));
    hashes.fold(0, u64::wrapping_add)
}
