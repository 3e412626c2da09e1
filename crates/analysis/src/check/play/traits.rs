//! The respects in which heroes differ, as far as a rule can tell.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::rules::{Condition, Currency, ObjectKind, Series};
use lorestone_engine::{Adventure, Play, ids};

/// Each has a number for its value: a count, a score, or 1 for yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    CombatSkill,
    Endurance,
    /// The digit of any roll that entering the section makes.
    Die,
    WieldsSpecialItem,

    Level,
    Loyalty,
    Discipline(Id),
    SkilledWith(Id),

    Weapons,
    Meals,
    /// Backpack Items and Meals.
    BackpackItems,
    SpecialItems,
    Arrows,
    Coins(Currency),
    Backpack,
    KaiWeapon,
    Object(Id),

    Tag(Id),
    Visited(Id),
    /// Has taken or sold something in this section.
    Traded(Id),
    Global(Id),
    /// A restore point exists, or holds this object.
    Stored(Id, Option<Id>),
    /// -1 for none.
    LastRoll,
}

/// A hero, by the traits that matter. In all else he is ordinary.
pub type Sketch = BTreeMap<Trait, i32>;

/// For each trait that matters, the values worth trying, in ascending order.
pub type Ranges = BTreeMap<Trait, Vec<i32>>;

impl Trait {
    pub fn read(self, play: Play<'_>) -> i32 {
        let (hero, progress) = (play.hero(), &play.state.progress);
        let gear = &hero.gear;
        match self {
            Self::CombatSkill => hero.combat_skill,
            Self::Endurance => hero.endurance,
            Self::Die => play
                .record()
                .silent_rolls
                .first()
                .map_or(0, |digit| i32::from(*digit)),
            Self::WieldsSpecialItem => play.holds(&Condition::CurrentWeaponSpecial(true)).into(),
            Self::Level => play.training().disciplines.len() as i32,
            Self::Loyalty => (!hero.training_in(Series::Kai).disciplines.is_empty()).into(),
            Self::Discipline(id) => play.has_discipline(id).into(),
            Self::SkilledWith(id) => play.training().weapons.contains(&id).into(),
            Self::Weapons => gear.weapons.len() as i32,
            Self::Meals => gear.meals,
            Self::BackpackItems => gear.meals.saturating_add(gear.backpack.len() as i32),
            Self::SpecialItems => gear.special.len() as i32,
            Self::Arrows => gear.arrows,
            Self::Coins(currency) => gear.purse.coins(currency),
            Self::Backpack => gear.has_backpack.into(),
            Self::KaiWeapon => play.kai_weapon().is_some().into(),
            Self::Object(id) => gear.has(id).into(),
            Self::Tag(id) => hero.tags.contains(&id).into(),
            Self::Visited(id) => play.record_of(id).is_some().into(),
            Self::Traded(id) => play.holds(&Condition::PickedSomethingOn(id)).into(),
            Self::Global(id) => progress.global_rules.contains(&id).into(),
            Self::Stored(point, object) => {
                let held = progress.restore_points.get(&point);
                held.is_some_and(|held| object.is_none_or(|id| held.has(id)))
                    .into()
            }
            Self::LastRoll => progress.last_roll.unwrap_or(-1),
        }
    }

    /// The one of `values` that stands for the hero's own.
    pub fn nearest(self, values: &[i32], play: Play<'_>) -> i32 {
        let own = self.read(play);
        let below = values.iter().rfind(|value| **value <= own);
        below.or(values.first()).copied().unwrap_or(own)
    }

    /// Having `object`, as the Action Chart counts it.
    pub fn of_object(object: Id) -> Self {
        match object {
            Object::BACKPACK => Self::Backpack,
            Counter::MEAL => Self::Meals,
            ids::ARROW => Self::Arrows,
            Object::MONEY => Self::Coins(Currency::Crown),
            _ => Self::Object(object),
        }
    }

    pub fn is_count(self) -> bool {
        matches!(
            self,
            Self::Weapons
                | Self::Meals
                | Self::BackpackItems
                | Self::SpecialItems
                | Self::Arrows
                | Self::Coins(_)
        )
    }

