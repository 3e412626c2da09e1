use lorestone_book::Id;

use crate::Special;
use crate::rules::{Belongings, Meal, RuleRef, TextRef};

/// What the rules have made of the current section. Each command makes it anew.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// One for each target.
    pub choices: Vec<Choice>,
    pub messages: Vec<Message>,
    pub illustrations: Vec<ShownIllustration>,
    pub rolls: Vec<RollSlot>,
    pub roll_bonuses: Vec<RollBonus>,
    /// The first meal that is still owed.
    pub meal: Option<Meal>,
    pub forfeit: Option<ForfeitOwed>,
    pub pick_limits: Vec<PickLimit>,
    pub optional_rules: Vec<OptionalRule>,
    pub pickers: [Option<Picker>; 2],
    pub discipline_picker: Option<PickerPrompt>,
    pub object_picker: Option<PickerPrompt>,
    pub special: Option<Special>,
    /// Its rolls must be made before the book begins.
    pub equipment: bool,
    pub equipment_prompt: Option<TextRef>,
    pub store_open: bool,
    /// The `choiceSelected` and `objectUsed` handlers in force.
    pub handlers: Vec<RuleRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub to: Id,
    /// As the rules left it. `Play::is_open` also counts death and meals.
    pub open: bool,
    /// The last rule to open or shut it.
    pub decided_by: Option<RuleRef>,
    /// The words that a rule made into this choice, where the book has no link.
    pub phrase: Option<TextRef>,
    pub cost: Option<Cost>,
}

/// What a choice takes of a score, a counter or a currency.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub score: Id,
    pub amount: i32,
    /// The section that it leads to does the taking.
    pub paid_later: bool,
    /// The story leaves the hero no other way, so it is open even if he has too little.
    pub forced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Option<Id>,
    pub text: TextRef,
    pub shown: bool,
}

/// What the hero has still to put down before any choice opens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForfeitOwed {
    pub count: i32,
    pub of: Vec<Belongings>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PickLimit {
    pub count: usize,
    /// None means all that are offered.
    pub objects: Vec<Id>,
    /// All the copies of an object count as one.
    pub by_kind: bool,
}

impl PickLimit {
    pub fn covers(&self, object: Id) -> bool {
        self.objects.is_empty() || self.objects.contains(&object)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionalRule {
    pub index: usize,
    /// None for a special section's, which has words of its own.
    pub text: Option<TextRef>,
    pub on: bool,
    /// It gives or takes something, so it cannot be set aside again.
    pub lasting: bool,
}

/// The first picture of another section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownIllustration {
    pub section: Id,
    pub caption: Option<TextRef>,
}

/// A roll that the section asks for, made or not. `table` counts the text's links, but may go past them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollSlot {
    pub table: usize,
    pub zero_as_ten: bool,
    pub phrase: Option<TextRef>,
    pub rule: Option<RuleRef>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollBonus {
    pub table: usize,
    pub amount: i32,
    pub rule: RuleRef,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PickerPrompt {
    pub text: Option<TextRef>,
    pub button: Option<TextRef>,
    /// Ask before acting.
    pub confirm: bool,
    pub frozen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picker {
    pub prompt: PickerPrompt,
    pub min: Option<i32>,
    pub max: Option<i32>,
    pub money: bool,
    pub currency: Option<Id>,
    /// Confirming does something. Otherwise the number waits for a choice to use it.
    pub acts: bool,
}
