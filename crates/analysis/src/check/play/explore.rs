//! Everything that one hero can do in one section.

use std::collections::{BTreeMap, VecDeque};

use lorestone_book::Id;
use lorestone_engine::rules::RuleRef;
use lorestone_engine::{Adventure, Command, Event, Play, Refusal, State, Step};

use super::digest::digest;
use super::exit_search::{ExitSearch, Path};
use super::moves::{GearMove, answers, can_leave, gear_moves, required_moves, with_dice};
use super::profile::Profile;
use super::traits::Ranges;
use crate::Throw;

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

pub struct Failure {
    pub fault: Fault,
    pub moves: Vec<Throw>,
    /// The total of the last roll.
    pub total: Option<i32>,
}

/// Hears of the ways out.
pub trait ExitObserver {
    /// Whether a choice is worth taking.
    fn wants(&self, to: Id) -> bool;

    /// Returns whether the exploration may end.
    fn sees(&mut self, exit: &Step) -> bool;
}

pub struct Exploration<'a> {
    pub adventure: &'a Adventure,
    pub profile: &'a Profile<'a>,
    /// Traits that tell states apart even where the section's rules do not.
    pub watched: &'a Ranges,
    pub gear_use: GearUse,
}

/// What the hero does with his gear, beyond what he must.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GearUse {
    Nothing,
    KeepsThings,
    Anything,
}

struct Node {
    state: State,
    moves: Vec<Throw>,
    has_used_gear: bool,
}

struct Search<'a, 'l> {
    plan: &'a Exploration<'a>,
    observer: &'l mut dyn ExitObserver,
    queue: VecDeque<Node>,
    /// For each digest, the least and the most ENDURANCE that the enemies have had with it.
    seen: BTreeMap<u64, (i32, i32)>,
    failures: Vec<Failure>,
    effort: usize,
    is_over: bool,
}

impl Exploration<'_> {
    /// Returns the first failure of each kind, and adds the commands applied to `effort`.
    pub fn run(
        &self,
        entry: State,
        observer: &mut dyn ExitObserver,
        effort: &mut usize,
    ) -> Vec<Failure> {
        let mut search = Search {
            plan: self,
            observer,
            queue: VecDeque::new(),
            seen: BTreeMap::new(),
            failures: Vec::new(),
            effort: 1,
            is_over: false,
        };
        search.admit(entry, &[], &[], false);
        while let Some(node) = search.queue.pop_front().filter(|_| !search.is_over) {
            search.examine(&node);
        }
        *effort += search.effort;
        search.failures
    }
}

impl Search<'_, '_> {
    fn examine(&mut self, node: &Node) {
        let (adventure, profile) = (self.plan.adventure, self.plan.profile);
        let play = Play::new(adventure, &node.state);
        if play.is_dead() || play.has_won() {
            return;
        }
        for choice in play.page().choices.iter().filter(|choice| choice.open) {
            let command = Command::Choose { to: choice.to };
            if self.observer.wants(choice.to) && play.permits(&command).is_ok() {
                self.attempt(node, command, node.has_used_gear);
            }
        }
        let mut required = required_moves(play, profile);
        required.extend(GearMove::Forfeit.commands(play));
        let has_returned = node
            .moves
            .iter()
            .any(|made| matches!(made.command, Command::Force { .. }));
        let fault = if has_returned {
            Fault::StuckOnReturn
        } else {
            Fault::Stuck
        };
        if required.is_empty() && !can_leave(play) && !self.has(fault) {
            match self.exit_search().find(&node.state) {
                Some(path) => self.follow(node, path, node.has_used_gear),
                None => self.note(fault, node, &[], play.state.progress.last_roll),
            }
        }
        if self.effort > MOST_EFFORT {
            return;
        }
        if !has_returned && self.plan.watched.is_empty() {
            profile
                .round_trips
                .iter()
                .for_each(|to| _ = self.come_back(node, *to));
        }
        for command in required {
            self.attempt(node, command, node.has_used_gear);
        }
        let answers_given = node
            .moves
            .iter()
            .filter(|made| is_answer(&made.command))
            .count();
        if answers_given < 3 {
            for command in answers(play, profile) {
                self.attempt(node, command, node.has_used_gear);
            }
        }
        let record = play.record();
        let is_mid_fight = record.combats_active()
            && record
                .combats
                .iter()
                .any(|combat| !combat.rounds.is_empty());
        if !node.has_used_gear
            && !is_mid_fight
            && answers_given < 2
            && self.plan.gear_use != GearUse::Nothing
        {
            self.use_gear(node, play);
        }
    }

