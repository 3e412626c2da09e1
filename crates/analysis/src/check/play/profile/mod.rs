//! What a section's rules are sensitive to, and so which heroes and moves are worth trying.

mod effects;
mod ranges;

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::Adventure;
use lorestone_engine::rules::*;
use lorestone_engine::system::System;

use super::super::{conditions, expressions};
use super::limits::Limits;
use super::traits::{Ranges, Trait};
use effects::{bears_on_exits, moves_gear, steers};

/// No fight is followed round by round for longer.
const MOST_ROUNDS: i32 = 16;

pub struct Profile<'a> {
    limits: &'a Limits<'a>,
    pub section: Id,
    pub ranges: Ranges,
    /// The tests that bear on the way out.
    pub tests: Vec<&'a Test>,
    /// The literal numbers in the rules, which pickers and payments are tried with.
    pub numbers: BTreeSet<i32>,
    /// Where choices and rules can send the hero.
    pub exits: Vec<Id>,
    /// The exits from which links lead back here.
    pub round_trips: Vec<Id>,
    /// Whether a rule could keep a hero here, or send him on unasked.
    pub can_hold: bool,
    /// Rounds beyond this many make no difference to the rules.
    pub rounds_told_apart: i32,
    pub reads_fight: bool,
    pub reads_gear: bool,
    pub changes_gear: bool,
    pub rolls_silently: bool,
}

impl<'a> Profile<'a> {
    /// `small_change` is a coin worth less than the first currency that a hero may carry here.
    pub fn new(limits: &'a Limits<'a>, section: Id, small_change: Option<Id>) -> Self {
        let adventure = limits.adventure;
        let outline = adventure.outlines.get(&section);
        let choices = outline
            .map(|outline| outline.choices.clone())
            .unwrap_or_default();
        let mut profile = Self {
            limits,
            section,
            ranges: Ranges::new(),
            tests: Vec::new(),
            numbers: BTreeSet::new(),
            can_hold: choices.is_empty(),
            exits: choices,
            round_trips: Vec::new(),
            rounds_told_apart: 0,
            reads_fight: false,
            reads_gear: false,
            changes_gear: false,
            rolls_silently: false,
        };
        profile.read(adventure.rules(section).map_or(&[], |rules| &rules.rules));
        for (id, body) in &adventure.globals {
            let body = adventure.mechanics.rule(*body);
            if let Some(body) = body.filter(|body| body.contains(&steers)) {
                if *id != System::STANDING_RULES {
                    profile.vary(Trait::Global(*id), &[]);
                }
                profile.read(&body.children);
            }
        }
        profile.complete(small_change);
        profile
    }

