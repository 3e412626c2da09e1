//! Rules for what the section's text does not have: choices, rolls, fights and phrases.

use lorestone_book::{Block, Book, Id};
use lorestone_diagnostics::Diagnostic;
use lorestone_engine::Outline;
use lorestone_engine::rules::*;
use lorestone_engine::system::System;

use super::names::unknown_section;
use super::{Site, Subject, conditions, reads, walk_within};

/// Choices and puzzle answers that lead nowhere.
pub fn broken_links(subject: Subject<'_>) -> Vec<Diagnostic> {
    let (book, outlines) = (subject.book, &subject.adventure.outlines);
    let (file, mut faults) = (&book.file, Vec::new());
    for section in &book.sections {
        let outline = outlines
            .get(&section.id)
            .filter(|_| section.id.section_number().is_some());
        let targets = outline
            .into_iter()
            .flat_map(|outline| outline.choices.iter().chain(&outline.puzzle_answers));
        for to in targets.filter(|to| !outlines.contains_key(to)) {
            let line = book.choice_lines.get(&(section.id, *to));
            let site = Site {
                file,
                section: section.id,
                line: *line.unwrap_or(&section.line),
            };
            faults.push(unknown_section(*to, site, subject));
        }
    }
    for (id, role) in [
        (Id::FIRST_SECTION, "begins"),
        (subject.adventure.last_section, "ends"),
    ] {
        if !outlines.contains_key(&id) {
            let fault =
                Diagnostic::error(file, format!("there is no `{id}`, where the book {role}"));
            faults.push(
                fault.with_hint("number the sections from `sect1` to the `count` of <sections>"),
            );
        }
    }
    faults
}

pub fn mismatches(subject: Subject<'_>) -> Vec<Diagnostic> {
    let (mechanics, mut faults) = (&subject.adventure.mechanics, Vec::new());
    for (id, rules) in &mechanics.sections {
        let site = Site::of_section(subject.adventure, *id);
        if let [first, second, ..] = rules.lines[..] {
            let fault = Site {
                line: second,
                ..site
            }
            .error(format!("`{id}` is declared twice, first on line {first}"));
            faults.push(
                fault.with_hint("join them, or see whether one is meant for another section"),
            );
        }
        let Some(outline) = subject.adventure.outlines.get(id) else {
            faults.extend(
                (*id != System::STANDING_RULES).then(|| unknown_section(*id, site, subject)),
            );
            continue;
        };
        let entry = Entry {
            subject,
            outline,
            rules,
        };
        walk_within(&rules.rules, &mut |rule, outer| {
            if rule.kind == RuleKind::Victory && !outer.is_empty() {
                let fault = site
                    .at(rule)
                    .error("a <victory/> inside another rule does nothing");
                faults.push(fault.with_hint(
                    "put it directly in a <section>, and lead there with <goToSection>",
                ));
            }
            // A global rule runs in other sections, and a rule for one edition may be for the other.
            let is_elsewhere = |rule: &&Rule| {
                let names_edition =
                    |condition: &Condition| matches!(condition, Condition::BookLanguage(_));
                matches!(rule.kind, RuleKind::RegisterGlobal(_))
                    || conditions(&rule.kind).iter().any(names_edition)
            };
            if !outer.iter().any(is_elsewhere) {
                let site = site.at(rule);
                faults.extend(entry.choice_faults(&rule.kind, site));
                faults.extend(entry.roll_fault(&rule.kind, outer, site));
                faults.extend(entry.fight_fault(&rule.kind, site));
                faults.extend(entry.text_faults(rule, site));
                faults.extend(entry.idle_fault(&rule.kind, site));
            }
        });
    }
    faults
}

struct Entry<'a> {
    subject: Subject<'a>,
    outline: &'a Outline,
    rules: &'a SectionRules,
}

