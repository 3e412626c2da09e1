use lorestone_book::Id;

use super::{id_list, plain, restricted};
use crate::rules::{Element, Keyword};
use crate::system::{HeroName, PowerPick, ScoreRoll, Spread, System, WeaponPick};

pub fn roll(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let may_read = |keyword: Keyword| keyword.is_written_down() || keyword == Keyword::Random;
    system.creation.rolls.push(ScoreRoll {
        scores: element.all_declared("score", |words| &words.amounts),
        rerolls_zero: plain(element, "rerollZero"),
        anew: plain(element, "anew"),
        value: element.required("value", |element, name| restricted(element, name, may_read))?,
    });
    Some(())
}

pub fn hero_name(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let [starts, ends] = ["starts", "ends"].map(|name| {
        let words = element.required(name, Element::string)?.split('|');
        Some(words.map(|word| word.trim().to_owned()).collect())
    });
    system.creation.name = Some(HeroName {
        starts: starts?,
        ends: ends?,
    });
    Some(())
}

pub fn choose(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    let pick = PowerPick {
        on_request: element.flag("onRequest"),
        count: element.required("count", plain)?,
        group: group(element)?,
    };
    // The system that this one extends may have taught another group.
    if system.taught().any(|group| group.id == pick.group) {
        system.creation.powers.push(pick);
    }
    Some(())
}

pub fn train(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.creation.weapons = Some(WeaponPick {
        by_roll: id_list(element, "byRoll"),
        count: element.required("count", plain)?,
        group: group(element)?,
    });
    Some(())
}

pub fn spread(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.creation.spread = Some(Spread {
        scores: element.all_declared("scores", |words| &words.scores),
        points: element.required("points", plain)?,
    });
    Some(())
}

pub fn outfit(system: &mut System, element: &mut Element<'_>) -> Option<()> {
    system.creation.outfit = element.required("objects", Element::ids)?;
    Some(())
}

fn group(element: &mut Element<'_>) -> Option<Id> {
    element.required("group", |element, name| {
        element.declared(name, |words| &words.groups)
    })
}
