//! Ids that name nothing: objects, disciplines, tags, restore points, global rules and sections.

use std::collections::BTreeSet;

use lorestone_book::Id;
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::*;
use lorestone_engine::system::System;

use super::earlier_books::Gifts;
use super::{Site, Subject, conditions, expressions};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Name {
    Object,
    /// An object's id or a weapon type.
    Weapon,
    BaseWeapon,
    Discipline,
    DisciplineOfAnySeries,
    Tag,
    SavedPoint,
    RestoredPoint,
    Global,
    Section,
    Message,
}

/// The faults that a rule file shows without its book or the other books' rules.
pub fn unknown_names(mechanics: &Mechanics, objects: &Objects) -> Vec<Diagnostic> {
    Names::new(mechanics, objects, &mechanics.system_or_assumed()).faults(None)
}

pub(super) fn in_book(subject: Subject<'_>) -> Vec<Diagnostic> {
    let adventure = subject.adventure;
    let known = Names::new(&adventure.mechanics, &adventure.objects, &adventure.system);
    let mut faults = known.faults(Some(subject));
    for object in adventure.objects.by_id.values() {
        let named = object.incompatible_with.iter().chain(&object.weapon_types);
        for id in named.filter(|id| !known.is_object(**id) && !known.is_weapon_type(**id)) {
            let message = format!("`{}` names the unknown object `{id}`", object.id);
            let fault = Diagnostic::error(&adventure.objects.file, message).at_line(object.line);
            let fault = fault.with_hint("define it, or take it off the list");
            faults.push(suggest(fault, *id, adventure.objects.by_id.keys()));
        }
    }
    faults
}

struct Names<'a> {
    mechanics: &'a Mechanics,
    objects: &'a Objects,
    system: &'a System,
    tags: BTreeSet<Id>,
    saved: BTreeSet<Id>,
    restored: BTreeSet<Id>,
    globals: BTreeSet<Id>,
}

impl<'a> Names<'a> {
    fn new(mechanics: &'a Mechanics, objects: &'a Objects, system: &'a System) -> Self {
        let [mut saved, mut restored, mut globals] = [(); 3].map(|()| BTreeSet::new());
        for rules in mechanics.sections.values() {
            rules.walk(|rule| {
                if let (RuleKind::RegisterGlobal(id), [_, ..]) = (&rule.kind, &rule.children[..]) {
                    globals.insert(*id);
                }
                names(&rule.kind, &mut |name, id| match name {
                    Name::SavedPoint => _ = saved.insert(id),
                    Name::RestoredPoint => _ = restored.insert(id),
                    _ => {}
                });
            });
        }
        Self {
            mechanics,
            objects,
            system,
            tags: Gifts::of(mechanics).tags,
            saved,
            restored,
            globals,
        }
    }

    fn is_object(&self, id: Id) -> bool {
        self.objects.find(id).is_some()
            || self.system.objects.find(id).is_some()
            || self.system.counter(id).is_some()
    }

    fn is_weapon_type(&self, id: Id) -> bool {
        let mut missiles = self.system.combat.missiles.iter();
        self.system.weapon_types().contains(&id)
            || missiles.any(|missile| missile.weapon_type == id)
    }

    fn object_ids(&self) -> impl Iterator<Item = &Id> {
        self.objects
            .by_id
            .keys()
            .chain(self.system.objects.by_id.keys())
    }

