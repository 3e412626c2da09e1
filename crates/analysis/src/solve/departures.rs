//! The ways out of one section.
//!
//! *Plain* moves are what any player would do: roll, eat, fight well, pick up what is useful and
//! turn the page. They are all tried. *Detours*, such as dropping things or fighting badly, are
//! tried fewest first, and mostly while some exit has not been reached.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::{Command, Trigger};

use super::{Position, Search, creation, fights, numbers, packing};

// Commands that a section may try, for each unit of the sweep's width.
const WITH_NO_WAY_ON: u64 = 3000;
const WITH_AN_EXIT_MISSING: u64 = 60;
const FOR_VARIETY: u64 = 10;

/// For each section led to and each unit of width.
const ARRIVALS_KEPT: usize = 4;

enum Moves {
    Plain,
    Detours,
}

struct Departures<'s, 'a> {
    search: &'s mut Search<'a>,
    /// By the number of detours taken, then in order of discovery.
    queue: BTreeMap<(u32, usize), (Position<'a>, Moves)>,
    queued: usize,
    /// The fewest detours that have led to each digest.
    seen: BTreeMap<u64, u32>,
    arrivals: BTreeMap<Id, Vec<Position<'a>>>,
}

/// Living heroes who have just left the section that `start` is in.
pub fn ways_out<'a>(
    search: &mut Search<'a>,
    start: Position<'a>,
    width: usize,
) -> Vec<Position<'a>> {
    let (graph, begun) = (search.graph, search.work);
    let exits = graph.exits(start.play().section());
    let mut departures = Departures {
        search,
        queue: BTreeMap::new(),
        queued: 0,
        seen: BTreeMap::from([(start.digest(), 0)]),
        arrivals: BTreeMap::new(),
    };
    departures.enqueue(0, start, Moves::Plain);
    while let Some(((detours, _), (position, moves))) = departures.queue.pop_first() {
        let is_missing = |to: &Id| graph.is_hopeful(*to) && !departures.arrivals.contains_key(to);
        let has_way_on = departures
            .arrivals
            .keys()
            .any(|to| graph.is_hopeful(*to) || !exits.iter().any(is_missing));
        let allowance = match width as u64 {
            width if detours == 0 || !has_way_on => WITH_NO_WAY_ON * width,
            width if exits.iter().any(is_missing) => WITH_AN_EXIT_MISSING * width,
            width => FOR_VARIETY * (width - 1),
        };
        if departures.search.work - begun >= allowance || departures.search.is_spent() {
            break;
        }
        match moves {
            Moves::Plain => {
                departures.try_plain_moves(&position, detours);
                departures.enqueue(detours + 1, position, Moves::Detours);
            }
            Moves::Detours => departures.try_detours(&position, detours),
        }
    }
    let best_few = |mut arrivals: Vec<Position<'a>>| {
        if arrivals.len() > 1 {
            arrivals.sort_by_cached_key(|arrival| -departures.search.worth(arrival));
            arrivals.truncate(ARRIVALS_KEPT * width);
        }
        arrivals
    };
    departures
        .arrivals
        .into_values()
        .flat_map(best_few)
        .collect()
}

