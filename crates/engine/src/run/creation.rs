//! Making a hero, or readying one for the next book.

use lorestone_book::{Id, Lang};

use super::Run;
use crate::rules::{Effect, ObjectKind, RuleKind, Series, SetupStep};
use crate::*;

const FIRST_SECTION: Id = Id::of("sect1");
const NAME_STARTS: [&str; 10] = [
    "Swift", "Sun", "True", "Bold", "Moon", "Sword", "Wise", "Storm", "Rune", "Brave",
];
const NAME_ENDS: [&str; 10] = [
    "Blade", "Fire", "Hawk", "Heart", "Friend", "Star", "Dancer", "Helm", "Strider", "Shield",
];

/// Kai Weaponskill's weapon, by roll.
pub(super) fn weaponskill_weapon(digit: u8) -> Id {
    const WEAPONS: [&str; 10] = [
        "dagger",
        "spear",
        "mace",
        "shortsword",
        "warhammer",
        "sword",
        "axe",
        "sword",
        "quarterstaff",
        "broadsword",
    ];
    Id::of(WEAPONS[usize::from(digit % 10)])
}

impl Run<'_> {
    /// Turns the pages of the front matter. Creation is one screen, so the pages that only ask for
    /// scores and disciplines are all read at once; the equipment page waits until those are
    /// settled, since its rules may depend on them; and the rest waits for `begin`.
    pub(super) fn read_front_matter(&mut self, begin: bool) -> Result<(), Refusal> {
        for turned in 0..self.adventure.outlines.len() + 1 {
            let here = self.state.visit.section;
            let is_leaving = begin && turned == 0;
            if !self.play().is_creating() || (self.is_for_the_player(here) && !is_leaving) {
                return Ok(());
            }
            let outline = self.adventure.outlines.get(&here);
            let is_unread = |next: &Id| {
                self.adventure.outlines.contains_key(next) && self.play().record_of(*next).is_none()
            };
            let next = outline
                .and_then(|outline| outline.next)
                .filter(is_unread)
                .unwrap_or(FIRST_SECTION);
            let is_ready = self.play().creation_tasks().is_empty();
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
                        | RuleKind::Setup(SetupStep::Equipment(_) | SetupStep::Monastery)
                )
            })
        })
    }

    pub(super) fn roll_scores(&mut self) -> Result<(), Refusal> {
        let (skill, endurance) = self.adventure.series.base_scores();
        if self.state.hero.combat_skill == 0 {
            self.state.hero.combat_skill = skill + self.roll_for_score()?;
        }
        if self.state.hero.base_endurance == 0 {
            self.state.hero.base_endurance = endurance + self.roll_for_score()?;
            self.state.hero.endurance = self.play().max_endurance();
        }
        let hero = &self.state.hero;
        self.bus.push(Event::ScoresRolled {
            combat_skill: hero.combat_skill,
            endurance: hero.base_endurance,
        });
        Ok(())
    }

    /// The Spanish editions of the first twelve books have a 0 rolled again.
    fn roll_for_score(&mut self) -> Result<i32, Refusal> {
        let rerolls = self.state.edition == Lang::Es
            && self
                .adventure
                .lone_wolf_number()
                .is_some_and(|book| book <= 12);
        if rerolls && self.luck == Luck::Always(0) {
            return Err(Refusal::EndlessReroll);
        }
        loop {
            let digit = self.roll();
            if digit != 0 || !rerolls {
                return Ok(digit.into());
            }
        }
    }

    pub(super) fn learn(&mut self, discipline: Id) {
        let rolled = self
            .play()
            .rolls_weapon_for(discipline)
            .then(|| weaponskill_weapon(self.roll()));
        let most = self.play().max_endurance();
        self.training().disciplines.push(discipline);
        self.bus.push(Event::Learned { discipline });
        self.follow_max_endurance(most, Cause::Player);
        if let Some(creation) = &mut self.state.progress.creation
            && discipline == Series::Kai.weapon_discipline()
        {
            creation.rolled_weapon = creation.rolled_weapon.or(rolled);
            if let Some(weapon) = creation.rolled_weapon {
                self.training().weapons.clear();
                self.train(weapon);
            }
        }
    }

    pub(super) fn unlearn(&mut self, discipline: Id) {
        let most = self.play().max_endurance();
        self.training()
            .disciplines
            .retain(|held| *held != discipline);
        if discipline == self.adventure.series.weapon_discipline() {
            self.training().weapons.clear();
        }
        self.bus.push(Event::Unlearned { discipline });
        self.follow_max_endurance(most, Cause::Player);
    }

    pub(super) fn train(&mut self, weapon: Id) {
        self.training().weapons.push(weapon);
        self.bus.push(Event::Trained { weapon });
    }

    pub(super) fn untrain(&mut self, weapon: Id) {
        self.training().weapons.retain(|held| *held != weapon);
        self.bus.push(Event::Untrained { weapon });
    }

    fn training(&mut self) -> &mut Training {
        self.state.hero.training_in_mut(self.adventure.series)
    }

    pub(super) fn name(&mut self, name: &str) {
        self.state.hero.name = Some(name.trim().into());
        self.bus.push(Event::Named);
    }

    pub(super) fn roll_name(&mut self) {
        let [start, end] =
            [NAME_STARTS, NAME_ENDS].map(|parts| parts[usize::from(self.roll() % 10)]);
        self.name(&format!("{start} {end}"));
    }

    pub(super) fn upgrade(&mut self, choice: Upgrade) {
        self.state
            .progress
            .creation
            .iter_mut()
            .for_each(|creation| creation.upgrade = false);
        self.bus.push(Event::Upgraded { choice });
        match choice {
            Upgrade::Same => return,
            Upgrade::IncreaseScores => {
                self.change_combat_skill(15, Cause::Upgrade);
                return self.change_endurance_for_good(10, Cause::Upgrade);
            }
            Upgrade::NewHero => {
                self.remove_all(|_, _| true, Cause::Upgrade);
                self.change_meals(-self.state.hero.gear.meals, Cause::Upgrade);
                self.empty_purse(Cause::Upgrade);
                self.state.hero.gear.has_backpack = true;
            }
            Upgrade::Reroll | Upgrade::RerollWithoutLoyalty => {}
        }
        let hero = &mut self.state.hero;
        (hero.combat_skill, hero.base_endurance, hero.endurance) = (0, 0, 0);
        if choice != Upgrade::Reroll {
            *hero.training_in_mut(Series::Kai) = Training::default();
            *hero.training_in_mut(Series::Magnakai) = Training::default();
        }
    }

    pub(super) fn roll_hero(&mut self) -> Result<(), Refusal> {
        while let Some(&task) = self.play().creation_tasks().first() {
            let serves = |command: &Command| match task {
                CreationTask::Upgrade => {
                    *command
                        == Command::Upgrade {
                            choice: Upgrade::Same,
                        }
                }
                CreationTask::Scores => *command == Command::RollScores,
                CreationTask::Name => *command == Command::RollName,
                CreationTask::Disciplines => matches!(command, Command::Learn { .. }),
                CreationTask::Weapons => matches!(command, Command::Train { .. }),
                CreationTask::Equipment => matches!(command, Command::Roll { .. }),
                CreationTask::SpecialItems => false,
            };
            let candidates: Vec<Command> =
                self.play().actions().into_iter().filter(serves).collect();
            let Some(command) = self.any_of(&candidates) else {
                break;
            };
            self.perform(&command)?;
        }
        self.pack_by_chance()?;
        self.heard = self.bus.len();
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
            let takes = play
                .actions()
                .into_iter()
                .filter_map(|command| match command {
                    Command::Take(thing) => Some(thing).filter(is_gift),
                    _ => None,
                });
            let mut things: Vec<Thing> = takes.collect();
            let is_sidearm = |thing: &Thing| {
                let object = play.object(thing.object);
                object.kind == ObjectKind::Weapon && object.is_hand_weapon()
            };
            let is_mastered = |id| play.is_skilled_with(play.series(), play.object(id));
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
