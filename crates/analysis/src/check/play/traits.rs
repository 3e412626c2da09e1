//! The respects in which heroes differ, as far as a rule can tell.

use std::collections::BTreeMap;

use lorestone_book::Id;
use lorestone_engine::rules::{Belongings, Condition};
use lorestone_engine::system::{Container, PowerGroup, Score, Standing, System};
use lorestone_engine::{Adventure, Play};

use crate::search::feature::{Feature, Good};

/// Each has a number for its value: a count, a score, or 1 for yes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Trait {
    CombatSkill,
    BaseEndurance,
    /// Where it is less than his most.
    Endurance,
    /// Any other score, as it is written on the chart.
    Score(Id),
    WieldsSpecialItem,

    /// The number of powers in a group.
    Level(Id),
    Loyalty,
    Discipline(Id),
    SkilledWith(Id),

    Counter(Id),
    /// The objects and counters in a container.
    Contents(Id),
    Coins(Id),
    Backpack,
    /// One of the objects that hero creation has the player pick from.
    PickedObject,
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
pub type HeroSpec = BTreeMap<Trait, i32>;

/// For each trait that matters, the values worth trying, in ascending order.
pub type Ranges = BTreeMap<Trait, Vec<i32>>;

impl Trait {
    pub fn read(self, play: Play<'_>) -> i32 {
        let (hero, progress) = (play.hero(), &play.state.progress);
        let gear = &hero.gear;
        match self {
            Self::CombatSkill => hero.combat_skill,
            Self::BaseEndurance => hero.base_endurance,
            Self::Endurance => hero.endurance,
            Self::Score(id) => hero.scores.get(id),
            Self::WieldsSpecialItem => play.holds(&Condition::CurrentWeaponSpecial(true)).into(),
            Self::Level(group) => hero.training_in(group).disciplines.len() as i32,
            Self::Loyalty => loyalty_groups(play.system())
                .any(|group| play.has_mastered(group.id))
                .into(),
            Self::Discipline(id) => play.has_discipline(id).into(),
            Self::SkilledWith(id) => play.training().weapons.contains(&id).into(),
            Self::Counter(id) => gear.counts.get(id),
            Self::Contents(container) => play.count_in(Belongings::Container(container)),
            Self::Coins(currency) => gear.purse.get(currency),
            Self::Backpack => gear.has_backpack.into(),
            Self::PickedObject => play.picked_object().is_some().into(),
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

    /// The one that a search's feature comes to, if heroes are varied in it.
    pub fn of_feature(feature: Feature) -> Option<Self> {
        Some(match feature {
            Feature::CombatSkill => Self::CombatSkill,
            Feature::BaseEndurance => Self::BaseEndurance,
            Feature::Score(id) => Self::Score(id),
            Feature::Disabled(id) => Self::Discipline(id),
            Feature::Wielded => Self::WieldsSpecialItem,
            Feature::Carried(Good::Backpack) => Self::Backpack,
            Feature::Carried(Good::Count(id)) => Self::Counter(id),
            Feature::Carried(Good::Coins(id)) => Self::Coins(id),
            Feature::Carried(Good::Object(id)) => Self::Object(id),
            Feature::Stored(point, Good::Object(id)) => Self::Stored(point, Some(id)),
            Feature::Stored(point, _) => Self::Stored(point, None),
            Feature::LastRoll => Self::LastRoll,
            Feature::Tag(id) => Self::Tag(id),
            Feature::Global(id) => Self::Global(id),
            Feature::Visited(id) => Self::Visited(id),
            Feature::Record(id) => Self::Traded(id),
            _ => return None,
        })
    }

    /// Having so much of a score, a counter or a currency.
    pub fn of_amount(id: Id, system: &System) -> Self {
        match id {
            Score::COMBAT_SKILL => Self::CombatSkill,
            Score::ENDURANCE => Self::Endurance,
            _ if system.purse.currency(id).is_some() => Self::Coins(id),
            _ if system.counter(id).is_some() => Self::Counter(id),
            _ => Self::Score(id),
        }
    }

    pub fn is_count(self) -> bool {
        matches!(self, Self::Counter(_) | Self::Contents(_) | Self::Coins(_))
    }

    pub fn is_gear(self) -> bool {
        self.is_count() || matches!(self, Self::Backpack | Self::PickedObject | Self::Object(_))
    }

    /// For how many sections a guarantee of it is trusted. Fights change ENDURANCE at every turn,
    /// and supplies run out in more ways than a search can follow.
    pub fn memory(self, adventure: &Adventure, discards: bool) -> usize {
        match self {
            Self::CombatSkill | Self::BaseEndurance | Self::Endurance | Self::WieldsSpecialItem => {
                1
            }
            Self::Object(id) if discards && adventure.object(id).droppable => 1,
            _ if self.is_count() && discards => 1,
            _ if self.is_count() => 3,
            _ => usize::MAX,
        }
    }

    /// How a finding names a hero with this value.
    pub fn describe(self, value: i32, system: &System) -> Option<String> {
        let (has, is) = if value > 0 {
            ("with", "having")
        } else {
            ("without", "not having")
        };
        Some(match self {
            Self::CombatSkill | Self::BaseEndurance | Self::LastRoll => return None,
            Self::Endurance => format!("with {value} ENDURANCE"),
            Self::Score(id) => format!("with `{id}` at {value}"),
            Self::WieldsSpecialItem => format!("{has} a Special Item in hand"),
            Self::Level(_) if system.taught().count() == 1 => format!("with {value} disciplines"),
            Self::Level(group) => format!("with {value} of `{group}`"),
            Self::Loyalty => format!("{has} the earlier series' disciplines"),
            Self::Discipline(id) | Self::Object(id) => format!("{has} `{id}`"),
            Self::SkilledWith(id) => format!("{has} skill in `{id}`"),
            Self::Counter(id) | Self::Coins(id) => format!("with {value} × `{id}`"),
            Self::Contents(Container::BACKPACK) => format!("with {value} in the Backpack"),
            Self::Contents(id) => format!("with {value} in `{id}`"),
            Self::Backpack => format!("{has} a Backpack"),
            Self::PickedObject => format!("{has} the object picked at creation"),
            Self::Tag(id) => format!("{has} the tag `{id}`"),
            Self::Visited(id) => format!("{is} visited `{id}`"),
            Self::Traded(id) => format!("{is} traded in `{id}`"),
            Self::Global(id) => format!("{has} the global rule `{id}`"),
            Self::Stored(point, None) => format!("{has} the restore point `{point}`"),
            Self::Stored(point, Some(id)) => format!("{has} `{id}` at `{point}`"),
        })
    }
}

/// The earlier series whose powers a veteran keeps the benefits of.
pub fn loyalty_groups(system: &System) -> impl Iterator<Item = &PowerGroup> {
    system
        .powers
        .iter()
        .filter(|group| group.standing == Standing::Loyalty)
}
