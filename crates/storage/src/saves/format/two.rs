//! Format 2: the hero of any game system, with scores, powers, containers and counters by id.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::{self as engine, rules};

use super::Format;
use super::campaign::{BookId, Lang};
use super::lone_wolf::{Attack, PsychicTerms, Special};
use super::state::*;
use crate::saves;

pub(super) enum Two {}

impl Format for Two {
    type Currency = Id;
    type Offer = Offer;
    type Gear = Gear;
    type Hero = Hero;
    type Creation = Creation;
    type SectionState = SectionState;
    type Page = Page;
    type Summary = Summary;
}

record! {
    struct State for engine::State {
        book: BookId,
        edition: Lang,
        options: Options,
        dice: Dice,
        hero: Hero,
        progress: Progress<Two>,
        visit: Visit<Two>,
    }
}

record! {
    struct Hero for engine::Hero {
        combat_skill: i32,
        base_endurance: i32,
        endurance: i32,
        gear: Gear,
    }
    optional {
        name: Option<String>,
        scores: BTreeMap<Id, i32>,
        training: BTreeMap<Id, Training>,
        selected_weapon: Option<Id>,
        selected_missile: Option<Id>,
        fights_unarmed: bool,
        store: Vec<Offer>,
        tags: BTreeSet<Id>,
        armour_debt: i32,
    }
}

record! {
    struct Gear for engine::Gear { has_backpack: bool, }
    optional {
        weapons: Vec<Item>,
        backpack: Vec<Item>,
        special: Vec<Item>,
        others: BTreeMap<Id, Vec<Item>>,
        counts: BTreeMap<Id, i32>,
        purse: BTreeMap<Id, i32>,
    }
}

record! {
    struct Item for engine::Item { id: Id, count: i32, }
    optional { damage: i32, marked: bool, }
}

record! {
    struct Offer for engine::Offer { item: Item, }
    optional {
        amount: i32,
        currency: Option<Id>,
        price: Option<Price<Two>>,
        unlimited: bool,
        usable_here: bool,
    }
}

record! {
    struct Creation for engine::Creation {}
    optional {
        disciplines: bool,
        name: bool,
        upgrade: bool,
        veteran: bool,
        carried: BTreeMap<Id, Training>,
        rolled_weapon: Option<Id>,
        raised: BTreeMap<Id, i32>,
    }
}

record! {
    struct SectionState for engine::SectionState {}
    optional {
        fingerprint: u64,
        done: Vec<u64>,
        triggers: Vec<Trigger>,
        floor: Vec<Offer>,
        offered: Vec<Id>,
        sales: Vec<Sale<Two>>,
        sold_something: bool,
        combats: Vec<Combat>,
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
        rules_taken_up: Vec<usize>,
    }
}

record! {
    struct Combat for engine::Combat {
        name: EnemyName,
        combat_skill: i32,
        starting_endurance: i32,
        endurance: i32,
        hero_starting_endurance: i32,
        attack: Attack,
        settings: Settings,
    }
    optional {
        rounds: Vec<Round>,
        finished: bool,
        suspended: bool,
        absorbed: i32,
        blooded: Vec<Id>,
        inherited: Option<Settings>,
    }
}

record! {
    struct Settings for engine::Settings {
        psychic: PsychicTerms,
        most_spent: i32,
        allow_potions: bool,
        enemy_loss_multiplier: f64,
        hero_loss_multiplier: f64,
        restore_factor: f64,
    }
    optional {
        modifier: i32,
        enemy_modifier: i32,
        drain: Option<(Id, i32)>,
        spares_the_better: bool,
        unarmed_rounds: i32,
        mental_only: bool,
        no_object_bonuses: bool,
        disabled_objects: Vec<Id>,
        no_armour: bool,
        any_order: bool,
        missile: bool,
        immune_rounds: i32,
        enemy_immune_rounds: i32,
        absorption: i32,
        round_loss: i32,
        loss_if_wounded: i32,
        enemy_round_loss: i32,
        enemy_loss_if_wounded: i32,
        permanent_damage: bool,
        fake: bool,
        elude_from: Option<i32>,
        elude_until: Option<i32>,
        elude_at_enemy_endurance: Option<i32>,
        fixed_ratio: Option<i32>,
        target_points: Option<i32>,
    }
}

record! {
    struct Page for engine::Page {}
    optional {
        choices: Vec<Choice>,
        messages: Vec<Message>,
        illustrations: Vec<ShownIllustration>,
        rolls: Vec<RollSlot>,
        roll_bonuses: Vec<RollBonus>,
        meal: Option<Meal>,
        forfeit: Option<ForfeitOwed>,
        pick_limits: Vec<PickLimit>,
        optional_rules: Vec<OptionalRule>,
        pickers: [Option<Picker<Two>>; 2],
        discipline_picker: Option<PickerPrompt>,
        object_picker: Option<PickerPrompt>,
        special: Option<Special>,
        equipment: bool,
        equipment_prompt: Option<TextRef>,
        store_open: bool,
        handlers: Vec<RuleRef>,
    }
}

record! {
    struct Meal for rules::Meal { need: Id, }
    optional { hunt_disabled: bool, price: Option<i32>, }
}

record! {
    struct ForfeitOwed for engine::ForfeitOwed { count: i32, of: Vec<Belongings>, }
}

record! {
    enum Belongings for rules::Belongings {
        Everything,
        Objects,
        Container(container: Id),
        HandWeapons,
        WeaponLike,
        Missiles,
        CurrentWeapon,
        CurrentMissile,
        Set(set: Id),
        Counter(counter: Id),
    }
}

record! {
    struct PickLimit for engine::PickLimit { count: usize, objects: Vec<Id>, }
    optional { by_kind: bool, }
}

record! {
    struct OptionalRule for engine::OptionalRule { index: usize, on: bool, }
    optional { text: Option<TextRef>, lasting: bool, }
}

record! {
    struct Summary for saves::Summary {
        book: BookId,
        section: Id,
        name: Option<String>,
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
}
