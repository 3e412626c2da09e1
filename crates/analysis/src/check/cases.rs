//! Gaps and overlaps among a roll's cases. Totals that only a bonus reaches are found in play.

use lorestone_diagnostics::Diagnostic;
use lorestone_engine::rules::{Rule, RuleKind};

use super::{Site, Subject};

pub fn faults(subject: Subject<'_>) -> Vec<Diagnostic> {
    let (mechanics, mut faults) = (&subject.adventure.mechanics, Vec::new());
    for (id, rules) in &mechanics.sections {
        let site = Site::of_section(subject.adventure, *id);
        rules.walk(|rule| match rule.kind {
            RuleKind::Case { from, to } if from > to => {
                let fault = site
                    .at(rule)
                    .error(format!("no total lies from {from} to {to}"));
                faults.push(fault.with_hint("`from` must not exceed `to`"));
            }
            RuleKind::RandomTable {
                table, zero_as_ten, ..
            } => {
                let has_bonus = rules.contains(
                    |kind| matches!(kind, RuleKind::RollBonus { table: to, .. } if *to == table),
                );
                let lowest = i32::from(zero_as_ten);
                let is_inside = |total: &i32| {
                    ranges(rule).any(|(_, to, _)| to < *total)
                        && ranges(rule).any(|(from, ..)| from > *total)
                };
                let totals: Vec<i32> = if has_bonus {
                    (-99..=99).filter(is_inside).collect()
                } else {
                    (lowest..lowest + 10).collect()
                };
                faults.extend(gap(rule, &totals, site));
                faults.extend(overlap(rule, site));
            }
            _ => {}
        });
    }
    faults
}

/// The fault of a roll whose cases leave out some of `totals`, where that matters.
pub(super) fn gap(roll: &Rule, totals: &[i32], site: Site<'_>) -> Option<Diagnostic> {
    let is_missing = |total: &&i32| !ranges(roll).any(|(from, to, _)| (from..=to).contains(*total));
    let missing: Vec<i32> = totals.iter().filter(is_missing).copied().collect();
    let (first, last) = (missing.first()?, missing.last()?);
    let listed: Vec<String> = missing.iter().map(i32::to_string).collect();
    let message = format!(
        "no <case> of this roll covers a total of {}",
        listed.join(", ")
    );
    let hint = "leave `from` off the lowest case and `to` off the highest, and let the others meet";
    let site = site.at(roll);
    if strands(roll, *first) {
        return Some(site.error(message).with_hint(hint));
    }
    // Cases with effects alone may rightly leave out either end, but hardly the middle.
    let is_inside =
        ranges(roll).any(|(_, to, _)| to < *first) && ranges(roll).any(|(from, ..)| from > *last);
    (is_inside && roll.children.iter().all(is_case)).then(|| site.warning(message).with_hint(hint))
}

/// Whether the cases choose the way on, and none covers `total`.
pub(super) fn strands(roll: &Rule, total: i32) -> bool {
    let mut leading = roll
        .children
        .iter()
        .filter(|rule| rule.contains(&leads_on))
        .peekable();
    !ranges(roll).any(|(from, to, _)| (from..=to).contains(&total))
        && leading.peek().is_some()
        && leading.all(is_case)
}

fn is_case(rule: &Rule) -> bool {
    matches!(rule.kind, RuleKind::Case { .. })
}

fn overlap(roll: &Rule, site: Site<'_>) -> Option<Diagnostic> {
    let leading: Vec<_> = ranges(roll)
        .filter(|(.., case)| case.contains(&leads_on))
        .collect();
    leading
        .iter()
        .enumerate()
        .find_map(|(at, (from, to, case))| {
            let (other_from, ..) = leading[..at]
                .iter()
                .find(|(other_from, other_to, _)| from.max(other_from) <= to.min(other_to))?;
            let message = format!(
                "two cases open a way on for a total of {}",
                from.max(other_from)
            );
            Some(
                site.at(case)
                    .warning(message)
                    .with_hint("every case that matches runs"),
            )
        })
}

fn ranges(roll: &Rule) -> impl Iterator<Item = (i32, i32, &Rule)> {
    roll.children.iter().filter_map(|rule| match rule.kind {
        RuleKind::Case { from, to } => Some((from, to, rule)),
        _ => None,
    })
}

fn leads_on(kind: &RuleKind) -> bool {
    matches!(
        kind,
        RuleKind::ChoiceState { open: true, .. } | RuleKind::GoTo(_)
    )
}
