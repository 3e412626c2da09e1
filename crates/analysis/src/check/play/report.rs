//! From the troubles met in play to findings.

use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::Command;

use super::super::{Finding, Kind, Site, cases};
use super::explore::{Fault, Trouble};
use super::ground::Ground;
use super::reach::Reach;
use super::traits::Sketch;
use super::{Survey, transcript};

impl Survey<'_> {
    pub(super) fn report(&self) -> Vec<Finding> {
        let without_commands = |kind, diagnostic| Finding {
            kind,
            diagnostic,
            commands: Vec::new(),
        };
        let mut findings: Vec<Finding> = self
            .opening
            .fault
            .iter()
            .map(|fault| without_commands(Kind::DeadEnd, fault.clone()))
            .collect();
        for (section, (_, ground)) in &self.grounds {
            let Some(troubles) = self.troubles.get(section) else {
                findings.extend(
                    self.sealed_choices(ground)
                        .into_iter()
                        .map(|warning| without_commands(Kind::Structure, warning)),
                );
                continue;
            };
            let mut faults: Vec<Fault> = Vec::new();
            for (_, trouble) in troubles {
                if !faults.contains(&trouble.fault) {
                    faults.push(trouble.fault);
                }
            }
            findings.extend(
                faults
                    .into_iter()
                    .filter_map(|fault| self.confirmed(ground, fault, troubles)),
            );
        }
        findings
    }

    /// A hero who has had to throw something away to get there makes only a warning.
    fn confirmed(
        &self,
        ground: &Ground<'_>,
        fault: Fault,
        troubles: &[(Sketch, Trouble)],
    ) -> Option<Finding> {
        let mut troubles: Vec<&(Sketch, Trouble)> = troubles
            .iter()
            .filter(|(_, trouble)| trouble.fault == fault)
            .collect();
        troubles.sort_by_key(|(_, trouble)| trouble.moves.len());
        let (discards, (sketch, trouble)) = [false, true].into_iter().find_map(|discards| {
            let mut reach = Reach::new(self, ground, fault, discards);
            // Endless rules leave no hero to look at.
            let found = troubles
                .iter()
                .find(|(sketch, _)| fault == Fault::Loop || reach.lets_in(sketch));
            Some((discards, *found?))
        })?;
        let site = Site::of_section(&self.adventure.mechanics, ground.section);
        let (kind, mut diagnostic) = match fault {
            Fault::Stuck => (Kind::DeadEnd, stuck(ground, trouble, site)),
            // The way round is not played, and may rule it out.
            Fault::StuckOnReturn => {
                let warning = site.warning("a dead end on a second visit: every choice stays shut");
                (Kind::DeadEnd, warning.with_hint("a section remembers its rolls, fights and one-time rules; <resetSectionState> makes it forget"))
            }
            Fault::Loop => {
                let fault = site.error("the rules call one another without end");
                (
                    Kind::DeadEnd,
                    fault.with_hint("see where each <goToSection> and <runInventoryEvent> leads"),
                )
            }
            Fault::Gap(roll) => (
                Kind::Case,
                cases::gap(
                    self.adventure.mechanics.rule(roll)?,
                    &[trouble.total?],
                    site,
                )?,
            ),
        };
        let traits: Vec<String> = sketch
            .iter()
            .filter_map(|(of, value)| of.describe(*value))
            .collect();
        if !traits.is_empty() && !ground.exits.is_empty() {
            diagnostic.message += &format!(", for a hero {}", traits.join(", "));
        }
        if discards {
            diagnostic.severity = Severity::Warning;
            diagnostic.message += ", who has thrown something away on the way";
        }
        let hero = self.casting.hero(sketch)?;
        Some(Finding {
            kind,
            diagnostic,
            commands: transcript::commands(
                self.adventure,
                &hero,
                sketch,
                ground.section,
                &trouble.moves,
            ),
        })
    }

    /// The printed choices and puzzles' answers that no hero was able to take.
    fn sealed_choices(&self, ground: &Ground<'_>) -> Vec<Diagnostic> {
        let section = ground.section;
        let choices = self
            .adventure
            .outlines
            .get(&section)
            .into_iter()
            .flat_map(|outline| outline.choices.iter().chain(&outline.puzzle_answers));
        let sealed = choices
            .filter(|to| self.passers(section, **to).is_empty() && self.grounds.contains_key(to));
        let site = Site::of_section(&self.adventure.mechanics, section);
        let warning = |to| {
            let warning = site.warning(format!(
                "no hero that was tried can take the choice to `{to}`"
            ));
            warning.with_hint("see what shuts it, and whether anything opens it")
        };
        sealed
            .filter(|_| !self.faulty.contains(&section))
            .map(warning)
            .collect()
    }
}

fn stuck(ground: &Ground<'_>, trouble: &Trouble, site: Site<'_>) -> Diagnostic {
    if ground.exits.is_empty() {
        let fault = site.error("a dead end: nothing leads on, and no rule marks a death");
        return fault.with_hint("add <death/>, or a way to the next section");
    }
    let last_deed = trouble
        .moves
        .iter()
        .rev()
        .find_map(|made| match made.command {
            Command::Roll { .. } => Some(format!(" after a roll that totals {}", trouble.total?)),
            Command::Fight { .. } => Some(" after the fight".into()),
            Command::Elude { .. } => Some(" after eluding".into()),
            Command::Number { value, .. } => Some(format!(" after picking {value}")),
            Command::Meal { .. } => Some(" after the Meal".into()),
            _ => None,
        });
    let fault = site.error(format!(
        "a dead end: every choice stays shut{}",
        last_deed.unwrap_or_default()
    ));
    fault.with_hint("let a <choiceState set=\"enabled\"> open a way on in this case")
}
