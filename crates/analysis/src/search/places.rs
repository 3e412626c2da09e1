//! For each section, the features that it touches, and how much of each can matter from there on.
//! This is what keeps a search small: heroes who differ in nothing that a later rule reads are one.

use std::collections::BTreeSet;

use foldhash::HashMap;
use lorestone_book::Id;
use lorestone_engine::Play;

use super::columns::Columns;
use super::feature::{ANY, Feature, Good, Row};
use super::layout::Layout;
use super::survey::{
    Demand, Extent, Reliance, Stock, Usage, look_ahead, look_back, sheddable, surveys,
};

/// A need that a loop drives past this has no limit.
const MOST_COUNTED: i16 = 120;
/// More of one object is not told apart, so that an endless supply has an end.
const MOST_DOSES: i16 = 12;

pub struct Places {
    pub stock: Stock,
    pub columns: Columns,
    /// In story order.
    pub list: Vec<Place>,
    by_id: HashMap<Id, usize>,
}

#[derive(Default)]
pub struct Place {
    pub id: Id,
    pub usage: Usage,
    /// More of a feature than this makes no difference, here or later.
    pub caps: Row,
    /// Up to this much, having more of it can do good.
    pub wants: Row,
    /// Up to this much, having more of it can do harm.
    pub doubts: Row,
    /// The columns that the section reads or changes.
    pub touched: Vec<usize>,
    /// Each with its column.
    pub demands: Vec<(usize, Demand)>,
    /// The loop that it lies on, by the first of its places.
    pub circuit: Option<usize>,
    /// Some chain of choices leads from it to a victory.
    pub is_hopeful: bool,
    next: Vec<usize>,
}

impl Place {
    /// For a hero who wants all that has a column, and takes nothing for harmless.
    pub fn by_itself(id: Id, usage: Usage, columns: &Columns) -> Self {
        let all: Row = vec![ANY; columns.features.len()].into();
        Self {
            id,
            usage,
            wants: all.clone(),
            doubts: all,
            ..Self::default()
        }
    }
}

impl Places {
    pub fn new(play: Play<'_>) -> Self {
        let (adventure, stock) = (play.adventure, Stock::of(play));
        let mut surveys = surveys(play, &stock, Extent::Whole);
        let layout = Layout::new(adventure, |id| surveys[&id].usage.next.clone());
        let (loops, distances) = (layout.loops(), layout.distances(adventure));
        look_ahead(&mut surveys, &layout);
        look_back(&mut surveys);

        let (mut usages, mut by_id) = (Vec::new(), HashMap::default());
        for group in loops {
            let is_loop = group.len() > 1 || layout.exits(group[0]).any(|to| to == group[0]);
            let circuit = is_loop.then_some(usages.len());
            for (id, mut survey) in group.iter().filter_map(|id| surveys.remove_entry(id)) {
                if is_loop && survey.usage.remembers {
                    survey.demand(Feature::Record(id), ANY, Reliance::Exactly);
                }
                survey.touch(Feature::Record(id));
                survey.touch(Feature::Visited(id));
                by_id.insert(id, usages.len());
                usages.push((id, circuit, survey.usage));
            }
        }
        let named: BTreeSet<Id> = usages
            .iter()
            .flat_map(|(.., usage)| &usage.named)
            .copied()
            .collect();
        let demands = usages.iter().flat_map(|(.., usage)| &usage.demands);
        let read = demands
            .filter(|demand| demand.enough > 0)
            .map(|demand| demand.feature);
        let columns = Columns::new(play, read.collect(), &Vec::from_iter(named));

        let place = |(id, circuit, mut usage): (Id, Option<usize>, Usage)| {
            let is_hopeful = distances.contains_key(&id);
            let next = layout
                .exits(id)
                .filter(|to| !is_hopeful || distances.contains_key(to));
            let demands = std::mem::take(&mut usage.demands).into_iter();
            Place {
                id,
                caps: vec![0; columns.features.len()].into(),
                wants: vec![0; columns.features.len()].into(),
                doubts: vec![0; columns.features.len()].into(),
                demands: demands
                    .filter_map(|demand| Some((columns.column(demand.feature)?, demand)))
                    .collect(),
                next: next.map(|to| by_id[&to]).collect(),
                usage,
                circuit,
                is_hopeful,
                ..Place::default()
            }
        };
        let list = usages.into_iter().map(place).collect();
        drop(surveys);
        let mut places = Self {
            stock,
            columns,
            list,
            by_id,
        };
        places.settle(play);
        places
    }

    pub fn find(&self, section: Id) -> Option<usize> {
        self.by_id.get(&section).copied()
    }