impl Entry<'_> {
    fn is_choice(&self, target: Id) -> bool {
        let makes =
            |kind: &RuleKind| matches!(kind, RuleKind::TextToChoice { to, .. } if *to == target);
        self.outline.choices.contains(&target) || self.rules.contains(makes)
    }

    fn choice_faults(&self, kind: &RuleKind, site: Site<'_>) -> Vec<Diagnostic> {
        let mut targets = Vec::new();
        match *kind {
            RuleKind::ChoiceState {
                target: Target::Section(to),
                ..
            } => targets.push(to),
            RuleKind::Cost(CostRule {
                target: Target::Section(to),
                ..
            }) => targets.push(to),
            RuleKind::On(Handler::ChoiceSelected(Target::Section(to)))
                if !self.rules.contains(|kind| *kind == RuleKind::GoTo(to)) =>
            {
                targets.push(to);
            }
            RuleKind::TextToChoice { to, .. }
                if !self.subject.adventure.outlines.contains_key(&to) =>
            {
                let redirect = RuleKind::On(Handler::ChoiceSelected(Target::Section(to)));
                if !self.rules.contains(|kind| *kind == redirect) {
                    return vec![unknown_section(to, site, self.subject)];
                }
            }
            _ => {}
        }
        targets.extend(
            conditions(kind)
                .iter()
                .filter_map(|condition| match condition {
                    Condition::ChoiceEnabled(to) => Some(*to),
                    _ => None,
                }),
        );
        let offered: Vec<&str> = self.outline.choices.iter().map(Id::as_str).collect();
        let hint = match offered[..] {
            [] => "this section has no choices".into(),
            _ => format!("its choices lead to {}", offered.join(", ")),
        };
        let strays = targets.into_iter().filter(|to| !self.is_choice(*to));
        strays
            .map(|to| {
                site.error(format!("`{to}` is not a choice of this section"))
                    .with_hint(&hint)
            })
            .collect()
    }

    fn has_table(&self, wanted: usize) -> bool {
        self.rules.contains(
            |kind| matches!(kind, RuleKind::RandomTable { table, .. } if *table == wanted),
        )
    }

    fn roll_fault(&self, kind: &RuleKind, outer: &[&Rule], site: Site<'_>) -> Option<Diagnostic> {
        let links = self.outline.random_links;
        let no_table = "add a <randomTable> with the same `index`";
        Some(match *kind {
            RuleKind::RandomTable {
                table,
                phrase: None,
                ..
            } if table >= links => site
                .error(format!(
                    "the text has no link to the Random Number Table for roll {table}"
                ))
                .with_hint(format!(
                    "it has {links}, counted from 0; `text` makes a roll of any phrase"
                )),
            RuleKind::RollBonus { table, .. } if !self.has_table(table) => site
                .error(format!(
                    "a bonus is added to roll {table}, which this section does not make"
                ))
                .with_hint(no_table),
            RuleKind::Case { .. } => {
                let is_roll = |rule: &&Rule| matches!(rule.kind, RuleKind::RandomTable { .. });
                let is_read = outer.iter().any(is_roll)
                    || self.rules.contains(|kind| *kind == RuleKind::RandomNumber);
                let fault = site.error("this <case> has no roll to read");
                return (!is_read).then(|| fault.with_hint("put it inside a <randomTable>"));
            }
            _ if reads(
                kind,
                |keyword| matches!(keyword, Keyword::RandomOfTable(table) if !self.has_table(table)),
            ) =>
            {
                site.error("an expression reads a roll that this section does not make")
                    .with_hint(no_table)
            }
            _ => return None,
        })
    }

    fn fight_fault(&self, kind: &RuleKind, site: Site<'_>) -> Option<Diagnostic> {
        let fights = self
            .outline
            .enemies
            .len()
            .max(self.outline.has_combat.into());
        let name = match kind {
            RuleKind::Combat { index, changes } => {
                if let Some(CombatChange::FromSection(from)) = changes.first() {
                    let there = self.subject.adventure.outlines.get(from)?;
                    let fault = site.error(format!("`{from}` has no fight to carry on"));
                    return (!there.has_combat)
                        .then(|| fault.with_hint("name the section where the fight begins"));
                }
                let fault = site.error(format!("the text has no fight {index} for this <combat>"));
                return (*index >= fights)
                    .then(|| fault.with_hint(format!("it has {fights}, counted from 0")));
            }
            RuleKind::Effect(Effect::CarryWounds { .. }) => "carryWounds",
            RuleKind::On(Handler::AfterCombats) => "afterCombats",
            RuleKind::On(Handler::AfterElude) => "afterElude",
            RuleKind::On(Handler::AfterCombatTurn(_)) => "afterCombatTurn",
            RuleKind::SuspendCombats(_) => "disableCombats",
            _ => return None,
        };
        if fights == 0 {
            let fault = site.error(format!("the text has no fight for this <{name}>"));
            return Some(fault.with_hint("see whether the rule is meant for another section"));
        }
        let allows_eluding = |kind: &RuleKind| match kind {
            RuleKind::Combat { changes, .. } => changes.iter().any(|change| {
                matches!(
                    change,
                    CombatChange::EludeFrom(_) | CombatChange::FromSection(_)
                )
            }),
            _ => false,
        };
        (*kind == RuleKind::On(Handler::AfterElude) && !self.rules.contains(allows_eluding)).then(
            || {
                site.error("<afterElude> can never run, as no rule lets the hero elude")
                    .with_hint("give the <combat> an `eludeTurn`")
            },
        )
    }

    fn text_faults(&self, rule: &Rule, site: Site<'_>) -> Vec<Diagnostic> {
        // A correction may look for the words of one printing only.
        let (kind, is_correction) = (&rule.kind, rule.line == 0);
        let has = |book: &Book, phrase: &str| {
            let text = book
                .section(site.section)
                .map(|section| book.plain_text(section));
            text.is_none_or(|text| plain(&text).contains(&plain(phrase)))
        };
        let editions = || {
            [self.subject.book]
                .into_iter()
                .chain(self.subject.other_edition)
        };
        let missing = |phrase: &str| format!("the text of this section does not have “{phrase}”");
        let hint = "copy the words from the section; those of a footnote do not count";
        let mut faults = Vec::new();
        for condition in conditions(kind) {
            if let Condition::SectionContainsText(phrase) = condition
                && !is_correction
                && !editions().any(|book| has(book, phrase))
            {
                faults.push(match Id::new(phrase).section_number() {
                    Some(_) => site
                        .error(missing(phrase))
                        .with_hint("did you mean `sectionVisited`?"),
                    None => site.error(missing(phrase)).with_hint(hint),
                });
            }
        }
        match *kind {
            RuleKind::TextToChoice {
                phrase,
                quoted: true,
                ..
            }
            | RuleKind::RandomTable {
                phrase: Some(phrase),
                ..
            } => {
                for book in editions() {
                    let text = self.rules.texts.get(phrase.0);
                    let phrase = text.and_then(|text| text.in_language(book.lang));
                    let phrase = phrase.filter(|phrase| !has(book, phrase));
                    faults.extend(phrase.map(|phrase| site.error(missing(phrase)).with_hint(hint)));
                }
            }
            RuleKind::Illustration { section, .. } => {
                let (book, mut has_picture) = (self.subject.book, false);
                if let Some(there) = book.section(section) {
                    book.walk(there, &mut |block| {
                        has_picture |= matches!(block, Block::Illustration(_))
                    });
                    let fault = site.error(format!("`{section}` has no picture to show"));
                    faults.extend(
                        (!has_picture)
                            .then(|| fault.with_hint("name a section with an <illustration>")),
                    );
                }
            }
            _ => {}
        }
        faults
    }

    /// Rules that wait for what never comes.
    fn idle_fault(&self, kind: &RuleKind, site: Site<'_>) -> Option<Diagnostic> {
        let has_picker = || {
            self.rules
                .contains(|kind| matches!(kind, RuleKind::NumberPicker(_)))
        };
        let reads_picker = reads(kind, |keyword| matches!(keyword, Keyword::NumberPicker(_)));
        let (message, hint) = match kind {
            RuleKind::Test(test) if test.conditions.is_empty() => (
                "this <test> asks nothing",
                "give it a condition such as `hasObject`",
            ),
            _ if (reads_picker || matches!(kind, RuleKind::On(Handler::NumberPicked { .. })))
                && !has_picker() =>
            {
                (
                    "this rule waits for a number that the section never asks for",
                    "add a <numberPicker>",
                )
            }
            RuleKind::Effect(Effect::SaveInventory { .. })
                if !self
                    .rules
                    .contains(|kind| matches!(kind, RuleKind::Effect(Effect::Drop(_)))) =>
            {
                let doubt = site
                    .warning("this gear is put by but not taken, so restoring it will double it");
                return Some(doubt.with_hint("add a <drop>"));
            }
            RuleKind::NumberPicker(NumberPicker {
                min: Some(Expression::Number(min)),
                max: Some(Expression::Number(max)),
                ..
            }) if min > max => (
                "no number fits this <numberPicker>",
                "`min` must not exceed `max`",
            ),
            RuleKind::On(Handler::DisciplinePicked)
                if !self
                    .rules
                    .contains(|kind| matches!(kind, RuleKind::DisciplinePicker(Some(_)))) =>
            {
                (
                    "this rule waits for a discipline that the section never asks for",
                    "add a <disciplinePicker>",
                )
            }
            _ => return None,
        };
        Some(site.error(message).with_hint(hint))
    }
}

/// Rule files cannot be asked to match the book's typography.
fn plain(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words
        .join(" ")
        .replace(['’', '‘'], "'")
        .replace(['“', '”'], "\"")
}
