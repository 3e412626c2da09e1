//! What a section's rules are sensitive to, and so which heroes and moves are worth trying.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::rules::*;
use lorestone_engine::{Adventure, ids};

use super::super::{conditions, expressions};
use super::traits::{Ranges, Trait};

/// No fight is followed round by round for longer.
const MOST_ROUNDS: i32 = 16;

pub struct Ground<'a> {
    adventure: &'a Adventure,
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

impl<'a> Ground<'a> {
    /// `small_change` is a coin worth less than a Crown that a hero may carry here.
    pub fn new(adventure: &'a Adventure, section: Id, small_change: Option<Currency>) -> Self {
        let outline = adventure.outlines.get(&section);
        let choices = outline
            .map(|outline| outline.choices.clone())
            .unwrap_or_default();
        let mut ground = Self {
            adventure,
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
        ground.survey(adventure.rules(section).map_or(&[], |rules| &rules.rules));
        for (id, body) in &adventure.globals {
            let steers = |rule: &&Rule| {
                rule.contains(&|kind| {
                    matches!(kind, RuleKind::ChoiceState { .. } | RuleKind::GoTo(_))
                })
            };
            if let Some(body) = adventure.mechanics.rule(*body).filter(steers) {
                ground.vary(Trait::Global(*id), []);
                ground.survey(&body.children);
            }
        }
        ground.complete(small_change);
        ground
    }

    fn survey(&mut self, rules: &'a [Rule]) {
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
                .for_each(|condition| self.ask(condition));
            if matches!(
                rule.kind,
                RuleKind::Test(_) | RuleKind::RollBonus { .. } | RuleKind::On(_)
            ) {
                expressions(&rule.kind)
                    .into_iter()
                    .for_each(|expression| self.weigh(expression));
            }
            self.survey(&rule.children);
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
                self.numbers.extend(picker.min.iter().chain(&picker.max));
                if picker.money {
                    self.reads_gear = true;
                    self.vary(
                        Trait::Coins(picker.currency.unwrap_or_default()),
                        picker.min,
                    );
                }
            }
            RuleKind::Special(_) => {
                (
                    self.can_hold,
                    self.reads_gear,
                    self.changes_gear,
                    self.rolls_silently,
                ) = (true, true, true, true);
                self.reads_fight = true;
            }
            RuleKind::RandomNumber => {
                self.rolls_silently = true;
                self.vary(Trait::Die, 0..=9);
            }
            RuleKind::On(Handler::InventoryEvent) => self.reads_gear = true,
            RuleKind::Forfeit(_) => (self.can_hold, self.reads_gear) = (true, true),
            RuleKind::On(Handler::ObjectUsed(objects)) => self.carry(objects),
            RuleKind::On(Handler::AfterCombatTurn(turn)) => {
                self.reads_fight = true;
                self.count_rounds(turn.as_ref().map(literals).unwrap_or_default());
            }
            RuleKind::Combat { changes, .. } => changes.iter().for_each(|change| match *change {
                CombatChange::EludeFrom(round @ 1..) | CombatChange::EludeUntil(round) => {
                    self.count_rounds([round])
                }
                CombatChange::EnemyImmuneRounds(round) => self.count_rounds([round]),
                CombatChange::EludeAtEnemyEndurance(_) => self.reads_fight = true,
                // A hero at death's door is the quickest to lose it.
                CombatChange::Fake(true) => {
                    self.reads_fight = true;
                    self.vary(Trait::Endurance, []);
                }
                CombatChange::FromSection(from) => self.vary(Trait::Visited(from), []),
                _ => {}
            }),
            RuleKind::Effect(Effect::RestoreInventory { point, .. }) => {
                self.changes_gear = true;
                self.vary(Trait::Stored(*point, None), []);
            }
            RuleKind::Meal(_) => self.changes_gear = true,
            RuleKind::Effect(effect) => self.changes_gear |= moves_gear(effect),
            _ => {}
        }
        self.can_hold |= *kind == RuleKind::RunInventoryEvent;
    }

    fn count_rounds(&mut self, rounds: impl IntoIterator<Item = i32>) {
        for round in rounds {
            self.reads_fight = true;
            self.rounds_told_apart = self.rounds_told_apart.max(round.min(MOST_ROUNDS) + 1);
        }
    }

    /// Tries a trait at its extremes, and on either side of each threshold.
    fn vary(&mut self, of: Trait, thresholds: impl IntoIterator<Item = i32>) {
        let (least, most) = of.bounds(self.adventure);
        let ends = match of {
            Trait::Endurance => [1, self.adventure.series.base_scores().1 + 9],
            Trait::CombatSkill => [least; 2],
            _ => [least, most],
        };
        // Healing may add a point on the way in.
        let below = if of == Trait::Endurance { 2 } else { 1 };
        let near = thresholds
            .into_iter()
            .flat_map(|threshold| threshold - below..=threshold + 1);
        let values = self.ranges.entry(of).or_default();
        values.extend(
            near.chain(ends)
                .filter(|value| (least..=most).contains(value)),
        );
        values.sort_unstable();
        values.dedup();
        self.reads_gear |= of.is_gear() || of == Trait::WieldsSpecialItem;
    }

    fn carry(&mut self, objects: &[Id]) {
        for object in objects {
            self.vary(Trait::of_object(*object), [0]);
            if ids::KAI_WEAPONS.contains(object) {
                self.vary(Trait::KaiWeapon, []);
            }
        }
    }

    fn learn(&mut self, disciplines: &[Id]) {
        let known = self.adventure.series.disciplines();
        for id in disciplines.iter().filter(|id| known.contains(id)) {
            self.vary(Trait::Discipline(*id), []);
        }
    }

    fn train(&mut self, weapons: &[Id]) {
        self.learn(&[self.adventure.series.weapon_discipline()]);
        weapons
            .iter()
            .for_each(|id| self.vary(Trait::SkilledWith(*id), []));
    }

    fn ask(&mut self, condition: &Condition) {
        match condition {
            Condition::HasDiscipline(ids) => self.learn(ids),
            Condition::KnowsDiscipline(ids) => {
                self.learn(ids);
                self.vary(Trait::Loyalty, []);
            }
            Condition::HasCircle(circle) if self.adventure.series == Series::Magnakai => {
                self.learn(circle.disciplines())
            }
            Condition::HasCircle(_) | Condition::CompletedSeries(_) => {
                self.vary(Trait::Loyalty, [])
            }
            Condition::HasObject(ids) => self.carry(ids),
            Condition::CurrentWeapon(ids) | Condition::HasWeaponType(ids) => {
                self.carry(ids);
                self.vary(Trait::Weapons, []);
            }
            Condition::HasCurrentWeapon(_)
            | Condition::CurrentWeaponSpecial(_)
            | Condition::CurrentWeaponMagical(_) => {
                self.vary(Trait::Weapons, []);
                self.vary(Trait::WieldsSpecialItem, []);
            }
            Condition::CanShoot(_) => self.carry(&[ids::BOW, ids::ARROW]),
            Condition::WeaponskillActive(_) => self.train(&[Id::of("sword")]),
            Condition::HasWeaponskillWith(ids) => self.train(ids),
            Condition::HasTag(ids) => ids.iter().for_each(|id| self.vary(Trait::Tag(*id), [])),
            Condition::SectionVisited(ids) => {
                let here = self.section;
                ids.iter()
                    .filter(|id| **id != here)
                    .for_each(|id| self.vary(Trait::Visited(*id), []));
            }
            Condition::PickedSomethingOn(id) | Condition::SoldSomethingOn(id)
                if *id != self.section =>
            {
                self.vary(Trait::Traded(*id), [])
            }
            Condition::PickedSomethingOn(_)
            | Condition::SoldSomethingOn(_)
            | Condition::ObjectOnSection(_) => self.reads_gear = true,
            Condition::GlobalRuleRegistered(id) => self.vary(Trait::Global(*id), []),
            Condition::CombatsWon(_) | Condition::CombatsActive(_) => self.reads_fight = true,
            Condition::Expression(_)
            | Condition::WeaponMarked(_)
            | Condition::ChoiceEnabled(_)
            | Condition::SectionContainsText(_)
            | Condition::BookLanguage(_) => {}
        }
    }

    /// The numbers in each comparison are thresholds for the keywords in it.
    fn weigh(&mut self, expression: &Expression) {
        if let Expression::Binary(Operator::And | Operator::Or, sides) = expression {
            return sides.iter().for_each(|side| self.weigh(side));
        }
        let (numbers, mut keywords) = (literals(expression), Vec::new());
        visit(expression, &mut |part| {
            if let Expression::Keyword(keyword) = part {
                keywords.push(*keyword);
            }
        });
        self.numbers.extend(&numbers);
        let has_own_roll = self
            .adventure
            .outlines
            .get(&self.section)
            .is_some_and(|outline| outline.has_roll);
        for keyword in keywords {
            let numbers = numbers.iter().copied();
            match keyword {
                Keyword::Random if !has_own_roll && !self.rolls_silently => {
                    self.vary(Trait::LastRoll, numbers)
                }
                Keyword::CombatsDuration => self.count_rounds(numbers),
                Keyword::CombatRandom
                | Keyword::CombatsEnduranceLost
                | Keyword::CombatsEnemyLost
                | Keyword::EnemyEndurance => self.reads_fight = true,
                Keyword::Endurance | Keyword::MaxEndurance => self.vary(Trait::Endurance, numbers),
                Keyword::OriginalCombatSkill => self.vary(Trait::CombatSkill, numbers),
                Keyword::Rank => self.vary(Trait::Level, numbers),
                Keyword::ShotBonus | Keyword::ThrowBonus => {
                    self.carry(&[ids::BOW]);
                    self.train(&[ids::BOW]);
                    self.vary(Trait::Level, []);
                }
                Keyword::Arrows => self.vary(Trait::Arrows, numbers),
                Keyword::Meals | Keyword::MealsOnSection => self.vary(Trait::Meals, numbers),
                Keyword::Money | Keyword::MoneyOnSection => {
                    self.vary(Trait::Coins(Currency::Crown), numbers)
                }
                Keyword::Coins(currency) => self.vary(Trait::Coins(currency), numbers),
                Keyword::BackpackSlotsUsed
                | Keyword::BackpackItems
                | Keyword::BackpackItemsOnSection => self.vary(Trait::BackpackItems, numbers),
                Keyword::Weapons | Keyword::WeaponsOnSection => self.vary(Trait::Weapons, [1]),
                Keyword::WeaponLike | Keyword::WeaponLikeOnSection => {
                    self.vary(Trait::Weapons, [1]);
                    self.vary(Trait::WieldsSpecialItem, []);
                }
                Keyword::Bows | Keyword::BowsOnSection => self.carry(&[ids::BOW]),
                Keyword::SpecialItems | Keyword::SpecialItemsOnSection => {
                    // Some heroes have one or two that they cannot part with.
                    self.vary(Trait::SpecialItems, numbers.chain([2]))
                }
                Keyword::Random
                | Keyword::RandomOfTable(_)
                | Keyword::NumberPicker(_)
                | Keyword::DisciplinePicker => {}
            }
        }
    }

    /// Adds the traits that follow from the others.
    fn complete(&mut self, small_change: Option<Currency>) {
        let enemies = self
            .adventure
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
        if let Some(coin) =
            small_change.filter(|_| self.ranges.contains_key(&Trait::Coins(Currency::Crown)))
        {
            self.ranges.entry(Trait::Coins(coin)).or_insert(vec![0, 1]);
        }
        let traits: Vec<Trait> = self.ranges.keys().copied().collect();
        for pair in traits
            .iter()
            .flat_map(|first| traits.iter().map(move |second| (*first, *second)))
        {
            if let (Trait::Stored(point, None), Trait::Object(object)) = pair {
                self.vary(Trait::Stored(point, Some(object)), []);
            }
        }
    }

    /// Whether passing through can change a trait.
    pub fn can_change(&self, of: Trait) -> bool {
        let rules = self.adventure.rules(self.section);
        let has =
            |wanted: &dyn Fn(&RuleKind) -> bool| rules.is_some_and(|rules| rules.contains(wanted));
        match of {
            Trait::Visited(id) | Trait::Traded(id) => id == self.section,
            Trait::Tag(id) => has(&|kind| *kind == RuleKind::Effect(Effect::Tag(id))),
            Trait::Global(id) => has(&|kind| {
                *kind == RuleKind::RegisterGlobal(id) || *kind == RuleKind::UnregisterGlobal(id)
            }),
            Trait::Discipline(_) => {
                has(&|kind| matches!(kind, RuleKind::Effect(Effect::DisableDiscipline(_))))
            }
            Trait::LastRoll => {
                has(&|kind| matches!(kind, RuleKind::RandomTable { .. } | RuleKind::RandomNumber))
            }
            Trait::Endurance => true,
            Trait::Stored(..) => self.changes_gear,
            _ => of.is_gear() && self.changes_gear,
        }
    }
}

