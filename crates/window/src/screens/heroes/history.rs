//! The open hero's finished books, each with its final Action Chart.

use egui::Ui;
use lorestone_book::BookId;
use lorestone_engine::rules::Series;
use lorestone_engine::{Hero, Item, ids};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};

use crate::fonts::Face;
use crate::screens::{books, cover, monastery};
use crate::shared::Shared;
use crate::theme::{TEXT, palette};
use crate::widgets;

pub fn show(ui: &mut Ui, shared: &Shared, game: &Game) {
    let words = Words::new(game.volume(), shared.lang());
    let chapters = game.chapters();
    let finished = chapters
        .iter()
        .rev()
        .filter_map(|chapter| Some((chapter.book, chapter.final_chart.as_ref()?)));
    if finished.clone().next().is_none() {
        widgets::blank_page(ui, tr!(words.lang, "history-none"));
    }
    for (book, chart) in finished {
        let series = match book {
            BookId::LoneWolf(number) => Series::of_book(number),
            BookId::Other(_) => game.play().series(),
        };
        widgets::card(ui, |ui| {
            let page = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                widgets::heading(ui, books::numbered(book, &books::title(shared, book)));
                widgets::note(ui, tr!(words.lang, "history-final-chart"));
                ui.add_space(4.0);
                final_chart(ui, words, series, chart);
            };
            widgets::beside(ui, 105.0, |ui| cover::show(ui, shared, book, 105.0), page);
        });
    }
}

fn final_chart(ui: &mut Ui, words: Words<'_>, series: Series, hero: &Hero) {
    let (lang, gear) = (words.lang, &hero.gear);
    let names = |items: &[Item]| Vec::from_iter(items.iter().map(|item| words.object(item.id)));
    let with = |mut names: Vec<String>, id, count| {
        names.extend((count > 0).then(|| words.counted(id, count)));
        names
    };
    let disciplines = hero.training_in(series).disciplines.iter();
    let lines = [
        ("screens-combat-skill", vec![hero.combat_skill.to_string()]),
        (
            "screens-endurance",
            vec![tr!(
                lang,
                "history-endurance",
                score = hero.endurance,
                base = hero.base_endurance
            )],
        ),
        (
            "history-disciplines",
            disciplines
                .map(|id| words.discipline_in(series, *id))
                .collect(),
        ),
        (
            "goods-weapons",
            with(names(&gear.weapons), ids::ARROW, gear.arrows),
        ),
        (
            "goods-backpack",
            with(names(&gear.backpack), ids::MEAL, gear.meals),
        ),
        ("goods-special", names(&gear.special)),
        (
            "goods-money",
            gear.purse
                .held()
                .map(|(currency, count)| words.coins(count, currency))
                .collect(),
        ),
        (
            "history-stored",
            hero.monastery
                .iter()
                .map(|offer| monastery::name_of(words, offer))
                .collect(),
        ),
    ];
    ui.spacing_mut().item_spacing.y = 6.0;
    for (key, entries) in lines.into_iter().filter(|(_, entries)| !entries.is_empty()) {
        let label = |ui: &mut Ui| {
            widgets::text(
                ui,
                tr!(lang, key),
                Face::SmallCapitals,
                TEXT,
                palette(ui).faint,
            )
        };
        widgets::beside(ui, 160.0, label, |ui| widgets::body(ui, entries.join(", ")));
    }
}
