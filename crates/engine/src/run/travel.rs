//! Leaving one section and entering another.

use lorestone_book::Id;

use super::Run;
use super::pass::Occasion;
use crate::rules::{Handler, RuleKind};
use crate::system::Healing;
use crate::*;

/// No book sends the hero on by rule more than a few times in a row.
const MAX_HOPS: usize = 100;

impl Run<'_> {
    /// Follows a choice, and any `goToSection` met on the way.
    pub(super) fn travel(&mut self, mut to: Id) -> Result<(), Refusal> {
        for _ in 0..MAX_HOPS {
            if let Some(elsewhere) = self
                .fire_choice_selected(to)?
                .filter(|elsewhere| *elsewhere != to)
            {
                to = elsewhere;
                continue;
            }
            if !self.adventure.outlines.contains_key(&to) {
                return Err(Refusal::UnknownSection { section: to });
            }
            lone_wolf::after_effects(self);
            match self.enter(to)? {
                Some(onward) => to = onward,
                None => return Ok(()),
            }
        }
        Err(Refusal::RuleLoop { section: to })
    }

    /// Enters a section without taking a choice.
    pub(super) fn arrive(&mut self, section: Id) -> Result<(), Refusal> {
        match self.enter(section)? {
            Some(onward) => self.travel(onward),
            None => Ok(()),
        }
    }

    /// Returns where the section's rules send the hero on to, if anywhere.
    fn enter(&mut self, section: Id) -> Result<Option<Id>, Refusal> {
        if self.stops_before(section) {
            return Ok(None);
        }
        let left = std::mem::take(&mut self.state.visit);
        let progress = &mut self.state.progress;
        if left.section != Id::default() {
            progress.sections.insert_mut(left.section, left.record);
        }
        if section.section_number().is_some() {
            progress.creation = None;
        }
        let rules = self.adventure.rules(section);
        let outline = self.adventure.outlines.get(&section);
        let mut record = progress
            .sections
            .get(&section)
            .cloned()
            .unwrap_or_else(|| SectionState {
                fingerprint: rules.map_or(0, |rules| rules.fingerprint),
                ..SectionState::default()
            });
        let keeps_number = |kind: &RuleKind| {
            matches!(
                kind,
                RuleKind::On(Handler::NumberPicked { on_return: true })
            )
        };
        record.triggers.retain(|trigger| match trigger {
            Trigger::Inventory => false,
            Trigger::Number(_) => rules.is_some_and(|rules| rules.contains(keeps_number)),
            _ => true,
        });
        let inherited_roll = progress
            .last_roll
            .filter(|_| !outline.is_some_and(|outline| outline.has_roll));
        self.state.visit = Visit {
            section,
            record,
            inherited_roll,
            ..Visit::default()
        };
        self.bus.publish(Event::Entered { section });

        self.muster_enemies();
        if section.section_number().is_some() && !outline.is_some_and(|outline| outline.has_combat)
        {
            self.heal();
        }
        let onward = self.run_rules(Occasion::Entry)?;
        self.bus.skip_unheard();
        Ok(onward)
    }

    /// Makes the combats that the text prints, unless the section has them already.
    pub(super) fn muster_enemies(&mut self) {
        let (section, hero_endurance) = (self.state.visit.section, self.state.hero.endurance);
        let outline = self
            .adventure
            .outlines
            .get(&section)
            .filter(|_| section.section_number().is_some());
        let printed = outline.into_iter().flat_map(|outline| &outline.enemies);
        let combats = &mut self.state.visit.record.combats;
        if combats.is_empty() {
            combats.extend(printed.enumerate().map(|(index, (skill, endurance))| {
                Combat::new(
                    EnemyName::Printed { section, index },
                    *skill,
                    *endurance,
                    hero_endurance,
                )
            }));
        }
    }

    fn heal(&mut self) {
        if self.play().can_heal() {
            let before = self.state.hero.endurance;
            self.change_endurance(1, Cause::Healing);
            if self
                .adventure
                .system
                .healing
                .as_ref()
                .is_some_and(|healing| healing.limit.is_some())
            {
                self.state
                    .hero
                    .scores
                    .add(Healing::TALLY, self.state.hero.endurance - before);
            }
        }
    }
}
