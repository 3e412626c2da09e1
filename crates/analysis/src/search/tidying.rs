//! A plan knows what a hero carries, but not in which order. Before a section that takes things by
//! their places on the chart, he puts them in an order that costs him no more than the plan allows.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_engine::{Command, Detail, Luck, Play, State};

use super::book::Book;
use super::feature::Feature;
use super::question::Question;

const TOLERANCE: f64 = 1e-9;

/// The move that helps most, if `choice` would now give less than the chance that was `promised`.
pub fn reordering(book: &Book, play: Play<'_>, choice: &Command, promised: f64) -> Option<Command> {
    let Command::Choose { to } = choice else {
        return None;
    };
    if !book.places.list[book.places.find(*to)?]
        .usage
        .loses_by_place
    {
        return None;
    }
    let present = worth(book, play, choice);
    if present >= promised * (1.0 - TOLERANCE) {
        return None;
    }
    let after = |state: &State, command: &Command| {
        let step = Play::new(play.adventure, state).apply(command, Luck::Seeded);
        step.ok().map(|step| step.state)
    };
    let steps = std::iter::successors(
        Some((None, play.state.clone())),
        |(first, state): &(Option<Command>, State)| {
            let step = towards_the_plans_order(book, Play::new(play.adventure, state))?;
            Some((first.clone().or(Some(step.clone())), after(state, &step)?))
        },
    );
    let sorted = steps
        .last()
        .and_then(|(first, state)| Some((first?, state)));
    let single = reorderings(play)
        .filter_map(|command| Some((command.clone(), after(play.state, &command)?)));
    let tried = sorted.into_iter().chain(single);
    let tried = tried.map(|(command, state)| {
        (
            worth(book, Play::new(play.adventure, &state), choice),
            command,
        )
    });
    let better = tried.filter(|(worth, _)| *worth > present * (1.0 + TOLERANCE));
    better
        .max_by(|(one, _), (other, _)| one.total_cmp(other))
        .map(|(_, command)| command)
}

/// Each thing with its copy, and its container and position.
fn things(play: Play<'_>) -> impl Iterator<Item = (Id, usize, (Id, usize))> {
    let gear = &play.hero().gear;
    let objects = BTreeSet::from_iter(gear.items().map(|item| item.id));
    objects.into_iter().flat_map(move |id| {
        (0..).map_while(move |copy| Some((id, copy, gear.position_of(id, copy)?)))
    })
}

fn reorderings(play: Play<'_>) -> impl Iterator<Item = Command> {
    things(play).flat_map(move |(object, copy, (container, _))| {
        let positions = 1..=play.hero().gear.list(container).len();
        positions.map(move |position| Command::Reorder {
            object,
            copy,
            position,
        })
    })
}

/// The heroes whom plans are made for pack by the order of the columns.
fn towards_the_plans_order(book: &Book, play: Play<'_>) -> Option<Command> {
    let rank = |id| {
        book.places
            .columns
            .column(Feature::object(id))
            .unwrap_or(usize::MAX)
    };
    things(play).find_map(|(object, copy, (container, from))| {
        let ahead = &play.hero().gear.list(container)[..from - 1];
        let position = 1 + ahead
            .iter()
            .position(|other| rank(other.id) > rank(object))?;
        Some(Command::Reorder {
            object,
            copy,
            position,
        })
    })
}

fn worth(book: &Book, play: Play<'_>, choice: &Command) -> f64 {
    let chance = |after: Play<'_>| {
        let question = Question::new(book, after).filter(|_| !after.is_dead())?;
        Some(question.chance(question.locate(book, after)?).lower)
    };
    let outcomes = play
        .outcomes(choice, &Detail::everything())
        .unwrap_or_default();
    let parts = outcomes
        .iter()
        .filter_map(|it| Some(it.chance * chance(Play::new(play.adventure, &it.step.state))?));
    parts.sum()
}
