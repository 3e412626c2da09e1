//! The elements, attributes and keywords of Kai Chronicles' dialects that speak of Lone Wolf alone.

use lorestone_book::Id;

use super::{DELIVERANCE_USED, PsychicChange as Change, Special};
use crate::rules::{
    self, CombatChange, Condition, Element, Expression, Keyword, Read, Reader, RuleKind, SetupStep,
};
use crate::system::Healing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    UseDeliverance,
    DamageKaiWeapon(i32),
    ApplyDessiStone,
    CullSpecialItems,
}

/// One fork writes `<specialSection sectionId="sect304"/>` for `<book19sect304/>`. No two special
/// sections have the same number, and a book may use another's.
const BY_SECTION: &str = "specialSection";

const RULES: &[(&str, Read<RuleKind>)] = &[
    ("setKaiName", |_, _| Some(RuleKind::Setup(SetupStep::Name))),
    ("kaiMonasteryStorage", |_, _| {
        Some(RuleKind::Setup(SetupStep::Store))
    }),
    ("grandMasterUpgrade", |_, _| {
        Some(RuleKind::Setup(SetupStep::Upgrade))
    }),
    ("kaiWeaponPicker", |reader, element| {
        Some(RuleKind::ObjectPicker(reader.prompt(element)))
    }),
    (BY_SECTION, |_, element| {
        let sections: Vec<_> = SPECIALS
            .iter()
            .map(|(name, special)| (section_in(name), *special))
            .collect();
        let known: Vec<_> = sections
            .iter()
            .map(|(section, special)| (section.as_str(), *special))
            .collect();
        element
            .required("sectionId", |element, name| element.one_of(name, &known))
            .map(RuleKind::Special)
    }),
    ("useDeliverance", |_, _| own(Effect::UseDeliverance)),
    ("damageKaiWeapon", |_, element| {
        own(Effect::DamageKaiWeapon(
            element.required("damage", Element::integer)?,
        ))
    }),
    ("applyDessiStone", |_, _| own(Effect::ApplyDessiStone)),
    ("removeSpecialGrandMaster", |_, _| {
        own(Effect::CullSpecialItems)
    }),
    ("restoreDeliveranceUse", |_, _| reset(DELIVERANCE_USED)),
    ("resetNewOrderCuringEPRestoredUse", |_, _| {
        reset(Healing::TALLY)
    }),
    ("resetNewOrderDisabledDisciplines", |_, _| {
        Some(RuleKind::Effect(rules::Effect::RestoreDisciplines))
    }),
];

const SPECIALS: &[(&str, Special)] = &[
    ("book2Sect238", Special::Cartwheel),
    ("book2sect308", Special::Portholes),
    ("book3sect88", Special::Venom),
    ("book6sect26", Special::ArcheryDuel),
    ("book6sect284", Special::Wagers),
    ("book6sect340", Special::ArcheryTrial),
    ("book9sect91", Special::CoinToss),
    ("book19sect304", Special::MirrorDuel),
    ("book28sect71", Special::StolenKaiWeapon),
    ("book28sect192", Special::Barter),
    ("book29sect342", Special::DeepWounds),
];

/// `sect238` for `book2Sect238`.
fn section_in(name: &str) -> String {
    let after_book = name.trim_start_matches("book");
    after_book
        .trim_start_matches(|letter: char| letter.is_ascii_digit())
        .to_lowercase()
}

/// The usual name of a special section that is written the other way, so that corrections and
/// saved games know it for the same rule.
pub(crate) fn usual_name(element: &Element<'_>) -> Option<&'static str> {
    let section = (element.name() == BY_SECTION).then(|| element.node.attribute("sectionId"))??;
    let mut names = SPECIALS.iter().map(|(name, _)| *name);
    names.find(|name| section_in(name) == section.trim())
}

fn own(effect: Effect) -> Option<RuleKind> {
    Some(RuleKind::Effect(rules::Effect::LoneWolf(effect)))
}

fn reset(score: Id) -> Option<RuleKind> {
    Some(RuleKind::Effect(rules::Effect::SetScore {
        score,
        value: Expression::Number(0.0),
    }))
}

pub(crate) fn rule_names() -> impl Iterator<Item = &'static str> {
    RULES
        .iter()
        .map(|(name, _)| *name)
        .chain(SPECIALS.iter().map(|(name, _)| *name))
}

/// For an element that [`rule_names`] has.
pub(crate) fn rule(reader: &mut Reader<'_>, element: &mut Element<'_>) -> Option<RuleKind> {
    match RULES.iter().find(|(name, _)| *name == element.name()) {
        Some((_, read)) => read(reader, element),
        None => SPECIALS
            .iter()
            .find(|(name, _)| *name == element.name())
            .map(|(_, special)| RuleKind::Special(*special)),
    }
}

pub(crate) fn keyword(name: &str) -> Option<Keyword> {
    (name == "KAILEVEL").then_some(Keyword::Rank)
}

pub(crate) fn conditions(element: &mut Element<'_>) -> [Option<Condition>; 2] {
    [
        element
            .declared("hasCircle", |words| &words.bonuses)
            .map(Condition::HasBonus),
        element
            .boolean("hasDessiStone")
            .map(Condition::WeaponMarked),
    ]
}

pub(crate) fn combat_changes(
    element: &mut Element<'_>,
) -> impl Iterator<Item = CombatChange> + use<> {
    let changes = [
        // The files write a loss as a negative number.
        element
            .integer("mindforceCS")
            .map(|change| Change::MindforcePenalty(-change)),
        element
            .integer("mindforceEP")
            .map(|change| Change::MindforceLoss(-change)),
        element.boolean("noMindblast").map(Change::NoMindblast),
        element.boolean("noPsiSurge").map(Change::NoPsiSurge),
        element.boolean("noKaiSurge").map(Change::NoKaiSurge),
        element.boolean("noKaiBlast").map(Change::NoKaiBlast),
        element.boolean("noKaiRay").map(Change::NoKaiRay),
        element
            .integer("mindblastBonus")
            .map(Change::MindblastBonus),
        element.integer("psiSurgeBonus").map(Change::PsiSurgeBonus),
        element.integer("kaiSurgeBonus").map(Change::KaiSurgeBonus),
        element
            .decimal("mindblastMultiplier")
            .map(Change::Multiplier),
        element.integer("kaiSurgeTurnLoss").map(Change::SurgeCost),
        element
            .one_of("kaiBlastRolls", &[("1", 1), ("2", 2)])
            .map(Change::BlastRolls),
    ];
    changes.into_iter().flatten().map(CombatChange::Psychic)
}
