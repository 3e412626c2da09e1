//! Making the hero whom the weights favour.

use lorestone_engine::rules::ObjectKind;
use lorestone_engine::{Command, CreationTask, Play, Thing};

use super::{Position, Search};

/// Whether there is more to creation than the equipment page, which is played like any section.
pub fn is_due(play: Play<'_>) -> bool {
    next_task(play).is_some()
}

fn next_task(play: Play<'_>) -> Option<CreationTask> {
    let mut tasks = play.creation_tasks().into_iter();
    tasks.find(|task| *task != CreationTask::Equipment)
}

pub fn make_hero<'a>(search: &mut Search<'a>, from: &Position<'a>) -> Option<Position<'a>> {
    let mut hero = from.clone();
    while let Some(task) = next_task(hero.play()) {
        let play = hero.play();
        let is_special = |thing: &Thing| play.object(thing.object).kind == ObjectKind::Special;
        let serves = |command: &&Command| match (task, command) {
            (CreationTask::Upgrade, Command::Upgrade { .. })
            | (CreationTask::Scores, Command::RollScores)
            | (CreationTask::Name, Command::RollName)
            | (CreationTask::Disciplines, Command::Learn { .. })
            | (CreationTask::Points, Command::Raise { .. })
            | (CreationTask::Weapons, Command::Train { .. }) => true,
            (CreationTask::SpecialItems, Command::Drop(thing)) => is_special(thing),
            _ => false,
        };
        let outcomes = search.all_outcomes(&hero, play.actions().iter().filter(serves));
        hero = search.best(outcomes)?;
    }
    Some(hero)
}

/// Gives up the disciplines and points that a saved hero has picked but not yet begun the book with.
pub fn reopen<'a>(search: &mut Search<'a>, mut hero: Position<'a>) -> Position<'a> {
    for command in hero.play().actions() {
        while matches!(command, Command::Unlearn { .. } | Command::Lower { .. })
            && let Some(undone) = search.best_outcome(&hero, &command)
        {
            hero = undone;
        }
    }
    hero
}
