//! What a loadout lacks to reach a goal: one set that is enough, pared down by quick searches.

use super::fewest::fewest;
use super::search::Question;
use crate::data::catalog::Catalog;
use crate::limits::Refusal;
use crate::situation::Situation;
use crate::state::{Amounts, Resource};

/// Capacities grow by a tank, or by a pack of ammo.
const STEPS: [u32; 5] = [100, 100, 5, 5, 5];

#[derive(Clone, Copy)]
enum Addition {
    Notables,
    Tech(usize),
    Upgrade(usize),
    /// One step of capacity.
    Expansion(Resource),
}

/// In words: items if they will do, and skill only if not. Empty if nothing will.
pub fn missing(question: Question<'_>) -> Result<Vec<String>, Refusal> {
    let given = question.situation;
    let lacking = |held: &[bool]| (0..held.len()).filter(|it| !held[*it]).collect::<Vec<_>>();
    let expansions = Resource::ALL.into_iter().rev().flat_map(|resource| {
        let room = Amounts::GREATEST_CAPACITY[resource].saturating_sub(given.capacity[resource]);
        let count = room.div_ceil(STEPS[resource as usize]);
        std::iter::repeat_n(Addition::Expansion(resource), count as usize)
    });
    let upgrades = lacking(&given.upgrades).into_iter().rev();
    let items: Vec<_> = expansions.chain(upgrades.map(Addition::Upgrade)).collect();
    let techs = lacking(&given.techs).into_iter().rev().map(Addition::Tech);
    let notables = given.notables.is_some().then_some(Addition::Notables);
    let skills = notables.into_iter().chain(techs);
    let everything = skills.chain(items.iter().copied()).collect();

    let suffices = |additions: &[Addition]| {
        let situation = &with(given, additions);
        let question = Question {
            situation,
            ..question
        };
        Ok(question.search_quickly()?.route.is_some())
    };
    for additions in [items, everything] {
        if !additions.is_empty() && suffices(&additions)? {
            let additions = fewest(additions, suffices)?;
            return Ok(words(&additions, given, &question.data.catalog));
        }
    }
    Ok(Vec::new())
}

fn with(given: &Situation, additions: &[Addition]) -> Situation {
    let mut situation = given.clone();
    for addition in additions {
        match *addition {
            Addition::Notables => situation.notables = None,
            Addition::Tech(index) => situation.techs[index] = true,
            Addition::Upgrade(index) => situation.upgrades[index] = true,
            Addition::Expansion(resource) => {
                situation.capacity[resource] += STEPS[resource as usize];
                situation.start.held[resource] += STEPS[resource as usize];
            }
        }
    }
    situation
}

fn words(additions: &[Addition], given: &Situation, catalog: &Catalog) -> Vec<String> {
    let enough = with(given, additions);
    let named = additions
        .iter()
        .rev()
        .filter_map(|addition| match *addition {
            Addition::Notables => Some("notable strats".to_owned()),
            Addition::Tech(index) => Some(catalog.techs[index].clone()),
            Addition::Upgrade(index) => Some(catalog.upgrades[index].clone()),
            Addition::Expansion(_) => None,
        });
    let raised =
        (Resource::ALL.into_iter()).filter(|it| enough.capacity[*it] > given.capacity[*it]);
    let capacities = raised.map(|it| format!("room for {}", it.counted(enough.capacity[it])));
    named.chain(capacities).collect()
}
