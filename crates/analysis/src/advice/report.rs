//! A book's odds, for its author.

use lorestone_book::Id;
use lorestone_engine::{CreationTask, Play};
use serde::Serialize;

use super::creation::{hero_rolling, middling_hero};
use super::{Adviser, Monitor, NoAdvice, QUICK, rounded};
use crate::search::{Answer, Goal, Search};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    #[serde(flatten)]
    pub odds: HeroOdds,
    /// Those that he has, or that were picked for him.
    pub powers: Vec<Id>,
    /// The likeliest first.
    pub deaths: Vec<Ending>,
    /// For a hero whose scores are still to be rolled.
    pub weakest: Option<HeroOdds>,
    pub strongest: Option<HeroOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeroOdds {
    pub combat_skill: i32,
    pub endurance: i32,
    pub chance: f64,
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ending {
    pub section: Id,
    pub chance: f64,
}

/// A hero who is still to be made gets the most promising powers, and middling rolls.
pub fn report(play: Play<'_>, monitor: &Monitor) -> Result<Report, NoAdvice> {
    if play.state.options.iron {
        return Err(NoAdvice::Iron);
    }
    let is_unrolled = play.creation_tasks().contains(&CreationTask::Scores);
    let (mut adviser, state) = (Adviser::default(), middling_hero(play));
    let middling = Play::new(play.adventure, &state);
    let (answer, search) = adviser.answer(middling, monitor)?;
    let odds = odds_of(middling, &answer);
    let endings = search.endings(middling, monitor).into_iter();
    let mut deaths: Vec<Ending> = endings
        .map(|(section, chance)| Ending {
            section,
            chance: rounded(chance),
        })
        .collect();
    deaths.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    // Much that was found for the middling hero serves the others too.
    let [strongest, weakest] = [9, 0].map(|die| {
        let state = is_unrolled.then(|| hero_rolling(play, die))?;
        let play = Play::new(play.adventure, &state);
        if !search.suits(play) {
            *search = Search::new(play);
        }
        let answer = search.refine(play, Goal::Best, QUICK, monitor);
        Some(odds_of(play, &answer))
    });
    let powers = middling
        .system()
        .taught()
        .flat_map(|group| &middling.hero().training_in(group.id).disciplines);
    Ok(Report {
        odds,
        powers: powers.copied().collect(),
        deaths,
        weakest,
        strongest,
    })
}

fn odds_of(play: Play<'_>, answer: &Answer) -> HeroOdds {
    HeroOdds {
        combat_skill: play.hero().combat_skill,
        endurance: play.hero().endurance,
        chance: rounded(answer.chance.lower),
        complete: answer.is_exact(answer.chance),
    }
}
