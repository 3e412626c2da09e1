//! The open hero's finished books, each with its final Action Chart.

use std::sync::Arc;

use egui::Ui;
use lorestone_book::{BookId, Lang};
use lorestone_engine::chart::Row;
use lorestone_engine::{Hero, NewGame, Options, Play};
use lorestone_game::Game;
use lorestone_locale::{Words, tr};
use lorestone_storage::Volume;

use crate::fonts::Face;
use crate::inventory::{Label, offer_name};
use crate::job::Job;
use crate::score_label::ScoreLabel;
use crate::screens::{books, cover};
use crate::shared::Shared;
use crate::theme::{TEXT, palette};
use crate::widgets;

/// Headings, and what stood under each.
type ChartInWords = Vec<(String, Vec<String>)>;

#[derive(Default)]
pub struct History {
    /// The game's revision that the charts are for.
    revision: u64,
    /// Each chart is laid out by its own book's system, so the books have to be read.
    reading: Option<Job<Vec<(BookId, ChartInWords)>>>,
    charts: Vec<(BookId, ChartInWords)>,
}

impl History {
    pub fn show(&mut self, ui: &mut Ui, shared: &Shared, game: &Game) {
        let lang = shared.lang();
        if std::mem::replace(&mut self.revision, game.revision()) != game.revision() {
            self.read(ui, shared, game);
        }
        if let Some(charts) = Job::finish(&mut self.reading) {
            self.charts = charts;
        }
        if self.charts.is_empty() && self.reading.is_none() {
            widgets::blank_page(ui, tr!(lang, "history-none"));
        }
        for (book, chart) in &self.charts {
            widgets::card(ui, |ui| {
                let page = |ui: &mut Ui| {
                    ui.spacing_mut().item_spacing.y = 3.0;
                    widgets::heading(ui, books::numbered(shared, *book));
                    widgets::note(ui, tr!(lang, "history-final-chart"));
                    ui.add_space(4.0);
                    final_chart(ui, chart);
                };
                widgets::beside(ui, 105.0, |ui| cover::show(ui, shared, *book, 105.0), page);
            });
        }
    }

    fn read(&mut self, ui: &Ui, shared: &Shared, game: &Game) {
        let (library, open) = (shared.library.clone(), Arc::clone(game.volume()));
        let (lang, options) = (shared.lang(), game.state().options);
        let chapters = game.chapters().into_iter().rev();
        let finished: Vec<_> = chapters
            .filter_map(|chapter| Some((chapter.book, chapter.final_chart?)))
            .collect();
        let describe = move |(book, hero)| {
            let own = (book != open.id)
                .then(|| library.volume(book).ok())
                .flatten();
            (
                book,
                in_words(own.as_ref().unwrap_or(&open), lang, options, hero),
            )
        };
        self.charts.clear();
        self.reading = (!finished.is_empty())
            .then(|| Job::start(ui, move || finished.into_iter().map(describe).collect()));
    }
}

fn in_words(volume: &Volume, lang: Lang, options: Options, hero: Hero) -> ChartInWords {
    let state = NewGame {
        options,
        ..NewGame::default()
    }
    .state(&volume.adventure, hero);
    let (play, words) = (
        Play::new(&volume.adventure, &state),
        Words::new(volume, lang),
    );
    let mut chart = ChartInWords::new();
    for panel in play.chart() {
        let mut entries = Vec::new();
        for row in &panel.rows {
            match row {
                Row::Score { .. } => {
                    let label = ScoreLabel::of(words, row);
                    chart.extend(label.map(|label| (label.name.clone(), vec![label.figures()])));
                }
                Row::Power { group, id, .. } => entries.push(words.discipline_in(group.id, *id)),
                Row::Bonus(bonus) => entries.push(words.name(&bonus.name)),
                Row::Holding(holding) if holding.count > 0 => {
                    entries.push(Label::of(play, words, holding).to_string())
                }
                Row::Holding(_) | Row::Mastery(_) | Row::Inherited(_) => {}
            }
        }
        chart.push((
            panel.name.map(|name| words.name(name)).unwrap_or_default(),
            entries,
        ));
    }
    let stored = play
        .hero()
        .store
        .iter()
        .map(|offer| offer_name(play, words, offer));
    chart.push((tr!(lang, "history-stored"), stored.collect()));
    chart.retain(|(_, entries)| !entries.is_empty());
    chart
}

fn final_chart(ui: &mut Ui, chart: &ChartInWords) {
    ui.spacing_mut().item_spacing.y = 6.0;
    for (heading, entries) in chart {
        let label =
            |ui: &mut Ui| widgets::text(ui, heading, Face::SmallCapitals, TEXT, palette(ui).faint);
        widgets::beside(ui, 160.0, label, |ui| widgets::body(ui, entries.join(", ")));
    }
}
