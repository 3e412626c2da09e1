//! Whether a hero who is in trouble in a section could have got there.
//!
//! The search goes backwards, one section at a time. For each way in, it plays the section before
//! and keeps the heroes who come out alike in every trait that the troubled section asks about.
//! So whatever a choice demands or a rule hands over is a guarantee, without being worked out.

use std::collections::{BTreeMap, BTreeSet};

use lorestone_book::Id;
use lorestone_engine::{Play, Step};

use super::explore::{Exploration, Fault, Handling, Lookout};
use super::ground::Ground;
use super::spread::{mixes, with};
use super::traits::{Ranges, Sketch, Trait};
use super::{FIRST_SECTION, Survey, entered, has_diversion};

/// Commands for one search. A hero who has not been ruled out by then counts as arriving.
const MOST_EFFORT: usize = 120_000;
/// How many mixes of its own traits a section on the way is tried with.
const MOST_MIXES: usize = 48;

pub struct Reach<'a> {
    survey: &'a Survey<'a>,
    ground: &'a Ground<'a>,
    fault: Fault,
    /// Whether the hero may throw things away on the way.
    discards: bool,
    seen: BTreeSet<Need>,
    /// Whether each hero met at the section's door comes to grief there.
    verdicts: BTreeMap<Sketch, bool>,
    effort: usize,
}

/// A hero who must enter `door` and, after any forwarding, stand in `section`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Need {
    door: Id,
    section: Id,
    /// As he is once that section's rules have run. `None` in the troubled section itself.
    likeness: Option<Sketch>,
    /// As he was before.
    sketch: Sketch,
}

impl<'a> Reach<'a> {
    pub fn new(
        survey: &'a Survey<'a>,
        ground: &'a Ground<'a>,
        fault: Fault,
        discards: bool,
    ) -> Self {
        Self {
            survey,
            ground,
            fault,
            discards,
            seen: BTreeSet::new(),
            verdicts: BTreeMap::new(),
            effort: 0,
        }
    }

    /// Remembers what earlier calls have ruled out.
    pub fn lets_in(&mut self, sketch: &Sketch) -> bool {
        let mut ranges = self.ground.ranges.clone();
        for (of, value) in sketch {
            let (least, most) = of.bounds(self.survey.adventure);
            let around = if *value == least {
                [least, least + 1]
            } else {
                [least, (*value).min(most)]
            };
            ranges.entry(*of).or_insert(around.to_vec());
        }
        let section = self.ground.section;
        let first = Need {
            door: section,
            section,
            likeness: None,
            sketch: sketch.clone(),
        };
        // Nearest to the book's start first.
        let mut open = BTreeSet::from([(0, 1, first)]);
        while let Some((_, steps, need)) = open.pop_first() {
            let sets_out = need.door == FIRST_SECTION
                && self.survey.opening.admits(&need.sketch, self.discards);
            if sets_out || self.effort > MOST_EFFORT {
                return true;
            }
            for (distance, before) in self.survey.ways_into(need.door) {
                for earlier in self.step_back(&need, before, steps, &ranges) {
                    if self.seen.insert(earlier.clone()) {
                        open.insert((distance, steps + 1, earlier));
                    }
                }
            }
        }
        false
    }

