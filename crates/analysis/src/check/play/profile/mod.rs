//! From the survey of a section to the traits that its heroes are varied in.

mod training;

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, RuleKind};
use lorestone_engine::system::System;
use lorestone_engine::{Adventure, Detail};

use super::hero_builder::AMPLE_ENDURANCE;
use super::limits::Limits;
use super::traits::{Ranges, Trait};
use crate::search::feature::{ANY, Feature};
use crate::search::survey::{Demand, Reliance, Usage};

pub struct Profile<'a> {
    pub limits: &'a Limits<'a>,
    pub section: Id,
    pub usage: Usage,
    /// The exits from which links lead back here.
    pub round_trips: Vec<Id>,
    /// What bears on the way out, as traits and as the search has it.
    pub ranges: Ranges,
    pub asked: BTreeSet<Feature>,
    /// All that any rule here reads or changes.
    pub touched: BTreeSet<Trait>,
    /// The numbers in the tests, which are thresholds for whatever a rule computes with.
    numbers: Vec<i32>,
}

/// The object of that name, or else the first weapon of that type.
pub fn example_of(adventure: &Adventure, name: Id) -> Id {
    let objects = &adventure.objects;
    let of_type = || objects.by_id.values().find(|it| it.is_among(&[name]));
    objects.find(name).or_else(of_type).map_or(name, |it| it.id)
}

impl<'a> Profile<'a> {
    /// `whole` and `steering` are two surveys. `small_change` is a coin worth less than the first
    /// currency that a hero may carry here.
    pub fn new(
        limits: &'a Limits<'a>,
        section: Id,
        whole: Usage,
        steering: Usage,
        small_change: Option<Id>,
    ) -> Self {
        let numbers = steering
            .conditions
            .iter()
            .flat_map(|condition| match condition {
                Condition::Expression(expression) => expression.numbers(),
                _ => Vec::new(),
            });
        let mut profile = Self {
            limits,
            section,
            usage: Usage {
                demands: Vec::new(),
                // What a roll gives or takes may open a choice.
                detail: Detail {
                    totals: whole.detail.totals,
                    bands: whole.detail.bands,
                    ..steering.detail
                },
                reads_endurance: steering.reads_endurance,
                usable: steering.usable,
                ..whole
            },
            round_trips: Vec::new(),
            ranges: Ranges::new(),
            asked: BTreeSet::new(),
            touched: BTreeSet::from([Trait::Visited(section), Trait::Traded(section)]),
            numbers: numbers.collect(),
        };
        let named = steering
            .named
            .iter()
            .map(|name| example_of(limits.adventure, *name))
            .collect();
        let is_question = |demand: &&Demand| demand.enough > 0 || demand.reliance != Reliance::None;
        for demand in steering.demands.iter().filter(is_question) {
            profile.ask(demand, &named);
        }
        for condition in &steering.conditions {
            profile.vary_for_condition(condition);
        }
        for keyword in steering.keywords {
            profile.vary_for_keyword(keyword);
        }
        for demand in &whole.demands {
            profile.touch(demand);
        }
        profile.complete(small_change);
        profile.touched.extend(profile.ranges.keys());
        profile
    }

    /// Whether a rule could keep a hero here or send him on unasked, or a roll could lack a case.
    pub fn can_fail(&self) -> bool {
        use RuleKind::*;
        let holds = |kind: &RuleKind| {
            matches!(
                kind,
                ChoiceState { open: false, .. }
                    | Death
                    | GoTo(_)
                    | TextToChoice { .. }
                    | NumberPicker(_)
                    | Special(_)
                    | Cost(_)
                    | Forfeit(_)
                    | RunInventoryEvent
                    | RandomTable { .. }
                    | SuspendCombats(_)
            )
        };
        let adventure = self.limits.adventure;
        let mut globals = self.asked.iter().filter_map(|feature| match feature {
            Feature::Global(id) => adventure.mechanics.rule(*adventure.globals.get(id)?),
            _ => None,
        });
        adventure
            .rules(self.section)
            .is_some_and(|rules| rules.contains(holds))
            || globals.any(|body| body.contains(&holds))
    }

