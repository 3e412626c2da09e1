//! The present try at a book in numbers, for its victory and for achievements.

use std::collections::BTreeSet;

use lorestone_engine::{Cause, Event, Luck, Play};

use super::Game;
use super::journal::is_by_hand;

/// All but `deaths` and `books_won` leave out what was taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// Numbered ones, each counted once.
    pub sections: i32,
    pub enemies: i32,
    pub rounds: i32,
    /// ENDURANCE lost, whatever was healed since.
    pub wounds: i32,
    /// On every try at this book.
    pub deaths: i32,
    pub changes_by_hand: i32,
    /// One after another, up to this one.
    pub books_won: i32,
    /// Against the enemy last defeated.
    pub last_fight: Fight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    pub rounds: i32,
    pub wounds: i32,
    /// In its last round.
    pub ratio: i32,
}

impl Game {
    pub fn figures(&self) -> Figures {
        let mut figures = Figures {
            deaths: self.tries(self.state.book).deaths.values().sum::<u32>() as i32,
            books_won: self.earlier_books as i32 + i32::from(self.play().has_won()),
            ..Figures::default()
        };
        let mut sections = BTreeSet::new();
        for stay in self.journal(self.chapter) {
            sections.extend(stay.section.section_number());
            let mut fight = Fight::default();
            for event in &stay.events {
                figures.count(event, &mut fight);
            }
        }
        figures.sections = sections.len() as i32;
        figures
    }

    /// The position of the rank that a victory brings, where the system gives a veteran more powers.
    pub fn new_rank(&self) -> Option<usize> {
        let (play, adventure) = (self.play(), &self.volume.adventure);
        // The sequel may be missing or of another series, so this book's own rules are asked.
        let step = play.next_book(adventure, self.lang, Luck::Seeded).ok()?;
        let (veteran, group) = (
            Play::new(adventure, &step.state),
            play.system().taught().next()?,
        );
        let mut picks = play.system().creation.powers.iter();
        let powers = veteran.powers_allowed(picks.find(|pick| pick.group == group.id)?);
        let rank = powers.checked_sub(group.first_rank)?;
        (Some(rank) > play.rank()).then_some(rank)
    }
}

impl Figures {
    fn count(&mut self, event: &Event, fight: &mut Fight) {
        self.changes_by_hand += i32::from(is_by_hand(event));
        match *event {
            Event::RoundFought { round, .. } => {
                self.rounds += 1;
                (fight.rounds, fight.ratio) = (fight.rounds + 1, round.ratio);
            }
            Event::Endurance {
                change: change @ ..0,
                cause,
            } => {
                self.wounds = self.wounds.saturating_sub(change);
                if cause == Cause::Combat {
                    fight.wounds = fight.wounds.saturating_sub(change);
                }
            }
            Event::EnemyDefeated { .. } => {
                self.enemies += 1;
                self.last_fight = std::mem::take(fight);
            }
            _ => {}
        }
    }
}
