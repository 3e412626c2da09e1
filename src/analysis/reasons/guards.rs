//! What it would take for a rule to run, or not to.

use super::ways::{Need, Ways};
use super::{Deed, Fact, Goods, Outcome, Subject};
use crate::engine::{Combat, Play, Trigger};
use crate::id::Id;
use crate::rules::{CombatChange, Condition, Handler, Rule, RuleKind, RuleRef, Test};

#[derive(Clone, Copy)]
pub struct Guards<'a> {
    pub(super) play: Play<'a>,
    /// The roll that encloses the rule.
    pub(super) table: Option<usize>,
    /// The test's answer dates from before the hero's latest changes.
    pub(super) in_hindsight: bool,
    /// Asking why a fight cannot be fought, which must not lead back to that question.
    about_fight: bool,
}

impl<'a> Guards<'a> {
    pub fn new(play: Play<'a>) -> Self {
        Self {
            play,
            table: None,
            in_hindsight: false,
            about_fight: false,
        }
    }

    /// The ways to leave a switch on, given how it starts and what each rule sets it to.
    pub(super) fn to_switch_on(
        self,
        starts_on: bool,
        sets: impl Fn(&RuleKind) -> Option<bool>,
    ) -> Ways {
        let (adventure, section) = (self.play.adventure, self.play.section());
        let mut writes = Vec::new();
        let mut note = |section: Id, rule: &Rule, global: bool| {
            if let Some(on) = sets(&rule.kind) {
                let reference = RuleRef {
                    section,
                    index: rule.index,
                };
                let is_body = |rule: &Rule| matches!(rule.kind, RuleKind::RegisterGlobal(_));
                if self.path(reference).any(is_body) == global {
                    writes.push((reference, on));
                }
            }
        };
        if let Some(rules) = adventure.rules(section) {
            rules.walk(|rule| note(section, rule, false));
        }
        let active = self.play.state.progress.global_rules.iter();
        for body in active.filter_map(|id| adventure.globals.get(id)) {
            if let Some(rule) = adventure.mechanics.rule(*body) {
                rule.walk(&mut |rule| note(body.section, rule, true));
            }
        }
        // The last write wins, and handlers run after the rules around them.
        writes.sort_by_key(|(rule, _)| self.path(*rule).map(lateness).max());
        writes
            .into_iter()
            .fold(Ways::settled(starts_on), |so_far, (rule, on)| {
                if on {
                    so_far.or(self.to_reach(rule))
                } else {
                    so_far.and(self.to_avoid(rule))
                }
            })
    }

    fn to_reach(self, rule: RuleRef) -> Ways {
        Ways::all(self.along(rule, true))
    }

    pub(super) fn to_avoid(self, rule: RuleRef) -> Ways {
        Ways::any(self.along(rule, false))
    }

    /// The facts about the hero that let a rule run.
    pub fn facts_behind(self, rule: RuleRef) -> Vec<Fact> {
        let mut facts = Vec::new();
        for ways in self.along(rule, false) {
            for fact in ways.facts().map(Fact::negated) {
                if !facts.contains(&fact) {
                    facts.push(fact);
                }
            }
        }
        facts
    }

