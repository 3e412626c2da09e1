//! A compiled requirement. Names are indices, numbers are worked out and settings are applied, so
//! the language's many kinds of object come down to a few shapes.

use super::effect::Effect;
use super::fraction::Fraction;
use super::state::{Amounts, NodeId};

/// A helper, a tech or another requirement that is written once and used in many places.
pub type DefinitionId = usize;

/// The label of what a strat does besides its requirement.
pub const ENDING: &str = "end of the strat";

#[derive(Clone, Debug)]
pub enum Element {
    Free,
    Never,
    /// Unmet whatever the loadout.
    Barred(Box<Bar>),
    /// Stands in for what could not be compiled, so that checking can go on.
    Invalid,
    Upgrade(usize),
    Flag(usize),
    TechEnabled(usize),
    Notable(Box<str>),
    Use(DefinitionId),
    All(Box<[Element]>),
    Any(Box<[Element]>),
    Not(Box<Element>),
    WhenHeated(Box<Element>),
    /// Unmet in `reach`, where gaining an item must never shut a way.
    OffJourney,
    Effect(Effect),
    Kill(Box<Kill>),
    Ridley(Box<Ridley>),
    ItemAt {
        node: NodeId,
        collected: bool,
    },
    DoorUnlocked(NodeId),
    ResetRoom(Box<[NodeId]>),
    /// Only in data loaded to be explained or checked.
    Labelled(Box<Label>),
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub why: String,
    /// Other settings would lift it.
    pub by_settings: bool,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The JSON path, unless the element is only implied.
    pub path: Option<String>,
    pub element: Element,
}

/// A weapon and the cost of a shot, less farmable ammo.
pub type Armed = (usize, Amounts);

/// Enemies and weapons are indices into the bestiary.
#[derive(Clone, Debug)]
pub struct Kill {
    pub groups: Vec<Vec<usize>>,
    pub weapons: Vec<Armed>,
    /// Every definition that the fight may consult.
    pub conditions: Vec<Element>,
    pub has_boss: bool,
}

#[derive(Clone, Debug)]
pub struct Ridley {
    pub health: u128,
    /// Most damage per second first.
    pub ammo: Vec<RidleyWeapon>,
    /// Strongest first.
    pub beams: Vec<RidleyWeapon>,
    pub endures_heat: Element,
    pub heat_per_frame: [Fraction; 4],
    pub avoids_hits: Element,
    pub hits_per_second: [Fraction; 4],
    /// What a fight longer than so many seconds needs.
    pub patience: Vec<(u32, Element)>,
}

#[derive(Clone, Debug)]
pub struct RidleyWeapon {
    pub usable: Element,
    pub cost: Amounts,
    /// Above 0.
    pub damage: u128,
    pub seconds_per_shot: Fraction,
}

impl Element {
    pub fn all(elements: impl IntoIterator<Item = Self>) -> Self {
        Self::All(elements.into_iter().collect())
    }

    pub fn any(elements: impl IntoIterator<Item = Self>) -> Self {
        Self::Any(elements.into_iter().collect())
    }

    pub fn barred(why: impl Into<String>, by_settings: bool) -> Self {
        let why = why.into();
        Self::Barred(Box::new(Bar { why, by_settings }))
    }

    pub fn unlabelled(&self) -> &Self {
        match self {
            Self::Labelled(label) => label.element.unlabelled(),
            _ => self,
        }
    }

    /// The elements directly inside this one. Definitions are not entered.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::All(parts) | Self::Any(parts) => parts.iter().collect(),
            Self::Not(part) | Self::WhenHeated(part) => vec![part],
            Self::Labelled(label) => vec![&label.element],
            Self::Kill(kill) => kill.conditions.iter().collect(),
            Self::Ridley(fight) => (fight.ammo.iter().chain(&fight.beams))
                .map(|weapon| &weapon.usable)
                .chain([&fight.endures_heat, &fight.avoids_hits])
                .chain(fight.patience.iter().map(|(_, tech)| tech))
                .collect(),
            _ => Vec::new(),
        }
    }
}

impl From<Effect> for Element {
    fn from(effect: Effect) -> Self {
        Self::Effect(effect)
    }
}
