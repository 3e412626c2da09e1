//! Format 1, which knew only Lone Wolf. It is read, and never written.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lorestone_book::Id;
use lorestone_engine::lone_wolf::{ADGANA_USED, DELIVERANCE_USED, PsychicTerms, SERIES};
use lorestone_engine::rules::{self, Object};
use lorestone_engine::system::{Counter, Healing, Purse};
use lorestone_engine::{self as engine, Edit, Tally};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::campaign::{BookId, Lang};
use super::lone_wolf::{Attack, Special};
use super::state::*;
use super::{Format, Read};
use crate::saves;

pub(super) enum One {}

impl Format for One {
    type Currency = Currency;
    type Offer = Offer;
    type Gear = Gear;
    type Hero = Hero;
    type Creation = Creation;
    type SectionState = SectionState;
    type Page = Page;
    type Summary = Summary;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct State {
    book: BookId,
    edition: Lang,
    options: Options,
    dice: Dice,
    hero: Hero,
    progress: Progress<One>,
    visit: Visit<One>,
}

impl Read<engine::State> for State {
    fn read(self) -> engine::State {
        let mut progress: engine::Progress = self.progress.read();
        if self.visit.page.is_incomplete() {
            // No book's rules have this fingerprint, so the page is made again.
            progress.rules = engine::SectionState::FOREIGN_RULES;
        }
        let hero: engine::Hero = self.hero.read();
        if let Some(creation) = &mut progress.creation {
            // The hero still holds all that he carried, in the series that he carried it for.
            Arc::make_mut(&mut creation.carried).retain(|series, carried| {
                let held = &hero.training_in(*series).disciplines;
                carried.disciplines.iter().all(|id| held.contains(id))
            });
        }
        engine::State {
            book: self.book.read(),
            edition: self.edition.read(),
            options: self.options.read(),
            dice: self.dice.read(),
            hero,
            progress,
            visit: self.visit.read(),
        }
    }
}

record! {
    struct Hero into engine::Hero {
        name: Option<String>,
        combat_skill: i32,
        base_endurance: i32,
        endurance: i32,
        gear: Gear,
        selected_weapon: Option<Id>,
        fights_unarmed: bool,
        tags: BTreeSet<Id>,
    }
    optional { armour_debt: i32, }
    former {
        training: [Training; 4],
        monastery: Vec<Offer>,
        adgana_used: bool,
        deliverance_used: bool,
        healed: i32,
    }
    now {
        training: by_series(training.map(Read::read)),
        store: monastery.read(),
        scores: Tally::from_iter([
            (ADGANA_USED, adgana_used.into()),
            (DELIVERANCE_USED, deliverance_used.into()),
            (Healing::TALLY, healed),
        ]),
        selected_missile: None,
    }
}

fn by_series(training: [engine::Training; 4]) -> Arc<BTreeMap<Id, engine::Training>> {
    let all = SERIES.into_iter().zip(training);
    let begun = all.filter(|(_, training)| *training != engine::Training::default());
    Arc::new(begun.collect())
}

record! {
    struct Gear into engine::Gear {
        weapons: Vec<Item>,
        backpack: Vec<Item>,
        special: Vec<Item>,
        has_backpack: bool,
    }
    former { meals: i32, arrows: i32, purse: BTreeMap<Currency, i32>, }
    now {
        others: BTreeMap::new(),
        counts: Tally::from_iter([(Counter::MEAL, meals), (Edit::ARROWS, arrows)]),
        purse: purse
            .into_iter()
            .map(|(currency, coins)| (currency.read(), coins.clamp(0, Purse::MAX_COINS)))
            .collect(),
    }
}

#[derive(Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Currency {
    #[default]
    Crown,
    Lune,
    Kika,
    Noble,
    Ren,
    SheasuTorq,
    Orla,
    Ain,
}

impl Read<Id> for Currency {
    fn read(self) -> Id {
        Id::of(match self {
            Self::Crown => "crown",
            Self::Lune => "lune",
            Self::Kika => "kika",
            Self::Noble => "noble",
            Self::Ren => "ren",
            Self::SheasuTorq => "sheasutorq",
            Self::Orla => "orla",
            Self::Ain => "ain",
        })
    }
}

