//! From the failures met in play to findings.

use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::Command;

use super::super::{Finding, Kind, Site, cases, lone_wolf};
use super::explore::{Failure, Fault};
use super::profile::Profile;
use super::reachability::Reachability;
use super::traits::HeroSpec;
use super::{BookSearch, transcript};

impl BookSearch<'_> {
    pub(super) fn report(&self) -> Vec<Finding> {
        let without_commands = |kind, diagnostic| Finding {
            kind,
            diagnostic,
            commands: Vec::new(),
        };
        let mut findings: Vec<Finding> = self
            .start
            .fault
            .iter()
            .map(|fault| without_commands(Kind::DeadEnd, fault.clone()))
            .collect();
        for (section, (_, profile)) in &self.profiles {
            let Some(failures) = self.failures.get(section) else {
                findings.extend(
                    self.untaken_choices(profile)
                        .into_iter()
                        .map(|warning| without_commands(Kind::Structure, warning)),
                );
                continue;
            };
            let mut faults: Vec<Fault> = Vec::new();
            for (_, failure) in failures {
                if !faults.contains(&failure.fault) {
                    faults.push(failure.fault);
                }
            }
            findings.extend(
                faults
                    .into_iter()
                    .filter_map(|fault| self.confirmed(profile, fault, failures)),
            );
        }
        findings
    }

    /// A hero who has had to throw something away to get there makes only a warning.
    fn confirmed(
        &self,
        profile: &Profile<'_>,
        fault: Fault,
        failures: &[(HeroSpec, Failure)],
    ) -> Option<Finding> {
        let mut failures: Vec<&(HeroSpec, Failure)> = failures
            .iter()
            .filter(|(_, failure)| failure.fault == fault)
            .collect();
        failures.sort_by_key(|(_, failure)| failure.moves.len());
        let (discards, (spec, failure)) = [false, true].into_iter().find_map(|discards| {
            let mut reach = Reachability::new(self, profile, fault, discards);
            // Endless rules leave no hero to look at.
            let found = failures
                .iter()
                .find(|(spec, _)| fault == Fault::Loop || reach.admits(spec));
            Some((discards, *found?))
        })?;
        let site = Site::of_section(self.adventure, profile.section);
        let (kind, mut diagnostic) = match fault {
            Fault::Stuck if profile.exits.is_empty() => (Kind::DeadEnd, self.unmarked_ending(site)),
            Fault::Stuck => (Kind::DeadEnd, stuck(failure, site)),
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
                    &[failure.total?],
                    site,
                )?,
            ),
        };
        let traits: Vec<String> = spec
            .iter()
            .filter_map(|(of, value)| of.describe(*value, &self.adventure.system))
            .collect();
        if !traits.is_empty() && !profile.exits.is_empty() {
            diagnostic.message += &format!(", for a hero {}", traits.join(", "));
        }
        if discards {
            diagnostic.severity = Severity::Warning;
            diagnostic.message += ", who has thrown something away on the way";
        }
        let hero = self.builder.hero(spec)?;
        Some(Finding {
            kind,
            diagnostic,
            commands: transcript::commands(
                self.adventure,
                &hero,
                spec,
                profile.section,
                &failure.moves,
            ),
        })
    }

    /// Only the author can say whether an ending is a happy one, unless the text does.
    fn unmarked_ending(&self, site: Site<'_>) -> Diagnostic {
        let outline = self.adventure.outlines.get(&site.section);
        let may_be_victory =
            outline.is_some_and(|outline| !outline.dead_end && outline.puzzle_answers.is_empty());
        let finding = if may_be_victory && !lone_wolf::has_one_victory(self.adventure) {
            site.warning("an ending that no rule marks as a victory or a death")
        } else {
            site.error("a dead end: nothing leads on, and no rule marks a death")
        };
        finding.with_hint("add <victory/> or <death/>, or a way to the next section")
    }

    /// The printed choices and puzzles' answers that no hero was able to take.
    fn untaken_choices(&self, profile: &Profile<'_>) -> Vec<Diagnostic> {
        let section = profile.section;
        let choices = self
            .adventure
            .outlines
            .get(&section)
            .into_iter()
            .flat_map(|outline| outline.choices.iter().chain(&outline.puzzle_answers));
        let untaken = choices.filter(|to| {
            self.witnesses(section, **to).is_empty() && self.profiles.contains_key(to)
        });
        let site = Site::of_section(self.adventure, section);
        let warning = |to| {
            let warning = site.warning(format!(
                "no hero that was tried can take the choice to `{to}`"
            ));
            warning.with_hint("see what shuts it, and whether anything opens it")
        };
        untaken
            .filter(|_| {
                !self.faulty.contains(&section) && !self.adventure.victories.contains(&section)
            })
            .map(warning)
            .collect()
    }
}

fn stuck(failure: &Failure, site: Site<'_>) -> Diagnostic {
    let last_move = failure
        .moves
        .iter()
        .rev()
        .find_map(|made| match made.command {
            Command::Roll { .. } => Some(format!(" after a roll that totals {}", failure.total?)),
            Command::Fight { .. } => Some(" after the fight".into()),
            Command::Elude { .. } => Some(" after eluding".into()),
            Command::Number { value, .. } => Some(format!(" after picking {value}")),
            Command::Meal { .. } => Some(" after the Meal".into()),
            _ => None,
        });
    let fault = site.error(format!(
        "a dead end: every choice stays shut{}",
        last_move.unwrap_or_default()
    ));
    fault.with_hint("let a <choiceState set=\"enabled\"> open a way on in this case")
}
