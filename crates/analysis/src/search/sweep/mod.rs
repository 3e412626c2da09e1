//! One pass through the book. Going forward, it follows the games from section to section and
//! plays the heroes whose chance is most in doubt. Going back, it tightens their bounds.

mod retreat;

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use lorestone_engine::Adventure;
use rayon::prelude::*;

use super::book::{Book, Bound, Stay};
use super::feature::{Feature, Row};
use super::flow::{Flow, Policy};
use super::graph::Graph;
use super::visit::Exit;

/// A hero's chance is known once its bounds are within this share of the upper one.
pub const CLOSED: f64 = 2e-11;
/// The work is checked after playing this many heroes.
const BATCH: usize = 48;

/// Heroes about to enter a section, each with his games by ENDURANCE.
type Arrivals = IndexMap<Row, Vec<f64>, RandomState>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Follows the upper bounds, and so finds what has not been tried.
    Explore,
    /// The same, but only as far as to where some plan serves.
    Rescue,
    /// Follows the plans, and so makes them better.
    Improve,
    /// Follows the plans to wherever they end, and changes no bound.
    Observe,
}

pub struct Sweep<'a> {
    book: &'a mut Book,
    adventure: &'a Adventure,
    aim: Aim,
    /// How many heroes are played in each section.
    width: usize,
    waiting: BTreeMap<usize, Arrivals>,
    /// By place.
    registers: Vec<Register>,
    played: Vec<Batch>,
    /// A limit has left some moves out.
    pub is_cut: bool,
}

#[derive(Clone, Default)]
struct Register {
    heroes: foldhash::HashSet<Row>,
    turns: usize,
    /// The most that any of them has had in each column.
    richest: Vec<i16>,
    /// Games that came in and did not go out.
    ended: f64,
}

struct Batch {
    place: usize,
    heroes: Vec<(Row, Arc<Graph<Exit>>)>,
}

impl Aim {
    pub fn bound(self) -> Bound {
        if matches!(self, Self::Explore | Self::Rescue) {
            Bound::Upper
        } else {
            Bound::Lower
        }
    }

    pub fn policy(self) -> Policy {
        match self {
            Self::Explore | Self::Rescue => Policy {
                ties: 0.2,
                other_choices: 0.0,
                follows_the_doomed: false,
            },
            Self::Improve => Policy {
                ties: 0.02,
                other_choices: 0.03,
                follows_the_doomed: true,
            },
            Self::Observe => Policy {
                follows_the_doomed: true,
                ..Policy::BEST
            },
        }
    }
}

impl Register {
    /// Those who have more of something than all before them, the richest first.
    fn novel(
        &mut self,
        rows: &[&Row],
        wants: &[i16],
        features: &[Feature],
        room: usize,
    ) -> Vec<usize> {
        let amounts: Vec<usize> = (0..wants.len())
            .filter(|at| !features[*at].is_label() && wants[*at] > 0)
            .collect();
        let wealth = |row: &Row| {
            amounts
                .iter()
                .map(|at| 1000 * i64::from(row[*at]) / i64::from(wants[*at].clamp(1, 20)))
                .sum::<i64>()
        };
        let mut by_wealth: Vec<usize> = (0..rows.len()).collect();
        by_wealth.sort_by_cached_key(|rank| -wealth(rows[*rank]));
        self.richest.resize(wants.len(), i16::MIN);
        let sets_a_record = |rank: &usize| {
            let is_novel = amounts
                .iter()
                .any(|at| rows[*rank][*at] > self.richest[*at]);
            self.richest
                .iter_mut()
                .zip(rows[*rank])
                .for_each(|(most, own)| *most = (*most).max(*own));
            is_novel
        };
        by_wealth
            .into_iter()
            .filter(sets_a_record)
            .take(room)
            .collect()
    }
}

impl<'a> Sweep<'a> {
    pub fn new(book: &'a mut Book, adventure: &'a Adventure, aim: Aim, width: usize) -> Self {
        let registers = vec![Register::default(); book.places.list.len()];
        Self {
            book,
            adventure,
            aim,
            width,
            waiting: BTreeMap::new(),
            registers,
            played: Vec::new(),
            is_cut: false,
        }
    }

    pub fn set_out(&mut self, arrivals: Vec<(usize, Row, Vec<f64>)>) {
        for (place, row, games) in arrivals {
            let known = self
                .waiting
                .entry(place)
                .or_default()
                .entry(row)
                .or_default();
            known.resize(known.len().max(games.len()), 0.0);
            known
                .iter_mut()
                .zip(games)
                .for_each(|(known, more)| *known += more);
        }
    }