    fn path(self, rule: RuleRef) -> impl Iterator<Item = &'a Rule> {
        let rules = self.play.adventure.rules(rule.section).into_iter();
        rules.flat_map(move |rules| rules.path_to(rule.index))
    }

    /// For each guard around a rule, the ways to make it come out as `wanted`.
    fn along(mut self, rule: RuleRef, wanted: bool) -> impl Iterator<Item = Ways> {
        self.path(rule).map(move |guard| match &guard.kind {
            RuleKind::Test(test) => self.test(guard, test, wanted),
            RuleKind::RandomTable { table, .. } => {
                self.table = Some(*table);
                self.roll(self.play.record().roll(*table).is_some() == wanted)
            }
            RuleKind::Case { from, to } => {
                let is_within = self
                    .total()
                    .is_some_and(|total| (*from..=*to).contains(&total));
                self.roll(is_within == wanted)
            }
            RuleKind::On(handler) => self.handler(handler, wanted),
            _ => Ways::settled(wanted),
        })
    }

    fn total(self) -> Option<i32> {
        match self.table {
            Some(table) => Some(self.play.record().roll(table)?.total()),
            None => self.play.state.progress.last_roll,
        }
    }

    /// For something that hangs on the enclosing roll, or else on the latest.
    pub(super) fn roll(self, is_so: bool) -> Ways {
        let (record, page) = (self.play.record(), self.play.page());
        let is_due = page
            .rolls
            .iter()
            .any(|slot| record.roll(slot.table).is_none());
        let need = match (self.table, self.total(), record.rolls.last()) {
            (Some(_), Some(total), _) => Need::Undo(Outcome::Roll(total)),
            (Some(_), None, _) => Need::Deed(Deed::Roll),
            _ if is_due => Need::Deed(Deed::Roll),
            (_, _, Some(roll)) => Need::Undo(Outcome::Roll(roll.total())),
            _ => Need::Undo(Outcome::Chance),
        };
        Ways::unless(is_so, need)
    }

    fn handler(self, handler: &Handler, wanted: bool) -> Ways {
        let record = self.play.record();
        let is_over = !record.combats_active();
        let has_fired = |is: fn(&Trigger) -> bool| record.triggers.iter().any(is);
        let once = |has_fired: bool, deed, outcome| match wanted {
            true => Ways::unless(has_fired, Need::Deed(deed)),
            false => Ways::unless(!has_fired, Need::Undo(outcome)),
        };
        match handler {
            Handler::AfterCombats => {
                self.fight((is_over && !record.eluded) == wanted, Deed::WinFight)
            }
            Handler::AfterElude if wanted && !is_over => self.elude(),
            Handler::AfterElude => self.fight(record.eluded == wanted, Deed::WinFight),
            Handler::AfterCombatTurn(turn) => {
                let turn = turn.as_ref().map_or(0, |turn| self.play.integer(turn));
                let longest = record.combats.iter().map(Combat::rounds_played).max();
                let is_so = longest.is_some_and(|longest| longest >= turn) == wanted;
                if wanted && !is_over {
                    self.fight(is_so, Deed::Last(turn))
                } else {
                    Ways::unless(is_so, Need::Undo(self.length_of_fight()))
                }
            }
            Handler::NumberPicked { .. } => once(
                has_fired(|it| matches!(it, Trigger::Number(_))),
                Deed::PickNumber,
                Outcome::Number,
            ),
            Handler::DisciplinePicked => once(
                has_fired(|it| *it == Trigger::Discipline),
                Deed::PickDiscipline,
                Outcome::OtherChoice,
            ),
            Handler::InventoryEvent => Ways::settled(wanted),
            // What these set lasts no longer than their command.
            Handler::ChoiceSelected(_) | Handler::ObjectUsed(_) => Ways::settled(!wanted),
        }
    }

    pub(super) fn length_of_fight(self) -> Outcome {
        let combats = self.play.record().combats.iter();
        match combats.map(Combat::rounds_played).sum() {
            0 => Outcome::NoFight,
            rounds => Outcome::FightLasted(rounds),
        }
    }

    /// For something that `deed` brings about, if the fight can still be fought.
    pub(super) fn fight(self, is_so: bool, deed: Deed) -> Ways {
        let record = self.play.record();
        let ending = match &record.combats[..] {
            _ if is_so => return Ways::settled(true),
            [] => Outcome::NoFight,
            _ if record.eluded => Outcome::Eluded,
            all if all.iter().all(|combat| combat.endurance <= 0) => Outcome::FightWon,
            all if all.iter().all(|combat| combat.finished) => Outcome::FightOver,
            _ => return self.to_fight().and(Ways::unless(false, Need::Deed(deed))),
        };
        Ways::unless(false, Need::Undo(ending))
    }

    fn to_fight(self) -> Ways {
        let combats = || self.play.record().combats.iter();
        if self.about_fight || !combats().any(|combat| combat.suspended) {
            return Ways::settled(true);
        }
        let inner = Self {
            about_fight: true,
            ..Self::new(self.play)
        };
        let ways = inner.to_switch_on(true, |kind| match kind {
            RuleKind::SuspendCombats(suspended) => Some(!suspended),
            _ => None,
        });
        let has_begun = combats().any(|combat| !combat.rounds.is_empty());
        match ways.nearest() {
            Some(super::Reason::First(_)) => ways,
            _ if has_begun => Ways::unless(false, Need::Undo(Outcome::FightOver)),
            Some(_) => ways,
            None => Ways::unless(false, Need::Undo(Outcome::NoFight)),
        }
    }

    fn elude(self) -> Ways {
        let standing = || {
            self.play
                .record()
                .combats
                .iter()
                .filter(|combat| !combat.finished)
        };
        let wait = |combat: &Combat| {
            let played = combat.rounds_played();
            let in_time = combat
                .settings
                .elude_until
                .is_none_or(|last| played <= last);
            Some(
                combat
                    .settings
                    .elude_from
                    .filter(|_| in_time)?
                    .saturating_sub(played)
                    .max(0),
            )
        };
        if let Some(rounds) = standing().filter_map(wait).min() {
            return self.fight(false, Deed::Elude(rounds));
        }
        if self.about_fight || standing().any(|combat| combat.settings.elude_from.is_some()) {
            return Ways::unless(false, Need::Undo(Outcome::TooLateToElude));
        }
        let inner = Self {
            about_fight: true,
            ..Self::new(self.play)
        };
        let allowed = inner.to_switch_on(false, |kind| match kind {
            RuleKind::Combat { changes, .. } => {
                let allows = |change| matches!(change, &CombatChange::EludeFrom(_));
                changes.iter().any(allows).then_some(true)
            }
            _ => None,
        });
        if allowed.is_so() {
            // It was one of the enemies already beaten who could be eluded.
            return Ways::unless(false, Need::Undo(Outcome::TooLateToElude));
        }
        allowed.and(self.fight(false, Deed::Elude(0)))
    }

    fn test(self, rule: &Rule, test: &Test, wanted: bool) -> Ways {
        let decisions = &self.play.state.visit.decisions;
        let decision = decisions.iter().find(|decision| decision.test == rule.key);
        let now = self.play.passes(test);
        if decision.map_or(now, |decision| decision.holds) == wanted {
            return Ways::settled(true);
        }
        let guards = Self {
            in_hindsight: now == wanted,
            ..self
        };
        let wanted = wanted != test.negated;
        let conditions = test.conditions.iter();
        Ways::of_any(
            wanted,
            conditions.map(|condition| guards.condition(condition, wanted)),
        )
    }

    pub(super) fn fact(self, is_so: bool, subject: Subject, holds: bool) -> Ways {
        let fact = Fact { subject, holds };
        if self.in_hindsight {
            Ways::unless(false, Need::EarlierFact(fact))
        } else {
            Ways::unless(is_so, Need::Fact(fact))
        }
    }

    fn condition(self, condition: &Condition, wanted: bool) -> Ways {
        let play = self.play;
        let is_so = play.holds(condition) == wanted;
        let fact = |subject, value: bool| self.fact(is_so, subject, value == wanted);
        let each = |ids: &[Id], alone: fn(Vec<Id>) -> Condition, subject: fn(Id) -> Subject| {
            let one = |id: &Id| {
                self.fact(
                    play.holds(&alone(vec![*id])) == wanted,
                    subject(*id),
                    wanted,
                )
            };
            Ways::of_any(wanted, ids.iter().map(one))
        };
        match condition {
            Condition::Expression(expression) => self.expression(expression, wanted),
            Condition::HasDiscipline(ids) => {
                each(ids, Condition::HasDiscipline, Subject::Discipline)
            }
            Condition::KnowsDiscipline(ids) => {
                each(ids, Condition::KnowsDiscipline, Subject::Discipline)
            }
            Condition::HasObject(ids) => each(ids, Condition::HasObject, Subject::Object),
            Condition::HasWeaponType(ids) => each(ids, Condition::HasWeaponType, Subject::Object),
            Condition::CurrentWeapon(ids) => each(ids, Condition::CurrentWeapon, Subject::Wielding),
            Condition::HasWeaponskillWith(ids) => each(ids, Condition::HasWeaponskillWith, |id| {
                Subject::Skill(Some(id))
            }),
            Condition::HasTag(_) => fact(Subject::Past, true),
            Condition::PickedSomethingOn(section) | Condition::SoldSomethingOn(section)
                if *section == play.section() =>
            {
                let need = if wanted {
                    Need::Deed(Deed::Trade)
                } else {
                    Need::Undo(Outcome::Traded)
                };
                Ways::unless(is_so, need)
            }
            Condition::SectionVisited(_)
            | Condition::GlobalRuleRegistered(_)
            | Condition::PickedSomethingOn(_)
            | Condition::SoldSomethingOn(_) => fact(Subject::Route, true),
            Condition::HasCurrentWeapon(value) => fact(Subject::Armed, *value),
            Condition::CurrentWeaponSpecial(value)
            | Condition::CurrentWeaponMagical(value)
            | Condition::HasDessiStone(value) => fact(Subject::SpecialWeapon, *value),
            Condition::CanUseBow(value) => fact(Subject::BowAndArrow, *value),
            Condition::WeaponskillActive(value) => fact(Subject::Skill(None), *value),
            Condition::HasCircle(circle) => fact(Subject::Circle(*circle), true),
            Condition::CombatsWon(value) if *value == wanted => self.fight(is_so, Deed::WinFight),
            Condition::CombatsActive(value) if *value != wanted => {
                self.fight(is_so, Deed::WinFight)
            }
            Condition::CombatsWon(_) | Condition::CombatsActive(_) => {
                self.fight(is_so, Deed::FightOn)
            }
            Condition::ChoiceEnabled(_) => Ways::unless(is_so, Need::Undo(Outcome::OtherChoice)),
            Condition::ObjectOnSection(ids) => {
                Ways::of_any(wanted, ids.iter().map(|id| self.lying_here(*id, wanted)))
            }
            Condition::SectionContainsText(_) | Condition::BookLanguage(_) => Ways::settled(is_so),
        }
    }

    fn lying_here(self, object: Id, wanted: bool) -> Ways {
        let is_so = self.play.holds(&Condition::ObjectOnSection(vec![object])) == wanted;
        let need = match wanted {
            false => Need::Deed(Deed::Take(object)),
            true if self.play.hero().gear.has(object) => {
                Need::Deed(Deed::Leave(vec![(Goods::Object(object), 1)]))
            }
            true => Need::Fact(Fact {
                subject: Subject::Object(object),
                holds: true,
            }),
        };
        Ways::unless(is_so, need)
    }
}

/// When in a pass a rule's children have their last run.
fn lateness(rule: &Rule) -> u8 {
    match rule.kind {
        RuleKind::RegisterGlobal(_) => 1,
        RuleKind::On(Handler::InventoryEvent) => 2,
        RuleKind::On(Handler::AfterCombatTurn(_)) => 3,
        RuleKind::On(_) | RuleKind::RandomTable { .. } => 4,
        _ => 0,
    }
}
