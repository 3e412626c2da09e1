//! A hero brought back to life by hand, who must then have a way on.

use lorestone_book::Id;

use super::Run;
use crate::{Command, Event, Play, Refusal, SectionState, Trigger};

impl Run<'_> {
    /// He goes on where he fell if he can. Otherwise he enters that section again, or else one
    /// that led to it, with its dice still to roll.
    pub(super) fn revive(&mut self) -> Result<(), Refusal> {
        self.take_up_fight();
        self.react()?;
        if has_way_on(self.play()) {
            return Ok(());
        }
        for section in self.places_to_resume() {
            let mut trial = Run::new(self.adventure, self.state.clone(), self.luck.clone())?;
            trial.forget_dice(section);
            if trial.arrive(section).is_ok() && has_way_on(trial.play()) {
                self.state = trial.state;
                let events = trial.bus.into_events().into_iter();
                events.for_each(|event| self.bus.publish(event));
                break;
            }
        }
        Ok(())
    }

    /// A fight that killed him goes on, unless he killed the last enemy with the same blow.
    fn take_up_fight(&mut self) {
        let record = self.record();
        if record.combats.is_empty() || record.triggers.contains(&Trigger::CombatsOver) {
            return;
        }
        record.eluded = false;
        for combat in &mut record.combats {
            combat.finished &= combat.endurance == 0;
        }
        if !record.combats_active() {
            self.bus.publish(Event::CombatsOver { eluded: false });
        }
    }

    /// This section, then those that he has seen, with the ones that lead here first.
    fn places_to_resume(&self) -> Vec<Id> {
        let here = self.play().section();
        let ranked = self.adventure.outlines.iter().filter_map(|(id, outline)| {
            let is_seen = self.play().record_of(*id).is_some();
            let leads_here = outline.choices.contains(&here);
            let is_candidate = id.section_number().is_some() && (is_seen || leads_here);
            is_candidate.then_some((*id != here, !is_seen, !leads_here, *id))
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort();
        ranked.into_iter().map(|(.., id)| id).collect()
    }

    /// What the section gave and took stays done, and a fight that he won stays won.
    fn forget_dice(&mut self, section: Id) {
        let forget = |record: &mut SectionState| {
            let is_won = record.combats.iter().all(|combat| combat.endurance == 0);
            let is_of_fight =
                |trigger: &Trigger| matches!(trigger, Trigger::Round | Trigger::CombatsOver);
            record
                .triggers
                .retain(|trigger| is_won && is_of_fight(trigger));
            record.rolls.clear();
            record.silent_rolls.clear();
            if !is_won {
                record.combats.clear();
                record.eluded = false;
            }
        };
        if section == self.play().section() {
            forget(self.record());
        } else if let Some(record) = self.state.progress.sections.get_mut(&section) {
            forget(record);
        }
    }
}

fn has_way_on(play: Play<'_>) -> bool {
    let moves_on = |command: &Command| {
        matches!(
            command,
            Command::Choose { .. }
                | Command::Roll { .. }
                | Command::Meal { .. }
                | Command::Number { .. }
                | Command::Discipline { .. }
                | Command::PickObject { .. }
                | Command::Gamble { .. }
                | Command::Fight { .. }
        )
    };
    let owes_forfeit = play.page().forfeit.is_some() && !play.is_dead();
    play.has_won() || owes_forfeit || play.actions().iter().any(moves_on)
}
