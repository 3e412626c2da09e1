//! Where a hero stands, in words.

use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::system::{Score, System};
use lorestone_locale::tr;
use lorestone_storage::{ListedHero, Summary};

use crate::shared::Shared;
use crate::{lone_wolf, series, widgets};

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
pub fn standing(shared: &Shared, summary: &Summary) -> String {
    let lang = shared.lang();
    let mut facts = vec![place(lang, summary.section)];
    if summary.max_endurance > 0 {
        let [skill, endurance] = scores(
            shared,
            summary.book,
            summary.combat_skill,
            summary.endurance,
        );
        let most = summary.max_endurance;
        facts.extend([
            skill,
            tr!(lang, "heroes-score-of", score = endurance, most = most),
        ]);
    }
    widgets::joined(facts)
}

/// The two scores that every hero has, by the names that the book's system gives them.
pub fn scores(shared: &Shared, book: BookId, combat_skill: i32, endurance: i32) -> [String; 2] {
    let system = series::system_of(shared, book).unwrap_or_else(|| System::assumed_for(Some(book)));
    [
        (Score::COMBAT_SKILL, combat_skill),
        (Score::ENDURANCE, endurance),
    ]
    .map(|(id, value)| {
        let name = system
            .score(id)
            .map(|score| score.name.or_english(shared.lang()));
        format!("{} {value}", name.unwrap_or(id.as_str()))
    })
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
