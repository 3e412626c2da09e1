//! What a hero knows of a book's roads. Nothing beyond an untaken choice is in it.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::Adventure;
use lorestone_game::{Mark, Stay, Tries};

#[derive(Debug, Default)]
pub struct Route {
    /// Those of this try first, in the order reached.
    pub stops: Vec<Stop>,
    pub roads: Vec<Road>,
}

#[derive(Debug, Default)]
pub struct Stop {
    pub section: Id,
    pub on_this_try: bool,
    pub is_here: bool,
    pub is_victory: bool,
    pub deaths: u32,
    /// The latest arrival on this try, if the hero may go back.
    pub mark: Option<Mark>,
    /// The numbers that its text offers and that were never followed from here.
    pub untaken: Vec<Id>,
}

/// Between two positions in [`Route::stops`].
#[derive(Clone, Copy, Debug)]
pub struct Road {
    pub from: usize,
    pub to: usize,
    pub on_this_try: bool,
}

impl Route {
    /// `here` is the hero's section, if the hero is in this book.
    pub fn new(adventure: &Adventure, tries: &Tries, this_try: &[Stay], here: Option<Id>) -> Self {
        let is_numbered = |section: &Id| section.section_number().is_some();
        let walked: Vec<Id> = this_try
            .iter()
            .map(|stay| stay.section)
            .filter(is_numbered)
            .collect();
        let mut others: Vec<Id> = tries.visited.iter().copied().filter(is_numbered).collect();
        others.sort_by_key(Id::section_number);
        let choices = |section: Id| {
            adventure
                .outlines
                .get(&section)
                .into_iter()
                .flat_map(|outline| &outline.choices)
                .copied()
        };

        let mut route = Self::default();
        let mut places = BTreeMap::new();
        for (at, section) in walked.iter().chain(&others).copied().enumerate() {
            places.entry(section).or_insert_with(|| {
                route.stops.push(Stop {
                    section,
                    on_this_try: at < walked.len(),
                    is_here: here == Some(section),
                    is_victory: adventure.victories.contains(&section)
                        && tries.endings.contains(&section),
                    deaths: tries.deaths.get(&section).copied().unwrap_or(0),
                    ..Stop::default()
                });
                route.stops.len() - 1
            });
        }
        for stay in this_try {
            if let Some(stop) = places
                .get(&stay.section)
                .and_then(|at| route.stops.get_mut(*at))
            {
                stop.mark = stay.mark.or(stop.mark);
            }
        }

        let mut steps: Vec<_> = walked
            .array_windows()
            .map(|&[from, to]| (from, to, true))
            .collect();
        steps.extend(tries.taken.iter().map(|&(from, to)| (from, to, false)));
        // An imported game knows its sections but not the steps, which the choices then suggest.
        let mut reached: BTreeSet<Id> = steps.iter().map(|(_, to, _)| *to).collect();
        reached.insert(Id::FIRST_SECTION);
        for &from in &others {
            let unexplained =
                choices(from).filter(|to| tries.visited.contains(to) && !reached.contains(to));
            steps.extend(unexplained.map(|to| (from, to, false)));
        }
        let mut taken = BTreeSet::new();
        for (from, to, on_this_try) in steps {
            if let (true, Some(&from), Some(&to)) = (
                taken.insert((from, to)) && from != to,
                places.get(&from),
                places.get(&to),
            ) {
                route.roads.push(Road {
                    from,
                    to,
                    on_this_try,
                });
            }
        }
        for stop in &mut route.stops {
            stop.untaken = choices(stop.section)
                .filter(|to| is_numbered(to) && !taken.contains(&(stop.section, *to)))
                .collect();
        }
        route
    }
}