    fn adventure(&self) -> &'a Adventure {
        self.limits.adventure
    }

    fn system(&self) -> &'a System {
        &self.adventure().system
    }

    fn read(&mut self, rules: &'a [Rule]) {
        for rule in rules {
            self.note(&rule.kind);
            let is_idle = matches!(rule.kind, RuleKind::Test(_))
                && !rule
                    .children
                    .iter()
                    .any(|rule| rule.contains(&bears_on_exits));
            if is_idle || matches!(rule.kind, RuleKind::RegisterGlobal(_)) {
                continue;
            }
            if let RuleKind::Test(test) = &rule.kind {
                self.tests.push(test);
            }
            conditions(&rule.kind)
                .iter()
                .for_each(|condition| self.vary_for_condition(condition));
            if matches!(
                rule.kind,
                RuleKind::Test(_)
                    | RuleKind::RollBonus { .. }
                    | RuleKind::On(_)
                    | RuleKind::Cost(_)
                    | RuleKind::Forfeit(_)
                    | RuleKind::NumberPicker(_)
            ) {
                expressions(&rule.kind)
                    .into_iter()
                    .for_each(|expression| self.vary_for_expression(expression));
            }
            self.read(&rule.children);
        }
    }

    fn note(&mut self, kind: &RuleKind) {
        match kind {
            RuleKind::ChoiceState { open: false, .. } | RuleKind::Death => self.can_hold = true,
            RuleKind::GoTo(to) | RuleKind::TextToChoice { to, .. } => {
                self.can_hold = true;
                if !self.exits.contains(to) {
                    self.exits.push(*to);
                }
            }
            RuleKind::NumberPicker(picker) => {
                self.can_hold = true;
                if picker.money {
                    let currency = picker.currency.unwrap_or(self.system().purse.main());
                    let least = picker
                        .min
                        .as_ref()
                        .map(Expression::numbers)
                        .unwrap_or_default();
                    self.vary(Trait::Coins(currency), &least);
                }
            }
            RuleKind::Special(_) => {
                (self.can_hold, self.rolls_silently) = (true, true);
                (self.reads_gear, self.reads_fight) = (true, true);
            }
            RuleKind::RandomNumber => {
                self.rolls_silently = true;
                self.vary(Trait::Die, &Vec::from_iter(0..=9));
            }
            RuleKind::On(Handler::InventoryEvent) => self.reads_gear = true,
            RuleKind::Cost(cost) => {
                self.can_hold = true;
                self.vary_for_cost(cost);
            }
            RuleKind::Forfeit(forfeit) => {
                self.can_hold = true;
                for group in forfeit.of.iter().chain(&forfeit.otherwise) {
                    self.vary_belongings(*group, &forfeit.count.numbers());
                }
            }
            RuleKind::On(Handler::ObjectUsed(objects)) => self.vary_objects(objects),
            RuleKind::On(Handler::AfterCombatTurn(turn)) => {
                self.reads_fight = true;
                self.count_rounds(&turn.as_ref().map(Expression::numbers).unwrap_or_default());
            }
            RuleKind::Combat { changes, .. } => changes.iter().for_each(|change| match *change {
                CombatChange::EludeFrom(round @ 1..) | CombatChange::EludeUntil(round) => {
                    self.count_rounds(&[round])
                }
                CombatChange::EnemyImmuneRounds(round) => self.count_rounds(&[round]),
                CombatChange::EludeAtEnemyEndurance(_) => self.reads_fight = true,
                // A hero with 1 ENDURANCE is the quickest to lose it.
                CombatChange::Fake(true) => {
                    self.reads_fight = true;
                    self.vary(Trait::Endurance, &[]);
                }
                CombatChange::FromSection(from) => self.vary(Trait::Visited(from), &[]),
                _ => {}
            }),
            RuleKind::Effect(Effect::RestoreInventory { point, .. }) => {
                self.vary(Trait::Stored(*point, None), &[])
            }
            _ => {}
        }
        self.changes_gear |= moves_gear(kind, self.system());
        self.can_hold |= *kind == RuleKind::RunInventoryEvent;
    }

    fn count_rounds(&mut self, rounds: &[i32]) {
        for &round in rounds {
            self.reads_fight = true;
            self.rounds_told_apart = self.rounds_told_apart.max(round.min(MOST_ROUNDS) + 1);
        }
    }

    /// Adds the traits that follow from the others.
    fn complete(&mut self, small_change: Option<Id>) {
        let enemies = self
            .adventure()
            .outlines
            .get(&self.section)
            .into_iter()
            .flat_map(|outline| &outline.enemies);
        if let Some(skill) = enemies
            .map(|(skill, _)| (*skill).clamp(5, 200))
            .max()
            .filter(|_| self.reads_fight)
        {
            let skills = self.ranges.entry(Trait::CombatSkill).or_default();
            skills.extend([skill - 4, skill + 2, skill + 16]);
            skills.sort_unstable();
            skills.dedup();
        }
        if let Some(coin) = small_change.filter(|_| {
            self.ranges
                .contains_key(&Trait::Coins(self.system().purse.main()))
        }) {
            self.ranges.entry(Trait::Coins(coin)).or_insert(vec![0, 1]);
        }
        let traits: Vec<Trait> = self.ranges.keys().copied().collect();
        for pair in traits
            .iter()
            .flat_map(|first| traits.iter().map(move |second| (*first, *second)))
        {
            if let (Trait::Stored(point, None), Trait::Object(object)) = pair {
                self.vary(Trait::Stored(point, Some(object)), &[]);
            }
        }
    }
}
