//! Making a hero, or readying one for the next book.

use lorestone_book::Id;

use super::Run;
use crate::rules::{Effect, Keyword, ObjectKind, RuleKind, SetupStep};
use crate::system::{Score, ScoreRoll};
use crate::*;

impl Run<'_> {
    /// Turns the pages of the front matter. Creation is one screen, so the pages that only ask for
    /// scores and disciplines are all read at once; the equipment page waits until those are
    /// settled, since its rules may depend on them; and the rest waits for `begin`.
    pub(super) fn read_front_matter(&mut self, begin: bool) -> Result<(), Refusal> {
        for turned in 0..self.adventure.outlines.len() + 1 {
            let here = self.state.visit.section;
            let is_leaving = begin && turned == 0;
            if !self.play().is_creating()
                || self.has_stopped()
                || (self.is_for_the_player(here) && !is_leaving)
            {
                return Ok(());
            }
            let outline = self.adventure.outlines.get(&here);
            let is_unread = |next: &Id| {
                self.adventure.outlines.contains_key(next) && self.play().record_of(*next).is_none()
            };
            let next = outline
                .and_then(|outline| outline.next)
                .filter(is_unread)
                .unwrap_or(Id::FIRST_SECTION);
            let is_ready = self.play().next_task().is_none();
            if next.section_number().is_some() && !(begin && is_ready)
                || self.is_for_the_player(next) && !is_ready
            {
                return Ok(());
            }
            if !self.adventure.outlines.contains_key(&next) {
                return Err(Refusal::UnknownSection { section: next });
            }
            self.arrive(next)?;
        }
        Ok(())
    }

    /// Whether a page of the front matter has things to roll for, take or store.
    fn is_for_the_player(&self, section: Id) -> bool {
        self.adventure.rules(section).is_some_and(|rules| {
            rules.contains(|kind| {
                matches!(
                    kind,
                    RuleKind::RandomTable { .. }
                        | RuleKind::Effect(Effect::Offer(_))
                        | RuleKind::Setup(SetupStep::Equipment(_) | SetupStep::Store)
                )
            })
        })
    }

    pub(super) fn roll_scores(&mut self) -> Result<(), Refusal> {
        let before = self.state.clone();
        for roll in Play::new(self.adventure, &before).rolls_due() {
            let value = self.roll_value(roll)?;
            for &score in &roll.scores {
                let hero = &mut self.state.hero;
                match score {
                    Score::COMBAT_SKILL => hero.combat_skill = value.clamp(1, Hero::MAX_SCORE),
                    Score::ENDURANCE => hero.base_endurance = value.clamp(1, Hero::MAX_SCORE),
                    _ => self.set_amount(score, value, Cause::Player),
                }
            }
        }
        if before.hero.base_endurance == 0 {
            self.state.hero.endurance = self.play().max_endurance();
        }
        let hero = &self.state.hero;
        self.bus.publish(Event::ScoresRolled {
            combat_skill: hero.combat_skill,
            endurance: hero.base_endurance,
        });
        Ok(())
    }

    fn roll_value(&mut self, roll: &ScoreRoll) -> Result<i32, Refusal> {
        let rerolls = self.play().or_zero(&roll.rerolls_zero) != 0;
        if rerolls && self.luck == Luck::Always(0) {
            return Err(Refusal::EndlessReroll);
        }
        let draws = roll.value.reads(&|keyword| keyword == Keyword::Random);
        let digit = draws
            .then(|| std::iter::repeat_with(|| self.roll()).find(|digit| *digit != 0 || !rerolls))
            .flatten();
        Ok(roll.value.integer(&|keyword| match digit {
            Some(digit) if keyword == Keyword::Random => digit.into(),
            _ => self.play().figure(keyword),
        }))
    }

    pub(super) fn learn(&mut self, discipline: Id) {
        let system = &self.adventure.system;
        let by_roll = system
            .creation
            .weapons
            .as_ref()
            .map_or(&[][..], |pick| &pick.by_roll);
        let digit = self
            .play()
            .rolls_weapon_for(discipline)
            .then(|| usize::from(self.roll()));
        self.retrain(discipline, |training| training.disciplines.push(discipline));
        self.bus.publish(Event::Learned { discipline });
        if self.play().weapon_power() == Some(discipline)
            && let Some(creation) = &mut self.state.progress.creation
        {
            creation.rolled_weapon = creation
                .rolled_weapon
                .or(digit.map(|digit| by_roll[digit % by_roll.len()]));
            if let Some(weapon) = creation.rolled_weapon {
                self.retrain(discipline, |training| training.weapons.clear());
                self.train(weapon);
            }
        }
    }

    pub(super) fn unlearn(&mut self, discipline: Id) {
        let covers_weapons = self.play().weapon_power() == Some(discipline);
        self.retrain(discipline, |training| {
            training.disciplines.retain(|held| *held != discipline);
            training.weapons.retain(|_| !covers_weapons);
        });
        self.bus.publish(Event::Unlearned { discipline });
    }

    pub(super) fn train(&mut self, weapon: Id) {
        self.retrain(self.play().weapon_power().unwrap_or_default(), |training| {
            training.weapons.push(weapon)
        });
        self.bus.publish(Event::Trained { weapon });
    }

    pub(super) fn untrain(&mut self, weapon: Id) {
        self.retrain(self.play().weapon_power().unwrap_or_default(), |training| {
            training.weapons.retain(|held| *held != weapon)
        });
        self.bus.publish(Event::Untrained { weapon });
    }

    /// Changes the hero's training in the group that teaches `power`.
    fn retrain(&mut self, power: Id, change: impl FnOnce(&mut Training)) {
        if let Some(group) = self.adventure.system.group_teaching(power) {
            let most = self.play().max_endurance();
            self.state.hero.train(group.id, change);
            self.follow_max_endurance(most, Cause::Player);
        }
    }

    pub(super) fn share_out(&mut self, score: Id, points: i32) {
        self.change_amount(score, points, Cause::Player);
        if let Some(creation) = &mut self.state.progress.creation {
            creation.raised.add(score, points);
        }
    }

    pub(super) fn name(&mut self, name: &str) {
        self.state.hero.name = Some(name.trim().into());
        self.bus.publish(Event::Named);
    }

    pub(super) fn roll_name(&mut self) {
        if let Some(name) = &self.adventure.system.creation.name {
            let [start, end] = [&name.starts, &name.ends]
                .map(|parts| &parts[usize::from(self.roll()) % parts.len()]);
            self.name(&format!("{start} {end}"));
        }
    }

    pub(super) fn roll_hero(&mut self) -> Result<(), Refusal> {
        while let Some(task) = self.play().next_task() {
            let steps = self.play().steps_for(task);
            let Some(command) = self.any_of(&steps) else {
                break;
            };
            self.perform(&command)?;
        }
        self.pack_by_chance()?;
        self.bus.skip_unheard();
        Ok(())
    }

    /// Takes what the equipment page allows, starting with a hand weapon for a hero who has none,
    /// or none that he is skilled with.
    fn pack_by_chance(&mut self) -> Result<(), Refusal> {
        for _ in 0..self.record().offered.len() {
            let play = self.play();
            let is_gift = |thing: &Thing| {
                let floor = &play.record().floor;
                let is_free = Play::locate(floor, *thing).is_ok_and(|at| floor[at].price.is_none());
                is_free && play.record().offered.contains(&thing.object)
            };
            let mut things: Vec<Thing> = play.takeable_things().filter(is_gift).collect();
            let is_sidearm = |thing: &Thing| {
                let object = play.object(thing.object);
                object.kind == ObjectKind::Weapon && object.is_hand_weapon()
            };
            let is_mastered = |id| play.is_trained_with(play.object(id));
            let is_favourite = |thing: &Thing| is_sidearm(thing) && is_mastered(thing.object);
            let lacks_favourite = !play.hero().gear.items().any(|item| is_mastered(item.id));
            let is_arming = lacks_favourite && things.iter().any(is_favourite);
            if is_arming {
                things.retain(is_favourite);
            } else if play.weapon().is_none() && things.iter().any(is_sidearm) {
                things.retain(is_sidearm);
            }
            // A weapon with a bonus of its own may be the better one still.
            let is_plain = play
                .weapon()
                .is_none_or(|item| play.object(item.id).combat_skill <= 0);
            let Some(thing) = self.any_of(&things) else {
                break;
            };
            self.perform(&Command::Take(thing))?;
            if is_arming && is_plain {
                self.wield(Some(thing.object));
            }
        }
        Ok(())
    }
}
