//! A moment of a game, with the moves that led to it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use lorestone_engine::{Adventure, Command, Event, Offer, Play, State, Step};
use serde::Serialize;

/// A command as the protocol takes it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Move {
    #[serde(flatten)]
    pub command: Command,
    /// Every digit that the command draws. `None` if it draws none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub die: Option<u8>,
}

#[derive(Clone)]
pub struct Position<'a> {
    adventure: &'a Adventure,
    pub state: Rc<State>,
    /// The latest first.
    trail: rpds::List<Move>,
    /// The last move entered a numbered section.
    pub has_arrived: bool,
}

/// What a page lets the hero do next, a bit for each thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Openings(u128);

impl Openings {
    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl<'a> Position<'a> {
    pub fn at(play: Play<'a>) -> Self {
        Self {
            adventure: play.adventure,
            state: Rc::new(play.state.clone()),
            trail: rpds::List::new(),
            has_arrived: false,
        }
    }

    pub fn after(&self, made: Move, step: Step) -> Self {
        let is_entry = |event: &Event| matches!(event, Event::Entered { .. });
        Self {
            adventure: self.adventure,
            has_arrived: step.state.progress.creation.is_none() && step.events.iter().any(is_entry),
            state: Rc::new(step.state),
            trail: self.trail.push_front(made),
        }
    }

    pub fn play(&self) -> Play<'_> {
        Play::new(self.adventure, &self.state)
    }

    pub fn length(&self) -> usize {
        self.trail.len()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.trail.reverse().iter().cloned().collect()
    }

    pub fn openings(&self) -> Openings {
        let (play, page) = (self.play(), self.play().page());
        let fights = play
            .record()
            .combats
            .iter()
            .enumerate()
            .flat_map(|(at, combat)| {
                let can_fight = play.fightable(at).is_ok();
                [can_fight, can_fight && combat.can_be_eluded()]
            });
        let pickers = page
            .pickers
            .map(|picker| picker.is_some_and(|picker| !picker.prompt.frozen));
        let rolls = page
            .rolls
            .iter()
            .map(|slot| play.record().roll(slot.table).is_none());
        let choices = page.choices.iter().map(|choice| choice.open);
        let bits = [page.meal.is_none(), page.forfeit.is_none()]
            .into_iter()
            .chain(pickers)
            .chain(fights)
            .chain(choices)
            .chain(rolls);
        Openings(
            bits.zip(0..128)
                .map(|(is_open, at)| u128::from(is_open) << at)
                .sum(),
        )
    }

    /// Equal for positions that differ only in how they came about.
    pub fn digest(&self) -> u64 {
        let (play, hero, record) = (self.play(), self.play().hero(), self.play().record());
        let mut hasher = DefaultHasher::new();
        let gear = &hero.gear;
        let carried = unordered(gear.items().map(|item| (item.id, item.count)));
        let lying = |offer: &Offer| (offer.item.id, offer.amount, offer.currency);
        (carried, &gear.counts, &hero.scores, gear.has_backpack).hash(&mut hasher);
        (
            unordered(gear.purse.iter()),
            unordered(record.floor.iter().map(lying)),
        )
            .hash(&mut hasher);
        (hero.endurance, hero.base_endurance, hero.combat_skill).hash(&mut hasher);
        (
            play.weapon().map(|item| item.id),
            hero.selected_missile,
            hero.tags.len(),
            hero.name.is_some(),
        )
            .hash(&mut hasher);
        let training = play.training();
        (&training.disciplines, &training.weapons, &training.disabled).hash(&mut hasher);
        (
            play.section(),
            self.openings(),
            self.state.progress.last_roll,
        )
            .hash(&mut hasher);
        (
            record.numbers,
            record.picked_discipline,
            record.meals_settled,
        )
            .hash(&mut hasher);
        (record.done.len(), record.gambles.len(), record.boosts.len()).hash(&mut hasher);
        (&record.rules_taken_up, record.power_strike, record.eluded).hash(&mut hasher);
        unordered(record.rolls.iter().map(|roll| (roll.table, roll.total()))).hash(&mut hasher);
        for combat in &record.combats {
            (combat.endurance, combat.rounds.len(), combat.attack as u8).hash(&mut hasher);
        }
        hasher.finish()
    }
}

fn unordered(parts: impl Iterator<Item = impl Hash>) -> u64 {
    parts.fold(0, |sum: u64, part| {
        let mut hasher = DefaultHasher::new();
        part.hash(&mut hasher);
        sum.wrapping_add(hasher.finish())
    })
}
