//! The ranges that a game read from outside must keep to, so that the engine's sums stay safe.
//!
//! What a rule works out from an expression can be any number, so the engine expects no less.

mod lone_wolf;

use std::fmt::Display;
use std::ops::RangeInclusive;

use lorestone_engine::*;

use self::lone_wolf::check_psychic_terms;

type Checked = Result<(), String>;

const SCORE: RangeInclusive<i32> = 0..=Hero::MAX_SCORE;
const LARGE: i32 = 1_000_000;
const AMOUNT: RangeInclusive<i32> = 0..=LARGE;
const CHANGE: RangeInclusive<i32> = -LARGE..=LARGE;
const FACTOR: RangeInclusive<f64> = -1e6..=1e6;
const MAX_LIST: usize = 2_000;

fn within<T: PartialOrd + Display>(
    what: impl Display,
    value: T,
    range: RangeInclusive<T>,
) -> Checked {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(format!(
        "{what} is {value}, and must be from {least} to {most}"
    ))
}

fn short<T>(what: &str, list: &[T]) -> Checked {
    within(what, list.len(), 0..=MAX_LIST)
}

/// Of a moment, a chapter, a note or a bookmark, whose successor must have a number too.
pub fn check_number(number: u32) -> Checked {
    within("a record's number", number, 0..=u32::MAX / 2)
}

pub fn check_state(state: &State) -> Checked {
    let mut left_behind = state.progress.sections.values();
    left_behind.try_for_each(check_record)?;
    check_present(state)
}

/// All but the sections left behind, and so quick enough to follow every command.
pub fn check_present(state: &State) -> Checked {
    check_hero(&state.hero)?;
    let (progress, visit) = (&state.progress, &state.visit);
    progress.restore_points.values().try_for_each(check_gear)?;
    short("the number of global rules", &progress.global_rules)?;
    if let Some(creation) = &progress.creation {
        check_tally(&creation.raised, CHANGE)?;
    }
    short("the number of choices", &visit.page.choices)?;
    short("the number of rolls", &visit.page.rolls)?;
    let price = visit.page.meal.and_then(|meal| meal.price);
    within("a meal's price", price.unwrap_or(0), CHANGE)?;
    for picker in visit.page.pickers.iter().flatten() {
        picker
            .min
            .into_iter()
            .chain(picker.max)
            .try_for_each(|limit| within("a picker's limit", limit, CHANGE))?;
    }
    check_record(&visit.record)
}

pub fn check_hero(hero: &Hero) -> Checked {
    within(
        "COMBAT SKILL",
        hero.combat_skill,
        -Hero::MAX_SCORE..=Hero::MAX_SCORE,
    )?;
    within("base ENDURANCE", hero.base_endurance, SCORE)?;
    within("ENDURANCE", hero.endurance, 0..=LARGE)?;
    within("the ENDURANCE owed for armour", hero.armour_debt, CHANGE)?;
    check_tally(&hero.scores, CHANGE)?;
    within(
        "the number of groups of powers",
        hero.training.len(),
        0..=MAX_LIST,
    )?;
    for training in hero.training.values() {
        short("the number of disciplines", &training.disciplines)?;
        short("the number of mastered weapons", &training.weapons)?;
    }
    check_offers(&hero.store)?;
    check_gear(&hero.gear)
}

fn check_tally(tally: &Tally, range: RangeInclusive<i32>) -> Checked {
    within("the number of figures", tally.iter().count(), 0..=MAX_LIST)?;
    tally
        .iter()
        .try_for_each(|(id, count)| within(format_args!("`{id}`"), count, range.clone()))
}

fn check_gear(gear: &Gear) -> Checked {
    check_tally(&gear.counts, AMOUNT)?;
    check_tally(&gear.purse, AMOUNT)?;
    within("the number of containers", gear.others.len(), 0..=MAX_LIST)?;
    within("the number of objects", gear.items().count(), 0..=MAX_LIST)?;
    gear.items().try_for_each(check_item)
}

fn check_item(item: &Item) -> Checked {
    within("an object's count", item.count, AMOUNT)?;
    within("a weapon's damage", item.damage, CHANGE)
}

pub fn check_offers(offers: &[Offer]) -> Checked {
    short("the number of objects in one place", offers)?;
    offers.iter().try_for_each(|offer| {
        check_item(&offer.item)?;
        within("an amount", offer.amount, CHANGE)
    })
}

pub fn check_record(record: &SectionState) -> Checked {
    check_offers(&record.floor)?;
    short("the number of objects offered", &record.offered)?;
    short("the number of sales", &record.sales)?;
    short("the number of combats", &record.combats)?;
    short("the number of doses", &record.boosts)?;
    within(
        "the number of meals settled",
        record.meals_settled,
        0..=MAX_LIST,
    )?;
    for sale in &record.sales {
        within("a price", sale.price.coins, CHANGE)?;
        within("a lot", sale.count, AMOUNT)?;
    }
    for boost in &record.boosts {
        within("a dose's bonus", boost.combat_skill, CHANGE)?;
    }
    for roll in &record.rolls {
        within("a roll", roll.value, 0..=10)?;
    }
    for number in record.numbers.into_iter().flatten() {
        within("a picked number", number, CHANGE)?;
    }
    for trigger in &record.triggers {
        if let Trigger::Number(picker) = trigger {
            within("a picker", *picker, 0..=record.numbers.len() - 1)?;
        }
    }
    for turn in &record.gambles {
        within("a stake", turn.stake, CHANGE)?;
        within("a win", turn.winnings, CHANGE)?;
    }
    let gambled = record
        .gambles
        .iter()
        .flat_map(|turn| turn.digits.iter().chain(&turn.guess));
    record
        .silent_rolls
        .iter()
        .chain(gambled)
        .try_for_each(|digit| within("a digit", *digit, 0..=9))?;
    record.combats.iter().try_for_each(check_combat)
}

fn check_combat(combat: &Combat) -> Checked {
    let scores = [
        combat.combat_skill,
        combat.starting_endurance,
        combat.hero_starting_endurance,
        combat.absorbed,
    ];
    scores
        .into_iter()
        .try_for_each(|score| within("a combat's score", score, CHANGE))?;
    within("an enemy's ENDURANCE", combat.endurance, -LARGE..=i32::MAX)?;
    combat
        .rounds
        .iter()
        .try_for_each(|round| within("a round's roll", round.roll, 0..=9))?;
    for settings in combat
        .inherited
        .as_deref()
        .into_iter()
        .chain([&combat.settings])
    {
        check_psychic_terms(&settings.psychic)?;
        let changes = [
            settings.drain.map_or(0, |(_, loss)| loss),
            settings.absorption,
            settings.round_loss,
            settings.loss_if_wounded,
            settings.enemy_loss_if_wounded,
            settings.fixed_ratio.unwrap_or(0),
            settings.target_points.unwrap_or(0),
        ];
        changes
            .into_iter()
            .try_for_each(|change| within("a combat's modifier", change, CHANGE))?;
        let factors = [
            settings.enemy_loss_multiplier,
            settings.hero_loss_multiplier,
            settings.restore_factor,
        ];
        factors
            .into_iter()
            .try_for_each(|factor| within("a combat's multiplier", factor, FACTOR))?;
    }
    Ok(())
}
