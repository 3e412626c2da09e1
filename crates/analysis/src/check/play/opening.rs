//! What is true of every hero who reaches the first section.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::Currency;
use lorestone_engine::{Adventure, Cause, Command, Event, Luck, NewGame, Play, Refusal, Step, ids};

use super::super::legacy::Gifts;
use super::super::{Site, Subject};
use super::traits::{Sketch, Trait};

pub struct Opening<'a> {
    subject: Subject<'a>,
    /// What the front matter may give.
    offered: Gifts,
    /// What any section of the book may give.
    own: Gifts,
    /// The objects that it gives to everyone.
    certain: BTreeSet<Id>,
    globals: Vec<Id>,
    gives_kai_weapon: bool,
    pub fault: Option<Diagnostic>,
}

impl<'a> Opening<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        let adventure = subject.adventure;
        let mut opening = Self {
            subject,
            offered: Gifts::default(),
            own: Gifts::of(&adventure.mechanics),
            certain: BTreeSet::new(),
            globals: Vec::new(),
            gives_kai_weapon: false,
            fault: None,
        };
        let front_matter = adventure
            .mechanics
            .sections
            .iter()
            .filter(|(id, _)| id.section_number().is_none());
        front_matter.for_each(|(_, rules)| rules.walk(|rule| opening.offered.note(&rule.kind)));
        for digit in 0..10 {
            match create(adventure, digit) {
                Ok((made, begun)) => {
                    let gifts = made.events.iter().filter_map(|event| match event {
                        Event::Gained {
                            object,
                            cause: Cause::Story,
                            ..
                        } => Some(*object),
                        _ => None,
                    });
                    opening.certain = gifts
                        .filter(|gift| digit == 0 || opening.certain.contains(gift))
                        .collect();
                    opening.gives_kai_weapon =
                        Play::new(adventure, &made.state).kai_weapon().is_some();
                    opening.globals = begun.state.progress.global_rules;
                }
                // A missing section has a finding of its own.
                Err(Refusal::UnknownSection { .. }) => {}
                Err(refusal) => {
                    let reason = serde_json::to_string(&refusal).unwrap_or_default();
                    let site = Site::of_section(&adventure.mechanics, adventure.opening);
                    let fault = site.error(format!(
                        "a new hero who rolls {digit} cannot begin the book: {reason}"
                    ));
                    opening.fault = Some(fault.with_hint("see the rules of the front matter"));
                }
            }
        }
        opening
    }

    /// A coin worth less than a Crown that this book or an earlier one gives.
    pub fn small_change(&self) -> Option<Currency> {
        let mut coins = [&self.own]
            .into_iter()
            .chain(self.sources())
            .flat_map(|gifts| &gifts.coins);
        coins.find(|coin| coin.per_crown() > 1).copied()
    }

    pub fn burdens(&self) -> Vec<Id> {
        let objects = &self.subject.adventure.objects;
        self.certain
            .iter()
            .copied()
            .filter(|id| !objects.object(*id).droppable)
            .collect()
    }

    /// What cannot be dropped, among the objects that only a numbered section gives.
    pub fn later_burdens(&self) -> Vec<Id> {
        let adventure = self.subject.adventure;
        let later = self.own.objects.difference(&self.offered.objects).copied();
        later
            .filter(|id| !adventure.object(*id).droppable)
            .collect()
    }

    fn sources(&self) -> impl Iterator<Item = &Gifts> {
        self.subject
            .legacy
            .before(self.subject.adventure.book)
            .chain([&self.offered])
    }

    /// Whether such a hero can set out.
    pub fn admits(&self, sketch: &Sketch, discards: bool) -> bool {
        let adventure = self.subject.adventure;
        let is_unknown = !self.subject.legacy.is_complete_for(adventure.book);
        let can_have = |has: &dyn Fn(&Gifts) -> bool| is_unknown || self.sources().any(has);
        sketch.iter().all(|(of, value)| match (*of, *value > 0) {
            (Trait::Visited(id), visited) => visited == id.section_number().is_none(),
            (Trait::Traded(id), true) => id.section_number().is_none(),
            (Trait::Stored(..), true) => false,
            (Trait::Global(id), registered) => self.globals.contains(&id) == registered,
            (Trait::Tag(id), true) => can_have(&|gifts| gifts.tags.contains(&id)),
            (Trait::Coins(coin), true) => {
                coin == Currency::Crown || can_have(&|gifts| gifts.coins.contains(&coin))
            }
            (Trait::Object(id), true) => can_have(&|gifts| gifts.objects.contains(&id)),
            (Trait::Object(id), false) => {
                !self.certain.contains(&id) || discards && adventure.object(id).droppable
            }
            (Trait::KaiWeapon, has) => has == self.gives_kai_weapon,
            (Trait::Backpack, false) => {
                self.sources().count() > 1 && !self.offered.objects.contains(&Object::BACKPACK)
            }
            _ => true,
        })
    }
}

/// A new hero as he stands before the first section, with all that has happened, and then in it.
fn create(adventure: &Adventure, digit: u8) -> Result<(Step, Step), Refusal> {
    let mut made = NewGame::default().create(adventure)?;
    let play = Play::new(adventure, &made.state);
    if play.permits(&Command::RollHero).is_ok() {
        let step = play.apply(&Command::RollHero, Luck::Always(digit))?;
        made.events.extend(step.events);
        made.state = step.state;
    }
    let begun = Play::new(adventure, &made.state).apply(&Command::Begin, Luck::Always(digit))?;
    Ok((made, begun))
}
