//! Making the page: one pass over the section's rules, the global rules, and then the handlers of
//! everything that has happened here, in the order that it happened.
//!
//! Every command ends with a pass. One-time rules are skipped once they have acted, and tests that
//! guard them keep their first answer, so a pass changes only what the command has changed.

use lorestone_book::Id;
use smallvec::SmallVec;

use super::Run;
use crate::rules::{Handler, Rule, RuleKind, RuleRef, TextId, TextRef};
use crate::*;

/// Real sections run a few hundred rules at most, nested about a dozen deep.
const MAX_RULES_RUN: u32 = 100_000;
const MAX_DEPTH: u32 = 128;

#[derive(Clone, Copy)]
pub(super) enum Occasion<'t> {
    Entry,
    /// With what the command has set off.
    Command(&'t [Trigger]),
}

/// Why a pass ends early.
pub(super) enum Stop {
    GoTo(Id),
    Loop,
}

pub(super) type Flow = Result<(), Stop>;

/// A rule, with the section whose rules hold it.
#[derive(Clone, Copy)]
pub(super) struct Placed<'a> {
    pub section: Id,
    pub rule: &'a Rule,
    /// Part of a global rule, whose effects come again on every visit.
    pub global: bool,
}

impl Placed<'_> {
    pub fn text(self, ordinal: TextId) -> TextRef {
        TextRef {
            section: self.section,
            ordinal,
        }
    }

    pub fn reference(self) -> RuleRef {
        RuleRef {
            section: self.section,
            index: self.rule.index,
        }
    }
}

pub(super) struct Pass<'r, 'a> {
    pub run: &'r mut Run<'a>,
    /// Handlers and rolls, in order of registration.
    pub waiting: Vec<Placed<'a>>,
    /// The triggers that this pass has been through.
    pub past: SmallVec<[Trigger; 4]>,
    /// A handler is firing for a new event, so its tests are asked afresh.
    pub firing: bool,
    pub inventory_changed: bool,
    /// The rules have changed under a saved game: one-time rules are marked without acting.
    pub catching_up: bool,
    /// The total of the enclosing roll.
    pub total: Option<i32>,
    pub meals_reached: usize,
    pub silent_rolls_reached: usize,
    pub tests_open: u32,
    depth: u32,
}

impl<'a> Run<'a> {
    /// Returns where a rule sends the hero, if anywhere.
    pub(super) fn run_rules(&mut self, occasion: Occasion<'_>) -> Result<Option<Id>, Refusal> {
        let section = self.state.visit.section;
        let rules = self.adventure.rules(section);
        let fingerprint = rules.map_or(0, |rules| rules.fingerprint);
        let catching_up =
            std::mem::replace(&mut self.record().fingerprint, fingerprint) != fingerprint;
        self.state.progress.rules = self.adventure.fingerprint;
        let fired = match occasion {
            Occasion::Entry => &[],
            Occasion::Command(fired) => fired,
        };
        if catching_up {
            self.infer_triggers();
        }
        self.note_triggers(fired);
        self.clear_page();

        let was_fighting = self.record().combats_active();
        let mut pass = Pass::new(self);
        pass.catching_up = catching_up;
        pass.inventory_changed =
            matches!(occasion, Occasion::Entry) || fired.contains(&Trigger::Inventory);
        let flow = pass.whole_section(rules.map_or(&[], |rules| &rules.rules), fired);
        self.mind_armour();
        let is_won_by_rule =
            was_fighting && !self.record().combats_active() && !self.record().combats.is_empty();
        if is_won_by_rule && flow.is_ok() && !self.play().is_dead() {
            self.bus.publish(Event::CombatsOver { eluded: false });
            return self.run_rules(Occasion::Command(&[Trigger::CombatsOver]));
        }
        self.outcome(flow)
    }

    pub(super) fn fire_choice_selected(&mut self, to: Id) -> Result<Option<Id>, Refusal> {
        let flow = Pass::new(self).fire_kept(
            &|handler| matches!(handler, Handler::ChoiceSelected(target) if target.covers(to)),
        );
        self.outcome(flow)
    }

    pub(super) fn fire_object_used(&mut self, object: Id) -> Result<Option<Id>, Refusal> {
        let flow = Pass::new(self).fire_object_used(object);
        self.outcome(flow)
    }