fn moves_gear(effect: &Effect) -> bool {
    matches!(
        effect,
        Effect::Give(_)
            | Effect::Meals(_)
            | Effect::Arrows(_)
            | Effect::Money { .. }
            | Effect::Offer(_)
            | Effect::Buy(_)
            | Effect::Drop(_)
            | Effect::Use { .. }
            | Effect::SaveInventory { .. }
            | Effect::RestoreInventory { .. }
    )
}

/// Scores and words aside, any rule may.
fn bears_on_exits(kind: &RuleKind) -> bool {
    match kind {
        RuleKind::Test(_)
        | RuleKind::Case { .. }
        | RuleKind::On(_)
        | RuleKind::ExecuteOnce
        | RuleKind::OptionalRule { .. } => false,
        RuleKind::Message { .. }
        | RuleKind::ShowMessage { .. }
        | RuleKind::Toast { .. }
        | RuleKind::Illustration { .. } => false,
        RuleKind::Effect(Effect::Endurance { .. } | Effect::CombatSkill { .. }) => false,
        RuleKind::Combat { changes, .. } => changes.iter().any(|change| {
            matches!(
                change,
                CombatChange::FromSection(_)
                    | CombatChange::EludeFrom(_)
                    | CombatChange::EludeUntil(_)
            )
        }),
        _ => true,
    }
}

fn visit(expression: &Expression, found: &mut impl FnMut(&Expression)) {
    found(expression);
    match expression {
        Expression::Number(_) | Expression::Keyword(_) => {}
        Expression::Negative(inner) | Expression::Not(inner) | Expression::Floor(inner) => {
            visit(inner, found)
        }
        Expression::Binary(_, sides) => sides.iter().for_each(|side| visit(side, found)),
        Expression::Conditional(parts) => parts.iter().for_each(|part| visit(part, found)),
    }
}

fn literals(expression: &Expression) -> Vec<i32> {
    let mut numbers = Vec::new();
    visit(expression, &mut |part| {
        if let Expression::Number(number) = part {
            numbers.push(number.clamp(-100_000.0, 100_000.0) as i32);
        }
    });
    numbers
}
