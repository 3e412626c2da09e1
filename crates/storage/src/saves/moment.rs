//! A game as it stood after one command.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Event, Offer, Play, SectionState, State};
use rpds::RedBlackTreeMapSync;

use super::format::{FORMAT, Recorded};
use super::lines::Record;
use super::{lines, ranges};

type Sections = RedBlackTreeMapSync<Id, SectionState>;
type Changes = Vec<(Id, Option<SectionState>)>;

/// A moment's place in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub chapter: u32,
    pub moment: u32,
}

/// What a command did. The two parts of a state that grow with play are saved here, and only
/// when they change; the snapshot holds the rest.
#[derive(Clone, Debug)]
pub struct Transition {
    pub id: u32,
    /// `None` at the start of a try.
    pub parent: Option<u32>,
    /// Where it left the hero.
    pub section: Id,
    pub events: Vec<Event>,
    /// The text ends the story here, in victory or not.
    pub ending: bool,
    /// Each section whose record differs from the parent's.
    pub sections: Changes,
    pub(super) store: Option<Arc<Vec<Offer>>>,
}

#[derive(Debug)]
pub struct Moment {
    pub transition: Transition,
    sections: Sections,
    store: Arc<Vec<Offer>>,
    snapshot: Snapshot,
}

#[derive(Debug)]
enum Snapshot {
    Live(Arc<State>),
    /// Parsed only when the player goes back to it, which keeps opening a hero quick.
    Stored(Stored),
}

#[derive(Clone, Debug)]
struct Stored {
    format: u64,
    text: Box<str>,
}

impl Stored {
    fn read(&self) -> Result<State, String> {
        State::read(self.format, &self.text)
    }

    /// One that cannot be read stays as it is, for someone to look into.
    fn in_latest_format(&self) -> String {
        let older = (self.format != FORMAT).then(|| self.read().ok()).flatten();
        older.map_or_else(|| self.text.to_string(), |state| state.write())
    }
}

/// A moment as read, before it is joined to its parent.
#[derive(Clone)]
pub struct Unjoined {
    pub transition: Transition,
    snapshot: Stored,
}

impl Moment {
    pub(super) const KIND: &str = "Moment";

    /// `state` is the one that `play` shows.
    pub fn new(
        id: u32,
        parent: Option<&Self>,
        play: Play<'_>,
        state: Arc<State>,
        events: Vec<Event>,
    ) -> Self {
        let (sections, store) = (state.progress.sections.clone(), state.hero.store.clone());
        let outline = play.adventure.outlines.get(&play.section());
        let is_unchanged = parent.map_or(store.is_empty(), |parent| parent.store == store);
        let transition = Transition {
            id,
            parent: parent.map(|parent| parent.transition.id),
            section: play.section(),
            ending: play.has_won()
                || play.is_dead() && outline.is_some_and(|outline| outline.dead_end),
            sections: match parent {
                Some(parent) => parent.changes_to(&sections, &events),
                None => differences(&Sections::default(), &sections),
            },
            store: (!is_unchanged).then(|| store.clone()),
            events,
        };
        Self {
            transition,
            sections,
            store,
            snapshot: Snapshot::Live(state),
        }
    }

    /// A page turn changes only the sections that it leaves. Every section is compared only if
    /// the count shows that a rule has wiped some other one.
    fn changes_to(&self, after: &Sections, events: &[Event]) -> Changes {
        let before = &self.sections;
        let mut left = vec![self.transition.section];
        left.extend(events.iter().filter_map(|event| match event {
            Event::Entered { section } => Some(*section),
            _ => None,
        }));
        left.sort();
        left.dedup();
        let others = |sections: &Sections| {
            sections.size() - left.iter().filter(|id| sections.contains_key(*id)).count()
        };
        if others(before) != others(after) {
            return differences(before, after);
        }
        let changed = left.iter().filter(|id| before.get(*id) != after.get(*id));
        changed.map(|id| (*id, after.get(id).cloned())).collect()
    }

    pub fn state(&self) -> Result<Arc<State>, String> {
        match &self.snapshot {
            Snapshot::Live(state) => Ok(state.clone()),
            Snapshot::Stored(stored) => {
                let mut state = stored.read()?;
                ranges::check_state(&state)?;
                state.progress.sections = self.sections.clone();
                state.hero.store = self.store.clone();
                Ok(Arc::new(state))
            }
        }
    }

    pub(super) fn line(&self) -> String {
        self.line_with(&self.transition)
    }

    /// With the whole Action Chart, so that the hero outlives any damage to the history.
    pub(super) fn head_line(&self) -> String {
        self.line_with(&Transition {
            store: Some(self.store.clone()),
            ..self.transition.clone()
        })
    }

    /// RON escapes the tabs in strings, so one can part the transition from the snapshot.
    fn line_with(&self, transition: &Transition) -> String {
        let snapshot = match &self.snapshot {
            Snapshot::Stored(stored) => stored.in_latest_format(),
            Snapshot::Live(state) => {
                let mut rest = State::clone(state);
                rest.progress.sections = Sections::default();
                rest.hero.store = Arc::default();
                rest.write()
            }
        };
        lines::line(Self::KIND, &format!("{},\t{snapshot}", transition.write()))
    }
}

impl Unjoined {
    pub(super) fn parse(record: Record<'_>) -> Result<Self, String> {
        let parts = record.body.split_once(",\t");
        let (transition, snapshot) = parts.ok_or("a moment has no snapshot")?;
        let transition = Transition::read(record.format, transition)?;
        if transition
            .parent
            .is_some_and(|parent| parent >= transition.id)
        {
            return Err("a moment comes before its parent".into());
        }
        ranges::check_number(transition.id)?;
        let mut records = transition.sections.iter().flat_map(|(_, record)| record);
        records.try_for_each(ranges::check_record)?;
        ranges::check_offers(transition.store.as_deref().map_or(&[], Vec::as_slice))?;
        Ok(Self {
            transition,
            snapshot: Stored {
                format: record.format,
                text: snapshot.into(),
            },
        })
    }

    /// Without the store and the sections left behind.
    pub(super) fn state(&self) -> Result<State, String> {
        self.snapshot.read()
    }

    pub(super) fn join(self, parent: Option<&Moment>) -> Moment {
        let mut sections = parent
            .map(|parent| parent.sections.clone())
            .unwrap_or_default();
        for (id, record) in &self.transition.sections {
            match record {
                Some(record) => sections.insert_mut(*id, record.clone()),
                None => _ = sections.remove_mut(id),
            }
        }
        let store = self
            .transition
            .store
            .as_ref()
            .or(parent.map(|parent| &parent.store));
        Moment {
            sections,
            store: store.cloned().unwrap_or_default(),
            transition: self.transition,
            snapshot: Snapshot::Stored(self.snapshot),
        }
    }
}

fn differences(before: &Sections, after: &Sections) -> Changes {
    let wiped = before.keys().filter(|id| !after.contains_key(*id));
    let written = after
        .iter()
        .filter(|(id, record)| before.get(*id) != Some(*record));
    wiped
        .map(|id| (*id, None))
        .chain(written.map(|(id, record)| (*id, Some(record.clone()))))
        .collect()
}