    fn outcome(&self, flow: Flow) -> Result<Option<Id>, Refusal> {
        match flow {
            Ok(()) => Ok(None),
            Err(Stop::GoTo(section)) => Ok(Some(section)),
            Err(Stop::Loop) => Err(Refusal::RuleLoop {
                section: self.state.visit.section,
            }),
        }
    }

    /// Only the latest of each trigger counts.
    fn note_triggers(&mut self, fired: &[Trigger]) {
        let visit = &mut self.state.visit;
        visit
            .record
            .triggers
            .retain(|trigger| !fired.contains(trigger));
        visit.record.triggers.extend(fired);
        if fired
            .iter()
            .any(|trigger| !matches!(trigger, Trigger::Round | Trigger::Inventory))
        {
            visit
                .decisions
                .iter_mut()
                .for_each(|decision| decision.settled = true);
        }
    }

    /// A record from another program shows what has happened, but not in what order.
    fn infer_triggers(&mut self) {
        let record = self.record();
        let fought = record
            .combats
            .iter()
            .any(|combat| !combat.rounds.is_empty());
        let combat = [
            (fought, Trigger::Round),
            (fought && !record.combats_active(), Trigger::CombatsOver),
        ];
        let rolls = record
            .rolls
            .iter()
            .map(|roll| (true, Trigger::Roll(roll.table)));
        for (happened, trigger) in combat.into_iter().chain(rolls) {
            if happened && !record.triggers.contains(&trigger) {
                record.triggers.push(trigger);
            }
        }
    }

    fn clear_page(&mut self) {
        let visit = &mut self.state.visit;
        let targets = self
            .adventure
            .outlines
            .get(&visit.section)
            .into_iter()
            .flat_map(|outline| &outline.choices);
        let choices = targets.map(|to| Choice {
            to: *to,
            open: true,
            decided_by: None,
            phrase: None,
            cost: None,
        });
        visit.page = Page {
            choices: std::mem::take(&mut visit.page.choices),
            ..Page::default()
        };
        visit.page.choices.clear();
        visit.page.choices.extend(choices);
        self.state.progress.last_roll = visit.inherited_roll;
        for combat in &mut visit.record.combats {
            let fresh = combat.inherited.as_deref().cloned().unwrap_or_default();
            let old = std::mem::replace(&mut combat.settings, fresh);
            // What weakens an enemy on entering combat lasts for the fight.
            if !combat.rounds.is_empty() {
                combat.settings.enemy_modifier = old.enemy_modifier;
            }
            combat.suspended = false;
        }
    }
}

impl<'r, 'a> Pass<'r, 'a> {
    fn new(run: &'r mut Run<'a>) -> Self {
        Self {
            run,
            waiting: Vec::new(),
            past: SmallVec::new(),
            firing: false,
            inventory_changed: false,
            catching_up: false,
            total: None,
            meals_reached: 0,
            silent_rolls_reached: 0,
            tests_open: 0,
            depth: 0,
        }
    }

    fn whole_section(&mut self, rules: &'a [Rule], fired: &[Trigger]) -> Flow {
        let (adventure, section) = (self.run.adventure, self.run.state.visit.section);
        let triggers = SmallVec::<[Trigger; 4]>::from_slice(&self.run.record().triggers);
        for rule in rules {
            self.rule(Placed {
                section,
                rule,
                global: false,
            })?;
        }
        for id in self.run.play().global_rules().collect::<Vec<Id>>() {
            if let Some(body) = adventure
                .globals
                .get(&id)
                .and_then(|body| self.placed(*body))
            {
                self.children(body)?;
            }
        }
        self.fire_inventory_event()?;
        if !triggers.contains(&Trigger::Round) {
            self.fire_due_rounds()?;
        }
        for trigger in triggers {
            self.firing = fired.contains(&trigger);
            self.past.push(trigger);
            self.fire(trigger)?;
        }
        Ok(())
    }

