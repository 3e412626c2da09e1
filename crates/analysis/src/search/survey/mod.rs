//! What a section's rules read and change, found without running them.

mod belongings;
mod conditions;
mod effects;
mod extent;
mod fights;
mod neighbours;
mod stock;
mod usage;

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::*;
use lorestone_engine::system::Healing;

use super::feature::{ANY, Feature, Good};
use super::layout::{Layout, sections};
pub use extent::Extent;
pub use neighbours::{look_ahead, look_back, sheddable};
pub use stock::Stock;
pub use usage::{Demand, Reliance, Usage};

/// Where a rule computes with the length of a fight or its losses, these many are told apart.
const MOST_ROUNDS: usize = 20;
const MOST_LOSSES: i32 = 60;

pub struct Survey<'a> {
    /// Any game of the hero's, for his training.
    pub play: Play<'a>,
    pub stock: &'a Stock,
    pub usage: Usage,
    /// Whether the section draws its own `[RANDOM]`.
    rolls: bool,
    /// The global rule in hand has drawn one for itself.
    has_drawn: bool,
    /// One choice's being open may decide another's.
    links_choices: bool,
    /// The rules in hand wait for the player.
    is_later: bool,
    extent: Extent,
    /// They do nothing while this is 0.
    gate: Option<Expression>,
    /// For the demands that are being made.
    choice: Option<Id>,
    if_wanted: Option<Feature>,
    is_weight: bool,
    is_in_score: bool,
    depth: u32,
}

/// Of every section, each with the global rules that may be in force there.
pub fn surveys<'a>(play: Play<'a>, stock: &'a Stock, extent: Extent) -> BTreeMap<Id, Survey<'a>> {
    let globals = Layout::plain(play.adventure).globals(play.adventure);
    let survey = |id: Id| {
        let globals = globals.get(&id).map_or(&[][..], Vec::as_slice);
        (id, Survey::new(play, stock, extent, id, globals))
    };
    sections(play.adventure).map(survey).collect()
}

impl<'a> Survey<'a> {
    pub fn new(
        play: Play<'a>,
        stock: &'a Stock,
        extent: Extent,
        section: Id,
        globals: &[Id],
    ) -> Self {
        let adventure = play.adventure;
        let (outline, own) = (adventure.outlines.get(&section), adventure.rules(section));
        let has = |wanted: fn(&RuleKind) -> bool| own.is_some_and(|rules| rules.contains(wanted));
        let mut survey = Self {
            play,
            stock,
            usage: Usage::default(),
            rolls: has(|kind| {
                matches!(kind, RuleKind::RandomTable { .. } | RuleKind::RandomNumber)
            }),
            links_choices: has(conditions::asks_about_a_choice),
            is_later: false,
            extent,
            gate: None,
            has_drawn: false,
            choice: None,
            if_wanted: None,
            is_weight: false,
            is_in_score: false,
            depth: 0,
        };
        survey
            .usage
            .next
            .extend(outline.iter().flat_map(|outline| &outline.choices));
        survey.rules(own.map_or(&[], |own| &own.rules));
        if outline.is_some_and(|outline| outline.has_combat) && extent != Extent::WayOut {
            survey.fight();
        }
        let remembers = survey.usage.remembers;
        for id in globals {
            let body = adventure
                .globals
                .get(id)
                .and_then(|body| adventure.mechanics.rule(*body));
            if let Some(body) = body.filter(|body| extent.covers_global(body)) {
                survey.rules(&body.children);
                survey.demand(Feature::Global(*id), 1, Reliance::Exactly);
            }
        }
        survey.usage.remembers = remembers;
        if survey.rolls {
            survey.touch(Feature::LastRoll);
        }
        if extent != Extent::WayOut {
            survey.every_section();
        }
        survey
    }

    pub fn demand(&mut self, feature: Feature, enough: i16, reliance: Reliance) {
        self.spend(feature, enough, 0, reliance);
    }

    pub fn touch(&mut self, feature: Feature) {
        self.demand(feature, 0, Reliance::None);
    }

    pub fn read_endurance(&mut self) {
        let gate = self.gate.clone().unwrap_or(Expression::Number(1.0));
        self.usage.reads_endurance.push(gate);
    }

    fn spend(&mut self, feature: Feature, enough: i16, spent: i16, reliance: Reliance) {
        let is_told_apart = feature.is_label() && (enough > 0 || reliance != Reliance::None);
        let (enough, reliance) = if is_told_apart {
            (ANY, Reliance::Exactly)
        } else {
            (enough, reliance)
        };
        let (choice, if_wanted) = (self.choice, self.if_wanted);
        self.usage.demands.push(Demand {
            feature,
            enough,
            spent,
            reliance,
            choice,
            if_wanted,
            is_weight: self.is_weight,
        });
    }