    /// `goes_on` is asked between batches.
    pub fn advance(&mut self, goes_on: impl Fn(&Book) -> bool) {
        while let Some((place, arrivals)) = self.waiting.pop_first() {
            for heroes in self.admit(place, arrivals).chunks(BATCH) {
                if !goes_on(self.book) {
                    return;
                }
                self.play(place, heroes);
            }
        }
    }

    /// The games that ended in each place without a victory.
    pub fn endings(&self) -> impl Iterator<Item = f64> {
        self.registers.iter().map(|register| register.ended)
    }

    /// Those who count for most, and when exploring some who have what those lack.
    fn admit(&mut self, place: usize, arrivals: Arrivals) -> Vec<(Row, Vec<f64>)> {
        let (book, register, aim) = (&*self.book, &mut self.registers[place], self.aim);
        let is_new =
            |(row, _): &(Row, Vec<f64>)| aim == Aim::Observe || !register.heroes.contains(row);
        let arrivals: Vec<(Row, Vec<f64>)> = arrivals.into_iter().filter(is_new).collect();
        let weigh = |(row, games): (Row, Vec<f64>)| {
            Some((stake(book, aim, place, &row, &games)?, row, games))
        };
        let mut arrivals: Vec<_> = arrivals
            .into_par_iter()
            .with_min_len(8)
            .filter_map(weigh)
            .collect();
        arrivals.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));

        // A loop brings heroes again and again.
        register.turns += 1;
        let room = match register.turns {
            1 => self.width,
            turns if turns <= 8 + self.width => 1 + self.width / turns,
            _ => return Vec::new(),
        };
        let mut is_admitted: Vec<bool> = (0..arrivals.len()).map(|rank| rank < room).collect();
        if aim.bound() == Bound::Upper {
            let rows: Vec<&Row> = arrivals.iter().map(|(_, row, _)| row).collect();
            let novel = register.novel(
                &rows,
                &book.places.list[place].wants,
                &book.places.columns.features,
                room,
            );
            novel.into_iter().for_each(|rank| is_admitted[rank] = true);
        }
        let admitted = arrivals
            .into_iter()
            .zip(is_admitted)
            .filter(|(_, is_admitted)| *is_admitted);
        let admitted: Vec<_> = admitted.map(|((_, row, games), _)| (row, games)).collect();
        register
            .heroes
            .extend(admitted.iter().map(|(row, _)| row.clone()));
        admitted
    }

    fn play(&mut self, place: usize, heroes: &[(Row, Vec<f64>)]) {
        let rows: Vec<&Row> = heroes.iter().map(|(row, _)| row).collect();
        let graphs = self.book.play(self.adventure, place, &rows);
        let (book, aim) = (&*self.book, self.aim);
        let follow = |((row, games), graph): (&(Row, Vec<f64>), &Arc<Graph<Exit>>)| {
            let stay = Stay {
                graph,
                row,
                columns: &book.places.list[place].touched,
            };
            let flow = book.flow(
                stay,
                &book.table(aim.bound(), stay),
                (0, 0),
                games,
                aim.policy(),
            );
            (
                games.iter().sum::<f64>() - departures(stay, &flow),
                book.arrivals(stay, &flow),
            )
        };
        let followed: Vec<_> = heroes.par_iter().zip(&graphs).map(follow).collect();
        for (ended, arrivals) in followed {
            self.registers[place].ended += ended;
            self.set_out(arrivals);
        }
        self.is_cut |= graphs.iter().any(|graph| graph.is_cut);
        self.played.push(Batch {
            place,
            heroes: rows.into_iter().cloned().zip(graphs).collect(),
        });
    }
}

/// The games that leave a page, victories included.
pub fn departures(stay: Stay<'_>, flow: &Flow) -> f64 {
    flow.exits(stay.graph).flat_map(|(.., games)| games).sum()
}

/// How much of the whole chance hangs on a hero. `None` if nothing does.
fn stake(book: &Book, aim: Aim, place: usize, row: &[i16], games: &[f64]) -> Option<f64> {
    if aim == Aim::Observe {
        return Some(games.iter().sum()).filter(|games| *games > 1e-12);
    }
    let [lower, upper] = [Bound::Lower, Bound::Upper].map(|bound| {
        let mut values = vec![0.0; games.len()];
        book.look_up(bound, place, row, &mut values);
        values
            .iter()
            .zip(games)
            .map(|(value, games)| value * games)
            .sum::<f64>()
    });
    let is_served = aim == Aim::Rescue && lower > 0.0;
    Some(upper - lower).filter(|gap| *gap > CLOSED / 4.0 * upper && !is_served)
}
