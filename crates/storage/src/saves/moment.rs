//! A game as it stood after one command.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::{Event, Offer, Play, SectionState, State};
use rpds::RedBlackTreeMapSync;
use serde::{Deserialize, Serialize};

use super::{lines, ranges};

type Sections = RedBlackTreeMapSync<Id, SectionState>;
type Changes = Vec<(Id, Option<SectionState>)>;

/// A moment's place in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Mark {
    pub chapter: u32,
    pub moment: u32,
}

/// What a command did. The two parts of a state that grow with play are saved here, and only
/// when they change; the snapshot holds the rest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transition {
    pub id: u32,
    /// `None` at the start of a try.
    pub parent: Option<u32>,
    /// Where it left the hero.
    pub section: Id,
    pub events: Vec<Event>,
    /// The text ends the story here, in victory or not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ending: bool,
    /// Each section whose record differs from the parent's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sections: Changes,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    monastery: Option<Arc<Vec<Offer>>>,
}

#[derive(Debug)]
pub struct Moment {
    pub transition: Transition,
    sections: Sections,
    monastery: Arc<Vec<Offer>>,
    snapshot: Snapshot,
}

#[derive(Debug)]
enum Snapshot {
    Live(Arc<State>),
    /// Parsed only when the player goes back to it, which keeps opening a hero quick.
    Stored(Box<str>),
}

/// A moment as read, before it is joined to its parent.
#[derive(Clone)]
pub struct Unjoined {
    pub transition: Transition,
    snapshot: Box<str>,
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
        let (sections, monastery) = (
            state.progress.sections.clone(),
            state.hero.monastery.clone(),
        );
        let outline = play.adventure.outlines.get(&play.section());
        let is_unchanged =
            parent.map_or(monastery.is_empty(), |parent| parent.monastery == monastery);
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
            monastery: (!is_unchanged).then(|| monastery.clone()),
            events,
        };
        Self {
            transition,
            sections,
            monastery,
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
            Snapshot::Stored(text) => {
                let mut state: State = lines::from_ron(text)?;
                ranges::check_state(&state)?;
                state.progress.sections = self.sections.clone();
                state.hero.monastery = self.monastery.clone();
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
            monastery: Some(self.monastery.clone()),
            ..self.transition.clone()
        })
    }

    /// RON escapes the tabs in strings, so one can part the transition from the snapshot.
    fn line_with(&self, transition: &Transition) -> String {
        let snapshot = match &self.snapshot {
            Snapshot::Stored(text) => text.to_string(),
            Snapshot::Live(state) => {
                let mut rest = State::clone(state);
                rest.progress.sections = Sections::default();
                rest.hero.monastery = Arc::default();
                lines::to_ron(&rest)
            }
        };
        lines::line(
            Self::KIND,
            &format!("{},\t{snapshot}", lines::to_ron(transition)),
        )
    }
}

impl Unjoined {
    pub(super) fn parse(body: &str) -> Result<Self, String> {
        let (transition, snapshot) = body.split_once(",\t").ok_or("a moment has no snapshot")?;
        let transition: Transition = lines::from_ron(transition)?;
        if transition
            .parent
            .is_some_and(|parent| parent >= transition.id)
        {
            return Err("a moment comes before its parent".into());
        }
        ranges::check_number(transition.id)?;
        let mut records = transition.sections.iter().flat_map(|(_, record)| record);
        records.try_for_each(ranges::check_record)?;
        ranges::check_offers(transition.monastery.as_deref().map_or(&[], Vec::as_slice))?;
        Ok(Self {
            transition,
            snapshot: snapshot.into(),
        })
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
        let monastery = self
            .transition
            .monastery
            .as_ref()
            .or(parent.map(|parent| &parent.monastery));
        Moment {
            sections,
            monastery: monastery.cloned().unwrap_or_default(),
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
