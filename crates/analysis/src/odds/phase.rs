//! The terms in force during a stretch of a fight, and what follows them.

use lorestone_engine::rules::Keyword;
use lorestone_engine::{
    Adventure, Cause, Command, Event, Loss, Losses, Luck, Play, RoundTerms, State,
};
use smallvec::SmallVec;

use super::round_tests::RoundTests;

/// What each side has left. For the hero in a contest, that is target points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub hero: i32,
    pub enemy: i32,
}

/// One way that a round can go.
pub struct Outcome {
    pub chance: f64,
    losses: Losses,
    absorbed: i32,
    roll: u8,
    /// Digits that bring it about.
    digits: SmallVec<[u8; 4]>,
}

#[derive(Clone, Copy)]
pub enum Sequel {
    Won,
    Lost,
    BrokenOff,
    Phase(usize),
}

pub struct Phase {
    /// Some game in this phase. Its scores are overwritten before it is played on.
    sample: State,
    standing: Standing,
    terms: RoundTerms,
    /// What is left of the score that the rounds take, while they take it.
    supply: Option<i32>,
    /// The hero's psychic attack fails at or below this.
    attack_limit: i32,
    /// Falling to 0 loses the fight, but does not kill.
    bloodless: bool,
    pub rounds: i32,
    pub outcomes: Vec<Outcome>,
    known: Vec<Known>,
}

/// What the engine made of a step.
#[derive(Clone)]
struct Known {
    answers: Answers,
    /// Set where the rules wounded or healed, which depends on how much the hero had.
    hero: Option<i32>,
    sequel: Sequel,
    shift: Standing,
}

/// All that the rules can tell about a step.
type Answers = SmallVec<[i32; 6]>;

pub struct Fight<'a> {
    adventure: &'a Adventure,
    index: usize,
    /// On each round, for as long as the hero has that much.
    spend: Option<i32>,
    tests: RoundTests<'a>,
    /// The fight is on hold until the player does something, such as wield a weapon.
    on_hold: bool,
    pub phases: Vec<Phase>,
}

impl<'a> Fight<'a> {
    pub fn new(play: Play<'a>, index: usize, spend: Option<i32>) -> Option<(Self, Standing)> {
        let combat = play.record().combats.get(index)?;
        let mut fight = Self {
            adventure: play.adventure,
            index,
            spend,
            tests: RoundTests::of(play, combat),
            on_hold: combat.suspended,
            phases: Vec::new(),
        };
        fight.phase_of(play.state.clone())?;
        let standing = fight.phases.first()?.standing;
        Some((fight, standing))
    }

    pub fn step(
        &mut self,
        from: usize,
        before: Standing,
        outcome: usize,
    ) -> Option<(Sequel, Standing)> {
        let phase = &self.phases[from];
        let Outcome {
            losses,
            absorbed,
            roll,
            ..
        } = phase.outcomes[outcome];
        let after = Standing {
            hero: before
                .hero
                .saturating_sub(losses.hero.points(before.hero))
                .saturating_sub(phase.terms.drain.is_some().into())
                .max(0),
            enemy: before
                .enemy
                .saturating_sub(losses.enemy.points(before.enemy))
                .max(0),
        };
        if after.hero == 0 || after.enemy == 0 {
            let has_won = after.enemy == 0 && (after.hero > 0 || phase.bloodless);
            return Some((if has_won { Sequel::Won } else { Sequel::Lost }, after));
        }
        let mut answers =
            Answers::from_slice(&[absorbed, i32::from(after.hero <= phase.attack_limit)]);
        answers.extend(self.tests.expressions.iter().map(|expression| {
            expression.integer(&|keyword| self.figure(phase, keyword, after, roll))
        }));
        let fits = |known: &Known| {
            known.answers == answers && known.hero.is_none_or(|hero| hero == after.hero)
        };
        let position = match phase.known.iter().position(fits) {
            Some(position) => position,
            None => {
                let known = self.ask_engine(from, before, outcome, after, answers)?;
                self.phases[from].known.push(known);
                self.phases[from].known.len() - 1
            }
        };
        let Known { sequel, shift, .. } = self.phases[from].known[position];
        Some((
            sequel,
            Standing {
                hero: after.hero + shift.hero,
                enemy: after.enemy + shift.enemy,
            },
        ))
    }

    /// A keyword's value once a round has left both sides at `after`.
    fn figure(&self, phase: &Phase, keyword: Keyword, after: Standing, roll: u8) -> f64 {
        let play = Play::new(self.adventure, &phase.sample);
        let hero_lost = f64::from(phase.standing.hero - after.hero);
        let enemy_lost = f64::from(phase.standing.enemy - after.enemy);
        let is_contest = play.record().combats[self.index]
            .settings
            .target_points
            .is_some();
        match keyword {
            Keyword::CombatRandom if self.index == 0 => roll.into(),
            Keyword::EnemyEndurance if self.index == 0 => after.enemy.into(),
            Keyword::Endurance if !is_contest => after.hero.into(),
            Keyword::CombatsDuration => play.figure(keyword) + 1.0,
            Keyword::CombatsEnduranceLost => play.figure(keyword) + hero_lost,
            Keyword::CombatsEnemyLost => play.figure(keyword) + enemy_lost,
            _ => play.figure(keyword),
        }
    }

