//! What the rules ask about a hero, where, and which answer helps.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::rules::{
    Condition, Effect, Expression, Handler, Keyword, Object, Rule, RuleKind, Target, Test,
};
use lorestone_engine::{Adventure, Edit};

use super::SectionGraph;

/// A position in [`Guards::facts`].
pub type FactId = usize;

pub struct Guards {
    /// The conditions that depend on what a hero brings to a section.
    pub facts: Vec<Condition>,
    /// For each fact, the sections that ask about it.
    pub askers: Vec<Vec<Id>>,
    sections: BTreeMap<Id, SectionGuards>,
    /// For a section that has no rules.
    blank: SectionGuards,
    /// The facts that each section, or any after it, asks about.
    ahead: BTreeMap<Id, Vec<FactId>>,
    every_fact: Vec<FactId>,
}

/// A section's own rules together with the book's global ones.
#[derive(Clone, Default)]
pub struct SectionGuards {
    pub guards: Vec<Guard>,
    pub gifts: Vec<Gift>,
    /// The expressions that its tests hold.
    pub expressions: Vec<Expression>,
    /// The objects and kinds of weapon that it names.
    pub objects: Vec<Id>,
    /// The scores that are added to its rolls.
    pub roll_scores: Vec<Keyword>,
    pub counts_gear: bool,
    pub minds_weapon: bool,
    /// How long a fight lasts may decide where it leads.
    pub times_fight: bool,
}

/// A test of `fact` guards a rule that bears on `stake`.
#[derive(Clone, Copy)]
pub struct Guard {
    pub fact: FactId,
    pub stake: Stake,
    /// Whether it helps for the fact to hold.
    pub helps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stake {
    Exit(Id),
    /// Any exit but this one.
    OtherExits(Id),
    EveryExit,
    Life,
    Gift(Id),
    /// A roll, a fight or a loss, for which having more is taken to be better.
    Odds,
}

/// An object, tag or global rule that a section may give.
#[derive(Clone, Copy)]
pub struct Gift {
    pub id: Id,
    pub has_price: bool,
}

impl Guards {
    pub fn of(adventure: &Adventure, graph: &SectionGraph) -> Self {
        let mut facts = Vec::new();
        let mut global = SectionGuards::default();
        let bodies = adventure.globals.values();
        for body in bodies.filter_map(|body| adventure.mechanics.rule(*body)) {
            global.read(&body.children, &mut Vec::new(), &mut facts);
        }
        let mut sections = BTreeMap::new();
        for (id, rules) in &adventure.mechanics.sections {
            let mut section = global.clone();
            section.read(&rules.rules, &mut Vec::new(), &mut facts);
            sections.insert(*id, section);
        }

        let mut askers = vec![Vec::new(); facts.len()];
        for id in adventure.outlines.keys() {
            for guard in &sections.get(id).unwrap_or(&global).guards {
                if askers[guard.fact].last() != Some(id) {
                    askers[guard.fact].push(*id);
                }
            }
        }
        let mut ahead: BTreeMap<Id, Vec<FactId>> = BTreeMap::new();
        for (fact, askers) in askers.iter().enumerate() {
            let before = graph.leading_to(askers.iter().copied(), |_| true);
            for section in before.into_keys() {
                ahead.entry(section).or_default().push(fact);
            }
        }
        Self {
            every_fact: (0..facts.len()).collect(),
            facts,
            askers,
            sections,
            blank: global,
            ahead,
        }
    }

    pub fn at(&self, section: Id) -> &SectionGuards {
        self.sections.get(&section).unwrap_or(&self.blank)
    }

    pub fn sections(&self) -> impl Iterator<Item = (Id, &SectionGuards)> {
        self.sections.iter().map(|(id, section)| (*id, section))
    }

    pub fn ahead_of(&self, section: Id) -> &[FactId] {
        if !super::is_numbered(section) {
            return &self.every_fact;
        }
        self.ahead.get(&section).map_or(&[], Vec::as_slice)
    }
}

impl SectionGuards {
    /// `guards` holds the facts of the enclosing tests, each with the value that passes its test.
    fn read(
        &mut self,
        rules: &[Rule],
        guards: &mut Vec<(FactId, bool)>,
        facts: &mut Vec<Condition>,
    ) {
        for rule in rules {
            let outer = guards.len();
            match &rule.kind {
                RuleKind::Test(test) => self.read_test(test, guards, facts),
                kind => self.read_outcome(kind, guards),
            }
            if !matches!(rule.kind, RuleKind::RegisterGlobal(_)) {
                self.read(&rule.children, guards, facts);
            }
            guards.truncate(outer);
        }
    }

    fn read_test(
        &mut self,
        test: &Test,
        guards: &mut Vec<(FactId, bool)>,
        facts: &mut Vec<Condition>,
    ) {
        for condition in &test.conditions {
            self.note_interest(condition);
            for (fact, value) in lasting_facts(condition) {
                let known = facts.iter().position(|other| *other == fact);
                guards.push((known.unwrap_or(facts.len()), value != test.negated));
                facts.extend(known.is_none().then_some(fact));
            }
        }
    }

