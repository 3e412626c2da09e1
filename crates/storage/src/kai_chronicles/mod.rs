//! Saved games of Kai Chronicles. They have no version: each field is known by its shape.

mod chart;
mod json;
mod keys;
mod section;
mod state;

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::{BookId, Id, Lang};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::{Adventure, Hero, NewGame, Options, Refusal, Step};
use serde_json::Value;

use super::SaveError;
use super::saves::{TOO_DEEP, check_hero, check_state};
use json::Field;
pub(crate) use section::with_ray;

/// A whole campaign takes a few hundred kilobytes.
const MAX_BYTES: usize = 8 << 20;

pub struct ForeignSave {
    file: String,
    json: Value,
    number: u8,
    /// Kai Chronicles saves no dice. The same file always gets the same ones.
    seed: u64,
}

pub struct Converted {
    pub lang: Lang,
    pub present: Step,
    /// Where a restart leads.
    pub book_start: Step,
    pub final_charts: Vec<(BookId, Hero)>,
    pub notes: String,
    pub omissions: BTreeSet<Omission>,
}

/// Something in the save that the imported game lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Object(Id),
    Discipline(Id),
    Section(Id),
    GlobalRule(Id),
    FinalChart(u8),
    /// The current section's rules are not those that the save was made with.
    ChangedRules,
    /// The save is from before the rules remembered earlier adventures.
    Tags,
}

pub enum Failure {
    Damaged(SaveError),
    Refused(Refusal),
}

/// One conversion in progress.
struct Importer<'a> {
    adventure: &'a Adventure,
    new: NewGame,
    final_charts: BTreeMap<u8, Hero>,
    omissions: BTreeSet<Omission>,
}

/// Old saves lack some counts, but one that is garbled must not pass for 0.
fn unreadable_figure(chart: Field<'_>) -> Option<(&str, String)> {
    let garbled = chart.entries().find(|(name, value)| {
        let is_due = match *name {
            "combatSkill" | "endurance" => true,
            "currentEndurance" | "meals" | "arrows" => !value.is_missing(),
            _ => false,
        };
        is_due && value.integer().is_none()
    });
    garbled.map(|(name, value)| (name, value.0.to_string()))
}

impl ForeignSave {
    pub fn parse(file: &str, text: &str) -> Result<Self, SaveError> {
        let not_a_save = || SaveError::NotASave { file: file.into() };
        if !text.contains("\"currentState\"") {
            return Err(not_a_save());
        }
        if text.len() > MAX_BYTES {
            let cause = "the file is larger than the limit of 8 MB";
            return Err(SaveError::Unreadable(Diagnostic::error(file, cause)));
        }
        let json = json::parse(text).map_err(|error| {
            let cause = error
                .to_string()
                .replace("recursion limit exceeded", TOO_DEEP);
            SaveError::damaged(file, cause)
        })?;
        let current = Field(&json).get("currentState");
        if !current.is_object() {
            return Err(not_a_save());
        }
        if let Some((name, value)) = unreadable_figure(current.get("actionChart")) {
            return Err(SaveError::damaged(
                file,
                format!("`{name}` is {value:.40}, not a number"),
            ));
        }
        let number = current
            .get("bookNumber")
            .integer()
            .and_then(|number| u8::try_from(number).ok());
        let number = number.filter(|number| (1..=32).contains(number));
        Ok(Self {
            file: file.into(),
            number: number.ok_or_else(|| {
                SaveError::damaged(file, "`bookNumber` is not the number of a Lone Wolf book")
            })?,
            seed: crc32fast::hash(json.to_string().as_bytes()).into(),
            json,
        })
    }

    pub fn book(&self) -> BookId {
        BookId::LoneWolf(self.number)
    }

    pub fn convert(&self, adventure: &Adventure) -> Result<Converted, Failure> {
        let save = Field(&self.json);
        let (current, chart) = (
            save.get("currentState"),
            save.get("currentState").get("actionChart"),
        );
        let lang = Lang::from_tag(current.get("language").text()).unwrap_or_default();
        let options = Options {
            extended_table: chart.get("extendedCRT").flag(),
            ..Options::default()
        };
        let mut importer = Importer {
            adventure,
            new: NewGame {
                seed: self.seed,
                lang,
                options,
            },
            final_charts: BTreeMap::new(),
            omissions: BTreeSet::new(),
        };
        importer.read_final_charts(save.get("previousBooksState"), self.number);

        let state = importer.state(current, self.number);
        check_state(&state)
            .map_err(|cause| Failure::Damaged(SaveError::damaged(&self.file, cause)))?;
        let present = importer.take_up(state).map_err(Failure::Refused)?;
        let omissions = std::mem::take(&mut importer.omissions);
        let book_start = importer.book_start(current.get("actionChartSect1"), self.number);
        let final_charts = importer.final_charts.into_iter();
        Ok(Converted {
            lang,
            present,
            book_start: book_start.map_err(Failure::Refused)?,
            final_charts: final_charts
                .map(|(number, chart)| (BookId::LoneWolf(number), chart))
                .collect(),
            notes: chart.get("annotations").text().into(),
            omissions,
        })
    }
}

impl Importer<'_> {
    /// In order, since an old chart takes the earlier series' disciplines from the charts before it.
    fn read_final_charts(&mut self, charts: Field<'_>, current: u8) {
        let mut unreadable = BTreeSet::new();
        for number in 1..current {
            let written = charts.numbered(number.into());
            if written.is_missing() {
                continue;
            }
            let chart = written
                .embedded()
                .map(|chart| self.hero(Field(&chart), number));
            match chart.filter(|chart| check_hero(chart).is_ok()) {
                Some(chart) => _ = self.final_charts.insert(number, chart),
                None => _ = unreadable.insert(Omission::FinalChart(number)),
            }
        }
        // An object that only a finished book's chart names is no loss to the hero.
        self.omissions = unreadable;
    }
}
