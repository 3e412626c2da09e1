//! Where a hero stands, in words.

use lorestone_book::{Id, Lang};
use lorestone_locale::tr;
use lorestone_storage::{ListedHero, Summary};

use crate::{lone_wolf, widgets};

pub fn name(lang: Lang, hero: &ListedHero) -> String {
    let given_by_book = || lone_wolf::hero_name(hero.summary.as_ref().ok()?.book, lang);
    let name = hero.name.clone().or_else(given_by_book);
    name.unwrap_or_else(|| tr!(lang, "heroes-nameless"))
}

pub fn place(lang: Lang, section: Id) -> String {
    match section.section_number() {
        Some(number) => tr!(lang, "heroes-section", number = number.to_string()),
        None => tr!(lang, "heroes-creating"),
    }
}

/// The section, and the scores once there are any.
pub fn standing(lang: Lang, summary: &Summary) -> String {
    let mut facts = vec![place(lang, summary.section)];
    if summary.max_endurance > 0 {
        facts.push(tr!(
            lang,
            "heroes-combat-skill",
            score = summary.combat_skill
        ));
        facts.push(tr!(
            lang,
            "heroes-endurance-of",
            score = summary.endurance,
            most = summary.max_endurance
        ));
    }
    widgets::joined(facts)
}

/// A moment, given in seconds since 1970, in the system's time zone.
pub fn date(lang: Lang, seconds: i64) -> String {
    let Ok(moment) = jiff::Timestamp::from_second(seconds) else {
        return String::new();
    };
    let local = moment.to_zoned(jiff::tz::TimeZone::system());
    let (year, time) = (
        local.year().to_string(),
        local.strftime("%H:%M").to_string(),
    );
    tr!(
        lang,
        "heroes-date",
        day = local.day(),
        month = local.month(),
        year = year,
        time = time
    )
}