    /// What makes the most ENDURANCE, what heals, and what makes room.
    fn every_section(&mut self) {
        let (play, system) = (self.play, self.play.system());
        for feature in [Feature::BaseEndurance, Feature::Excess] {
            self.demand(feature, ANY, Reliance::AtLeast);
        }
        self.demand(Feature::Carried(Good::Backpack), 1, Reliance::AtLeast);
        for &id in &self.stock.objects {
            let object = play.object(id);
            let is_container = system
                .containers
                .iter()
                .any(|container| container.needs == Some(id));
            match object.endurance {
                ..0 => self.things(&[id], 2, Reliance::Exactly),
                0 if object.backpack_slots == 0 && !is_container => {}
                _ => self.things(&[id], 2, Reliance::AtLeast),
            }
        }
        let bonuses = system
            .bonuses
            .iter()
            .filter_map(|bonus| bonus.endurance.as_ref());
        for expression in bonuses.chain(system.healing.as_ref().map(|healing| &healing.when)) {
            self.figures(expression, Reliance::AtLeast);
        }
        if system
            .healing
            .as_ref()
            .is_some_and(|healing| healing.limit.is_some())
            && play.knows_healing()
        {
            self.demand(Feature::Score(Healing::TALLY), 1, Reliance::AtLeast);
        }
        for &power in play
            .training()
            .disciplines
            .iter()
            .filter(|_| self.stock.disables_powers)
        {
            self.demand(Feature::Disabled(power), 1, Reliance::Exactly);
        }
    }

    fn rules(&mut self, rules: &[Rule]) {
        let had_drawn = self.has_drawn;
        let extent = self.extent;
        for rule in rules.iter().filter(|rule| extent.covers(rule)) {
            if let Some((score, most)) = conditions::ceiling_of(rule) {
                self.figures(most, Reliance::AtLeast);
                self.amount(score, 0, 0, Reliance::None);
                continue;
            }
            self.has_drawn |= rule.kind == RuleKind::RandomNumber && !self.rolls;
            let is_final = matches!(rule.kind, RuleKind::Death | RuleKind::GoTo(_));
            self.usage.remembers |= rule.kind.is_lasting() && !is_final;
            self.rule(rule);
            if !matches!(rule.kind, RuleKind::RegisterGlobal(_)) {
                let outer = (self.is_later, self.gate.clone());
                self.is_later |= rule.kind.defers_children();
                self.gate = self.gate.take().or_else(|| conditions::gate_of(&rule.kind));
                self.rules(&rule.children);
                (self.is_later, self.gate) = outer;
            }
        }
        self.has_drawn = had_drawn;
    }

    fn rule(&mut self, rule: &Rule) {
        match &rule.kind {
            RuleKind::Test(test) => self.test(test, rule),
            RuleKind::Case { from, to } => self.roll(Some([*from, to.saturating_add(1)])),
            RuleKind::RandomTable { .. } | RuleKind::OptionalRule { .. } => {
                self.usage.remembers = true
            }
            RuleKind::On(Handler::AfterCombatTurn(Some(Expression::Number(turn)))) => {
                self.rounds(*turn as i32)
            }
            RuleKind::On(Handler::AfterCombatTurn(Some(turn))) => {
                self.figures(turn, Reliance::Exactly);
                self.rounds(MOST_ROUNDS as i32);
            }
            RuleKind::On(Handler::ObjectUsed(objects)) => {
                self.usage.named.extend(objects);
                objects.iter().for_each(|object| self.may_use(*object));
            }
            RuleKind::RollBonus {
                amount: Some(amount),
                ..
            } => self.figures(amount, Reliance::Exactly),
            RuleKind::TextToChoice { to, .. } => self.usage.next.push(*to),
            RuleKind::GoTo(to) => {
                self.usage.next.push(*to);
                self.usage.forwards |= !self.is_later;
            }
            RuleKind::ResetSection(section) => {
                self.touch(Feature::Record(*section));
                self.touch(Feature::Visited(*section));
            }
            RuleKind::RegisterGlobal(id) | RuleKind::UnregisterGlobal(id) => {
                self.touch(Feature::Global(*id))
            }
            RuleKind::Cost(cost) => self.cost(cost),
            RuleKind::Forfeit(forfeit) => self.forfeit(forfeit),
            RuleKind::NumberPicker(picker) => {
                for limit in picker.min.iter().chain(&picker.max) {
                    self.figures(limit, Reliance::AtLeast);
                }
                if picker.money {
                    self.money(
                        picker.max.as_ref().map_or(ANY, effects::at_most),
                        Reliance::AtLeast,
                    );
                }
            }
            RuleKind::Meal(meal) => self.meal(meal),
            RuleKind::HuntStatus(_) => self.touch(Feature::HuntingBarred),
            RuleKind::Combat { changes, .. } => {
                changes.iter().for_each(|change| self.combat(change))
            }
            RuleKind::Special(special) => self.special(*special),
            RuleKind::Effect(effect) => self.effect(effect),
            _ => {}
        }
    }

    /// Without `bands`, a rule computes with the total.
    fn roll(&mut self, bands: Option<[i32; 2]>) {
        self.usage.detail.totals |= bands.is_none();
        self.usage.detail.bands.extend(bands.into_iter().flatten());
        if !self.rolls && !self.has_drawn {
            self.demand(Feature::LastRoll, ANY, Reliance::Exactly);
        }
    }
}
