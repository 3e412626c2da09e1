//! A game system: all that a series of gamebooks decides once, read from a file. docs/systems.md
//! describes the files.

mod belongings;
mod built_in;
mod creation;
mod fighting;
mod parse;
mod powers;
mod scores;

use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_diagnostics::Diagnostic;

pub use belongings::{Container, Counter, Currency, Need, Purse};
pub use creation::{Creation, HeroName, Part, PowerPick, ScoreRoll, Spread, WeaponPick};
pub use fighting::{CombatRules, Missile, Spending, Table};
pub use powers::{Bonus, Healing, Power, PowerGroup, Standing, WeaponSkill};
pub use scores::Score;

use crate::rules::{Objects, RuleText, SectionRules, Vocabulary};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct System {
    pub id: Id,
    /// What it was read from, as a diagnostic names it.
    pub file: String,
    pub name: RuleText,
    pub vocabulary: Arc<Vocabulary>,
    pub books: Books,
    /// COMBAT SKILL and ENDURANCE among them.
    pub scores: Vec<Score>,
    pub powers: Vec<PowerGroup>,
    pub weapon_skills: Vec<WeaponSkill>,
    pub bonuses: Vec<Bonus>,
    pub healing: Option<Healing>,
    pub containers: Vec<Container>,
    pub counters: Vec<Counter>,
    pub purse: Purse,
    pub needs: Vec<Need>,
    /// Where the hero keeps things between books.
    pub store: RuleText,
    pub sets: Vec<(Id, Vec<Id>)>,
    pub combat: CombatRules,
    pub creation: Creation,
    pub chart: Layout,
    /// What every book of the system has, beneath its own objects file.
    pub objects: Objects,
    /// Run in every section, as one global rule.
    pub standing_rules: Option<SectionRules>,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Books {
    pub order: Vec<BookId>,
    /// The system whose first book follows the last of these.
    pub next: Option<Id>,
    /// What the hero keeps from one of these books to another.
    pub carries: Vec<Part>,
    /// What he keeps on coming from another system's book.
    pub welcomes: Vec<Part>,
}

impl Default for Books {
    /// Unless a system says otherwise, the hero keeps everything.
    fn default() -> Self {
        let all = Vec::from(Part::ALL.map(|(_, part)| part));
        Self {
            order: Vec::new(),
            next: None,
            carries: all.clone(),
            welcomes: all,
        }
    }
}

/// The Action Chart, from top to bottom.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub name: RuleText,
    pub panels: Vec<PanelLayout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PanelLayout {
    pub name: Option<RuleText>,
    pub shows: Vec<Shown>,
    pub hides_when_empty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Score(Id),
    /// Those of the groups that are taught.
    Powers,
    Group(Id),
    Bonuses,
    Container(Id),
    Counter(Id),
    Purse,
}

impl System {
    /// The id of the standing rules, as a section and as a global rule.
    pub const STANDING_RULES: Id = Id::of("system");

    /// Whether Lone Wolf's own code takes part.
    pub fn has_hooks(&self) -> bool {
        self.vocabulary.has_hooks
    }

    pub fn score(&self, id: Id) -> Option<&Score> {
        self.scores.iter().find(|score| score.id == id)
    }

    pub fn counter(&self, id: Id) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.id == id)
    }

    pub fn container(&self, id: Id) -> Option<&Container> {
        self.containers.iter().find(|container| container.id == id)
    }

    pub fn need(&self, id: Id) -> Option<&Need> {
        self.needs.iter().find(|need| need.id == id)
    }

    pub fn group(&self, id: Id) -> Option<&PowerGroup> {
        self.powers.iter().find(|group| group.id == id)
    }

    /// The groups that this system's books teach. The first gives the hero's rank.
    pub fn taught(&self) -> impl Iterator<Item = &PowerGroup> + Clone {
        self.powers
            .iter()
            .filter(|group| group.standing == Standing::Taught)
    }

    pub fn group_teaching(&self, power: Id) -> Option<&PowerGroup> {
        self.taught().find(|group| group.power(power).is_some())
    }

    /// As it is taught here, else as the latest earlier series knew it.
    pub fn power(&self, id: Id) -> Option<(&PowerGroup, &Power)> {
        let inherited = self
            .powers
            .iter()
            .rev()
            .filter(|group| group.standing != Standing::Unknown);
        let mut groups = self.taught().chain(inherited).chain(&self.powers);
        groups.find_map(|group| Some((group, group.power(id)?)))
    }

    pub fn bonus(&self, id: Id) -> Option<&Bonus> {
        self.bonuses.iter().find(|bonus| bonus.id == id)
    }

    pub fn set(&self, id: Id) -> &[Id] {
        let found = self.sets.iter().find(|(name, _)| *name == id);
        found.map_or(&[], |(_, objects)| objects)
    }

    /// What weapon skill can cover.
    pub fn weapon_types(&self) -> &[Id] {
        self.set(Id::of("weaponTypes"))
    }

    /// A Lone Wolf book's own number, or else its place among this system's books, from 1.
    pub fn number_of(&self, book: BookId) -> Option<i32> {
        match book {
            BookId::LoneWolf(number) => Some(number.into()),
            BookId::Other(_) => Some(self.place_of(book)? as i32 + 1),
        }
    }

    pub fn book_after(&self, book: BookId) -> Option<BookId> {
        let later = self.books.order.get(self.place_of(book)? + 1).copied();
        later.or_else(|| {
            Self::built_in(self.books.next?)?
                .books
                .order
                .first()
                .copied()
        })
    }

    /// What a hero keeps on coming to one of this system's books from one of `earlier`'s.
    pub fn kept_from(&self, earlier: &Self) -> &[Part] {
        if self.id == earlier.id {
            &self.books.carries
        } else {
            &self.books.welcomes
        }
    }

    fn place_of(&self, book: BookId) -> Option<usize> {
        self.books.order.iter().position(|listed| *listed == book)
    }
}
