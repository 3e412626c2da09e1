//! Our own corrections, laid over a rule pack. docs/corrections.md describes the files.

use lorestone_book::{Book, BookId, Id};
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_mechanics::FILES;

use super::parse::{Digest, Element, Source};
use super::{Dialect, Mechanics, Object, ObjectKind, Objects, Rule, SectionRules, UsageEffect};

/// No Lone Wolf book is shorter. An extract or a namesake is not what the corrections were written from.
const LEAST_SECTIONS: usize = 300;
const EDITS: [&str; 7] = [
    "before", "after", "replace", "amend", "omit", "merge", "remove",
];
const OBJECT_KINDS: [(&str, ObjectKind); 3] = [
    ("weapon", ObjectKind::Weapon),
    ("special", ObjectKind::Special),
    ("object", ObjectKind::Backpack),
];

/// The book's Lone Wolf number, if it is one that corrections are written for.
pub fn correctable(book: &Book) -> Option<u8> {
    match book.id {
        BookId::LoneWolf(number) if book.sections.len() >= LEAST_SECTIONS => Some(number),
        _ => None,
    }
}

/// Applies the built-in corrections. Notices join the diagnostics of `mechanics`.
pub fn correct(book: u8, mechanics: &mut Mechanics, objects: &mut Objects) {
    for name in correction_files(book) {
        let path = format!("corrections/{name}");
        if let Some(text) = FILES.get_file(&path).and_then(|file| file.contents_utf8()) {
            correct_with(&path, text, mechanics, objects);
        }
    }
}

/// The names of the files that may hold corrections for a book.
pub fn correction_files(book: u8) -> [String; 2] {
    ["objects.xml".into(), format!("book-{book:02}.xml")]
}

