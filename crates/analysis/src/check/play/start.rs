//! What is true of every hero who reaches the first section.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::Object;
use lorestone_engine::system::Part;
use lorestone_engine::{Adventure, Cause, Command, Event, NewGame, Play, Refusal, Step};

use super::super::earlier_books::Gifts;
use super::super::{Site, Subject};
use super::limits::Limits;
use super::traits::{HeroSpec, Trait};
use crate::Throw;

pub struct Start<'a> {
    subject: Subject<'a>,
    /// What the front matter may give.
    offered: Gifts,
    /// What any section of the book may give.
    own: Gifts,
    /// The objects that it gives to everyone.
    certain: BTreeSet<Id>,
    globals: Vec<Id>,
    /// The values that scores have once the front matter has run.
    scores: BTreeSet<(Id, i32)>,
    /// A hero may bring any scores from an earlier book.
    carries_scores: bool,
    pub picks_object: bool,
    pub fault: Option<Diagnostic>,
}

impl<'a> Start<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        let adventure = subject.adventure;
        let mut start = Self {
            subject,
            offered: Gifts::default(),
            own: Gifts::of(&adventure.mechanics),
            certain: BTreeSet::new(),
            globals: Vec::new(),
            scores: BTreeSet::new(),
            carries_scores: adventure.system.books.carries.contains(&Part::Scores)
                && subject.earlier_books.lead_to(adventure),
            picks_object: false,
            fault: None,
        };
        let front_matter = adventure
            .mechanics
            .sections
            .iter()
            .filter(|(id, _)| id.section_number().is_none());
        front_matter.for_each(|(_, rules)| rules.walk(|rule| start.offered.note(&rule.kind)));
        start
            .offered
            .objects
            .extend(&adventure.system.creation.outfit);
        for digit in 0..10 {
            match create(adventure, digit) {
                Ok((made, begun)) => {
                    let gifts = made.events.iter().filter_map(|event| match event {
                        Event::Gained {
                            object,
                            cause: Cause::Story | Cause::QuietStory,
                            ..
                        } => Some(*object),
                        _ => None,
                    });
                    start.certain = gifts
                        .filter(|gift| digit == 0 || start.certain.contains(gift))
                        .collect();
                    start.picks_object =
                        Play::new(adventure, &made.state).picked_object().is_some();
                    start.scores.extend(made.state.hero.scores.iter());
                    start.globals = begun.state.progress.global_rules;
                }
                // A missing section has a finding of its own.
                Err(Refusal::UnknownSection { .. }) => {}
                Err(refusal) => {
                    let reason = serde_json::to_string(&refusal).unwrap_or_default();
                    let site = Site::of_section(adventure, adventure.opening);
                    let fault = site.error(format!(
                        "a new hero who rolls {digit} cannot begin the book: {reason}"
                    ));
                    start.fault = Some(fault.with_hint("see the rules of the front matter"));
                }
            }
        }
        start
    }

    /// A coin worth less than the first currency that this book or an earlier one gives.
    pub fn small_change(&self) -> Option<Id> {
        let mut coins = [&self.own]
            .into_iter()
            .chain(self.sources())
            .flat_map(|gifts| &gifts.coins);
        coins
            .find(|coin| self.subject.adventure.system.purse.per(**coin) > 1)
            .copied()
    }

    /// What every hero is given and cannot drop.
    pub fn undroppable(&self) -> Vec<Id> {
        let objects = &self.subject.adventure.objects;
        self.certain
            .iter()
            .copied()
            .filter(|id| !objects.object(*id).droppable)
            .collect()
    }

    /// What cannot be dropped, among the objects that only a numbered section gives.
    pub fn later_undroppable(&self) -> Vec<Id> {
        let adventure = self.subject.adventure;
        let later = self.own.objects.difference(&self.offered.objects).copied();
        later
            .filter(|id| !adventure.object(*id).droppable)
            .collect()
    }

    fn sources(&self) -> impl Iterator<Item = &Gifts> {
        self.subject
            .earlier_books
            .before(self.subject.adventure)
            .chain([&self.offered])
    }

    /// Whether such a hero can set out.
    pub fn admits(&self, spec: &HeroSpec, limits: &Limits<'_>, discards: bool) -> bool {
        let adventure = self.subject.adventure;
        let is_unknown = !self.subject.earlier_books.is_complete_for(adventure);
        let can_have = |has: &dyn Fn(&Gifts) -> bool| is_unknown || self.sources().any(has);
        spec.iter().all(|(of, value)| match (*of, *value > 0) {
            (Trait::Visited(id), visited) => visited == id.section_number().is_none(),
            (Trait::Traded(id), true) => id.section_number().is_none(),
            (Trait::Stored(..), true) => false,
            (Trait::Score(id), _) => {
                let [least, most] = limits.when_new(id);
                self.carries_scores
                    || (least..=most).contains(value)
                    || self.scores.contains(&(id, *value))
            }
            (Trait::Global(id), registered) => self.globals.contains(&id) == registered,
            (Trait::Tag(id), true) => can_have(&|gifts| gifts.tags.contains(&id)),
            (Trait::Coins(coin), true) => {
                coin == adventure.system.purse.main()
                    || can_have(&|gifts| gifts.coins.contains(&coin))
            }
            (Trait::Object(id), true) => can_have(&|gifts| gifts.objects.contains(&id)),
            (Trait::Object(id), false) => {
                !self.certain.contains(&id) || discards && adventure.object(id).droppable
            }
            (Trait::PickedObject, has) => has == self.picks_object,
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
    let with_digit = |command| Throw::with(command, Some(digit));
    let play = Play::new(adventure, &made.state);
    if play.permits(&Command::RollHero).is_ok() {
        let step = with_digit(Command::RollHero).make(play)?;
        made.events.extend(step.events);
        made.state = step.state;
    }
    let begun = with_digit(Command::Begin).make(Play::new(adventure, &made.state))?;
    Ok((made, begun))
}
