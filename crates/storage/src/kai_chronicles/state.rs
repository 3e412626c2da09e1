//! A whole `currentState`, and bringing it into play.

use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::{KAI, MAGNAKAI};
use lorestone_engine::rules::{CombatChange, Effect, RuleKind, SetupStep};
use lorestone_engine::system::System;
use lorestone_engine::*;

use super::json::Field;
use super::section::read_special;
use super::{Importer, Omission};
use crate::saves::check_state;

const EQUIPMENT: Id = Id::of("equipmnt");
/// The storage screen, which Kai Chronicles keeps as a section.
const MONASTERY: &str = "kaimonastery";
const SPECIAL_STATES: [&str; 4] = [
    "book6sect26TargetPoints",
    "book6sect284",
    "book6sect340",
    "book9sect91",
];

impl Importer<'_> {
    /// The current section's record is still among the others, and the page is not yet made.
    pub(super) fn state(&mut self, current: Field<'_>, book: u8) -> State {
        let (chart, progress) = (current.get("actionChart"), current.get("sectionStates"));
        let mut state = self.new.state(self.adventure, self.hero(chart, book));
        let store = progress.get("sectionStates").get(MONASTERY);
        if store.is_object() {
            state.hero.store = Arc::new(self.offers(store.get("objects")));
        }
        state.visit.section = match progress.get("currentSection").id() {
            Some(section) if section == MONASTERY => EQUIPMENT,
            section => section.unwrap_or(self.adventure.opening),
        };
        state.progress.hunting_barred = !progress.get("huntEnabled").flag_or(true);
        for id in progress.get("globalRulesIds").ids() {
            if !self.adventure.globals.contains_key(&id) {
                self.omissions.insert(Omission::GlobalRule(id));
            } else if !state.progress.global_rules.contains(&id) {
                state.progress.global_rules.push(id);
            }
        }
        let points = progress
            .get("otherStates")
            .entries()
            .filter(|(name, point)| point.is_object() && !SPECIAL_STATES.contains(name));
        state.progress.restore_points = Arc::new(
            points
                .map(|(name, point)| (Id::new(name), self.restore_point(point)))
                .collect(),
        );
        self.read_sections(progress, &mut state);
        if chart.get("tags").is_missing() {
            self.supply_tags(&mut state, book);
        }
        state
    }

    fn restore_point(&mut self, point: Field<'_>) -> Gear {
        Gear {
            has_backpack: point.get("hasBackpack").flag(),
            ..self.gear(point)
        }
    }

    fn read_sections(&mut self, progress: Field<'_>, state: &mut State) {
        for (name, written) in progress.get("sectionStates").entries() {
            let section = Id::new(name);
            if section == MONASTERY || !written.is_object() {
                continue;
            }
            if !self.adventure.outlines.contains_key(&section) {
                self.omissions
                    .extend(section.section_number().map(|_| Omission::Section(section)));
                continue;
            }
            let mut record = self.record(
                section,
                written,
                &state.hero,
                section == state.visit.section,
            );
            if let Some(rules) = self.adventure.rules(section) {
                rules.walk(|rule| {
                    if let RuleKind::Special(special) = rule.kind {
                        read_special(special, progress.get("otherStates"), &mut record);
                    }
                });
            }
            state.progress.sections.insert_mut(section, record);
        }
    }

    /// The sections visited in this book show which tags the hero has surely earned in it.
    fn supply_tags(&mut self, state: &mut State, book: u8) {
        let visited = state
            .progress
            .sections
            .keys()
            .filter_map(|section| self.adventure.rules(*section));
        let earned = visited
            .flat_map(|section| &section.rules)
            .filter_map(|rule| match rule.kind {
                RuleKind::Effect(Effect::Tag(tag)) => Some(tag),
                _ => None,
            });
        state.hero.tags = Arc::new(earned.collect());
        if book > 1
            && !self.final_charts.is_empty()
            && self.adventure.mechanics.dialect == lorestone_engine::rules::Dialect::Of2026
        {
            self.omissions.insert(Omission::Tags);
        }
    }

    /// The section whose fight this one carries on.
    pub(super) fn continued_from(&self, section: Id) -> Option<Id> {
        let mut source = None;
        self.adventure.rules(section)?.walk(|rule| {
            if let RuleKind::Combat { changes, .. } = &rule.kind
                && let Some(CombatChange::FromSection(earlier)) = changes.first()
            {
                source = Some(*earlier);
            }
        });
        source
    }

    /// Makes the current page. Whatever its rules do up to this point counts as done.
    pub(super) fn take_up(&self, mut state: State) -> Result<Step, Refusal> {
        self.recover_combat_settings(&mut state);
        if state.visit.section.section_number().is_none() {
            self.reopen_creation(&mut state);
        }
        let section = state.visit.section;
        let mut step = match state.progress.sections.contains_key(&section) {
            true => self.resumed_at(state, section)?,
            false => self.entered(state, section)?,
        };
        if step.state.progress.creation.is_some() {
            step.state = self.turned_on(&step.state)?;
        }
        let play = Play::new(self.adventure, &step.state);
        let ratios: Vec<i32> = play
            .record()
            .combats
            .iter()
            .map(|combat| play.combat_ratio(combat))
            .collect();
        for (combat, ratio) in step.state.visit.record.combats.iter_mut().zip(ratios) {
            combat
                .rounds
                .iter_mut()
                .for_each(|round| round.ratio = ratio);
        }
        step.events = vec![Event::Entered {
            section: step.state.visit.section,
        }];
        Ok(step)
    }

    fn resumed_at(&self, mut state: State, section: Id) -> Result<Step, Refusal> {
        let record = state
            .progress
            .sections
            .get(&section)
            .cloned()
            .unwrap_or_default();
        state.visit = Visit {
            section,
            record,
            ..Visit::default()
        };
        Play::new(self.adventure, &state).resume()
    }

    /// Enters a section that has not yet done anything.
    fn entered(&self, mut state: State, section: Id) -> Result<Step, Refusal> {
        if section.section_number().is_none() {
            let mut step = self
                .new
                .start(self.adventure, state.hero, section, Luck::Seeded)?;
            step.state.progress.creation = state.progress.creation.or(step.state.progress.creation);
            return Ok(step);
        }
        state.visit = Visit::default();
        state.progress.rules = self.adventure.fingerprint;
        Play::new(self.adventure, &state).apply(&Command::Force { to: section }, Luck::Seeded)
    }

    /// After any command, even an idle one, the engine turns to the next page that needs the player.
    fn turned_on(&self, state: &State) -> Result<State, Refusal> {
        let idle = Command::Options(state.options);
        Ok(Play::new(self.adventure, state)
            .apply(&idle, Luck::Seeded)?
            .state)
    }

    /// A fight that goes on in a later section takes its terms along, and only the rules know them.
    fn recover_combat_settings(&self, state: &mut State) {
        for &section in self.adventure.mechanics.sections.keys() {
            let source = self
                .continued_from(section)
                .filter(|source| state.progress.sections.contains_key(source));
            let fought = source.and_then(|source| self.resumed_at(state.clone(), source).ok());
            let Some((source, fought)) = source.zip(fought) else {
                continue;
            };
            let Some(mut settings) = fought
                .state
                .visit
                .record
                .combats
                .first()
                .map(|combat| combat.settings.clone())
            else {
                continue;
            };
            if let Some(combat) = first_combat(state, source) {
                combat.settings = settings.clone();
            }
            settings.modifier = 0;
            if let Some(combat) = first_combat(state, section) {
                combat.inherited = Some(Box::new(settings));
            }
        }
    }

    /// Kai Chronicles turns the front matter's pages back and forth. Here creation is one screen,
    /// which stands at the furthest page reached, up to the equipment.
    fn reopen_creation(&self, state: &mut State) {
        let next = |page: &Id| {
            self.adventure
                .outlines
                .get(page)?
                .next
                .filter(|next| next.section_number().is_none())
        };
        let pages: Vec<Id> = std::iter::successors(Some(self.adventure.opening), next)
            .take(self.adventure.outlines.len())
            .collect();
        let (setup, afterwards) = pages.split_at(
            pages
                .iter()
                .position(|page| *page == EQUIPMENT)
                .map_or(pages.len(), |at| at + 1),
        );
        let sections = &mut state.progress.sections;
        afterwards
            .iter()
            .for_each(|page| _ = sections.remove_mut(page));
        state.visit.section = setup
            .iter()
            .copied()
            .rfind(|page| sections.contains_key(page))
            .unwrap_or(self.adventure.opening);

        let carried = self.chart_before().map(|chart| chart.training.clone());
        let kai_weapon = state.hero.training_in(KAI).weapons.first().copied();
        let mut creation = Creation {
            veteran: carried.is_some(),
            carried: carried.unwrap_or_default(),
            rolled_weapon: kai_weapon,
            ..Creation::default()
        };
        let is_magnakai = !state.hero.training_in(MAGNAKAI).disciplines.is_empty();
        for (rules, record) in setup
            .iter()
            .filter_map(|page| self.adventure.rules(*page).zip(sections.get(page)))
        {
            rules.walk(|rule| match rule.kind {
                RuleKind::Setup(SetupStep::Disciplines) => creation.disciplines = true,
                RuleKind::Setup(SetupStep::Name) => creation.name = state.hero.name.is_none(),
                RuleKind::Setup(SetupStep::Upgrade) => {
                    creation.upgrade = is_magnakai && !record.done.contains(&rule.key)
                }
                _ => {}
            });
        }
        state.progress.creation = Some(creation);
    }

    /// The final chart of the book before, if it is the same hero's.
    fn chart_before(&self) -> Option<&Hero> {
        let BookId::LoneWolf(number) = self.adventure.book else {
            return None;
        };
        let (before, system) = (number.checked_sub(1)?, &self.adventure.system);
        let earlier = System::assumed_for(Some(BookId::LoneWolf(before)));
        let starts_anew = system.kept_from(&earlier).is_empty();
        self.final_charts.get(&before).filter(|_| !starts_anew)
    }

    /// The save made on reaching section 1, else the end of the book before, else a new hero.
    pub(super) fn book_start(
        &mut self,
        at_first_section: Field<'_>,
        book: u8,
    ) -> Result<Step, Refusal> {
        let saved = at_first_section
            .embedded()
            .map(|save| self.state(Field(&save).get("currentState"), book));
        let from_save = saved
            .filter(|state| check_state(state).is_ok())
            .and_then(|mut state| {
                // That save is made before the section's rules run.
                state.progress.sections.remove_mut(&Id::FIRST_SECTION);
                self.entered(state, Id::FIRST_SECTION).ok()
            });
        let state = match (from_save, self.chart_before()) {
            (Some(step), _) => step.state,
            (None, Some(chart)) => self.turned_on(
                &self
                    .new
                    .start(
                        self.adventure,
                        chart.clone(),
                        self.adventure.opening,
                        Luck::Seeded,
                    )?
                    .state,
            )?,
            (None, None) => self.new.create(self.adventure)?.state,
        };
        let events = vec![
            Event::BookBegun { book: state.book },
            Event::Entered {
                section: state.visit.section,
            },
        ];
        Ok(Step { state, events })
    }
}

fn first_combat(state: &mut State, section: Id) -> Option<&mut Combat> {
    state
        .progress
        .sections
        .get_mut(&section)?
        .combats
        .first_mut()
}
