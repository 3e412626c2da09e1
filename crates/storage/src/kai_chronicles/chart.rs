//! The Action Chart, and the objects in it and around it.

use std::sync::Arc;

use lorestone_book::{BookId, Id};
use lorestone_engine::lone_wolf::{ADGANA_USED, DELIVERANCE_USED, KAI, MAGNAKAI, SERIES};
use lorestone_engine::rules::Object;
use lorestone_engine::system::{Counter, Healing, Purse, System};
use lorestone_engine::{Edit, Gear, Hero, Item, Offer, Price, Sale, Tally, Training};

use super::json::Field;
use super::{Importer, Omission};
use crate::saves::tidy_name;

const TRAINING_FIELDS: [&str; 4] = [
    "kaiDisciplines",
    "magnakaiDisciplines",
    "grandMasterDisciplines",
    "newOrderDisciplines",
];
const LAST_BOOKS: [(Id, u8); 2] = [(KAI, 5), (MAGNAKAI, 12)];
const FIRESEED: Id = Id::of("fireseed");
const NOBLE: Id = Id::of("noble");

impl Importer<'_> {
    /// `book` is the one that this chart was played in.
    pub(super) fn hero(&mut self, chart: Field<'_>, book: u8) -> Hero {
        let gear = self.gear(chart);
        let base_endurance = chart.get("endurance").count();
        let endurance = chart.get("currentEndurance").integer();
        let mut hero = Hero {
            armour_debt: 0,
            name: tidy_name(chart.get("kaiName").text()).map(Arc::from),
            combat_skill: chart.get("combatSkill").integer().unwrap_or(0),
            base_endurance,
            endurance: endurance.unwrap_or(base_endurance).max(0),
            training: Arc::default(),
            selected_missile: None,
            selected_weapon: chart.get("selectedWeapon").id().filter(|id| gear.has(*id)),
            fights_unarmed: chart.get("fightUnarmed").flag(),
            store: Arc::new(self.offers(chart.get("kaiMonasterySafekeeping"))),
            tags: Arc::new(chart.get("tags").ids().into_iter().collect()),
            scores: Tally::from_iter([
                (ADGANA_USED, chart.get("adganaUsed").flag().into()),
                (DELIVERANCE_USED, chart.get("restore20EPUsed").flag().into()),
                (
                    Healing::TALLY,
                    chart.get("newOrderCuringEPRestored").count(),
                ),
            ]),
            gear,
        };
        for (series, field) in SERIES.into_iter().zip(TRAINING_FIELDS) {
            let learnt = self.training(chart, field, series, book);
            hero.train(series, |training| *training = learnt);
        }
        hero
    }

    /// Up to version 1.11 a chart holds only its own series' disciplines.
    fn training(&mut self, chart: Field<'_>, field: &str, series: Id, book: u8) -> Training {
        let system = System::assumed_for(Some(BookId::LoneWolf(book)));
        let written = match chart.get(TRAINING_FIELDS[0]).is_missing() {
            false => chart.get(field),
            true if system.taught().any(|group| group.id == series) => chart,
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
        let group = system.group(series);
        let unknown =
            disciplines.extract_if(.., |id| group.and_then(|group| group.power(*id)).is_none());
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
            others: Default::default(),
            counts: Tally::from_iter([
                (Counter::MEAL, chart.get("meals").count()),
                (Edit::ARROWS, chart.get("arrows").count()),
            ]),
            purse: coins(chart, &self.adventure.system.purse),
        }
    }

    /// An entry is an object, or up to version 1.11 a bare id.
    fn item(&mut self, entry: Field<'_>) -> Option<Item> {
        let id = entry.id().or(entry.get("id").id())?;
        self.knows(id).then(|| Item {
            id,
            count: entry.get("usageCount").count().max(1),
            damage: entry.get("damage").integer().unwrap_or(0).min(0),
            marked: entry.get("dessiStoneBonus").flag(),
        })
    }

    /// A book without rules knows few objects, and keeps any.
    fn knows(&mut self, id: Id) -> bool {
        let is_known = self.adventure.on_paper || self.adventure.objects.find(id).is_some();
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

    /// What a trader pays for an object.
    pub(super) fn sale(&mut self, entry: Field<'_>) -> Option<Sale> {
        let offer = self.offer(entry)?;
        Some(Sale {
            object: offer.item.id,
            count: offer.amount.max(1),
            price: self.price(entry),
        })
    }

    fn price(&self, entry: Field<'_>) -> Price {
        let purse = &self.adventure.system.purse;
        let named = entry.get("currency").id().and_then(|id| purse.currency(id));
        Price {
            coins: entry.get("price").count(),
            currency: named.map_or(purse.main(), |currency| currency.id),
        }
    }

    fn offer(&mut self, entry: Field<'_>) -> Option<Offer> {
        let mut item = self.item(entry)?;
        let mut amount = entry.get("count").count();
        if item.id == FIRESEED {
            item.count = std::mem::take(&mut amount).max(1);
        }
        let price = self.price(entry);
        Some(Offer {
            item,
            amount,
            currency: (item.id == Object::MONEY).then_some(price.currency),
            price: (price.coins > 0).then_some(price),
            unlimited: entry.get("unlimited").flag(),
            usable_here: entry.get("useOnSection").flag(),
        })
    }
}

/// Old saves have an entry for each fireseed; newer ones have one entry and a counter.
fn with_fireseeds_stacked(mut items: Vec<Item>, counter: i32) -> Vec<Item> {
    if let Some(first) = items.iter().position(|item| item.id == FIRESEED) {
        let others = items
            .extract_if(first + 1.., |item| item.id == FIRESEED)
            .count();
        items[first].count = counter.max(others as i32 + 1);
    }
    items
}

fn coins(chart: Field<'_>, purse: &Purse) -> Tally {
    let pouch = chart.get("beltPouch");
    let count = |coins: Field<'_>| coins.count().min(Purse::MAX_COINS);
    if pouch.is_object() {
        let currencies = purse.currencies.iter().map(|currency| currency.id);
        currencies
            .map(|id| (id, count(pouch.get(id.as_str()))))
            .collect()
    } else {
        Tally::from_iter([
            (purse.main(), count(pouch)),
            (NOBLE, count(chart.get("beltPouchNoble"))),
        ])
    }
}