/// Applies one file of corrections.
pub fn correct_with(file: &str, text: &str, mechanics: &mut Mechanics, objects: &mut Objects) {
    let source = Source::new(file, text);
    source.speak(&mechanics.system_or_assumed().vocabulary);
    let document = match source.document("corrections") {
        Ok(document) => document,
        Err(fault) => return mechanics.diagnostics.push(fault),
    };
    let root = source.element(document.root_element());
    // Every fingerprint is of the pack as it came, so all are compared before anything changes.
    let due: Vec<(Subject, Element<'_>)> = root
        .children()
        .filter_map(|node| {
            let mut correction = source.element(node);
            let subject = subject_if_due(&mut correction, mechanics, objects);
            correction.finish();
            Some((subject?, correction))
        })
        .collect();
    for (subject, correction) in due {
        match subject {
            Subject::Section(id) => correct_section(id, &correction, mechanics),
            Subject::Object(id) => correct_object(id, &correction, objects),
        }
    }
    root.finish();
    mechanics.diagnostics.extend(source.take_diagnostics());
}

#[derive(Clone, Copy)]
enum Subject {
    Section(Id),
    Object(Id),
}

fn subject_if_due(
    correction: &mut Element<'_>,
    mechanics: &Mechanics,
    objects: &Objects,
) -> Option<Subject> {
    if correction.name() != "correction" {
        correction.unknown(["correction"]);
        return None;
    }
    let reason = correction.required("reason", Element::string);
    let (in_2021, in_2026) = (correction.string("in2021"), correction.string("in2026"));
    let (subject, id, found) = match correction.id("object") {
        Some(id) => (
            Subject::Object(id),
            id,
            objects.find(id).map(object_fingerprint),
        ),
        None => {
            let id = correction.required_id("section")?;
            (Subject::Section(id), id, section_fingerprint(id, mechanics))
        }
    };
    let expected = match mechanics.dialect {
        Dialect::Of2021 => in_2021,
        Dialect::Of2026 => in_2026,
    }?;
    let found = found.map_or("none".into(), |digest| format!("{:08x}", digest >> 32));
    if expected.split('|').any(|known| known == found) {
        return Some(subject);
    }
    let notice = Diagnostic {
        severity: Severity::Warning,
        ..correction.error(format!(
            "a correction steps aside, as the pack's `{id}` has changed: {}",
            reason.unwrap_or_default()
        ))
    };
    correction.report(
        notice
            .in_place(id)
            .with_hint(format!("the pack's fingerprint is now `{found}`")),
    );
    None
}

/// Counts the section's entries and faults too, since a correction may hide either.
fn section_fingerprint(id: Id, mechanics: &Mechanics) -> Option<u64> {
    let section = mechanics.sections.get(&id)?;
    let faults = mechanics
        .diagnostics
        .iter()
        .filter(|fault| is_in(fault, id, &mechanics.file));
    let figures = [
        section.fingerprint,
        section.pick_maximum.map_or(0, |most| most as u64 + 1),
        section.lines.len() as u64,
        faults.count() as u64,
    ];
    Some(figures.into_iter().fold(Digest::new(), Digest::number).0)
}

fn object_fingerprint(object: &Object) -> u64 {
    let usage = object.usage.map_or([0; 5], |usage| {
        let (class, increment) = match usage.effect {
            UsageEffect::Endurance(increment) => (1, increment),
            UsageEffect::CombatSkill(increment) => (2, increment),
            UsageEffect::Special => (3, 0),
            UsageEffect::Score(_, increment) => (4, increment),
        };
        let [first, second, third] =
            [usage.before_combat, usage.with_meal, usage.with_potion].map(i32::from);
        [class, increment, first, second, third]
    });
    let flags = [
        object.is_meal,
        object.takes_place_of.is_some(),
        object.droppable,
        object.can_burn,
    ];
    let figures = [
        object.kind as i32,
        object.bulk,
        object.doses,
        object.combat_skill,
        object.endurance,
        object.enemy_combat_skill,
        object.backpack_slots,
    ];
    let figures = figures.into_iter().chain(usage).chain(flags.map(i32::from));
    let digest = figures.fold(Digest::new(), |digest, figure| digest.number(figure as u64));
    let ids = object.weapon_types.iter().chain(&object.incompatible_with);
    ids.fold(digest, |digest, id| digest.text(id.as_str())).0
}

fn is_in(fault: &Diagnostic, section: Id, file: &str) -> bool {
    *fault.file == *file && fault.place.as_deref() == Some(section.as_str())
}

fn correct_section(id: Id, correction: &Element<'_>, mechanics: &mut Mechanics) {
    let mut section = mechanics.sections.remove(&id).unwrap_or_default();
    let (file, faults) = (&mechanics.file, &mut mechanics.diagnostics);
    for node in correction.children() {
        let mut edit = correction.source.element(node);
        let name = edit.name();
        if !EDITS.contains(&name) {
            edit.unknown(EDITS);
            continue;
        }
        let new = read_rules(&mut edit, &mut section, mechanics.dialect);
        edit.finish();
        if matches!(name, "replace" | "remove") {
            faults.retain(|fault| !is_in(fault, id, file));
        }
        let mut rewritten_lines = Vec::new();
        match (name, new.rules.as_slice()) {
            ("before", _) => _ = section.rules.splice(..0, new.rules),
            ("after", _) => section.rules.extend(new.rules),
            ("replace", _) => {
                section.rules = new.rules;
                section.pick_maximum = None;
                section.lines.truncate(1);
            }
            ("merge", _) => section.lines.truncate(1),
            ("remove", _) => return,
            ("omit", old) => old
                .iter()
                .for_each(|old| rewrite(&mut section.rules, old, &[], &mut rewritten_lines)),
            (_, [old, new @ ..]) => rewrite(&mut section.rules, old, new, &mut rewritten_lines),
            _ => {}
        }
        if matches!(name, "amend" | "omit") && rewritten_lines.is_empty() {
            let fault = edit.error(format!("<{name}> names no rule of the section"));
            edit.report(fault.in_place(id));
        }
        faults.retain(|fault| {
            !(is_in(fault, id, file) && rewritten_lines.iter().any(|at| fault.line == Some(*at)))
        });
        section.pick_maximum = new.pick_maximum.or(section.pick_maximum);
        section.refused_currency = new.refused_currency.or(section.refused_currency);
        section.heading = new.heading.or(section.heading);
    }
    section.seal(id);
    mechanics.sections.insert(id, section);
}

/// New texts are numbered after the pack's own, and new rules have no line in its file: 0.
fn read_rules(
    edit: &mut Element<'_>,
    section: &mut SectionRules,
    dialect: Dialect,
) -> SectionRules {
    fn forget_lines(rules: &mut [Rule]) {
        for rule in rules {
            rule.line = 0;
            forget_lines(&mut rule.children);
        }
    }
    let mut new = SectionRules {
        texts: std::mem::take(&mut section.texts),
        ..SectionRules::default()
    };
    new.read(edit, dialect);
    section.texts = std::mem::take(&mut new.texts);
    forget_lines(&mut new.rules);
    new
}

/// Puts `new` in place of each rule that reads as `old`. The last of `new` adopts the old rule's
/// children if it has none itself.
fn rewrite(rules: &mut Vec<Rule>, old: &Rule, new: &[Rule], lines: &mut Vec<u32>) {
    for mut rule in std::mem::take(rules) {
        rewrite(&mut rule.children, old, new, lines);
        if rule.signature != old.signature {
            rules.push(rule);
            continue;
        }
        lines.push(rule.line);
        let mut new = new.to_vec();
        if let Some(heir) = new.last_mut().filter(|heir| heir.children.is_empty()) {
            heir.children = rule.children;
        }
        rules.extend(new);
    }
}

/// The pack's words and pictures stay, unless the correction has its own.
fn correct_object(id: Id, correction: &Element<'_>, objects: &mut Objects) {
    for node in correction.children() {
        let mut element = correction.source.element(node);
        let kind = OBJECT_KINDS
            .iter()
            .find(|(name, _)| *name == element.name());
        let Some((_, kind)) = kind else {
            element.unknown(OBJECT_KINDS.map(|(name, _)| name));
            continue;
        };
        if let Some(mut object) = Object::read(&mut element, *kind) {
            if let Some(old) = objects.by_id.get(&id).cloned() {
                object.line = old.line;
                object.name = object.name.or(old.name);
                object.description = object.description.or(old.description);
                object.extra_description = object.extra_description.or(old.extra_description);
                if object.pictures.is_empty() {
                    object.pictures = old.pictures;
                }
            }
            objects.by_id.insert(object.id, object);
        }
        element.finish();
    }
}

#[cfg(test)]
mod tests;
