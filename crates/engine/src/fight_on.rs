//! Fighting round after round, for as long as nothing calls for a decision.

use lorestone_book::Id;

use crate::{Command, Play};

/// Some fights can go on for ever with neither side losing anything.
const MOST_ROUNDS: usize = 100;

#[derive(Clone, Debug)]
pub struct FightOn {
    combat: usize,
    spend: Option<i32>,
    /// The ENDURANCE at or below which the hero stops.
    limit: i32,
    prospects: (Id, usize, usize),
    rounds: usize,
}

impl FightOn {
    pub fn new(play: Play<'_>, combat: usize, spend: Option<i32>, limit: i32) -> Self {
        Self {
            combat,
            spend,
            limit,
            prospects: prospects(play),
            rounds: 0,
        }
    }

    /// `None` once the fight is over, the hero is at his limit, or the page has something new.
    pub fn next_round(&mut self, play: Play<'_>) -> Option<Command> {
        let points = play.record().combats.get(self.combat)?.target_points();
        let round = Command::Fight {
            combat: self.combat,
            spend: self.spend,
        };
        self.rounds += 1;
        let goes_on = self.rounds <= MOST_ROUNDS
            && points.unwrap_or(play.hero().endurance) > self.limit
            && prospects(play) == self.prospects
            && play.permits(&round).is_ok();
        goes_on.then_some(round)
    }
}

fn prospects(play: Play<'_>) -> (Id, usize, usize) {
    let open = play
        .page()
        .choices
        .iter()
        .filter(|choice| play.is_open(choice));
    (play.section(), open.count(), play.page().rolls.len())
}