    pub fn reads_gear(&self) -> bool {
        !self.usage.markets.is_empty() || self.ranges.keys().any(|of| of.is_gear())
    }

    pub fn reads_fight(&self) -> bool {
        let Detail {
            rounds,
            losses,
            enemy,
            round_rolls,
            ..
        } = self.usage.detail;
        rounds > 0 || losses > 0 || enemy || round_rolls
    }

    fn system(&self) -> &'a System {
        &self.limits.adventure.system
    }

    /// `named` holds the objects and coins that a rule asks for by name, and not as some of many.
    fn ask(&mut self, demand: &Demand, named: &BTreeSet<Id>) {
        self.asked.insert(demand.feature);
        let of = match Trait::of_feature(demand.feature) {
            Some(Trait::Object(id)) if !named.contains(&id) => {
                Trait::Contents(self.limits.adventure.object(id).home())
            }
            Some(Trait::Coins(id)) if !named.contains(&id) => return,
            Some(Trait::Visited(id) | Trait::Traded(id)) if id == self.section => return,
            Some(Trait::Global(System::STANDING_RULES)) | None => return,
            Some(of) => of,
        };
        match demand.enough {
            ANY => self.vary(of, &self.numbers.clone()),
            enough => self.vary(of, &[i32::from(enough) - 1]),
        }
        if matches!(of, Trait::Object(id) if self.limits.play().pickable_objects().contains(&id)) {
            self.vary(Trait::PickedObject, &[]);
        }
    }

    fn touch(&mut self, demand: &Demand) {
        let of = Trait::of_feature(demand.feature);
        self.touched.extend(of);
        if let Some(Trait::Object(id)) = of {
            let home = self.limits.adventure.object(id).home();
            self.touched
                .extend([Trait::Contents(home), Trait::PickedObject]);
        }
        // What is given back decides what he has from then on.
        if let (Feature::Stored(point, _), ANY) = (demand.feature, demand.enough) {
            self.vary(Trait::Stored(point, None), &[]);
        }
    }

    /// Tries a trait at its extremes, and on either side of each threshold.
    fn vary(&mut self, of: Trait, thresholds: &[i32]) {
        let [least, most] = self.limits.bounds(of);
        let near = thresholds
            .iter()
            .flat_map(|it| it.saturating_sub(1)..=it.saturating_add(1));
        let values = self.ranges.entry(of).or_default();
        values.extend(near.filter(|value| (least..=most).contains(value)));
        values.extend(self.limits.extremes(of));
        values.sort_unstable();
        values.dedup();
    }

    /// Adds the traits that follow from the others.
    fn complete(&mut self, small_change: Option<Id>) {
        let outline = self.limits.adventure.outlines.get(&self.section);
        let enemies = outline.into_iter().flat_map(|outline| &outline.enemies);
        let strongest = enemies.map(|(skill, _)| (*skill).clamp(5, 200)).max();
        if let Some(skill) = strongest.filter(|_| self.reads_fight()) {
            let skills = self.ranges.entry(Trait::CombatSkill).or_default();
            skills.extend([skill - 9, skill - 4, skill + 2, skill + 16]);
            skills.sort_unstable();
            skills.dedup();
            if self.usage.reads_endurance.is_empty() {
                self.ranges
                    .entry(Trait::BaseEndurance)
                    .or_insert(vec![AMPLE_ENDURANCE]);
            }
        }
        for section in self.usage.fights_from.clone() {
            self.vary(Trait::Visited(section), &[]);
        }
        let counts_money = self
            .ranges
            .contains_key(&Trait::Coins(self.system().purse.main()));
        if let Some(coin) = small_change.filter(|_| counts_money) {
            self.ranges.entry(Trait::Coins(coin)).or_insert(vec![0, 1]);
        }
        let traits: Vec<Trait> = self.ranges.keys().copied().collect();
        for first in &traits {
            for second in &traits {
                if let (Trait::Stored(point, None), Trait::Object(object)) = (*first, *second) {
                    self.vary(Trait::Stored(point, Some(object)), &[]);
                }
            }
        }
    }
}
