//! Everything that one hero can do in one section.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};

use lorestone_book::Id;
use lorestone_engine::rules::RuleRef;
use lorestone_engine::{Adventure, Command, Event, Play, Refusal, State, Step};

use super::escape::{DROPS, Escape, SALES, TAKES, Trail, USES};
use super::ground::Ground;
use super::moves::{Move, answers, can_leave, duties, handlings, with_dice};
use super::traits::Ranges;

/// Commands for one hero in one section. A game of chance could go on without end.
const MOST_EFFORT: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing leads out.
    Stuck,
    /// Nothing leads out on a second visit.
    StuckOnReturn,
    /// The rules never finish.
    Loop,
    /// No case of this roll covers the total.
    Gap(RuleRef),
}

pub struct Trouble {
    pub fault: Fault,
    pub moves: Vec<Move>,
    /// The total of the last roll.
    pub total: Option<i32>,
}

/// Hears of the ways out.
pub trait Lookout {
    /// Whether a choice is worth taking.
    fn wants(&self, to: Id) -> bool;

    /// Returns whether the exploration may end.
    fn sees(&mut self, exit: &Step) -> bool;
}

pub struct Exploration<'a> {
    pub adventure: &'a Adventure,
    pub ground: &'a Ground<'a>,
    /// Traits that tell states apart even where the section's rules do not.
    pub watched: &'a Ranges,
    pub handling: Handling,
}

/// What the hero does with his gear, beyond what he must.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handling {
    Nothing,
    KeepsThings,
    Anything,
}

struct Node {
    state: State,
    moves: Vec<Move>,
    has_handled: bool,
}

struct Search<'a, 'l> {
    plan: &'a Exploration<'a>,
    lookout: &'l mut dyn Lookout,
    queue: VecDeque<Node>,
    /// For each likeness, the least and the most ENDURANCE that the enemies have had with it.
    seen: BTreeMap<u64, (i32, i32)>,
    troubles: Vec<Trouble>,
    effort: usize,
    is_over: bool,
}

impl Exploration<'_> {
    /// Returns the first trouble of each kind, and adds the commands applied to `effort`.
    pub fn run(&self, entry: State, lookout: &mut dyn Lookout, effort: &mut usize) -> Vec<Trouble> {
        let mut search = Search {
            plan: self,
            lookout,
            queue: VecDeque::new(),
            seen: BTreeMap::new(),
            troubles: Vec::new(),
            effort: 1,
            is_over: false,
        };
        search.admit(entry, &[], &[], false);
        while let Some(node) = search.queue.pop_front().filter(|_| !search.is_over) {
            search.examine(&node);
        }
        *effort += search.effort;
        search.troubles
    }
}

impl Search<'_, '_> {
    fn examine(&mut self, node: &Node) {
        let (adventure, ground) = (self.plan.adventure, self.plan.ground);
        let play = Play::new(adventure, &node.state);
        if play.is_dead() || play.has_won() {
            return;
        }
        for choice in play.page().choices.iter().filter(|choice| choice.open) {
            let command = Command::Choose { to: choice.to };
            if self.lookout.wants(choice.to) && play.permits(&command).is_ok() {
                self.attempt(node, command, node.has_handled);
            }
        }
        let duties = duties(play);
        let has_returned = node
            .moves
            .iter()
            .any(|made| matches!(made.command, Command::Force { .. }));
        let fault = if has_returned {
            Fault::StuckOnReturn
        } else {
            Fault::Stuck
        };
        if duties.is_empty() && !can_leave(play) && !self.has(fault) {
            match self.escape().find(&node.state) {
                Some(trail) => self.follow(node, trail, node.has_handled),
                None => self.note(fault, node, &[], play.state.progress.last_roll),
            }
        }
        if self.effort > MOST_EFFORT {
            return;
        }
        if !has_returned && self.plan.watched.is_empty() {
            ground
                .round_trips
                .iter()
                .for_each(|to| _ = self.come_back(node, *to));
        }
        for command in duties {
            self.attempt(node, command, node.has_handled);
        }
        let answers_given = node
            .moves
            .iter()
            .filter(|made| is_answer(&made.command))
            .count();
        if answers_given < 3 {
            for command in answers(play, ground) {
                self.attempt(node, command, node.has_handled);
            }
        }
        let record = play.record();
        let is_mid_fight = record.combats_active()
            && record
                .combats
                .iter()
                .any(|combat| !combat.rounds.is_empty());
        if !node.has_handled
            && !is_mid_fight
            && answers_given < 2
            && self.plan.handling != Handling::Nothing
        {
            self.handle_gear(node, play);
        }
    }

    /// Takes a choice and turns straight back, in place of the way round.
    fn come_back(&mut self, node: &Node, to: Id) -> Option<()> {
        let section = self.plan.ground.section;
        let moves = [Command::Choose { to }, Command::Force { to: section }].map(Move::plain);
        let away = moves[0]
            .make(Play::new(self.plan.adventure, &node.state))
            .ok()?;
        let back = moves[1]
            .make(Play::new(self.plan.adventure, &away.state))
            .ok()?;
        self.effort += moves.len();
        (back.state.visit.section == section)
            .then(|| self.admit(back.state, &node.moves, &moves, true))
    }

    /// Each handling alone, and each sort of them for as long as it goes.
    fn handle_gear(&mut self, node: &Node, play: Play<'_>) {
        let mut commands = handlings(play, self.plan.ground);
        commands.retain(|command| self.plan.handling == Handling::Anything || !DROPS(command));
        for sort in [TAKES, SALES, USES, DROPS] {
            if commands.iter().any(sort) {
                let trail = self.escape().exhaust(Trail::at(&node.state), sort, false);
                self.follow(node, trail, true);
            }
        }
        for command in commands {
            self.attempt(node, command, true);
        }
    }