    fn faults(&self, subject: Option<Subject<'_>>) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (section, rules) in &self.mechanics.sections {
            let site = Site::within(self.mechanics, self.system, *section);
            rules.walk(|rule| {
                names(&rule.kind, &mut |name, id| {
                    let site = site.at(rule);
                    faults.extend(match (name, subject) {
                        (Name::Tag, Some(subject)) => self.tag_fault(id, site, subject),
                        (Name::Section, Some(subject)) => section_fault(id, site, subject),
                        (Name::Message, _) => message_fault(id, site, rules),
                        _ => self.fault(name, id, site),
                    });
                });
            });
        }
        faults
    }

    fn fault(&self, name: Name, id: Id, site: Site<'_>) -> Option<Diagnostic> {
        let system = self.system;
        let unknown = |what, hint| site.error(format!("unknown {what} `{id}`")).with_hint(hint);
        Some(match name {
            Name::Weapon | Name::BaseWeapon if self.is_weapon_type(id) => return None,
            Name::Object | Name::Weapon if !self.is_object(id) => {
                let fault = unknown("object", "define it in objects.xml");
                suggest(fault, id, self.object_ids())
            }
            Name::BaseWeapon => {
                let fault = unknown(
                    "weapon type",
                    "a skill covers one of the system's `weaponTypes`",
                );
                suggest(fault, id, system.weapon_types())
            }
            Name::Discipline | Name::DisciplineOfAnySeries if system.power(id).is_none() => {
                let fault = unknown("discipline", "use the id of one of the system's powers");
                let taught = system.taught().flat_map(|group| &group.powers);
                suggest(fault, id, taught.map(|power| &power.id))
            }
            Name::Discipline if system.group_teaching(id).is_none() => site
                .error(format!(
                    "`{id}` is not a discipline of this book's series, so nobody has it"
                ))
                .with_hint("`knowsDiscipline` counts the earlier series too"),
            Name::RestoredPoint if !self.saved.contains(&id) => {
                let fault = unknown("restore point", "no rule of this book saves anything there");
                suggest(fault, id, &self.saved)
            }
            Name::SavedPoint if !self.restored.contains(&id) => {
                let message = format!("no rule gives back what the restore point `{id}` holds");
                let mut fault = suggest(site.error(&message), id, &self.restored);
                if fault.hint.is_none() {
                    fault = site
                        .warning(message)
                        .with_hint("add a <restoreInventoryState>");
                }
                fault
            }
            Name::Global if !self.globals.contains(&id) => {
                let fault = unknown(
                    "global rule",
                    "no <registerGlobalRule> with this id holds rules",
                );
                suggest(fault, id, &self.globals)
            }
            _ => return None,
        })
    }

    fn tag_fault(&self, id: Id, site: Site<'_>, subject: Subject<'_>) -> Option<Diagnostic> {
        let (library, adventure) = (subject.earlier_books, subject.adventure);
        if self.tags.contains(&id)
            || library
                .before(adventure)
                .any(|gifts| gifts.tags.contains(&id))
        {
            return None;
        }
        let anywhere = || {
            library
                .all()
                .flat_map(|gifts| &gifts.tags)
                .chain(&self.tags)
        };
        Some(if anywhere().any(|tag| *tag == id) {
            site.warning(format!(
                "the tag `{id}` is set only in books that this hero has not played"
            ))
            .with_hint("set it with <tag> in this book or an earlier one")
        } else if library.is_complete_for(adventure) {
            let fault = site.error(format!("unknown tag `{id}`"));
            suggest(
                fault.with_hint("no book sets it with <tag>"),
                id,
                anywhere(),
            )
        } else {
            let fault = site.warning(format!("no rules in the library set the tag `{id}`"));
            suggest(
                fault.with_hint("add the earlier books' rules to be sure"),
                id,
                anywhere(),
            )
        })
    }
}

fn section_fault(id: Id, site: Site<'_>, subject: Subject<'_>) -> Option<Diagnostic> {
    (!subject.adventure.outlines.contains_key(&id)).then(|| unknown_section(id, site, subject))
}

pub(super) fn unknown_section(id: Id, site: Site<'_>, subject: Subject<'_>) -> Diagnostic {
    let fault = site.error(format!("the book has no section `{id}`"));
    let sections = &subject.adventure.outlines;
    let prefixed = Id::new(&format!("sect{id}"));
    if sections.contains_key(&prefixed) {
        return fault.with_hint(format!("did you mean `{prefixed}`?"));
    }
    let fault = fault.with_hint("sections go by their ids in the book, such as `sect9`");
    match id.section_number() {
        Some(_) => fault,
        None => suggest(fault, id, sections.keys()),
    }
}

