//! The Action Chart and the store as a PDF, for going on with paper and pencil.

use std::path::Path;
use std::sync::Arc;

use egui::Ui;
use lorestone_book::slug;
use lorestone_engine::chart::{Panel, Row};
use lorestone_engine::system::{Score, Shown};
use lorestone_engine::{Play, Term};
use lorestone_game::Game;
use lorestone_locale::{Words, signed, tr};
use lorestone_storage::{SaveError, write_atomically};

use super::books;
use super::heroes::facts;
use super::save_as::SaveAs;
use crate::inventory::{self, Label, ban_name, offer_name};
use crate::pdf::{self, Entry, Form, Part};
use crate::score_label::ScoreLabel;
use crate::shared::Shared;
use crate::widgets;

/// Empty lines in a list that has no limit, and the most in any.
const SPARE_LINES: usize = 3;
const MOST_SPARE_LINES: usize = 12;
const COMBAT_LINES: usize = 8;

pub struct Printing {
    forms: Arc<[Form]>,
    sheet: SaveAs,
}

impl Printing {
    pub fn new(shared: &Shared, game: &Game) -> Self {
        let (play, words) = (game.play(), Words::new(game.volume(), shared.lang()));
        let (name, byline) = (hero_name(shared, game), byline(shared, game, words));
        let mut parts: Vec<_> = play
            .chart()
            .iter()
            .filter_map(|panel| part(play, words, panel))
            .collect();
        parts.extend(restrictions(play, words));
        parts.extend([combat_record(words), notes(shared, game)]);
        let title = words.name(&play.system().chart.name);
        let sheet = SaveAs::new("print", format!("{}.pdf", slug(&title)));
        let mut forms = vec![Form {
            title,
            name: name.clone(),
            byline: byline.clone(),
            parts,
        }];
        if inventory::has_store(play) {
            let stored = play.hero().store.iter();
            let entries =
                stored.map(|offer| Entry::line(offer_name(play, words, offer), String::new()));
            let part = Part::list(
                tr!(words.lang, "history-stored"),
                entries.collect(),
                MOST_SPARE_LINES,
            );
            forms.push(Form {
                title: words.storehouse(),
                name,
                byline,
                parts: vec![part],
            });
        }
        Self {
            forms: forms.into(),
            sheet,
        }
    }

    /// False once it has closed.
    pub fn show(&mut self, ui: &Ui, shared: &Shared) -> bool {
        self.sheet.show(ui, shared, || {
            let forms = Arc::clone(&self.forms);
            move |path: &Path| {
                write_atomically(path, &pdf::render(&forms))
                    .map_err(|error| SaveError::unwritable(path, &error))
            }
        })
    }
}

fn hero_name(shared: &Shared, game: &Game) -> Option<String> {
    game.flush();
    let listed = shared.saves.listed(&game.hero_id()?)?;
    Some(facts::name(shared.lang(), &listed))
}

/// The hero's rank and place.
fn byline(shared: &Shared, game: &Game, words: Words<'_>) -> String {
    let play = game.play();
    let rank = play.rank().and_then(|rank| words.rank(rank));
    let place = [
        books::numbered(shared, game.volume().id),
        facts::place(words.lang, play.section()),
    ];
    widgets::joined(rank.into_iter().chain(place))
}

fn part(play: Play<'_>, words: Words<'_>, panel: &Panel<'_>) -> Option<Part> {
    let entries: Vec<_> = panel
        .rows
        .iter()
        .flat_map(|row| [entry(play, words, panel, row), terms(play, words, row)])
        .flatten()
        .collect();
    let spare = match (panel.subject, panel.load) {
        _ if panel.is_missing => 0,
        (Shown::Container(_), Some((load, limit))) => (f64::from(limit) - load).max(1.0) as usize,
        (Shown::Score(_) | Shown::Bonuses | Shown::Counter(_), _) => 0,
        (Shown::Powers | Shown::Group(_), _) => 1,
        _ => SPARE_LINES,
    };
    let limit = panel
        .load
        .map(|(_, limit)| tr!(words.lang, "print-limit", limit = limit));
    let aside = if panel.is_missing {
        Some(tr!(words.lang, "chart-missing"))
    } else {
        limit
    };
    let title = panel.name.map(|name| words.name(name)).unwrap_or_default();
    (!entries.is_empty() || spare > 0 || panel.is_missing).then(|| Part {
        aside: aside.unwrap_or_default(),
        ..Part::list(title, entries, spare.min(MOST_SPARE_LINES))
    })
}

