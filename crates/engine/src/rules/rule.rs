//! One element of a mechanics file.

use lorestone_book::Id;
use serde::Serialize;

use super::{Expression, ObjectKind, Test, TextId};
use crate::lone_wolf::{self, PsychicChange, Special};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub kind: RuleKind,
    pub children: Vec<Rule>,
    pub line: u32,
    /// Its place in the section, depth first.
    pub index: u32,
    /// A digest of what the rule does, whatever its dialect, wording or position.
    pub signature: u64,
    pub key: RuleKey,
}

/// Names a rule within its section in a way that survives edits to the rest of the file: its
/// signature and how many twins come before it. Saves hold these, so the digest must never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RuleKey(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum RuleKind {
    Test(Test),
    /// Inclusive bounds on the enclosing roll's total.
    Case {
        from: i32,
        to: i32,
    },
    ExecuteOnce,
    On(Handler),
    /// With a `phrase`, the roll has no link in the text and is numbered after the links.
    RandomTable {
        table: usize,
        zero_as_ten: bool,
        phrase: Option<TextId>,
    },
    /// No `amount` clears the bonuses so far.
    RollBonus {
        table: usize,
        amount: Option<Expression>,
    },
    RandomNumber,
    ChoiceState {
        target: Target,
        open: bool,
    },
    /// A choice that the text does not link. Its `phrase` is `quoted` from the text, or the rule's own.
    TextToChoice {
        phrase: TextId,
        to: Id,
        quoted: bool,
    },
    /// Its children run while the player has taken it up.
    OptionalRule {
        index: usize,
        text: TextId,
    },
    Cost(CostRule),
    Forfeit(Forfeit),
    /// No more than `count` of these offered objects may be taken; of any, if none is named.
    PickLimit {
        count: usize,
        objects: Vec<Id>,
        by_kind: bool,
    },
    GoTo(Id),
    Death,
    /// Marks its section, and so counts only outside every other rule.
    Victory,
    ResetSection(Id),
    RegisterGlobal(Id),
    UnregisterGlobal(Id),
    RunInventoryEvent,
    Message {
        id: Option<Id>,
        text: TextId,
    },
    ShowMessage {
        id: Id,
        shown: bool,
    },
    Toast {
        text: TextId,
        tone: Tone,
        milliseconds: u32,
    },
    Illustration {
        section: Id,
        caption: Option<TextId>,
    },
    NumberPicker(NumberPicker),
    FreezeNumberPicker(usize),
    /// No prompt freezes the picker.
    DisciplinePicker(Option<Prompt>),
    ObjectPicker(Option<Prompt>),
    Meal(Meal),
    HuntStatus(bool),
    Combat {
        index: usize,
        changes: Vec<CombatChange>,
    },
    SuspendCombats(bool),
    Setup(SetupStep),
    Special(Special),
    Effect(Effect),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Handler {
    ChoiceSelected(Target),
    /// Due once a combat has lasted this many rounds; `None` is always due.
    AfterCombatTurn(Option<Expression>),
    AfterCombats,
    AfterElude,
    InventoryEvent,
    ObjectUsed(Vec<Id>),
    NumberPicked {
        on_return: bool,
    },
    DisciplinePicked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    All,
    Section(Id),
}

