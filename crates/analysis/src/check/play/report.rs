//! From the failures met in play to findings.

use lorestone_book::Id;
use lorestone_diagnostics::{Diagnostic, Severity};
use lorestone_engine::Command;
use rayon::prelude::*;

use super::super::{Finding, Kind, Site, cases, lone_wolf};
use super::faults::Fault;
use super::profile::Profile;
use super::reachability::Reachability;
use super::trial::{Failure, Trial};
use super::walk::Line;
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
        findings.par_extend(self.sections.par_iter().flat_map_iter(
            |(section, (_, profile, trial))| {
                let mut faults: Vec<Fault> = Vec::new();
                for failure in &trial.failures {
                    faults.extend((!faults.contains(&failure.fault)).then_some(failure.fault));
                }
                let untaken = self.untaken_choices(*section, trial).into_iter();
                let confirmed = faults
                    .into_iter()
                    .filter_map(|fault| self.confirmed(profile, trial, fault));
                confirmed.chain(untaken.map(|warning| without_commands(Kind::Structure, warning)))
            },
        ));
        findings
    }

    /// A hero who has had to throw something away to get there makes only a warning.
    fn confirmed(&self, profile: &Profile<'_>, trial: &Trial, fault: Fault) -> Option<Finding> {
        let (discards, Failure { hero, line, .. }) =
            &[false, true].into_iter().find_map(|discards| {
                Some((
                    discards,
                    Reachability::new(self, profile, discards).first_to_arrive(trial, fault)?,
                ))
            })?;
        let is_ending = profile.usage.next.is_empty();
        let site = Site::of_section(self.adventure, profile.section);
        let (kind, mut diagnostic) = match fault {
            Fault::Stuck if is_ending => (Kind::DeadEnd, self.unmarked_ending(site)),
            Fault::Stuck => (Kind::DeadEnd, stuck(line, site)),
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
                    &[line.end.progress.last_roll?],
                    site,
                )?,
            ),
        };
        let traits: Vec<String> = hero
            .iter()
            .filter_map(|(of, value)| of.describe(*value, &self.adventure.system))
            .collect();
        if !traits.is_empty() && !is_ending {
            diagnostic.message += &format!(", for a hero {}", traits.join(", "));
        }
        if *discards {
            diagnostic.severity = Severity::Warning;
            diagnostic.message += ", who has thrown something away on the way";
        }
        Some(Finding {
            kind,
            diagnostic,
            commands: transcript::commands(
                self.adventure,
                &self.builder.hero(hero)?,
                hero,
                &line.moves,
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
    fn untaken_choices(&self, section: Id, trial: &Trial) -> Vec<Diagnostic> {
        let choices = self
            .adventure
            .outlines
            .get(&section)
            .into_iter()
            .flat_map(|outline| outline.choices.iter().chain(&outline.puzzle_answers));
        let untaken = choices
            .filter(|to| !trial.witnesses.contains_key(to) && self.sections.contains_key(to));
        let site = Site::of_section(self.adventure, section);
        let warning = |to| {
            let warning = site.warning(format!(
                "no hero that was tried can take the choice to `{to}`"
            ));
            warning.with_hint("see what shuts it, and whether anything opens it")
        };
        untaken
            .filter(|_| {
                trial.failures.is_empty()
                    && !self.faulty.contains(&section)
                    && !self.adventure.victories.contains(&section)
            })
            .map(warning)
            .collect()
    }
}

fn stuck(line: &Line, site: Site<'_>) -> Diagnostic {
    let last_move = line.moves.iter().rev().find_map(|made| match made.command {
        Command::Roll { .. } => Some(format!(
            " after a roll that totals {}",
            line.end.progress.last_roll?
        )),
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