record! {
    struct Item into engine::Item { id: Id, count: i32, }
    optional { damage: i32, }
    former { #[serde(default)] dessi_stone: bool, }
    now { marked: dessi_stone, }
}

record! {
    struct Offer into engine::Offer { item: Item, }
    optional { amount: i32, price: Option<Price<One>>, unlimited: bool, usable_here: bool, }
    former { #[serde(default)] currency: Currency, }
    now { currency: (item.id == Object::MONEY).then(|| currency.read()), }
}

record! {
    struct Creation into engine::Creation {
        disciplines: bool,
        name: bool,
        upgrade: bool,
        rolled_weapon: Option<Id>,
    }
    former { carried: Training, }
    now {
        veteran: upgrade || !carried.disciplines.is_empty(),
        // The record does not say in which series. `State` narrows it down.
        carried: {
            let carried: engine::Training = carried.read();
            by_series(SERIES.map(|_| carried.clone()))
        },
        raised: Tally::default(),
    }
}

record! {
    struct SectionState into engine::SectionState {}
    optional {
        fingerprint: u64,
        done: Vec<u64>,
        triggers: Vec<Trigger>,
        floor: Vec<Offer>,
        offered: Vec<Id>,
        sales: Vec<Sale<One>>,
        sold_something: bool,
        eluded: bool,
        endurance_set_aside: i32,
        boosts: Vec<Boost>,
        power_strike: bool,
        rolls: Vec<Roll>,
        silent_rolls: Vec<u8>,
        meals_settled: usize,
        numbers: [Option<i32>; 2],
        picked_discipline: Option<Id>,
        gambles: Vec<Gamble>,
        combats: Vec<Combat>,
    }
    former {
        #[serde(default)] optional_rule: bool,
        #[serde(default)] rules_taken_up: Vec<usize>,
    }
    now { rules_taken_up: rules_taken_up.into_iter().chain(optional_rule.then_some(0)).collect(), }
}

record! {
    struct Combat into engine::Combat {
        name: EnemyName,
        combat_skill: i32,
        starting_endurance: i32,
        endurance: i32,
        hero_starting_endurance: i32,
        finished: bool,
        suspended: bool,
        attack: Attack,
        absorbed: i32,
        blooded: Vec<Id>,
        settings: Settings,
        inherited: Option<Settings>,
    }
    former { rounds: Vec<Round>, ray_spent: bool, }
    now { rounds: crate::kai_chronicles::with_ray(rounds.read(), ray_spent), }
}

record! {
    struct Settings into engine::Settings {
        modifier: i32,
        enemy_modifier: i32,
        unarmed_rounds: i32,
        mental_only: bool,
        no_object_bonuses: bool,
        disabled_objects: Vec<Id>,
        no_armour: bool,
        allow_potions: bool,
        enemy_loss_multiplier: f64,
        hero_loss_multiplier: f64,
        immune_rounds: i32,
        enemy_immune_rounds: i32,
        absorption: i32,
        round_loss: i32,
        loss_if_wounded: i32,
        enemy_round_loss: i32,
        enemy_loss_if_wounded: i32,
        permanent_damage: bool,
        fake: bool,
        restore_factor: f64,
        elude_from: Option<i32>,
        elude_until: Option<i32>,
        elude_at_enemy_endurance: Option<i32>,
        fixed_ratio: Option<i32>,
        target_points: Option<i32>,
    }
    optional { any_order: bool, }
    former {
        bow: bool,
        mindforce_penalty: i32,
        mindforce_loss: i32,
        no_mindblast: bool,
        no_psi_surge: bool,
        no_kai_surge: bool,
        no_kai_blast: bool,
        no_kai_ray: bool,
        mindblast_bonus: i32,
        psi_surge_bonus: i32,
        kai_surge_bonus: i32,
        psychic_multiplier: f64,
        surge_cost: Option<i32>,
        blast_rolls: usize,
    }
    now {
        missile: bow,
        psychic: PsychicTerms {
            mindforce_penalty,
            mindforce_loss,
            no_mindblast,
            no_psi_surge,
            no_kai_surge,
            no_kai_blast,
            no_kai_ray,
            mindblast_bonus,
            psi_surge_bonus,
            kai_surge_bonus,
            multiplier: psychic_multiplier,
            surge_cost,
            blast_rolls,
        },
        most_spent: i32::MAX,
        drain: None,
        spares_the_better: false,
    }
}

record! {
    struct Page into engine::Page {
        choices: Vec<Choice>,
        messages: Vec<Message>,
        illustrations: Vec<ShownIllustration>,
        rolls: Vec<RollSlot>,
        roll_bonuses: Vec<RollBonus>,
        meal: Option<Meal>,
        pickers: [Option<Picker<One>>; 2],
        discipline_picker: Option<PickerPrompt>,
        special: Option<Special>,
        equipment: bool,
        equipment_prompt: Option<TextRef>,
        handlers: Vec<RuleRef>,
    }
    former {
        kai_weapon_picker: Option<PickerPrompt>,
        monastery_open: bool,
        #[serde(default, skip_serializing, rename = "forfeit")] _forfeit: Option<IgnoredAny>,
        #[serde(default, skip_serializing, rename = "pick_limits")] _limits: Vec<IgnoredAny>,
        #[serde(default, skip_serializing, rename = "optional_rules")] _options: Vec<IgnoredAny>,
    }
    now {
        object_picker: kai_weapon_picker.read(),
        store_open: monastery_open,
        forfeit: None,
        pick_limits: Vec::new(),
        optional_rules: Vec::new(),
    }
}

impl Page {
    /// Whether today's page holds something that only the rules can supply. The stolen weapon's
    /// optional rule was no part of the page, and only late builds wrote the other three.
    fn is_incomplete(&self) -> bool {
        matches!(self.special, Some(Special::StolenKaiWeapon))
            || self._forfeit.is_some()
            || !self._limits.is_empty()
            || !self._options.is_empty()
    }
}

record! {
    struct Meal into rules::Meal { hunt_disabled: bool, price: Option<i32>, }
    now { need: Counter::MEAL, }
}

record! {
    struct Summary into saves::Summary {
        book: BookId,
        section: Id,
        combat_skill: i32,
        endurance: i32,
        max_endurance: i32,
        dead: bool,
        won: bool,
        creating: bool,
        iron: bool,
        books_finished: usize,
        saved: i64,
    }
    former { kai_name: Option<String>, }
    now { name: kai_name, }
}