    fn note_interest(&mut self, condition: &Condition) {
        match condition {
            Condition::Expression(expression) => {
                self.counts_gear |= expression.reads(&is_count_of_gear);
                self.times_fight |= expression.reads(&|word| word == Keyword::CombatsDuration);
                self.expressions.push(expression.clone());
            }
            Condition::HasObject(ids)
            | Condition::ObjectOnSection(ids)
            | Condition::HasWeaponType(ids) => self.objects.extend(ids),
            Condition::CanShoot(_) => self.objects.push(Edit::ARROWS),
            Condition::CurrentWeapon(_)
            | Condition::HasCurrentWeapon(_)
            | Condition::CurrentWeaponSpecial(_)
            | Condition::CurrentWeaponMagical(_)
            | Condition::WeaponMarked(_)
            | Condition::WeaponskillActive(_) => self.minds_weapon = true,
            _ => {}
        }
    }

    fn read_outcome(&mut self, kind: &RuleKind, guards: &[(FactId, bool)]) {
        let mut note = |stake, is_good: bool| {
            self.guards
                .extend(guards.iter().map(|&(fact, value)| Guard {
                    fact,
                    stake,
                    helps: stake == Stake::Odds || value == is_good,
                }));
        };
        let mut gift = |id, has_price| {
            self.gifts.push(Gift { id, has_price });
            note(Stake::Gift(id), true);
        };
        match kind {
            RuleKind::Effect(Effect::Give(id) | Effect::Tag(id)) | RuleKind::RegisterGlobal(id) => {
                gift(*id, false);
            }
            RuleKind::Effect(Effect::Offer(offer)) => gift(offer.object, offer.price.is_some()),
            RuleKind::Effect(Effect::Money { .. }) => gift(Object::MONEY, false),
            RuleKind::ChoiceState { target, open } => match target {
                Target::Section(to) => note(Stake::Exit(*to), *open),
                Target::All => note(Stake::EveryExit, *open),
            },
            RuleKind::TextToChoice { to, .. } => note(Stake::Exit(*to), true),
            RuleKind::GoTo(to) => {
                note(Stake::Exit(*to), true);
                note(Stake::OtherExits(*to), false);
            }
            RuleKind::Death => note(Stake::Life, false),
            RuleKind::NumberPicker(_) => note(Stake::EveryExit, true),
            RuleKind::SuspendCombats(suspended) => note(Stake::EveryExit, !suspended),
            RuleKind::On(Handler::ObjectUsed(objects)) => self.objects.extend(objects),
            RuleKind::On(Handler::AfterCombatTurn(_)) => self.times_fight = true,
            RuleKind::Special(_) | RuleKind::Forfeit(_) => self.counts_gear = true,
            RuleKind::RollBonus { amount, .. } => {
                let read = amount.iter().flat_map(lasting_figures);
                self.roll_scores.extend(
                    read.filter(|figure| {
                        matches!(figure, Keyword::Score(_) | Keyword::BaseScore(_))
                    }),
                );
                note(Stake::Odds, true);
            }
            RuleKind::Combat { .. } | RuleKind::Effect(_) => {
                note(Stake::Odds, true);
            }
            _ => {}
        }
    }
}

/// What a hero must bring for `condition` to hold: facts, each with its value.
fn lasting_facts(condition: &Condition) -> Vec<(Condition, bool)> {
    match condition {
        Condition::HasDiscipline(_)
        | Condition::KnowsDiscipline(_)
        | Condition::HasObject(_)
        | Condition::HasTag(_)
        | Condition::SectionVisited(_)
        | Condition::HasWeaponType(_)
        | Condition::GlobalRuleRegistered(_)
        | Condition::PickedSomethingOn(_)
        | Condition::SoldSomethingOn(_)
        | Condition::HasWeaponskillWith(_)
        | Condition::HasBonus(_)
        | Condition::WeaponskillActive(_)
        | Condition::WeaponMarked(_) => vec![(condition.clone(), true)],
        Condition::CurrentWeapon(names) => vec![(Condition::HasWeaponType(names.clone()), true)],
        Condition::ObjectOnSection(ids) => vec![(Condition::HasObject(ids.clone()), true)],
        Condition::CanShoot(value) => vec![(Condition::CanShoot(true), *value)],
        Condition::Expression(expression) if !expression.reads(&|word| !is_lasting(word)) => {
            vec![(condition.clone(), true)]
        }
        _ => Vec::new(),
    }
}

/// The figures of the Action Chart that an expression reads.
pub fn lasting_figures(expression: &Expression) -> Vec<Keyword> {
    let mut figures = Vec::new();
    expression.walk(&mut |part| match part {
        Expression::Keyword(figure) if is_lasting(*figure) => figures.push(*figure),
        _ => {}
    });
    figures
}

fn is_lasting(keyword: Keyword) -> bool {
    use Keyword::*;
    matches!(
        keyword,
        Endurance
            | MaxEndurance
            | OriginalCombatSkill
            | Score(_)
            | BaseScore(_)
            | Rank
            | Power { .. }
            | ShotBonus
            | Shots
            | MostShots
            | Count(_)
            | Copies(_)
            | Money
            | Coins(_)
            | Load(_)
            | Carried(_)
    )
}

fn is_count_of_gear(keyword: Keyword) -> bool {
    use Keyword::*;
    matches!(
        keyword,
        Count(_) | Money | Coins(_) | MoneyOnSection | Load(_) | Carried(_) | Lying(_)
    )
}