    /// Carries each need back to the sections that lead to it.
    fn settle(&mut self, play: Play<'_>) {
        let mut end = self.list.len();
        while end > 0 {
            let start = self.list[end - 1].circuit.unwrap_or(end - 1);
            loop {
                let changed = (start..end)
                    .rev()
                    .filter(|at| self.reckon(play, *at))
                    .count();
                if changed == 0 {
                    break;
                }
            }
            end = start;
        }
        let last_roll = self.columns.column(Feature::LastRoll);
        for at in 0..self.list.len() {
            let later = self.most_after(at, |place| &place.caps);
            let place = &mut self.list[at];
            place
                .demands
                .retain(|(_, demand)| is_in_force(demand, &self.columns, &place.caps));
            let touched = place.demands.iter().map(|(column, _)| *column);
            let touched: BTreeSet<usize> = touched
                .filter(|column| place.caps[*column].max(later[*column]) > 0)
                .collect();
            place
                .demands
                .retain(|(_, demand)| demand.enough > 0 || demand.reliance != Reliance::None);
            place.usage.detail.totals |= last_roll.is_some_and(|column| later[column] > 0);
            place.touched = Vec::from_iter(touched);
        }
        // What a hero could have put down before, he cannot as he comes in.
        for at in (0..self.list.len()).rev() {
            let later = self.most_after(at, |place| &place.doubts);
            let Place {
                usage,
                demands,
                doubts,
                ..
            } = &mut self.list[at];
            let own = demands
                .iter()
                .filter(|(_, demand)| demand.reliance == Reliance::Exactly);
            let own = own.map(|(column, demand)| (*column, demand.enough));
            for (column, doubt) in
                own.chain(later.into_iter().enumerate().filter(|_| usage.forwards))
            {
                doubts[column] = doubts[column].max(doubt);
            }
        }
    }

    /// Returns whether anything changed.
    fn reckon(&mut self, play: Play<'_>, at: usize) -> bool {
        let is_doubt = |demand: &Demand| {
            demand.reliance == Reliance::Exactly && sheddable(play, demand).is_none()
        };
        let mut caps = self.carried_back(play, at, |place| &place.caps, |_| true);
        let doubts = self.carried_back(play, at, |place| &place.doubts, is_doubt);
        for (cap, feature) in caps.iter_mut().zip(&self.columns.features) {
            if matches!(feature, Feature::Carried(Good::Object(_))) {
                *cap = MOST_DOSES.min(*cap);
            }
        }
        let mut wants =
            self.carried_back(play, at, |place| &place.wants, |demand| !demand.is_weight);
        wants
            .iter_mut()
            .zip(&caps)
            .for_each(|(want, cap)| *want = (*want).min(*cap));
        let place = &mut self.list[at];
        let has_changed = (&caps, &wants, &doubts) != (&place.caps, &place.wants, &place.doubts);
        (place.caps, place.wants, place.doubts) = (caps, wants, doubts);
        has_changed
    }

    fn carried_back(
        &self,
        play: Play<'_>,
        at: usize,
        of: fn(&Place) -> &Row,
        counts: impl Fn(&Demand) -> bool,
    ) -> Row {
        let (place, mut needs) = (&self.list[at], self.most_after(at, of));
        // The hero takes up a weapon afresh in each section, and a roll replaces the last one.
        let outline = play.adventure.outlines.get(&place.id);
        let has_roll = outline.is_some_and(|outline| outline.has_roll);
        let renewed = [Feature::Wielded, Feature::Ready]
            .into_iter()
            .chain(has_roll.then_some(Feature::LastRoll));
        renewed
            .filter_map(|feature| self.columns.column(feature))
            .for_each(|column| needs[column] = 0);
        let demands = || {
            place
                .demands
                .iter()
                .filter(|(_, demand)| is_in_force(demand, &self.columns, &place.caps))
        };
        let mut is_read: Vec<bool> = needs.iter().map(|need| *need > 0).collect();
        for (column, demand) in demands().filter(|(_, demand)| demand.enough > 0 && counts(demand))
        {
            needs[*column] = needs[*column].max(demand.enough - demand.spent);
            is_read[*column] = true;
        }
        for (column, demand) in
            demands().filter(|(column, demand)| is_read[*column] && demand.spent > 0)
        {
            let sum = needs[*column].saturating_add(demand.spent);
            needs[*column] = if sum > MOST_COUNTED { ANY } else { sum };
        }
        needs
    }

    fn most_after(&self, at: usize, of: fn(&Place) -> &Row) -> Row {
        let mut most: Row = vec![0; self.columns.features.len()].into();
        for next in &self.list[at].next {
            most.iter_mut()
                .zip(of(&self.list[*next]))
                .for_each(|(most, own)| *most = (*most).max(*own));
        }
        most
    }
}

fn is_in_force(demand: &Demand, columns: &Columns, caps: &[i16]) -> bool {
    demand.if_wanted.is_none_or(|feature| {
        columns
            .column(feature)
            .is_some_and(|column| caps[column] > 0)
    })
}
