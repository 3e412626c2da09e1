//! What a section's rules read and change, found without running them.

mod belongings;
mod conditions;
mod effects;
mod stock;

use lorestone_book::Id;
use lorestone_engine::rules::*;
use lorestone_engine::system::Healing;
use lorestone_engine::{Detail, Play};

use super::feature::{ANY, Feature, Good};
pub use stock::Stock;

/// Where a rule computes with the length of a fight or its losses, these many are told apart.
const MOST_ROUNDS: usize = 20;
const MOST_LOSSES: i32 = 60;

/// How a section depends on a feature. With both amounts at 0, it only changes it.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub feature: Feature,
    /// More than this makes no difference to what happens here.
    pub enough: i16,
    pub spent: i16,
    pub reliance: Reliance,
    /// The one choice that it bears on.
    pub choice: Option<Id>,
    /// It counts only if this is of use from here on, as a price does.
    pub if_wanted: Option<Feature>,
}

/// Which other heroes can do here just what one hero did, besides spending what he spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reliance {
    None,
    /// Those who have as much, or enough.
    AtLeast,
    /// Those who have as much, however much that is.
    Whole,
    /// Those who have the same, unless both have enough: having more can do harm.
    Exactly,
}

#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub demands: Vec<Demand>,
    pub detail: Detail,
    pub next: Vec<Id>,
    /// A rule can send the hero on before he has done anything here.
    pub forwards: bool,
    /// A second visit would not be like the first.
    pub remembers: bool,
    /// Objects and types of weapon that a rule knows by name.
    pub named: Vec<Id>,
    /// What can be had here, and whether some of it is handed over unasked.
    pub gifts: Vec<Id>,
    pub hands_over: bool,
    /// Sections whose trade a rule asks about, and those whose fights go on here.
    pub markets: Vec<Id>,
    pub fights_from: Vec<Id>,
    /// What it can pay to use here, and to put down.
    pub usable: Vec<Id>,
    pub shed: Vec<Id>,
    /// How many things of a group it can pay to put down.
    pub tribute: Vec<(Belongings, i32)>,
    pub has_forfeit: bool,
    /// The sums of money that may be asked for.
    pub sums: Vec<i32>,
    /// The comparisons that a picked number enters, and whether a rule computes with it too.
    pub riddles: Vec<Expression>,
    pub counts_picked_number: bool,
    /// It can pay to heal before coming here; and to heal here.
    pub wounds_at_once: bool,
    pub wounds_later: bool,
    /// While one of these is not 0, a rule reads ENDURANCE, and each must be played for itself.
    pub reads_endurance: Vec<Expression>,
}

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
    ends_with_fight: bool,
    /// They do nothing while this is 0.
    gate: Option<Expression>,
    /// For the demands that are being made.
    choice: Option<Id>,
    if_wanted: Option<Feature>,
    depth: u32,
}

impl<'a> Survey<'a> {
    /// With the global rules that may be in force there.
    pub fn of(play: Play<'a>, stock: &'a Stock, section: Id, globals: &[Id]) -> Self {
        Self::until(false, play, stock, section, globals)
    }

    /// Of the hero's own section, without what happens once its fight is over.
    pub fn of_fight(play: Play<'a>, stock: &'a Stock) -> Self {
        Self::until(
            true,
            play,
            stock,
            play.section(),
            &play.state.progress.global_rules,
        )
    }

    fn until(
        ends_with_fight: bool,
        play: Play<'a>,
        stock: &'a Stock,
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
            ends_with_fight,
            gate: None,
            has_drawn: false,
            choice: None,
            if_wanted: None,
            depth: 0,
        };
        survey
            .usage
            .next
            .extend(outline.iter().flat_map(|outline| &outline.choices));
        survey.rules(own.map_or(&[], |own| &own.rules));
        if outline.is_some_and(|outline| outline.has_combat) {
            survey.fight();
        }
        let remembers = survey.usage.remembers;
        for id in globals {
            let body = adventure
                .globals
                .get(id)
                .and_then(|body| adventure.mechanics.rule(*body));
            survey.rules(body.map_or(&[], |body| &body.children));
            survey.demand(Feature::Global(*id), 1, Reliance::Exactly);
        }
        survey.usage.remembers = remembers;
        if survey.rolls {
            survey.touch(Feature::LastRoll);
        }
        survey.every_section();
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
        for rule in rules {
            let is_afterwards = matches!(
                rule.kind,
                RuleKind::On(
                    Handler::AfterCombats | Handler::AfterElude | Handler::ChoiceSelected(_)
                ) | RuleKind::RandomTable { .. }
            );
            if is_afterwards && self.ends_with_fight {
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

    fn fight(&mut self) {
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

    fn combat(&mut self, change: &CombatChange) {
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

    fn fight_from(&mut self, section: Id) {
        self.usage.fights_from.push(section);
        self.demand(Feature::Record(section), ANY, Reliance::Exactly);
    }

    /// A count too high for any fight to reach stands for "always".
    fn rounds(&mut self, rounds: i32) {
        let told_apart = &mut self.usage.detail.rounds;
        if let Ok(rounds @ ..1000) = usize::try_from(rounds) {
            *told_apart = rounds.max(*told_apart);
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