fn message_fault(id: Id, site: Site<'_>, rules: &SectionRules) -> Option<Diagnostic> {
    let declares =
        |kind: &RuleKind| matches!(kind, RuleKind::Message { id: own, .. } if *own == Some(id));
    (!rules.contains(declares)).then(|| {
        site.error(format!(
            "this section has no message `{id}` to show or hide"
        ))
        .with_hint("give the <message> that has the text the same `id`")
    })
}

fn suggest<'a>(
    fault: Diagnostic,
    wrong: Id,
    known: impl IntoIterator<Item = &'a Id>,
) -> Diagnostic {
    fault.suggesting(wrong.as_str(), known.into_iter().map(Id::as_str))
}

/// Every id that a rule itself names, except the targets of choices.
fn names(kind: &RuleKind, found: &mut impl FnMut(Name, Id)) {
    let mut all = |name, ids: &[Id]| ids.iter().for_each(|id| found(name, *id));
    for condition in conditions(kind) {
        match condition {
            Condition::HasDiscipline(ids) => all(Name::Discipline, ids),
            Condition::KnowsDiscipline(ids) => all(Name::DisciplineOfAnySeries, ids),
            Condition::HasObject(ids) | Condition::ObjectOnSection(ids) => all(Name::Object, ids),
            Condition::CurrentWeapon(ids) | Condition::HasWeaponType(ids) => all(Name::Weapon, ids),
            Condition::HasWeaponskillWith(ids) => all(Name::BaseWeapon, ids),
            Condition::HasTag(ids) => all(Name::Tag, ids),
            Condition::SectionVisited(ids) => all(Name::Section, ids),
            Condition::PickedSomethingOn(id) | Condition::SoldSomethingOn(id) => {
                all(Name::Section, &[*id])
            }
            Condition::GlobalRuleRegistered(id) => all(Name::Global, &[*id]),
            _ => {}
        }
    }
    for keyword in expressions(kind).into_iter().flat_map(Expression::keywords) {
        match keyword {
            Keyword::Copies(id) => all(Name::Object, &[id]),
            Keyword::Wields(id) | Keyword::Ready(id) => all(Name::Weapon, &[id]),
            _ => {}
        }
    }
    match kind {
        RuleKind::GoTo(id)
        | RuleKind::ResetSection(id)
        | RuleKind::Illustration { section: id, .. } => all(Name::Section, &[*id]),
        RuleKind::RegisterGlobal(id) | RuleKind::UnregisterGlobal(id) => all(Name::Global, &[*id]),
        RuleKind::ShowMessage { id, .. } => all(Name::Message, &[*id]),
        RuleKind::On(Handler::ObjectUsed(ids)) | RuleKind::PickLimit { objects: ids, .. } => {
            all(Name::Object, ids)
        }
        RuleKind::Combat { changes, .. } => changes.iter().for_each(|change| match change {
            CombatChange::FromSection(id) => all(Name::Section, &[*id]),
            CombatChange::DisabledObjects(ids) => all(Name::Weapon, ids),
            _ => {}
        }),
        RuleKind::Effect(effect) => match effect {
            Effect::Give(id) | Effect::Wield(id) => all(Name::Object, &[*id]),
            Effect::Offer(offer) => all(Name::Object, &[offer.object]),
            Effect::Shoot { with, .. } => all(Name::Object, with.as_slice()),
            Effect::Buy(sale) => match &sale.wares {
                Wares::Object { id, .. } => all(Name::Object, &[*id]),
                Wares::Kind { except, .. } => all(Name::Object, except),
            },
            Effect::Drop(drop) => {
                all(Name::Object, &drop.objects);
                all(Name::SavedPoint, drop.restore_point.as_slice());
            }
            Effect::CarryWounds { section, .. } => all(Name::Section, &[*section]),
            Effect::Use { objects, .. } => all(Name::Object, objects),
            Effect::SaveInventory { point, .. } => all(Name::SavedPoint, &[*point]),
            Effect::RestoreInventory { point, .. } => all(Name::RestoredPoint, &[*point]),
            _ => {}
        },
        _ => {}
    }
}