impl<'a> Departures<'_, 'a> {
    fn try_plain_moves(&mut self, from: &Position<'a>, detours: u32) {
        if creation::is_due(from.play()) {
            let made = creation::make_hero(self.search, from);
            return self.note_all(made, detours);
        }
        let play = from.play();
        let actions = play.actions();
        let packed = packing::pack(self.search, from, &actions);
        self.note_all(packed, detours);
        let fought = fights::fight_well(self.search, from);
        if fought.is_none() || self.search.guards.at(play.section()).times_fight {
            let fought = fights::fight_all_out(self.search, from);
            self.note_all(fought, detours);
        }
        self.note_all(fought, detours);

        let kinds: [fn(&Command) -> bool; 6] = [
            |command| matches!(command, Command::Choose { .. } | Command::Begin),
            |command| matches!(command, Command::Meal { .. }),
            |command| matches!(command, Command::Roll { .. }),
            |command| matches!(command, Command::Elude { .. }),
            |command| matches!(command, Command::Discipline { .. }),
            |command| matches!(command, Command::PickObject { .. }),
        ];
        for is_of_kind in kinds {
            let commands = actions.iter().filter(|command| is_of_kind(command));
            let outcomes = self.search.all_outcomes(from, commands);
            self.note_alternatives(outcomes, detours);
        }
        for picker in 0..play.page().pickers.len() {
            if !play.record().triggers.contains(&Trigger::Number(picker)) {
                let answers = numbers::telling_answers(self.search, play, picker);
                let outcomes = self.search.all_outcomes(from, &answers);
                self.note_all(outcomes, detours);
            }
        }
    }

    fn try_detours(&mut self, from: &Position<'a>, detours: u32) {
        let play = from.play();
        if creation::is_due(play) {
            return;
        }
        let (actions, guards) = (play.actions(), self.search.guards.at(play.section()));
        let is_fighting = play.record().combats_active();
        let is_named =
            |id: Id| guards.objects.contains(&id) || play.object(id).is_among(&guards.objects);
        let could_matter = |command: &&Command| match command {
            Command::Take(_)
            | Command::Sell { .. }
            | Command::Psychic { .. }
            | Command::PowerStrike
            | Command::OptionalRule { .. } => true,
            Command::Wield { object } if play.is_chosen_missile(*object) => play.calls_for_a_shot(),
            Command::Wield { .. } | Command::Unarmed => guards.minds_weapon || is_fighting,
            Command::Use(thing) => {
                is_fighting || is_named(thing.object) || !guards.expressions.is_empty()
            }
            Command::Drop(thing) => is_named(thing.object),
            _ => false,
        };
        let mut outcomes = self
            .search
            .all_outcomes(from, actions.iter().filter(could_matter));
        if play
            .record()
            .floor
            .iter()
            .any(|offer| is_named(offer.item.id))
        {
            outcomes.extend(packing::swaps(self.search, from, &actions, &guards.objects));
        }
        if guards.counts_gear {
            outcomes.extend(packing::shed(self.search, from, &actions));
        }
        outcomes.extend(fights::fight_badly(self.search, from));
        self.note_all(outcomes, detours);
        let amounts = numbers::other_amounts(self.search, play);
        let outcomes = self.search.all_outcomes(from, &amounts);
        self.note_alternatives(outcomes, detours);
    }

    /// Of outcomes that open the same things, all but the best count as a further detour.
    fn note_alternatives(&mut self, mut outcomes: Vec<Position<'a>>, detours: u32) {
        if outcomes
            .iter()
            .filter(|outcome| !outcome.has_arrived)
            .count()
            > 1
        {
            outcomes.sort_by_cached_key(|outcome| -self.search.worth(outcome));
        }
        let mut kinds = BTreeSet::new();
        for outcome in outcomes {
            let is_best = outcome.has_arrived || kinds.insert(outcome.openings());
            self.note(outcome, detours + u32::from(!is_best));
        }
    }

    fn note_all(&mut self, outcomes: impl IntoIterator<Item = Position<'a>>, detours: u32) {
        outcomes
            .into_iter()
            .for_each(|outcome| self.note(outcome, detours));
    }

    fn note(&mut self, position: Position<'a>, detours: u32) {
        if position.has_arrived {
            let section = position.play().section();
            return self.arrivals.entry(section).or_default().push(position);
        }
        let fewest = self.seen.entry(position.digest()).or_insert(u32::MAX);
        if detours < *fewest {
            *fewest = detours;
            self.enqueue(detours, position, Moves::Plain);
        }
    }

    fn enqueue(&mut self, detours: u32, position: Position<'a>, moves: Moves) {
        self.queued += 1;
        self.queue.insert((detours, self.queued), (position, moves));
    }
}
