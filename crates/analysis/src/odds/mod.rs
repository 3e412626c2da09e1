//! The exact odds of a fight: the search's graph of a visit, with one move and no choice.

use lorestone_book::Id;
use lorestone_engine::rules::Expression;
use lorestone_engine::{Attack, Command, Play, State};

use crate::search::graph::{Cell, Graph, Scope};
use crate::search::moves::{Move, Thrift};
use crate::search::survey::{Extent, Stock, Survey, Usage};
use crate::search::table::{Table, standstill};

/// For fighting on as things stand, with fair dice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FightOdds {
    /// The hero survives and the enemy falls.
    pub win_chance: f64,
    /// The text breaks the fight off with both still standing.
    pub broken_off_chance: f64,
    /// Of ENDURANCE, or of target points in a contest.
    pub expected_loss: f64,
}

/// `None` if there is no such combat, or its scores are far beyond any book's.
pub fn fight_odds(play: Play<'_>, index: usize) -> Option<FightOdds> {
    fight_odds_spending(play, index, None)
}

/// The same, for a hero who spends so much on each round, or all that he has left.
pub fn fight_odds_spending(play: Play<'_>, index: usize, spend: Option<i32>) -> Option<FightOdds> {
    let combat = play.record().combats.get(index)?;
    let is_alive = !play.is_dead();
    if is_alive
        && !combat.finished
        && !play.record().eluded
        && (!combat.suspended || combat.rounds.is_empty())
    {
        return solve(play, index, spend);
    }
    Some(FightOdds {
        win_chance: f64::from(is_alive && combat.endurance == 0),
        broken_off_chance: f64::from(is_alive && combat.endurance > 0 && combat.suspended),
        expected_loss: 0.0,
    })
}

fn solve(play: Play<'_>, index: usize, spend: Option<i32>) -> Option<FightOdds> {
    let (stock, combat) = (Stock::of(play), &play.record().combats[index]);
    let globals = &play.state.progress.global_rules;
    let mut usage = Survey::new(play, &stock, Extent::Fight, play.section(), globals).usage;
    // An attack that costs ENDURANCE stops of itself when that runs low.
    if play
        .attack_price(combat, combat.attack)
        .is_some_and(|(_, limit)| limit > 0)
    {
        usage.reads_endurance.push(Expression::Number(1.0));
    }
    let fight = Fight {
        section: play.section(),
        index,
        spend,
        attack: combat.attack,
        is_on_hold: combat.suspended,
        usage,
    };
    let state = fight.alone(play.state);
    let play = Play::new(play.adventure, &state);
    let (graph, _) = Graph::build(&fight, play, None);
    if graph.is_cut {
        return None;
    }
    let endurance = play.hero().endurance;
    let cell = Cell::of(0, play, &fight.usage.detail);
    let expected = |worth: &dyn Fn(&End, usize) -> f64| {
        let fill = |end: &End, values: &mut [f64]| {
            (0..)
                .zip(values)
                .for_each(|(at, value)| *value = worth(end, at))
        };
        Table::new(&graph, 0.0, fill).at(&graph, cell)
    };
    let chance_of = |ending| expected(&|end, _| f64::from(end.ending == ending)).min(1.0);
    let left = expected(&|end, endurance| end.target_points.map_or(endurance as f64, f64::from));
    let mut rounds = graph.nodes.iter().flat_map(|node| &node.edges);
    let is_endless =
        left == 0.0 && rounds.any(|round| standstill(round, cell.endurance) > 1.0 - 1e-9);
    Some(FightOdds {
        win_chance: chance_of(Ending::Won),
        broken_off_chance: chance_of(Ending::BrokenOff),
        expected_loss: if is_endless {
            0.0
        } else {
            f64::from(combat.target_points().unwrap_or(endurance)) - left
        },
    })
}

struct Fight {
    section: Id,
    index: usize,
    spend: Option<i32>,
    attack: Attack,
    /// It waits for the player to do something, such as wield a weapon.
    is_on_hold: bool,
    usage: Usage,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct End {
    ending: Ending,
    target_points: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Ending {
    Won,
    /// And survived, as in a contest.
    Lost,
    BrokenOff,
}

impl Fight {
    /// With no enemy ahead of this one, and another behind him, so that what the text does after
    /// the fight is left out.
    fn alone(&self, state: &State) -> State {
        let mut state = state.clone();
        let combats = &mut state.visit.record.combats;
        combats[..self.index]
            .iter_mut()
            .for_each(|earlier| earlier.finished = true);
        combats.push(combats[self.index].clone());
        state
    }
}

impl Scope for Fight {
    type Exit = End;

    fn usage(&self) -> &Usage {
        &self.usage
    }

    fn prepare(&self, state: &mut State) {
        let combat = &mut state.visit.record.combats[self.index];
        (combat.suspended, combat.attack) = (false, self.attack);
    }

    fn lavish(&self) -> usize {
        usize::MAX
    }

    fn moves(&self, play: Play<'_>, _: Thrift) -> (Vec<Move>, bool) {
        let amounts = play.spending_in(&play.record().combats[self.index]);
        let spend = self
            .spend
            .zip(amounts)
            .map(|(wanted, (_, amounts))| wanted.clamp(1, *amounts.end()));
        let round = Command::Fight {
            combat: self.index,
            spend,
        };
        let is_refused = play.permits(&round).is_err();
        (vec![round.into()], is_refused)
    }

    fn exit(&self, play: Play<'_>, next: Option<Id>) -> Option<End> {
        let combat = play.record().combats.get(self.index);
        let ending = match combat.filter(|_| play.section() == self.section) {
            Some(combat) if combat.endurance <= 0 => Ending::Won,
            Some(combat) if combat.finished => Ending::Lost,
            Some(combat) if next.is_none() && (!combat.suspended || self.is_on_hold) => {
                return None;
            }
            _ => Ending::BrokenOff,
        };
        Some(End {
            ending,
            target_points: combat.and_then(|combat| combat.target_points()),
        })
    }
}

#[cfg(test)]
mod tests;
