//! The ways into a book: a new hero, a ready one, one from the last book, or a save.

use lorestone_book::{Id, Lang};

use super::pass::Occasion;
use super::{Run, Step};
use crate::system::Part;
use crate::*;

/// What is fixed when a game begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct NewGame {
    pub seed: u64,
    pub lang: Lang,
    pub options: Options,
}

impl NewGame {
    /// A game at hero creation.
    pub fn create(self, adventure: &Adventure) -> Result<Step, Refusal> {
        let mut run = Run::new(
            adventure,
            self.state(adventure, Hero::blank()),
            Luck::Seeded,
        )?;
        run.open_book()?;
        Ok(run.finish(None))
    }

    /// A fresh book with `hero`, taken as given, entering `section`.
    pub fn start(
        self,
        adventure: &Adventure,
        hero: Hero,
        section: Id,
        luck: Luck,
    ) -> Result<Step, Refusal> {
        if !adventure.outlines.contains_key(&section) {
            return Err(Refusal::UnknownSection { section });
        }
        let mut run = Run::new(adventure, self.state(adventure, hero), luck)?;
        run.bus.publish(Event::BookBegun {
            book: adventure.book,
        });
        run.choose_a_weapon();
        if section.section_number().is_none() {
            run.open_creation();
        }
        run.arrive(section)?;
        Ok(run.finish(None))
    }

    /// The state before any section is entered.
    pub fn state(self, adventure: &Adventure, hero: Hero) -> State {
        State {
            book: adventure.book,
            edition: self.lang,
            options: self.options,
            dice: Dice::new(self.seed),
            hero,
            progress: Progress::default(),
            visit: Visit::default(),
        }
    }
}

impl Play<'_> {
    /// From this book's victory to hero creation in `next`, begun in `lang`.
    pub fn next_book(self, next: &Adventure, lang: Lang, luck: Luck) -> Result<Step, Refusal> {
        if !self.has_won() {
            return Err(Refusal::NotWon);
        }
        let hero = carried_over(self.hero(), next.system.kept_from(self.system()));
        let game = NewGame {
            seed: 0,
            lang,
            options: self.state.options,
        };
        let mut run = Run::new(
            next,
            State {
                dice: self.state.dice,
                ..game.state(next, hero)
            },
            luck,
        )?;
        if next.system.has_hooks() {
            lone_wolf::complete_training(&mut run);
        }
        run.open_book()?;
        Ok(run.finish(None))
    }

    /// A loaded game, ready to play. If its rules or its choices have changed, the page is made
    /// again, and whatever the section does up to this point counts as done.
    pub fn resume(self) -> Result<Step, Refusal> {
        if !self.adventure.outlines.contains_key(&self.section()) && !self.is_creating() {
            return Err(Refusal::UnknownSection {
                section: self.section(),
            });
        }
        let mut run = Run::new(self.adventure, self.state.clone(), Luck::Seeded)?;
        if self.choices_are_outdated() {
            // Any other digest has the page made again.
            run.state.progress.rules = !self.adventure.fingerprint;
        }
        run.catch_up()?;
        Ok(run.finish(Some(self)))
    }

    /// A new edition may print other choices under the same rules.
    fn choices_are_outdated(self) -> bool {
        let Some(outline) = self.adventure.outlines.get(&self.section()) else {
            return false;
        };
        let (printed, shown) = (&outline.choices, &self.page().choices);
        let is_shown = |to: &Id| shown.iter().any(|choice| choice.to == *to);
        let is_gone = |choice: &Choice| choice.phrase.is_none() && !printed.contains(&choice.to);
        !printed.iter().all(is_shown) || shown.iter().any(is_gone)
    }
}

impl Run<'_> {
    pub(super) fn catch_up(&mut self) -> Result<(), Refusal> {
        let is_foreign = self.record().fingerprint == SectionState::FOREIGN_RULES;
        if self.state.progress.rules == self.adventure.fingerprint && !is_foreign {
            return Ok(());
        }
        self.choose_a_weapon();
        self.muster_enemies();
        match self.run_rules(Occasion::Command(&[]))? {
            Some(to) => self.travel(to),
            None => Ok(()),
        }
    }

    fn open_book(&mut self) -> Result<(), Refusal> {
        self.bus.publish(Event::BookBegun {
            book: self.adventure.book,
        });
        self.give_outfit();
        self.choose_a_weapon();
        self.open_creation();
        self.clear_scores_rolled_anew();
        self.arrive(self.adventure.opening)?;
        // A hero who begins a book whole owes nothing for the last one's armour.
        if self.state.hero.endurance >= self.play().max_endurance() {
            self.state.hero.armour_debt = 0;
        }
        self.read_front_matter(false)
    }

    /// To a new hero, less whatever an earlier book has left him.
    fn give_outfit(&mut self) {
        let hero = &self.state.hero;
        let outfit = self.adventure.system.creation.outfit.iter().copied();
        let due = outfit.filter(|id| hero.base_endurance == 0 && !hero.gear.has(*id));
        for id in due.collect::<Vec<Id>>() {
            self.give(self.fresh(id), Cause::QuietStory);
        }
    }

    fn clear_scores_rolled_anew(&mut self) {
        for roll in &self.adventure.system.creation.rolls {
            if self.play().is_rolled_anew(roll) {
                for &score in &roll.scores {
                    self.set_amount(score, 0, Cause::QuietStory);
                }
            }
        }
    }

    fn open_creation(&mut self) {
        let hero = &self.state.hero;
        self.state.progress.creation = Some(Creation {
            veteran: hero.base_endurance > 0,
            carried: hero.training.clone(),
            ..Creation::default()
        });
    }
}

fn carried_over(hero: &Hero, parts: &[Part]) -> Hero {
    let (mut kept, blank) = (hero.clone(), Hero::blank());
    if !parts.contains(&Part::Scores) {
        kept = Hero {
            training: kept.training,
            gear: kept.gear,
            store: kept.store,
            tags: kept.tags,
            ..Hero::blank()
        };
    }
    if !parts.contains(&Part::Powers) {
        kept.training = blank.training;
    }
    if !parts.contains(&Part::Gear) {
        kept.gear = Gear {
            purse: kept.gear.purse,
            ..blank.gear
        };
    }
    if !parts.contains(&Part::Money) {
        kept.gear.purse = Tally::default();
    }
    if !parts.contains(&Part::Tags) {
        kept.tags = blank.tags;
    }
    if !parts.contains(&Part::Store) {
        kept.store = blank.store;
    }
    kept
}