fn entry(play: Play<'_>, words: Words<'_>, panel: &Panel<'_>, row: &Row<'_>) -> Option<Entry> {
    let (lang, plain) = (words.lang, |name| Entry::line(name, String::new()));
    Some(match row {
        Row::Score { .. } => {
            let label = ScoreLabel::of(words, row)?;
            let (figure, name) = (label.figures(), label.name);
            match panel.name {
                None => Entry::Score { name, figure },
                Some(_) => Entry::line(name, figure),
            }
        }
        Row::Power {
            group,
            id,
            is_active: true,
        } => plain(words.discipline_in(group.id, *id)),
        Row::Power { group, id, .. } => plain(tr!(
            lang,
            "chart-disabled",
            name = words.discipline_in(group.id, *id)
        )),
        Row::Mastery(weapons) => {
            let names: Vec<_> = weapons.iter().map(|weapon| words.object(*weapon)).collect();
            plain(tr!(lang, "chart-skilled-with", weapons = names.join(", ")))
        }
        Row::Inherited(group) => {
            let names: Vec<_> = group
                .ids()
                .map(|id| words.discipline_in(group.id, id))
                .collect();
            let title = tr!(lang, "chart-inherited");
            plain(format!("{title}: {}", names.join(", ")))
        }
        Row::Bonus(bonus) => plain(words.name(&bonus.name)),
        Row::Holding(holding) if inventory::is_listed(panel, holding) => {
            let Label { name, remark } = Label::of(play, words, holding);
            // On paper nothing applies an object's effect, so the player needs it at hand.
            let detail = holding
                .item
                .and_then(|(_, item)| words.description(item.id));
            Entry::Line {
                name,
                remark,
                detail: detail.unwrap_or_default(),
            }
        }
        Row::Holding(_) => return None,
    })
}

/// What is added to COMBAT SKILL, which the player must now keep track of.
fn terms(play: Play<'_>, words: Words<'_>, row: &Row<'_>) -> Option<Entry> {
    if !matches!(row, Row::Score { score, .. } if score.id == Score::COMBAT_SKILL) {
        return None;
    }
    let mut terms = Vec::new();
    play.hero_terms(&play.plain_fight(), &mut |term, amount| {
        if term != Term::Base {
            terms.push(format!("{} {}", words.term(term), signed(amount)));
        }
    });
    (!terms.is_empty()).then(|| Entry::Remark(terms.join(", ")))
}

/// What the story has forbidden the hero, and what it has taken away.
fn restrictions(play: Play<'_>, words: Words<'_>) -> impl Iterator<Item = Part> {
    let (bans, taken) = (play.bans(), play.confiscated());
    let bans = bans.into_iter().map(|ban| ban_name(words, ban));
    let taken = taken.iter().map(|offer| offer_name(play, words, offer));
    let line = |name| Entry::line(name, String::new());
    [
        Part::list(tr!(words.lang, "chart-bans"), bans.map(line).collect(), 0),
        Part::list(
            tr!(words.lang, "chart-confiscated"),
            taken.map(line).collect(),
            0,
        ),
    ]
    .into_iter()
    .filter(|part| !part.entries.is_empty())
}

fn combat_record(words: Words<'_>) -> Part {
    let (lang, endurance) = (words.lang, words.score(Score::ENDURANCE));
    let columns = vec![endurance, tr!(lang, "log-ratio"), tr!(lang, "name-enemy")];
    Part {
        columns,
        is_optional: true,
        ..Part::list(tr!(lang, "print-combat"), Vec::new(), COMBAT_LINES)
    }
}

fn notes(shared: &Shared, game: &Game) -> Part {
    let lang = shared.lang();
    let entries = game.notes().map(|note| Entry::Line {
        name: note.text.clone(),
        remark: String::new(),
        detail: widgets::joined([
            facts::place(lang, note.section),
            books::title(shared, note.book),
        ]),
    });
    Part {
        is_optional: game.notes().next().is_none(),
        ..Part::list(tr!(lang, "notes-title"), entries.collect(), SPARE_LINES)
    }
}
