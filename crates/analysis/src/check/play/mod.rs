//! The findings that take play: each section is tried with a range of heroes, and one who
//! is stuck counts if the book can bring him there.

mod faults;
mod hero_builder;
mod last_resort;
mod limits;
mod probe;
mod profile;
mod reachability;
mod report;
mod samples;
mod start;
mod traits;
mod transcript;
mod trial;
mod walk;

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::Adventure;
use rayon::prelude::*;

use super::{Finding, Subject};
use crate::search::layout::Layout;
use crate::search::survey::{Extent, Stock, surveys};
use hero_builder::{HeroBuilder, fillers};
use limits::Limits;
use profile::{Profile, example_of};
use start::Start;
use trial::Trial;

/// A whole book, tried section by section.
struct BookSearch<'a> {
    adventure: &'a Adventure,
    limits: &'a Limits<'a>,
    builder: HeroBuilder<'a>,
    start: Start<'a>,
    layout: Layout,
    /// The sections that links lead to from the first, each with its distance from it.
    sections: BTreeMap<Id, (usize, Profile<'a>, Trial)>,
    /// The sections in which an error was found without play.
    faulty: BTreeSet<Id>,
}

/// `faulty` holds the sections that already have an error.
pub fn findings(subject: Subject<'_>, faulty: BTreeSet<Id>) -> Vec<Finding> {
    let (adventure, start) = (subject.adventure, Start::new(subject));
    let limits = &Limits::new(adventure);
    let stock = stock(limits);
    let [mut whole, mut steering] =
        [Extent::Whole, Extent::WayOut].map(|extent| surveys(limits.play(), &stock, extent));
    let layout = Layout::new(adventure, |id| {
        let answers = adventure.outlines.get(&id).map(|it| &it.puzzle_answers[..]);
        [&whole[&id].usage.next, answers.unwrap_or_default()].concat()
    });
    let (small_change, mut loop_of) = (start.small_change(), BTreeMap::new());
    for (number, sections) in layout.loops().into_iter().enumerate() {
        loop_of.extend(sections.into_iter().map(|id| (id, number)));
    }
    let profile = |(id, depth)| {
        let (whole, steering) = (whole.remove(&id)?.usage, steering.remove(&id)?.usage);
        let mut profile = Profile::new(limits, id, whole, steering, small_change);
        if profile.can_fail() {
            let leads_back = |to: &Id| loop_of[to] == loop_of[&id];
            profile.round_trips = layout.exits(id).filter(leads_back).collect();
        }
        Some((depth, profile))
    };
    let profiles: Vec<_> = layout.depths().into_iter().filter_map(profile).collect();
    let builder = HeroBuilder::new(limits, start.undroppable(), start.picks_object);
    let undroppable = start.later_undroppable();
    let tried = profiles.into_par_iter().map(|(depth, profile)| {
        let trial = Trial::new(&profile, &samples::heroes(&profile, &undroppable), &builder);
        (profile.section, (depth, profile, trial))
    });
    let sections = tried.collect();
    BookSearch {
        adventure,
        limits,
        builder,
        start,
        layout,
        sections,
        faulty,
    }
    .report()
}

/// With all that the rules ask for and the containers are filled with, whether the book gives it or not.
fn stock(limits: &Limits<'_>) -> Stock {
    let (adventure, mut stock) = (limits.adventure, Stock::of(limits.play()));
    let named = surveys(limits.play(), &stock, Extent::WayOut)
        .into_values()
        .flat_map(|survey| survey.usage.named);
    let mut objects: Vec<Id> = named.map(|name| example_of(adventure, name)).collect();
    objects.retain(|id| adventure.objects.find(*id).is_some());
    for container in &adventure.system.containers {
        objects.extend(fillers(adventure, container.id));
    }
    stock.add(limits.play(), objects);
    stock
}
