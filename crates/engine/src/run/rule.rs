//! What each rule does when a pass reaches it.

use lorestone_book::Id;

use super::pass::{Flow, Pass, Placed, Stop};
use crate::rules::{CombatChange, Condition, Effect, Handler, RuleKind, SetupStep, Test, Timing};
use crate::*;

impl<'a> Pass<'_, 'a> {
    pub fn rule(&mut self, placed: Placed<'a>) -> Flow {
        match &placed.rule.kind {
            RuleKind::Test(test) => {
                if self.decide(placed, test) {
                    self.tests_open += 1;
                    self.children(placed)?;
                    self.tests_open -= 1;
                }
            }
            RuleKind::Case { from, to } => {
                let total = self.total.or(self.run.state.progress.last_roll);
                if total.is_some_and(|total| (*from..=*to).contains(&total)) {
                    self.children(placed)?;
                }
            }
            RuleKind::ExecuteOnce => {
                if self.acts_now(placed) {
                    self.children(placed)?;
                }
            }
            RuleKind::Effect(effect) => {
                // A restore point may be filled later, so an empty one leaves the rule armed.
                let points = &self.run.state.progress.restore_points;
                let is_early = matches!(effect, Effect::RestoreInventory { point, .. } if !points.contains_key(point));
                if !is_early
                    && self.acts_now(placed)
                    && let Some(used) = self.run.take_effect(effect)
                {
                    self.fire_object_used(used)?;
                }
            }
            RuleKind::OptionalRule { index, text } => {
                let on = self.run.record().rules_taken_up.contains(index);
                let record = self.run.play().record();
                let is_too_late = |kind: &RuleKind| matches!(kind, RuleKind::RollBonus { table, .. } if record.roll(*table).is_some());
                let has_rolled = placed.rule.contains(&is_too_late);
                if has_rolled && !on {
                    return Ok(());
                }
                self.run.page().optional_rules.push(OptionalRule {
                    index: *index,
                    text: Some(placed.text(*text)),
                    on,
                    lasting: has_rolled || placed.rule.contains(&RuleKind::is_lasting),
                });
                if on {
                    self.children(placed)?;
                }
            }
            RuleKind::Meal(meal) => {
                let (reached, settled) = (self.meals_reached, self.run.record().meals_settled);
                self.meals_reached += 1;
                if reached == settled {
                    self.run.page().meal = Some(*meal);
                } else if reached < settled {
                    self.children(placed)?;
                }
            }
            RuleKind::On(handler) => self.register(placed, handler)?,
            RuleKind::RandomTable {
                table,
                zero_as_ten,
                phrase,
            } => {
                let phrase = phrase.map(|phrase| placed.text(phrase));
                let rolls = &mut self.run.page().rolls;
                rolls.retain(|slot| slot.table != *table);
                rolls.push(RollSlot {
                    table: *table,
                    zero_as_ten: *zero_as_ten,
                    phrase,
                    rule: Some(placed.reference()),
                });
                self.waiting.push(placed);
                if self.past.contains(&Trigger::Roll(*table)) {
                    self.read_roll(placed, *table)?;
                }
            }
            RuleKind::GoTo(section) if self.is_certain() && !self.run.play().is_dead() => {
                return Err(Stop::GoTo(*section));
            }
            RuleKind::Death => {
                if mark(&mut self.run.state.visit.done, placed) && self.is_certain() {
                    self.run.set_endurance(0, Cause::Story);
                }
            }
            RuleKind::RunInventoryEvent => self.fire_inventory_event()?,
            RuleKind::Forfeit(_) if self.was_taken_already(placed) => {}
            _ => self.change_game(placed),
        }
        Ok(())
    }

    /// The rules that hold no others and cannot end the pass.
    fn change_game(&mut self, placed: Placed<'a>) {
        match &placed.rule.kind {
            RuleKind::RandomNumber => {
                if self.silent_rolls_reached == self.run.record().silent_rolls.len() {
                    self.run.expect_a_number();
                    let digit = self.run.roll_silently();
                    self.run.record().silent_rolls.push(digit);
                }
                let digit = self
                    .run
                    .record()
                    .silent_rolls
                    .get(self.silent_rolls_reached)
                    .copied();
                self.run.state.progress.last_roll = digit.map(i32::from);
                self.silent_rolls_reached += 1;
            }
            RuleKind::Toast {
                text: ordinal,
                tone,
                milliseconds,
            } => {
                let is_new = mark(&mut self.run.state.visit.done, placed) || self.firing;
                if is_new && !self.catching_up {
                    self.run.bus.publish(Event::Toast {
                        text: placed.text(*ordinal),
                        tone: *tone,
                        milliseconds: *milliseconds,
                    });
                }
            }
            RuleKind::RegisterGlobal(id) => {
                if self.acts_now(placed) && !self.run.state.progress.global_rules.contains(id) {
                    self.run.state.progress.global_rules.push(*id);
                }
            }
            RuleKind::UnregisterGlobal(id) => self
                .run
                .state
                .progress
                .global_rules
                .retain(|other| other != id),
            RuleKind::ResetSection(section) => self.reset(placed, *section),
            RuleKind::HuntStatus(allowed) => self.run.state.progress.hunting_barred = !allowed,
            RuleKind::Combat { index, changes } => self.adjust_combat(*index, changes),
            RuleKind::SuspendCombats(suspended) => {
                self.run
                    .record()
                    .combats
                    .iter_mut()
                    .for_each(|combat| combat.suspended = *suspended);
            }
            RuleKind::Setup(step) => self.ask_for(placed, *step),
            RuleKind::Special(name) => {
                self.run.page().special = Some(*name);
                lone_wolf::special::section(*name).apply(self.run, self.catching_up);
            }
            _ => self.change_page(placed),
        }
    }

    fn decide(&mut self, placed: Placed<'a>, test: &Test) -> bool {
        if test.timing == Timing::Live {
            return self.passes_now(placed, test);
        }
        let key = placed.rule.key;
        let decisions = &self.run.state.visit.decisions;
        let earlier = decisions.iter().position(|decision| decision.test == key);
        if let Some(decision) = earlier
            .map(|at| decisions[at])
            .filter(|decision| decision.settled && !self.firing)
        {
            return decision.holds;
        }
        let decision = Decision {
            test: key,
            holds: self.run.play().passes(test),
            settled: test.timing == Timing::Settled,
        };
        let decisions = &mut self.run.state.visit.decisions;
        match earlier {
            Some(at) => decisions[at] = decision,
            None => decisions.push(decision),
        }
        decision.holds
    }

    fn passes_now(&self, placed: Placed<'a>, test: &Test) -> bool {
        let play = self.run.play();
        let does_more =
            |kind: &RuleKind| !matches!(kind, RuleKind::Test(_) | RuleKind::Combat { .. });
        let sets_only_terms = || !placed.rule.contains(&does_more);
        let is_disarmed = |combat: &Combat| combat.rounds_played() < combat.settings.unarmed_rounds;
        match test.conditions[..] {
            // A finished fight goes on showing the terms that it had, until the gear changes.
            [Condition::CombatsActive(true)] if !self.inventory_changed && sets_only_terms() => {
                play.record().combats.is_empty() == test.negated
            }
            // A weapon that cannot strike does nothing for the fight.
            [Condition::CurrentWeapon(_)]
                if play.next_combat().is_some_and(is_disarmed) && sets_only_terms() =>
            {
                test.negated
            }
            _ => play.passes(test),
        }
    }

    /// Marks a one-time rule, and says whether this is its one time.
    fn acts_now(&mut self, placed: Placed<'a>) -> bool {
        let visit = &mut self.run.state.visit;
        mark(
            if placed.global {
                &mut visit.done
            } else {
                &mut visit.record.done
            },
            placed,
        ) && !self.catching_up
    }

    /// While catching up, a forfeit is let go if the old rules may have had their due: one of them
    /// has acted and is now gone, or a test around this one sees the hero only after he has paid.
    fn was_taken_already(&mut self, placed: Placed<'a>) -> bool {
        let record = &mut self.run.state.visit.record;
        if self.catching_up
            && !placed.global
            && let Some(rules) = self.run.adventure.rules(placed.section)
        {
            let mut gone = record.done.clone();
            rules.walk(|rule| gone.retain(|key| *key != rule.key));
            let mut lying = record.floor.iter().map(|offer| offer.item.id);
            let has_paid = lying.any(|id| record.surplus(id) > 0);
            if !gone.is_empty() || (has_paid && self.tests_open > 0) {
                mark(&mut record.done, placed);
            }
        }
        record.done.contains(&placed.rule.key)
    }

    /// While catching up, a test is asked too late to be trusted with the hero's fate.
    fn is_certain(&self) -> bool {
        !self.catching_up || self.tests_open == 0
    }

    fn register(&mut self, placed: Placed<'a>, handler: &Handler) -> Flow {
        self.waiting.push(placed);
        let is_slain = self.run.play().is_dead() && !self.run.record().combats.is_empty();
        let record = self.run.record();
        // With no combat, or one that ended in another section, no event will come to say so.
        let was_over = !record.combats_active() && !record.triggers.contains(&Trigger::CombatsOver);
        let is_over = (was_over && !is_slain) || self.past.contains(&Trigger::CombatsOver);
        let eluded = record.eluded;
        match handler {
            Handler::ChoiceSelected(_) | Handler::ObjectUsed(_) => {
                let handlers = &mut self.run.page().handlers;
                if !handlers.contains(&placed.reference()) {
                    handlers.push(placed.reference());
                }
            }
            Handler::NumberPicked { .. } => self
                .run
                .page()
                .pickers
                .iter_mut()
                .flatten()
                .for_each(|picker| picker.acts = true),
            Handler::AfterCombats if is_over && !eluded => self.children(placed)?,
            Handler::AfterElude if is_over && eluded => self.children(placed)?,
            Handler::InventoryEvent => self.fire_inventory_event()?,
            _ => {}
        }
        Ok(())
    }

    fn reset(&mut self, placed: Placed<'a>, section: Id) {
        let visit = &mut self.run.state.visit;
        if section != visit.section {
            self.run.state.progress.sections.remove_mut(&section);
        } else if (mark(&mut visit.done, placed) || self.firing) && !self.catching_up {
            // The section forgets what it did, but not what the hero has put down in it.
            let old = std::mem::take(&mut visit.record);
            visit.record.fingerprint = old.fingerprint;
            visit.record.floor = old.floor;
            visit.record.floor.retain(|offer| offer.price.is_none());
            visit.decisions.clear();
        }
    }

    fn adjust_combat(&mut self, index: usize, changes: &[CombatChange]) {
        if let Some(CombatChange::FromSection(section)) = changes.first()
            && self.run.record().combats.is_empty()
            && let Some(combat) = self
                .run
                .play()
                .record_of(*section)
                .and_then(|there| there.combats.first())
        {
            let settings = Settings {
                modifier: 0,
                ..combat.settings.clone()
            };
            let combat = Combat {
                suspended: false,
                inherited: Some(Box::new(settings.clone())),
                settings,
                ..combat.clone()
            };
            self.run.record().combats.push(combat);
            self.run.carry_doses(*section);
        }
        if let Some(combat) = self.run.record().combats.get_mut(index) {
            let mut settings = std::mem::take(&mut combat.settings);
            changes
                .iter()
                .for_each(|change| settings.apply(change, self.run.play()));
            self.run.record().combats[index].settings = settings;
        }
    }

    fn ask_for(&mut self, placed: Placed<'a>, step: SetupStep) {
        let is_first = step == SetupStep::Upgrade && self.acts_now(placed);
        let may_upgrade = lone_wolf::may_upgrade(self.run.play());
        let state = &mut self.run.state;
        match (step, &mut state.progress.creation) {
            (SetupStep::Store, _) => state.visit.page.store_open = true,
            (SetupStep::Equipment(prompt), _) => {
                state.visit.page.equipment = true;
                state.visit.page.equipment_prompt = prompt.map(|ordinal| placed.text(ordinal));
            }
            (SetupStep::Disciplines, Some(creation)) => creation.disciplines = true,
            (SetupStep::Name, Some(creation)) => creation.name |= state.hero.name.is_none(),
            (SetupStep::Upgrade, Some(creation)) => creation.upgrade |= is_first && may_upgrade,
            // No hero can begin without scores, whether the rules ask for them or not.
            (SetupStep::Scores, _) | (_, None) => {}
        }
    }
}

/// Whether the mark is new.
fn mark(done: &mut Vec<crate::rules::RuleKey>, placed: Placed<'_>) -> bool {
    let is_new = !done.contains(&placed.rule.key);
    if is_new {
        done.push(placed.rule.key);
    }
    is_new
}