    /// Takes a choice and turns straight back, in place of the way round.
    fn come_back(&mut self, node: &Node, to: Id) -> Option<()> {
        let section = self.plan.profile.section;
        let moves = [Command::Choose { to }, Command::Force { to: section }].map(Throw::from);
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

    /// Each move alone, and each sort of them for as long as it goes.
    fn use_gear(&mut self, node: &Node, play: Play<'_>) {
        let mut commands = gear_moves(play, self.plan.profile);
        commands.retain(|command| {
            self.plan.gear_use == GearUse::Anything || !GearMove::Drop.includes(command, play)
        });
        for sort in [
            GearMove::Take,
            GearMove::Sell,
            GearMove::Use,
            GearMove::Drop,
        ] {
            if commands.iter().any(|command| sort.includes(command, play)) {
                let path = self
                    .exit_search()
                    .exhaust(Path::at(&node.state), sort, false);
                self.follow(node, path, true);
            }
        }
        for command in commands {
            self.attempt(node, command, true);
        }
    }

    fn exit_search(&mut self) -> ExitSearch<'_> {
        ExitSearch {
            adventure: self.plan.adventure,
            profile: self.plan.profile,
            effort: &mut self.effort,
            had_answers: true,
        }
    }

    fn attempt(&mut self, node: &Node, command: Command, has_used_gear: bool) {
        let play = Play::new(self.plan.adventure, &node.state);
        for (next, result) in with_dice(play, command, self.plan.profile) {
            if self.is_over {
                return;
            }
            self.effort += 1;
            match result {
                Ok(step) => {
                    let moves = vec![next];
                    self.look_for_gap(node, &moves, &step);
                    self.follow(node, Path { moves, step }, has_used_gear);
                }
                Err(Refusal::RuleLoop { .. }) => self.note(Fault::Loop, node, &[next], None),
                Err(_) => {}
            }
        }
    }

    fn look_for_gap(&mut self, node: &Node, moves: &[Throw], step: &Step) {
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

    fn follow(&mut self, node: &Node, path: Path, has_used_gear: bool) {
        if path.has_left() {
            self.is_over |= self.observer.sees(&path.step);
        } else {
            self.admit(path.step.state, &node.moves, &path.moves, has_used_gear);
        }
    }

    /// Of states that are alike, only those that stretch or shorten the fight are worth pursuing.
    fn admit(&mut self, state: State, earlier: &[Throw], later: &[Throw], has_used_gear: bool) {
        let enemies = state
            .visit
            .record
            .combats
            .iter()
            .fold(0_i32, |sum, combat| sum.saturating_add(combat.endurance));
        let digest = digest(
            Play::new(self.plan.adventure, &state),
            self.plan.profile,
            self.plan.watched,
        );
        let (least, most) = self.seen.entry(digest).or_insert((i32::MAX, i32::MIN));
        if (*least..=*most).contains(&enemies) {
            return;
        }
        (*least, *most) = (enemies.min(*least), enemies.max(*most));
        let node = Node {
            state,
            moves: [earlier, later].concat(),
            has_used_gear,
        };
        self.queue.push_back(node);
    }

    fn has(&self, fault: Fault) -> bool {
        self.failures.iter().any(|failure| failure.fault == fault)
    }

    fn note(&mut self, fault: Fault, node: &Node, last: &[Throw], total: Option<i32>) {
        if !self.has(fault) {
            let moves = [&node.moves, last].concat();
            self.failures.push(Failure {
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