    fn escape(&mut self) -> Escape<'_> {
        Escape {
            adventure: self.plan.adventure,
            ground: self.plan.ground,
            effort: &mut self.effort,
            had_answers: true,
        }
    }

    fn attempt(&mut self, node: &Node, command: Command, has_handled: bool) {
        let play = Play::new(self.plan.adventure, &node.state);
        for next in with_dice(command, self.plan.ground) {
            if self.is_over {
                return;
            }
            self.effort += 1;
            match next.make(play) {
                Ok(step) => {
                    let moves = vec![next];
                    self.look_for_gap(node, &moves, &step);
                    self.follow(node, Trail { moves, step }, has_handled);
                }
                Err(Refusal::RuleLoop { .. }) => self.note(Fault::Loop, node, &[next], None),
                Err(_) => {}
            }
        }
    }

    fn look_for_gap(&mut self, node: &Node, moves: &[Move], step: &Step) {
        let Some(&Event::Rolled {
            table,
            value,
            bonus,
        }) = step.events.first()
        else {
            return;
        };
        let slot = node
            .state
            .visit
            .page
            .rolls
            .iter()
            .find(|slot| slot.table == table);
        if let Some(reference) = slot.and_then(|slot| slot.rule)
            && let Some(roll) = self.plan.adventure.mechanics.rule(reference)
            && super::super::cases::strands(roll, value.saturating_add(bonus))
        {
            self.note(
                Fault::Gap(reference),
                node,
                moves,
                Some(value.saturating_add(bonus)),
            );
        }
    }

    fn follow(&mut self, node: &Node, trail: Trail, has_handled: bool) {
        if trail.has_left() {
            self.is_over |= self.lookout.sees(&trail.step);
        } else {
            self.admit(trail.step.state, &node.moves, &trail.moves, has_handled);
        }
    }

    /// Of states that are alike, only those that stretch or shorten the fight are worth pursuing.
    fn admit(&mut self, state: State, earlier: &[Move], later: &[Move], has_handled: bool) {
        let enemies = state
            .visit
            .record
            .combats
            .iter()
            .fold(0_i32, |sum, combat| sum.saturating_add(combat.endurance));
        let likeness = self.likeness(Play::new(self.plan.adventure, &state));
        let (least, most) = self.seen.entry(likeness).or_insert((i32::MAX, i32::MIN));
        if (*least..=*most).contains(&enemies) {
            return;
        }
        (*least, *most) = (enemies.min(*least), enemies.max(*most));
        let node = Node {
            state,
            moves: [earlier, later].concat(),
            has_handled,
        };
        self.queue.push_back(node);
    }

    /// A digest of all that the rules, or the watcher, can tell of a state.
    fn likeness(&self, play: Play<'_>) -> u64 {
        let (ground, page, record) = (self.plan.ground, play.page(), play.record());
        let digest = &mut DefaultHasher::new();
        (
            play.is_dead(),
            page.meal.is_some(),
            record.meals_settled,
            record.eluded,
            record.done.len(),
        )
            .hash(digest);
        page.choices
            .iter()
            .for_each(|choice| choice.open.hash(digest));
        page.pickers
            .iter()
            .flatten()
            .for_each(|picker| (picker.prompt.frozen, picker.min, picker.max).hash(digest));
        page.roll_bonuses
            .iter()
            .for_each(|bonus| bonus.amount.hash(digest));
        let is_roll_due = page.rolls.len() > record.rolls.len();
        record
            .rolls
            .iter()
            .for_each(|roll| (roll.table, is_roll_due.then_some(roll.total())).hash(digest));
        if is_roll_due || page.pickers.iter().flatten().count() > 1 {
            record.numbers.hash(digest);
        }
        (
            record.numbers.map(|number| number.is_some()),
            record.picked_discipline.is_some(),
        )
            .hash(digest);
        let rounds: i32 = record
            .combats
            .iter()
            .map(|combat| combat.rounds_played())
            .sum();
        rounds.min(ground.rounds_told_apart).hash(digest);
        record.combats.iter().for_each(|combat| {
            (combat.finished, combat.suspended, combat.can_be_eluded()).hash(digest)
        });
        ground
            .tests
            .iter()
            .for_each(|test| play.passes(test).hash(digest));
        let decisions = play
            .state
            .visit
            .decisions
            .iter()
            .filter(|decision| decision.holds);
        decisions.for_each(|decision| (decision.test, decision.settled).hash(digest));
        // Dropping and taking leave these sums as they are. Using things up does not.
        let gear = &play.hero().gear;
        let things = gear.items().count()
            + gear.meals.max(0) as usize
            + record.floor.iter().filter(|offer| !offer.is_pile()).count();
        (
            ground.reads_gear.then_some(things),
            record.gambles.len().min(4),
        )
            .hash(digest);
        self.plan
            .watched
            .iter()
            .for_each(|(of, values)| of.nearest(values, play).hash(digest));
        digest.finish()
    }

    fn has(&self, fault: Fault) -> bool {
        self.troubles.iter().any(|trouble| trouble.fault == fault)
    }

    fn note(&mut self, fault: Fault, node: &Node, last: &[Move], total: Option<i32>) {
        if !self.has(fault) {
            let moves = [&node.moves, last].concat();
            self.troubles.push(Trouble {
                fault,
                moves,
                total,
            });
        }
    }
}

fn is_answer(command: &Command) -> bool {
    matches!(
        command,
        Command::Number { .. }
            | Command::Gamble { .. }
            | Command::Discipline { .. }
            | Command::PickObject { .. }
    )
}