impl Target {
    pub fn covers(self, section: Id) -> bool {
        self == Self::All || self == Self::Section(section)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Info,
    Success,
    Warning,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub text: Option<TextId>,
    pub button: Option<TextId>,
    /// Whether to ask before acting.
    pub confirm: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NumberPicker {
    pub index: usize,
    pub prompt: Prompt,
    pub min: Option<Expression>,
    pub max: Option<Expression>,
    /// The number may not exceed the purse: in whole coins of the first currency, or in `currency` if that is given.
    pub money: bool,
    pub currency: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub need: Id,
    pub hunt_disabled: bool,
    /// In the first currency.
    pub price: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CostRule {
    pub target: Target,
    pub score: Id,
    pub amount: Expression,
    pub paid_later: bool,
    pub forced: bool,
}

/// Things of the player's choosing that must be left here.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeit {
    pub count: Expression,
    /// Any of these will do.
    pub of: Vec<Belongings>,
    /// Each in turn, for a hero who has none of those before it.
    pub otherwise: Vec<Belongings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupStep {
    Scores,
    Disciplines,
    Name,
    Upgrade,
    Equipment(Option<TextId>),
    Store,
}

/// What happens once per section, however often its rules are run.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Endurance {
        amount: Expression,
        permanent: bool,
        /// A gain may pass the hero's most.
        beyond_most: bool,
        quiet: bool,
    },
    /// Of one enemy, or of all.
    EnemyEndurance {
        amount: Expression,
        index: Option<usize>,
    },
    /// The enemies keep the wounds that they took in `section`: one pair, here and there, or all in order.
    CarryWounds {
        section: Id,
        pair: Option<(usize, usize)>,
    },
    CombatSkill {
        amount: Expression,
        quiet: bool,
    },
    Tag(Id),
    Wield(Id),
    /// These three take a score, a counter or a currency.
    ChangeScore {
        score: Id,
        amount: Expression,
    },
    SetScore {
        score: Id,
        value: Expression,
    },
    Spend {
        score: Id,
        amount: Expression,
    },
    /// So many shots of the ready missile weapon, or of the one that is named.
    Shoot {
        shots: Expression,
        with: Option<Id>,
    },
    DisableDiscipline(Expression),
    RestoreDisciplines,
    LoneWolf(lone_wolf::Effect),
    Give(Id),
    Money {
        amount: Expression,
        currency: Id,
        /// Changed at once for whole coins of the first currency.
        exchanged: bool,
        stores_excess: bool,
    },
    Offer(OfferRule),
    Buy(SaleRule),
    Drop(DropRule),
    Use {
        objects: Vec<Id>,
        with_effect: bool,
    },
    SaveInventory {
        point: Id,
        what: Belongings,
    },
    RestoreInventory {
        point: Id,
        weapons: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct OfferRule {
    pub object: Id,
    pub price: Option<Expression>,
    /// Of the price, or of the coins themselves.
    pub currency: Id,
    pub count: i32,
    pub unlimited: bool,
    pub usable_here: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SaleRule {
    pub wares: Wares,
    pub price: i32,
    pub currency: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wares {
    /// `count` is how many of a pile make one lot.
    Object {
        id: Id,
        count: i32,
    },
    Kind {
        kind: ObjectKind,
        except: Vec<Id>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct DropRule {
    /// The first of these that is carried goes, up to `count` copies.
    pub objects: Vec<Id>,
    pub count: i32,
    pub group: Option<Belongings>,
    /// By container.
    pub slots: Vec<(Id, Vec<Slot>)>,
    pub restore_point: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    /// Counted from 1.
    At(Expression),
    Last,
}

/// A part of what the hero carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Belongings {
    Everything,
    /// All but the money and the Backpack itself.
    Objects,
    /// Its objects, and the counters that take its slots.
    Container(Id),
    HandWeapons,
    /// Weapons, and Special Items or Backpack Items that are weapons.
    WeaponLike,
    Missiles,
    CurrentWeapon,
    CurrentMissile,
    /// One of the system's sets of objects.
    Set(Id),
    Counter(Id),
}

/// One attribute of a `combat` rule. Losses are positive here, whatever their sign in the file.
#[derive(Clone, Debug, PartialEq)]
pub enum CombatChange {
    FromSection(Id),
    Modifier(Expression),
    AddModifier(Expression),
    EnemyModifier(Expression),
    /// Negative, as in the file.
    EnemyRoundChange(Expression),
    EnemyLossIfWounded(i32),
    Psychic(PsychicChange),
    /// The most that the hero may spend on a round.
    MostSpent(i32),
    /// Each round takes so much of a score.
    Drain(Id, i32),
    SparesTheBetter(bool),
    /// `i32::MAX` for the whole combat.
    UnarmedRounds(i32),
    MentalOnly(bool),
    NoObjectBonuses(bool),
    DisabledObjects(Vec<Id>),
    Missile(bool),
    AllowPotions(bool),
    NoArmour(bool),
    AnyOrder(bool),
    EnemyLossMultiplier(f64),
    HeroLossMultiplier(f64),
    ImmuneRounds(i32),
    EnemyImmuneRounds(i32),
    Absorption(i32),
    RoundLoss(i32),
    LossIfWounded(i32),
    PermanentDamage(bool),
    Fake(bool),
    RestoreFactor(f64),
    EludeFrom(i32),
    EludeUntil(i32),
    EludeAtEnemyEndurance(i32),
}

impl Rule {
    /// Visits this rule and all below it, depth first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Rule)) {
        visit(self);
        for child in &self.children {
            child.walk(visit);
        }
    }

    /// Whether this rule or any below it satisfies `wanted`.
    pub fn contains(&self, wanted: &impl Fn(&RuleKind) -> bool) -> bool {
        wanted(&self.kind) || self.children.iter().any(|child| child.contains(wanted))
    }
}

impl RuleKind {
    /// Whether running it changes something that running the section again would not put back.
    pub fn is_lasting(&self) -> bool {
        // The player can put back a change of weapon.
        !matches!(self, Self::Effect(Effect::Wield(_)))
            && matches!(
                self,
                Self::Effect(_)
                    | Self::ExecuteOnce
                    | Self::RandomNumber
                    | Self::Meal(_)
                    | Self::Death
                    | Self::GoTo(_)
                    | Self::ResetSection(_)
                    | Self::RegisterGlobal(_)
                    | Self::UnregisterGlobal(_)
            )
    }

    /// Whether its children wait for an event.
    pub fn defers_children(&self) -> bool {
        matches!(
            self,
            Self::On(_)
                | Self::RandomTable { .. }
                | Self::RegisterGlobal(_)
                | Self::OptionalRule { .. }
        )
    }
}