    pub fn is_gear(self) -> bool {
        self.is_count() || matches!(self, Self::Backpack | Self::KaiWeapon | Self::Object(_))
    }

    /// For how many sections a guarantee of it is trusted. Scores change at every turn, and
    /// supplies run out in more ways than a search can follow.
    pub fn memory(self, adventure: &Adventure, discards: bool) -> usize {
        match self {
            Self::CombatSkill | Self::Endurance | Self::Die | Self::WieldsSpecialItem => 1,
            Self::Object(id) if discards && adventure.object(id).droppable => 1,
            _ if self.is_count() && discards => 1,
            _ if self.is_count() => 3,
            _ => usize::MAX,
        }
    }

    /// The least and the most that a hero can have in this book.
    pub fn bounds(self, adventure: &Adventure) -> (i32, i32) {
        let series = adventure.series;
        match self {
            Self::CombatSkill => (series.base_scores().0, 99),
            Self::Endurance => (1, 99),
            Self::Die => (0, 9),
            Self::LastRoll => (-1, 9),
            Self::Level => {
                let (least, all) = (series.starting_disciplines(), series.disciplines().len());
                let earlier = |book| {
                    (1..book)
                        .filter(|other| Series::of_book(*other) == series)
                        .count()
                };
                let most = adventure
                    .lone_wolf_number()
                    .map_or(all, |book| least + earlier(book));
                (least as i32, most.min(all) as i32)
            }
            Self::Loyalty => (
                0,
                matches!(series, Series::Magnakai | Series::GrandMaster).into(),
            ),
            Self::Weapons => (0, Play::WEAPON_LIMIT as i32),
            Self::Meals | Self::BackpackItems => (0, series.backpack_slots()),
            Self::SpecialItems => (0, 12),
            Self::Arrows => (0, 6),
            Self::Coins(currency) => (0, 50 * currency.per_crown()),
            _ => (0, 1),
        }
    }

    /// How a finding names a hero with this value.
    pub fn describe(self, value: i32) -> Option<String> {
        let (has, is) = if value > 0 {
            ("with", "having")
        } else {
            ("without", "not having")
        };
        Some(match self {
            Self::CombatSkill | Self::Die | Self::LastRoll => return None,
            Self::Endurance => format!("with {value} ENDURANCE"),
            Self::WieldsSpecialItem => format!("{has} a Special Item in hand"),
            Self::Level => format!("with {value} disciplines"),
            Self::Loyalty => format!("{has} the earlier series' disciplines"),
            Self::Discipline(id) | Self::Object(id) => format!("{has} `{id}`"),
            Self::SkilledWith(id) => format!("{has} skill in `{id}`"),
            Self::Weapons => format!("with {value} of 2 weapons"),
            Self::Meals => format!("with {value} × `meal`"),
            Self::BackpackItems => format!("with {value} in the Backpack"),
            Self::SpecialItems => format!("with {value} of 12 Special Items"),
            Self::Arrows => format!("with {value} × `arrow`"),
            Self::Coins(currency) => format!("with {value} × `{}`", currency.id()),
            Self::Backpack => format!("{has} a Backpack"),
            Self::KaiWeapon => format!("{has} a Kai Weapon"),
            Self::Tag(id) => format!("{has} the tag `{id}`"),
            Self::Visited(id) => format!("{is} visited `{id}`"),
            Self::Traded(id) => format!("{is} traded in `{id}`"),
            Self::Global(id) => format!("{has} the global rule `{id}`"),
            Self::Stored(point, None) => format!("{has} the restore point `{point}`"),
            Self::Stored(point, Some(id)) => format!("{has} `{id}` at `{point}`"),
        })
    }
}

/// The list of the Action Chart that a count of this kind of object is about.
pub fn count_of(kind: ObjectKind) -> Trait {
    match kind {
        ObjectKind::Weapon => Trait::Weapons,
        ObjectKind::Backpack => Trait::BackpackItems,
        ObjectKind::Special => Trait::SpecialItems,
    }
}
