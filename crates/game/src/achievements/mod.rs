//! Achievements, which mechanics/achievements/ defines. The ledger keeps those earned, so going
//! back takes none away.

mod parse;

use std::cell::LazyCell;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use lorestone_book::{BookId, Id};
use lorestone_engine::rules::RuleText;
use lorestone_engine::system::System;
use lorestone_engine::{Cause, Event, Play};
use lorestone_storage::saves::{self, Entry};

use super::{Earned, Figures, Game};

static ALL: LazyLock<Vec<Achievement>> =
    LazyLock::new(|| parse::built_in().flatten().flatten().collect());

#[derive(Debug)]
pub struct Achievement {
    pub id: Id,
    pub name: RuleText,
    pub about: RuleText,
    /// Its words tell of the story, so they are not shown until it is earned.
    pub is_secret: bool,
    /// The built-in systems in whose own books it is earned. With none, any book will do.
    systems: Vec<Id>,
    book: Option<BookId>,
    on: Trigger,
    needs: Vec<(Measure, RangeInclusive<i32>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Won,
    Died,
    EnemyDefeated,
    Eluded,
    Gained(Id),
}

type Measure = fn(&Figures, Play<'_>) -> i32;

impl Trigger {
    fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Won => Some(Self::Won),
            Event::Died => Some(Self::Died),
            Event::EnemyDefeated { .. } => Some(Self::EnemyDefeated),
            Event::CombatsOver { eluded: true } => Some(Self::Eluded),
            Event::Gained { object, cause, .. } if cause != Cause::ByHand => {
                Some(Self::Gained(object))
            }
            _ => None,
        }
    }
}

impl Achievement {
    fn is_of_series(&self, book: BookId) -> bool {
        self.systems.is_empty()
            || System::listing(book).is_some_and(|system| self.systems.contains(&system.id))
    }
}

impl Game {
    /// Those earned, and those that the present book's series has to give.
    pub fn achievements(&self) -> impl Iterator<Item = (&'static Achievement, Option<Earned>)> {
        let earned = &self.campaign.ledger.earned;
        ALL.iter()
            .map(|achievement| (achievement, earned.get(&achievement.id).copied()))
            .filter(|(achievement, earned)| {
                earned.is_some() || achievement.is_of_series(self.state.book)
            })
    }

    /// What the player has not yet been told of.
    pub fn take_newly_earned(&mut self) -> Vec<&'static Achievement> {
        std::mem::take(&mut self.newly_earned)
    }

    /// Enters in the ledger what the last command's `events` have earned.
    pub(super) fn award(&mut self, events: &[Event]) {
        let triggers: Vec<_> = events.iter().filter_map(Trigger::of).collect();
        if triggers.is_empty() {
            return;
        }
        let (book, section) = (self.state.book, self.state.visit.section);
        if triggers.contains(&Trigger::Won) {
            self.enter(Entry::Won(book));
        }
        for achievement in self.deserved(&triggers) {
            let (id, when) = (achievement.id, saves::now());
            self.enter(Entry::Earned(Earned {
                id,
                book,
                section,
                when,
            }));
            self.newly_earned.push(achievement);
        }
    }

    fn deserved(&self, triggers: &[Trigger]) -> Vec<&'static Achievement> {
        let (play, figures) = (self.play(), LazyCell::new(|| self.figures()));
        let is_deserved = |achievement: &&Achievement| {
            let mut needs = achievement.needs.iter();
            triggers.contains(&achievement.on)
                && play.is_dead() == (achievement.on == Trigger::Died)
                && achievement.book.is_none_or(|book| book == self.state.book)
                && needs.all(|(measure, range)| range.contains(&measure(&figures, play)))
        };
        let unearned = self.achievements().filter(|(_, earned)| earned.is_none());
        unearned
            .map(|(achievement, _)| achievement)
            .filter(is_deserved)
            .collect()
    }
}
