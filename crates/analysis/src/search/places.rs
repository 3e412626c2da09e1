//! For each section, the features that it touches, and how much of each can matter from there on.
//! This is what keeps a search small: heroes who differ in nothing that a later rule reads are one.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;
use lorestone_book::Id;
use lorestone_engine::Play;
use lorestone_engine::rules::UsageEffect;
use lorestone_engine::system::Container;

use super::columns::Columns;
use super::feature::{ANY, Feature, Good, Row};
use super::layout::Layout;
use super::survey::{Demand, Reliance, Stock, Survey, Usage};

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

pub struct Place {
    pub id: Id,
    pub usage: Usage,
    /// More of a feature than this makes no difference, here or later.
    pub caps: Row,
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

impl Places {
    pub fn new(play: Play<'_>) -> Self {
        let (adventure, stock) = (play.adventure, Stock::of(play));
        let globals = Layout::plain(adventure).globals(adventure);
        let survey = |id: &Id| {
            (
                *id,
                Survey::of(
                    play,
                    &stock,
                    *id,
                    globals.get(id).map_or(&[], Vec::as_slice),
                ),
            )
        };
        let mut surveys: BTreeMap<Id, Survey<'_>> = adventure.outlines.keys().map(survey).collect();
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
                doubts: vec![0; columns.features.len()].into(),
                touched: Vec::new(),
                demands: demands
                    .filter_map(|demand| Some((columns.column(demand.feature)?, demand)))
                    .collect(),
                next: next.map(|to| by_id[&to]).collect(),
                usage,
                circuit,
                is_hopeful,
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
        let place = &self.list[at];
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
        let has_changed = (&caps, &doubts) != (&place.caps, &place.doubts);
        (self.list[at].caps, self.list[at].doubts) = (caps, doubts);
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
        let has_roll = play.adventure.outlines[&place.id].has_roll;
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

/// The object of a test that may go against its bearer, if he can get rid of it in time.
fn sheddable(play: Play<'_>, demand: &Demand) -> Option<Id> {
    let (Feature::Carried(Good::Object(id)), Reliance::Exactly, 1) =
        (demand.feature, demand.reliance, demand.enough)
    else {
        return None;
    };
    let object = play.object(id);
    (object.droppable && object.endurance == 0 && object.holds.is_none()).then_some(id)
}

/// Lets the hero get ready in each section for what the next may do to him as he enters.
fn look_ahead(surveys: &mut BTreeMap<Id, Survey<'_>>, layout: &Layout) {
    let is_read = |demand: &&Demand| demand.enough > 0 && demand.choice.is_none();
    let on_entry = |(id, survey): (&Id, &Survey<'_>)| {
        let (usage, read) = (&survey.usage, survey.usage.demands.iter().filter(is_read));
        let of_note = |demand: &&Demand| {
            demand.reliance == Reliance::Exactly || matches!(demand.feature, Feature::Score(_))
        };
        (
            *id,
            (
                usage.forwards,
                usage.wounds_at_once,
                read.filter(of_note).copied().collect(),
            ),
        )
    };
    let entries: BTreeMap<Id, (bool, bool, Vec<Demand>)> = surveys.iter().map(on_entry).collect();
    for (id, survey) in surveys {
        let play = survey.play;
        let mut ahead: BTreeSet<Id> = layout.exits(*id).collect();
        let beyond = ahead
            .iter()
            .filter(|next| entries[*next].0)
            .flat_map(|next| layout.exits(*next));
        ahead.extend(beyond.collect::<Vec<Id>>());

        let mut coming: Vec<Demand> = ahead
            .iter()
            .flat_map(|next| &entries[next].2)
            .copied()
            .collect();
        for demand in &mut survey.usage.demands {
            if let Some(object) = sheddable(play, demand).filter(|_| demand.choice.is_some()) {
                survey.usage.shed.push(object);
                demand.reliance = Reliance::AtLeast;
            }
        }
        for demand in &coming {
            if let Some(object) = sheddable(play, demand) {
                survey.usage.shed.push(object);
                survey.touch(demand.feature);
            } else if matches!(demand.feature, Feature::Wielded | Feature::Ready) {
                survey.usage.detail.weapon = true;
                survey.touch(demand.feature);
                survey.weapons(Reliance::None);
                survey.missiles(0, 0, Reliance::None);
            }
        }

        coming.extend(
            survey
                .usage
                .demands
                .iter()
                .filter(|demand| demand.enough > 0),
        );
        let takes_room = |gift: &Id| {
            !play.object(*gift).is_pile && play.object(*gift).home() == Container::BACKPACK
        };
        let heals = survey.usage.wounds_later
            || survey.usage.gifts.iter().any(takes_room)
            || ahead.iter().any(|next| entries[next].1);
        let counters = play.system().counters.iter().map(|counter| &counter.id);
        for &object in survey.stock.objects.iter().chain(counters) {
            let helps = match play.object(object).usage.map(|usage| usage.effect) {
                Some(UsageEffect::Endurance(points)) => heals && points > 0,
                Some(UsageEffect::Score(score, _)) => coming
                    .iter()
                    .any(|demand| demand.feature == Feature::Score(score)),
                _ => false,
            };
            if helps {
                survey.may_use(object);
            }
        }
    }
}

/// Has each section keep what a later one asks of its record.
fn look_back(surveys: &mut BTreeMap<Id, Survey<'_>>) {
    for id in surveys.keys().copied().collect::<Vec<Id>>() {
        let Usage {
            markets,
            fights_from,
            mut detail,
            ..
        } = surveys[&id].usage.clone();
        for market in markets {
            if let Some(survey) = surveys.get_mut(&market) {
                survey.usage.markets.push(market);
                let wares = survey.usage.gifts.clone();
                survey.things(&wares, 1, Reliance::None);
            }
        }
        for origin in fights_from {
            for section in [origin, id, origin] {
                if let Some(shared) = surveys
                    .get_mut(&section)
                    .map(|survey| &mut survey.usage.detail)
                {
                    (detail.rounds, detail.losses) = (
                        detail.rounds.max(shared.rounds),
                        detail.losses.max(shared.losses),
                    );
                    (shared.rounds, shared.losses) = (detail.rounds, detail.losses);
                    shared.enemy |= section == origin;
                }
            }
        }
    }
}
