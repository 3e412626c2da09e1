//! What a survey finds.

use lorestone_book::Id;
use lorestone_engine::Detail;
use lorestone_engine::rules::{Belongings, Condition, Expression, Keyword};

use crate::search::feature::Feature;

/// How a section depends on a feature. With both amounts at 0, it only changes it.
#[derive(Clone, Copy, Debug)]
pub struct Demand {
    pub feature: Feature,
    /// More than this makes no difference to what happens here.
    pub enough: i16,
    pub spent: i16,
    pub reliance: Reliance,
    /// The one choice that it bears on.
    pub choice: Option<Id>,
    /// It counts only if this is of use from here on, as a price does.
    pub if_wanted: Option<Feature>,
    /// It is read only as a weight to carry, so it is no reason to want the feature.
    pub is_weight: bool,
}

/// Which other heroes can do here just what one hero did, besides spending what he spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reliance {
    None,
    /// Those who have as much, or enough.
    AtLeast,
    /// Those who have as much, however much that is.
    Whole,
    /// Those who have the same, unless both have enough: having more can do harm.
    Exactly,
}

#[derive(Clone, Debug, Default)]
pub struct Usage {
    pub demands: Vec<Demand>,
    /// All that is asked, of the hero's training too.
    pub conditions: Vec<Condition>,
    pub keywords: Vec<Keyword>,
    pub detail: Detail,
    pub next: Vec<Id>,
    /// A rule can send the hero on before he has done anything here.
    pub forwards: bool,
    /// A second visit would not be like the first.
    pub remembers: bool,
    /// Objects and types of weapon that a rule knows by name.
    pub named: Vec<Id>,
    /// What can be had here, and whether some of it is handed over unasked.
    pub gifts: Vec<Id>,
    pub hands_over: bool,
    /// Sections whose trade a rule asks about, and those whose fights go on here.
    pub markets: Vec<Id>,
    pub fights_from: Vec<Id>,
    /// What it can pay to use here, and to put down.
    pub usable: Vec<Id>,
    pub shed: Vec<Id>,
    /// How many things of a group it can pay to put down.
    pub tribute: Vec<(Belongings, i32)>,
    pub has_forfeit: bool,
    pub loses_by_place: bool,
    /// The sums of money that may be asked for.
    pub sums: Vec<i32>,
    /// The comparisons that a picked number enters, and whether a rule computes with it too.
    pub riddles: Vec<Expression>,
    pub counts_picked_number: bool,
    /// It can pay to heal before coming here; and to heal here.
    pub wounds_at_once: bool,
    pub wounds_later: bool,
    /// While one of these is not 0, a rule reads ENDURANCE, and each must be played for itself.
    pub reads_endurance: Vec<Expression>,
}