    fn ask_engine(
        &mut self,
        from: usize,
        before: Standing,
        outcome: usize,
        after: Standing,
        answers: Answers,
    ) -> Option<Known> {
        let phase = &self.phases[from];
        let mut state = phase.sample.clone();
        let combat = &mut state.visit.record.combats[self.index];
        (combat.endurance, combat.suspended) = (before.enemy, false);
        if combat.settings.target_points.is_none() {
            state.hero.endurance = before.hero;
        }
        // The rules add up past rounds, so the last one makes up the difference.
        if let Some(last) = combat.rounds.last_mut() {
            last.hero_loss =
                Loss::Points(last.hero_loss.points(0) + phase.standing.hero - before.hero);
            last.enemy_loss =
                Loss::Points(last.enemy_loss.points(0) + phase.standing.enemy - before.enemy);
        }
        let digits = Luck::Typed(phase.outcomes[outcome].digits.to_vec());
        let round = Command::Fight {
            combat: self.index,
            spend: phase.supply.map(|_| phase.terms.spent),
        };
        let step = Play::new(self.adventure, &state)
            .apply(&round, digits)
            .ok()?;

        let play = Play::new(self.adventure, &step.state);
        let combat = play
            .record()
            .combats
            .get(self.index)
            .filter(|_| play.section() == state.visit.section);
        let now = combat.map_or(after, |combat| Standing {
            hero: combat.target_points().unwrap_or(play.hero().endurance),
            enemy: combat.endurance,
        });
        let sequel = match combat {
            _ if play.is_dead() => Sequel::Lost,
            Some(combat) if !combat.suspended || self.on_hold => {
                Sequel::Phase(self.phase_of(step.state.clone())?)
            }
            _ => Sequel::BrokenOff,
        };
        let by_rule = |event: &Event| {
            matches!(
                event,
                Event::Endurance {
                    cause: Cause::Story | Cause::QuietStory,
                    ..
                }
            )
        };
        Some(Known {
            answers,
            hero: step.events.iter().any(by_rule).then_some(after.hero),
            sequel,
            shift: Standing {
                hero: now.hero - after.hero,
                enemy: now.enemy - after.enemy,
            },
        })
    }

    fn phase_of(&mut self, sample: State) -> Option<usize> {
        let play = Play::new(self.adventure, &sample);
        let combat = play.record().combats.get(self.index)?;
        let spending = play.spending_in(combat);
        let supply = spending.as_ref().map(|(score, _)| play.amount_of(*score));
        let spend = self.spend.zip(spending);
        let spend = spend.map(|(wanted, (_, amounts))| wanted.clamp(1, *amounts.end()));
        let terms = play.round_terms(self.index, false, spend)?;
        let rounds = combat.rounds_played().min(self.tests.horizon);
        let is_same = |other: &Phase| {
            let (visit, other_visit) = (&sample.visit, &other.sample.visit);
            other.rounds == rounds
                && other.terms == terms
                && other.supply == supply
                && other_visit.record.done == visit.record.done
                && other_visit.decisions == visit.decisions
        };
        if let Some(known) = self.phases.iter().position(is_same) {
            return Some(known);
        }
        let target_points = combat.target_points();
        let phase = Phase {
            standing: Standing {
                hero: target_points.unwrap_or(play.hero().endurance),
                enemy: combat.endurance,
            },
            attack_limit: play
                .attack_price(combat, combat.attack)
                .filter(|_| target_points.is_none())
                .map_or(i32::MIN, |(_, limit)| limit),
            bloodless: combat.settings.fake || target_points.is_some(),
            rounds,
            outcomes: outcomes(&terms, self.tests.reads(Keyword::CombatRandom)),
            known: Vec::new(),
            terms,
            supply,
            sample,
        };
        self.phases.push(phase);
        Some(self.phases.len() - 1)
    }
}

/// Every way that the dice can fall, with those that come to the same merged.
fn outcomes(terms: &RoundTerms, roll_matters: bool) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    let combinations = 10_u32.pow(terms.blast_rolls as u32 + 1);
    for combination in 0..combinations {
        let rolled = (0..=terms.blast_rolls as u32)
            .map(|place| (combination / 10_u32.pow(place) % 10) as u8);
        let rolled: SmallVec<[u8; 4]> = rolled.collect();
        let (blast, roll) = (&rolled[..terms.blast_rolls], rolled[terms.blast_rolls]);
        let blast = blast.iter().copied().map(RoundTerms::blast_value).sum();
        for silent in 0..10 {
            let mut drawn = false;
            let (losses, absorbed) = terms.losses(roll, blast, &mut || {
                drawn = true;
                silent
            });
            let chance = if drawn { 0.1 } else { 1.0 } / f64::from(combinations);
            let is_same = |other: &&mut Outcome| {
                other.losses == losses
                    && other.absorbed == absorbed
                    && (!roll_matters || other.roll == roll)
            };
            match outcomes.iter_mut().find(is_same) {
                Some(same) => same.chance += chance,
                None => {
                    let digits = rolled
                        .iter()
                        .copied()
                        .chain(drawn.then_some(silent))
                        .collect();
                    outcomes.push(Outcome {
                        chance,
                        losses,
                        absorbed,
                        roll,
                        digits,
                    });
                }
            }
            if !drawn {
                break;
            }
        }
    }
    outcomes
}