    fn placed(&self, reference: RuleRef) -> Option<Placed<'a>> {
        let path = self
            .run
            .adventure
            .rules(reference.section)?
            .path_to(reference.index);
        let (mut global, mut last) = (false, None);
        for rule in path {
            global |= matches!(rule.kind, RuleKind::RegisterGlobal(_));
            last = Some(rule);
        }
        Some(Placed {
            section: reference.section,
            rule: last?,
            global,
        })
    }

    pub fn children(&mut self, parent: Placed<'a>) -> Flow {
        self.run.rules_run += parent.rule.children.len() as u32;
        if self.run.rules_run > MAX_RULES_RUN || self.depth == MAX_DEPTH {
            return Err(Stop::Loop);
        }
        self.depth += 1;
        let flow = parent
            .rule
            .children
            .iter()
            .try_for_each(|rule| self.rule(Placed { rule, ..parent }));
        self.depth -= 1;
        flow
    }

    fn fire(&mut self, trigger: Trigger) -> Flow {
        match trigger {
            Trigger::Round => self.fire_due_rounds(),
            Trigger::Inventory => self.fire_inventory_event(),
            Trigger::CombatsOver if self.run.record().eluded => {
                self.fire_latest(|handler| *handler == Handler::AfterElude)
            }
            Trigger::CombatsOver => self.fire_latest(|handler| *handler == Handler::AfterCombats),
            Trigger::Number(_) => {
                self.fire_latest(|handler| matches!(handler, Handler::NumberPicked { .. }))
            }
            Trigger::Discipline => {
                self.fire_latest(|handler| *handler == Handler::DisciplinePicked)
            }
            Trigger::Roll(rolled) => {
                let is_rolled = |kind: &RuleKind| matches!(kind, RuleKind::RandomTable { table, .. } if *table == rolled);
                self.run.state.progress.last_roll = self.run.record().roll(rolled).map(Roll::total);
                match self
                    .waiting
                    .iter()
                    .rfind(|placed| is_rolled(&placed.rule.kind))
                {
                    Some(placed) => self.read_roll(*placed, rolled),
                    None => Ok(()),
                }
            }
        }
    }

    pub fn read_roll(&mut self, placed: Placed<'a>, table: usize) -> Flow {
        let total = self.run.record().roll(table).map(Roll::total);
        self.run.state.progress.last_roll = total;
        let outer = std::mem::replace(&mut self.total, total);
        let flow = self.children(placed);
        self.total = outer;
        flow
    }

    /// For the kinds of handler where a later one replaces an earlier one.
    fn fire_latest(&mut self, wanted: fn(&Handler) -> bool) -> Flow {
        let latest = self
            .waiting
            .iter()
            .rfind(|placed| matches!(&placed.rule.kind, RuleKind::On(handler) if wanted(handler)));
        latest
            .copied()
            .map_or(Ok(()), |placed| self.children(placed))
    }

    pub fn fire_inventory_event(&mut self) -> Flow {
        let outer = std::mem::replace(&mut self.firing, self.inventory_changed);
        let flow = self.fire_latest(|handler| *handler == Handler::InventoryEvent);
        self.firing = outer;
        flow
    }

    fn fire_due_rounds(&mut self) -> Flow {
        let Some(longest) = self
            .run
            .record()
            .combats
            .iter()
            .map(Combat::rounds_stood)
            .max()
        else {
            return Ok(());
        };
        for at in 0..self.waiting.len() {
            let placed = self.waiting[at];
            if let RuleKind::On(Handler::AfterCombatTurn(turn)) = &placed.rule.kind
                && turn
                    .as_ref()
                    .is_none_or(|turn| longest >= self.run.play().integer(turn))
            {
                self.children(placed)?;
            }
        }
        Ok(())
    }

    pub fn fire_object_used(&mut self, object: Id) -> Flow {
        self.fire_kept(
            &|handler| matches!(handler, Handler::ObjectUsed(objects) if objects.contains(&object)),
        )
    }

    /// Fires handlers that the page keeps between commands.
    fn fire_kept(&mut self, wanted: &dyn Fn(&Handler) -> bool) -> Flow {
        let outer = std::mem::replace(&mut self.firing, true);
        for reference in self.run.page().handlers.clone() {
            if let Some(placed) = self.placed(reference)
                && matches!(&placed.rule.kind, RuleKind::On(handler) if wanted(handler))
            {
                self.children(placed)?;
            }
        }
        self.firing = outer;
        Ok(())
    }
}
