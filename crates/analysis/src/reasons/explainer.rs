//! What it would take for a rule to run, or not to.

use lorestone_book::Id;
use lorestone_engine::rules::{Handler, Rule, RuleKind, RuleRef};
use lorestone_engine::{Combat, Play, Trigger};

use super::ways::{Need, Ways};
use super::{Fact, Outcome, Prerequisite};

#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub(super) play: Play<'a>,
    /// The roll that encloses the rule.
    pub(super) table: Option<usize>,
    /// The test's answer dates from before the hero's latest changes.
    pub(super) is_stale: bool,
    /// One switch is asked about for the sake of another, which must not lead back to it.
    pub(super) is_nested: bool,
    /// Taken as true, to try out a way.
    pub(super) supposed: &'a [Fact],
}

impl<'a> Explainer<'a> {
    pub fn new(play: Play<'a>) -> Self {
        Self {
            play,
            table: None,
            is_stale: false,
            is_nested: false,
            supposed: &[],
        }
    }

    pub(super) fn nested(self) -> Self {
        Self {
            is_nested: true,
            supposed: self.supposed,
            ..Self::new(self.play)
        }
    }

    /// The ways to leave a choice open, or shut.
    pub(super) fn to_set_choice(self, to: Id, wanted: bool) -> Ways {
        self.to_switch_on(wanted, |kind| match *kind {
            RuleKind::ChoiceState { target, open } if target.covers(to) => Some(open == wanted),
            _ => None,
        })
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
        let active = self.play.global_rules();
        for body in active.filter_map(|id| adventure.globals.get(&id)) {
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
            RuleKind::OptionalRule { index, .. } => {
                let is_on = self.play.record().rules_taken_up.contains(index);
                let need = if wanted {
                    Need::First(Prerequisite::TakeUpRule)
                } else {
                    Need::Undo(Outcome::OtherChoice)
                };
                Ways::unless(is_on == wanted, need)
            }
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
            (Some(_), None, _) => Need::First(Prerequisite::Roll),
            _ if is_due => Need::First(Prerequisite::Roll),
            (_, _, Some(roll)) => Need::Undo(Outcome::Roll(roll.total())),
            _ => Need::Undo(Outcome::Chance),
        };
        Ways::unless(is_so, need)
    }

    fn handler(self, handler: &Handler, wanted: bool) -> Ways {
        let record = self.play.record();
        let is_over = !record.combats_active();
        let has_fired = |is: fn(&Trigger) -> bool| record.triggers.iter().any(is);
        let once = |has_fired: bool, first, outcome| match wanted {
            true => Ways::unless(has_fired, Need::First(first)),
            false => Ways::unless(!has_fired, Need::Undo(outcome)),
        };
        match handler {
            Handler::AfterCombats => {
                // The hero comes through such a fight even if he loses it.
                let first = match record.combats.iter().any(|combat| combat.settings.fake) {
                    true => Prerequisite::FightOn,
                    false => Prerequisite::WinFight,
                };
                self.fight((is_over && !record.eluded) == wanted, first)
            }
            Handler::AfterElude if wanted && !is_over => self.elude(),
            Handler::AfterElude => self.fight(record.eluded == wanted, Prerequisite::WinFight),
            Handler::AfterCombatTurn(turn) => {
                let turn = turn.as_ref().map_or(0, |turn| self.play.integer(turn));
                let longest = record.combats.iter().map(Combat::rounds_stood).max();
                let is_so = longest.is_some_and(|longest| longest >= turn) == wanted;
                if wanted && !is_over {
                    self.fight(is_so, Prerequisite::Last(turn))
                } else {
                    Ways::unless(is_so, Need::Undo(self.length_of_fight()))
                }
            }
            Handler::NumberPicked { .. } => once(
                has_fired(|it| matches!(it, Trigger::Number(_))),
                Prerequisite::PickNumber,
                Outcome::Number,
            ),
            Handler::DisciplinePicked => once(
                has_fired(|it| *it == Trigger::Discipline),
                Prerequisite::PickDiscipline,
                Outcome::OtherChoice,
            ),
            Handler::InventoryEvent => Ways::settled(wanted),
            // What these set lasts no longer than their command.
            Handler::ChoiceSelected(_) | Handler::ObjectUsed(_) => Ways::settled(!wanted),
        }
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
