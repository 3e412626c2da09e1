//! The Action Chart, and the objects in it and around it.

use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::rules::{Currency, Series};
use lorestone_engine::{Gear, Hero, Item, Offer, Price, Purse, Training, ids};

use super::json::Field;
use super::{Importer, Omission};
use crate::saves::tidy_name;

const TRAINING_FIELDS: [&str; 4] = [
    "kaiDisciplines",
    "magnakaiDisciplines",
    "grandMasterDisciplines",
    "newOrderDisciplines",
];
const LAST_BOOKS: [(Series, u8); 2] = [(Series::Kai, 5), (Series::Magnakai, 12)];

impl Importer<'_> {
    /// `book` is the one that this chart was played in.
    pub(super) fn hero(&mut self, chart: Field<'_>, book: u8) -> Hero {
        let gear = self.gear(chart);
        let base_endurance = chart.get("endurance").count();
        let endurance = chart.get("currentEndurance").integer();
        Hero {
            armour_debt: 0,
            name: tidy_name(chart.get("kaiName").text()).map(Arc::from),
            combat_skill: chart.get("combatSkill").integer().unwrap_or(0),
            base_endurance,
            endurance: endurance.unwrap_or(base_endurance).max(0),
            training: Arc::new(Series::ALL.map(|series| self.training(chart, series, book))),
            selected_weapon: chart.get("selectedWeapon").id().filter(|id| gear.has(*id)),
            fights_unarmed: chart.get("fightUnarmed").flag(),
            monastery: Arc::new(self.offers(chart.get("kaiMonasterySafekeeping"))),
            tags: Arc::new(chart.get("tags").ids().into_iter().collect()),
            adgana_used: chart.get("adganaUsed").flag(),
            deliverance_used: chart.get("restore20EPUsed").flag(),
            healed: chart.get("newOrderCuringEPRestored").count(),
            gear,
        }
    }

    /// Up to version 1.11 a chart holds only its own series' disciplines.
    fn training(&mut self, chart: Field<'_>, series: Series, book: u8) -> Training {
        let written = match chart.get(TRAINING_FIELDS[0]).is_missing() {
            false => chart.get(TRAINING_FIELDS[series as usize]),
            true if series == Series::of_book(book) => chart,
            true => {
                let last = LAST_BOOKS
                    .iter()
                    .find(|(past, last)| *past == series && *last < book);
                let chart = last.and_then(|(_, last)| self.final_charts.get(last));
                return chart
                    .map(|chart| chart.training_in(series).clone())
                    .unwrap_or_default();
            }
        };
        let mut disciplines = written.get("disciplines").ids();
        let unknown = disciplines.extract_if(.., |id| !series.disciplines().contains(id));
        self.omissions.extend(unknown.map(Omission::Discipline));
        Training {
            disciplines,
            weapons: written.get("weaponSkill").ids(),
            disabled: written.get("disabledDisciplines").ids(),
        }
    }

    /// Of a chart or a restore point.
    pub(super) fn gear(&mut self, chart: Field<'_>) -> Gear {
        let [weapons, backpack, special] =
            ["weapons", "backpackItems", "specialItems"].map(|list| {
                let items = chart.get(list).list().filter_map(|entry| self.item(entry));
                with_fireseeds_stacked(items.collect(), chart.get("fireseeds").count())
            });
        Gear {
            weapons,
            backpack,
            special,
            has_backpack: chart.get("hasBackpack").flag_or(true),
            meals: chart.get("meals").count(),
            arrows: chart.get("arrows").count(),
            purse: purse(chart),
        }
    }

    /// An entry is an object, or up to version 1.11 a bare id.
    fn item(&mut self, entry: Field<'_>) -> Option<Item> {
        let id = entry.id().or(entry.get("id").id())?;
        self.knows(id).then(|| Item {
            id,
            count: entry.get("usageCount").count().max(1),
            damage: entry.get("damage").integer().unwrap_or(0).min(0),
            dessi_stone: entry.get("dessiStoneBonus").flag(),
        })
    }

    /// A book without rules knows few objects, and keeps any.
    fn knows(&mut self, id: Id) -> bool {
        let is_counter = matches!(id, ids::MONEY | ids::MEAL | ids::ARROW | ids::BACKPACK);
        let is_known =
            is_counter || self.adventure.on_paper || self.adventure.objects.find(id).is_some();
        if !is_known {
            self.omissions.insert(Omission::Object(id));
        }
        is_known
    }

    pub(super) fn offers(&mut self, entries: Field<'_>) -> Vec<Offer> {
        entries
            .list()
            .filter_map(|entry| self.offer(entry))
            .collect()
    }

    fn offer(&mut self, entry: Field<'_>) -> Option<Offer> {
        let mut item = self.item(entry)?;
        let mut amount = entry.get("count").count();
        if item.id == ids::FIRESEED {
            item.count = std::mem::take(&mut amount).max(1);
        }
        let named = |currency: &Currency| currency.id() == entry.get("currency").text();
        let currency = Currency::ALL.into_iter().find(named).unwrap_or_default();
        let coins = entry.get("price").count();
        Some(Offer {
            item,
            amount,
            currency,
            price: (coins > 0).then_some(Price { coins, currency }),
            unlimited: entry.get("unlimited").flag(),
            usable_here: entry.get("useOnSection").flag(),
        })
    }
}

/// Old saves have an entry for each fireseed; newer ones have one entry and a counter.
fn with_fireseeds_stacked(mut items: Vec<Item>, counter: i32) -> Vec<Item> {
    if let Some(first) = items.iter().position(|item| item.id == ids::FIRESEED) {
        let others = items
            .extract_if(first + 1.., |item| item.id == ids::FIRESEED)
            .count();
        items[first].count = counter.max(others as i32 + 1);
    }
    items
}

fn purse(chart: Field<'_>) -> Purse {
    let (pouch, mut purse) = (chart.get("beltPouch"), Purse::default());
    if pouch.is_object() {
        for currency in Currency::ALL {
            purse.set(currency, pouch.get(currency.id()).count());
        }
    } else {
        purse.set(Currency::Crown, pouch.count());
        purse.set(Currency::Noble, chart.get("beltPouchNoble").count());
    }
    purse
}