    /// The heroes at the door of `before` who can meet `need`, which lies `steps` from the trouble.
    fn step_back(
        &mut self,
        need: &Need,
        before: &'a Ground<'a>,
        steps: usize,
        ranges: &Ranges,
    ) -> Vec<Need> {
        let (survey, discards) = (self.survey, self.discards);
        let remembered = |sketch: &Sketch| -> Sketch {
            let kept = sketch.iter().filter(|(of, _)| {
                ranges.contains_key(of) && of.memory(survey.adventure, discards) > steps
            });
            kept.map(|(of, value)| (*of, *value)).collect()
        };
        let at_door = |sketch: Sketch, likeness: Sketch| Need {
            door: before.section,
            section: before.section,
            likeness: Some(remembered(&likeness)),
            sketch: remembered(&sketch),
        };
        // A fault on the way must not hide the ones behind it.
        if survey.is_blocked_by_fault(before.section, need.door) {
            return vec![at_door(need.sketch.clone(), need.sketch.clone())];
        }
        let mut watched = ranges.clone();
        watched.retain(|of, _| need.sketch.contains_key(of));
        let passers = survey.passers(before.section, need.door);
        let all_mixes = mixes(&before.ranges);
        let mut found = Vec::new();
        for (tried, pinned) in alterations(&need.sketch, &watched, before)
            .into_iter()
            .enumerate()
        {
            let others = all_mixes
                .iter()
                .take(if tried == 0 { MOST_MIXES } else { 1 });
            let mut candidates: Vec<Sketch> = Vec::new();
            for own in passers.iter().chain(others) {
                let mut sketch = own.clone();
                sketch.extend(&pinned);
                if !candidates.contains(&sketch) {
                    candidates.push(sketch);
                }
            }
            for sketch in candidates {
                let Some(Ok(entry)) = survey.casting.enter(&sketch, before.section) else {
                    continue;
                };
                let mut watch = Watch {
                    reach: self,
                    need,
                    watched: &watched,
                    is_diverted: has_diversion(survey.adventure, before.section),
                    is_met: false,
                };
                if entered(&entry).count() > 1 {
                    if watch.sees(&entry) {
                        found.push(Need {
                            door: before.section,
                            sketch: pinned.clone(),
                            ..need.clone()
                        });
                        break;
                    }
                    continue;
                }
                let likeness = likeness(Play::new(survey.adventure, &entry.state), &watched);
                let handling = match (
                    watched
                        .keys()
                        .any(|of| of.is_gear() || matches!(of, Trait::Traded(_))),
                    discards && steps == 1,
                ) {
                    (true, true) => Handling::Anything,
                    _ if before.changes_gear => Handling::KeepsThings,
                    _ => Handling::Nothing,
                };
                let exploration = Exploration {
                    adventure: survey.adventure,
                    ground: before,
                    watched: &watched,
                    handling,
                };
                let mut effort = 0;
                exploration.run(entry.state, &mut watch, &mut effort);
                let is_met = watch.is_met;
                self.effort += effort;
                if is_met {
                    found.push(at_door(pinned.clone(), likeness));
                    break;
                }
            }
        }
        found
    }
}

/// The hero as he is needed, and as he may have been before a section that can change him.
fn alterations(sketch: &Sketch, watched: &Ranges, before: &Ground<'_>) -> Vec<Sketch> {
    let mut sketches = vec![sketch.clone()];
    let changeable = || watched.iter().filter(|(of, _)| before.can_change(**of));
    for (of, values) in changeable() {
        let others = values.iter().filter(|value| sketch.get(of) != Some(value));
        sketches.extend(others.map(|value| with(sketch, &[(*of, *value)])));
    }
    let bare: Vec<(Trait, i32)> = changeable()
        .filter(|(of, _)| matches!(of, Trait::Object(_) | Trait::Stored(..)))
        .map(|(of, _)| (*of, 0))
        .collect();
    let bare = with(sketch, &bare);
    if !sketches.contains(&bare) {
        sketches.push(bare);
    }
    sketches
}

fn likeness(play: Play<'_>, watched: &Ranges) -> Sketch {
    watched
        .iter()
        .map(|(of, values)| (*of, of.nearest(values, play)))
        .collect()
}

/// Waits for a way out that meets a need.
struct Watch<'w, 'a> {
    reach: &'w mut Reach<'a>,
    need: &'w Need,
    watched: &'w Ranges,
    is_diverted: bool,
    is_met: bool,
}

impl Lookout for Watch<'_, '_> {
    fn wants(&self, to: Id) -> bool {
        to == self.need.door || self.is_diverted
    }

    fn sees(&mut self, exit: &Step) -> bool {
        let reach = &mut *self.reach;
        let play = Play::new(reach.survey.adventure, &exit.state);
        if play.section() != self.need.section || play.is_dead() {
            return false;
        }
        let arrival = likeness(play, self.watched);
        // The hero that a finding names must have the past of one who really arrives.
        let is_past = |of: &Trait| {
            matches!(of, Trait::Visited(_) | Trait::Traded(_) | Trait::Tag(_))
                && !reach.ground.can_change(*of)
        };
        let differs = |(of, value): (&Trait, &i32)| is_past(of) && arrival.get(of) != Some(value);
        if self.need.likeness.is_none() && self.need.sketch.iter().any(differs) {
            return false;
        }
        self.is_met = match &self.need.likeness {
            Some(wanted) => wanted
                .iter()
                .all(|(of, value)| arrival.get(of).is_none_or(|own| own == value)),
            None => *reach.verdicts.entry(arrival).or_insert_with(|| {
                let troubles = reach.survey.try_out(
                    reach.ground,
                    exit.state.clone(),
                    Handling::Anything,
                    &mut reach.effort,
                );
                troubles.iter().any(|trouble| trouble.fault == reach.fault)
            }),
        };
        self.is_met
    }
}
