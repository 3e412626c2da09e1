//! The Action Chart as the system lays it out. The window, its editor, the store and the protocol
//! all show the hero from this one description.

use lorestone_book::Id;

use crate::rules::{Object, RuleText};
use crate::system::{Bonus, Container, PanelLayout, PowerGroup, Score, Shown, Standing};
use crate::{Item, Play, Thing};

#[derive(Clone, Debug, PartialEq)]
pub struct Panel<'a> {
    pub name: Option<&'a RuleText>,
    /// What the panel is chiefly for.
    pub subject: Shown,
    /// All that it has a place for.
    pub shows: &'a [Shown],
    /// How full it is and may be, where there is a limit.
    pub load: Option<(f64, i32)>,
    /// It is a container that the hero lacks.
    pub is_missing: bool,
    pub hides_when_empty: bool,
    pub rows: Vec<Row<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row<'a> {
    Score {
        score: &'a Score,
        /// As it is written down.
        value: i32,
        /// What gear and load add to it as things stand.
        modifier: i32,
        most: Option<i32>,
    },
    Power {
        group: &'a PowerGroup,
        id: Id,
        is_active: bool,
    },
    /// The weapons that a skill covers.
    Mastery(&'a [Id]),
    /// An earlier series' powers, all of which the hero counts as holding.
    Inherited(&'a PowerGroup),
    Bonus(&'a Bonus),
    Holding(Holding),
}

/// Something carried: an object, a counter or one kind of coin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holding {
    pub thing: Thing,
    /// Of a counter, coins, doses or a stack. A counter may stand at 0.
    pub count: i32,
    pub most: Option<i32>,
    /// With the container that it is listed in.
    pub item: Option<(Id, Item)>,
    /// Wielded, or ready to shoot.
    pub is_in_hand: bool,
}

impl<'a> Panel<'a> {
    pub fn holdings(&self) -> impl Iterator<Item = &Holding> {
        self.rows.iter().filter_map(|row| match row {
            Row::Holding(holding) => Some(holding),
            _ => None,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| {
            matches!(
                row,
                Row::Holding(Holding {
                    count: 0,
                    item: None,
                    ..
                })
            )
        })
    }
}

impl<'a> Play<'a> {
    pub fn chart(self) -> Vec<Panel<'a>> {
        self.system()
            .chart
            .panels
            .iter()
            .filter_map(|layout| self.panel(layout))
            .collect()
    }

    fn panel(self, layout: &'a PanelLayout) -> Option<Panel<'a>> {
        let (system, subject) = (self.system(), *layout.shows.first()?);
        let (name, load) = match subject {
            Shown::Container(id) => {
                let slots = f64::from(self.load(id)) / f64::from(Object::SLOT);
                (
                    Some(&system.container(id)?.name),
                    self.capacity(id).map(|most| (slots, most)),
                )
            }
            Shown::Purse => {
                system.purse.currencies.first()?;
                (
                    Some(&system.purse.name),
                    system.purse.limit.map(|most| (self.money(), most)),
                )
            }
            Shown::Powers => (Some(&system.taught().next()?.name), None),
            Shown::Group(id) => (Some(&system.group(id)?.name), None),
            Shown::Score(_) | Shown::Bonuses | Shown::Counter(_) => (None, None),
        };
        let mut rows = Vec::new();
        layout
            .shows
            .iter()
            .for_each(|shown| self.add_rows(*shown, &mut rows));
        Some(Panel {
            name: layout.name.as_ref().or(name),
            subject,
            shows: &layout.shows,
            load,
            is_missing: matches!(subject, Shown::Container(id) if !self.has_container(id)),
            hides_when_empty: layout.hides_when_empty,
            rows,
        })
    }

    fn add_rows(self, shown: Shown, rows: &mut Vec<Row<'a>>) {
        let (system, gear) = (self.system(), &self.hero().gear);
        match shown {
            Shown::Score(id) => rows.extend(system.score(id).map(|score| self.score_row(score))),
            Shown::Powers => {
                system
                    .taught()
                    .for_each(|group| self.add_rows(Shown::Group(group.id), rows));
                let earlier = system
                    .powers
                    .iter()
                    .filter(|group| group.standing != Standing::Taught);
                rows.extend(
                    earlier
                        .filter(|group| self.has_mastered(group.id))
                        .map(Row::Inherited),
                );
            }
            Shown::Group(id) => {
                let (training, group) = (self.hero().training_in(id), system.group(id));
                let row = |id: &Id| {
                    Some(Row::Power {
                        group: group?,
                        id: *id,
                        is_active: !training.disabled.contains(id),
                    })
                };
                rows.extend(training.disciplines.iter().filter_map(row));
                rows.extend(
                    (!training.weapons.is_empty()).then_some(Row::Mastery(&training.weapons)),
                );
            }
            Shown::Bonuses => rows.extend(
                self.bonuses()
                    .filter(|bonus| !bonus.needs.is_empty())
                    .map(Row::Bonus),
            ),
            Shown::Container(id) => {
                let inside = system
                    .counters
                    .iter()
                    .filter(|counter| counter.container == Some(id));
                // In the order by which the rules count a loss.
                rows.extend(self.items_in(id).map(Row::Holding));
                inside.for_each(|counter| self.add_rows(Shown::Counter(counter.id), rows));
            }
            Shown::Counter(id) => {
                rows.push(Row::Holding(Holding {
                    most: self.most_of(id),
                    ..Holding::of(id.into(), gear.counts.get(id))
                }));
            }
            Shown::Purse => {
                rows.extend(system.purse.held(&gear.purse).map(|(currency, count)| {
                    Row::Holding(Holding::of(Thing::coins(currency), count))
                }))
            }
        }
    }

    fn score_row(self, score: &'a Score) -> Row<'a> {
        let hero = self.hero();
        let (value, total, most) = match score.id {
            Score::COMBAT_SKILL => (hero.combat_skill, self.usual_combat_skill(), None),
            Score::ENDURANCE => (hero.endurance, hero.endurance, Some(self.max_endurance())),
            id if score.value.is_some() => (self.score(id), self.score(id), None),
            id => (
                hero.scores.get(id),
                self.score(id),
                score.max.as_ref().map(|most| self.integer(most)),
            ),
        };
        Row::Score {
            score,
            value,
            modifier: total.saturating_sub(value),
            most,
        }
    }

    fn items_in(self, container: Id) -> impl Iterator<Item = Holding> {
        let gear = &self.hero().gear;
        let ready = self
            .missile()
            .filter(|item| self.is_chosen_missile(item.id));
        let placed = gear
            .placed()
            .enumerate()
            .filter(move |(_, (place, _))| *place == container);
        placed.map(move |(at, (_, item))| {
            let copy = gear
                .items()
                .take(at)
                .filter(|twin| twin.id == item.id)
                .count();
            Holding {
                item: Some((container, *item)),
                is_in_hand: copy == 0
                    && self
                        .weapon()
                        .into_iter()
                        .chain(ready)
                        .any(|held| held.id == item.id),
                ..Holding::of(
                    Thing {
                        copy,
                        ..item.id.into()
                    },
                    item.count,
                )
            }
        })
    }

    /// Where the chart would list an object.
    pub fn home_of(self, object: Id) -> Shown {
        match self.system().counter(object) {
            _ if object == Object::MONEY => Shown::Purse,
            _ if object == Object::BACKPACK => Shown::Container(Container::BACKPACK),
            Some(counter) => counter
                .container
                .map_or(Shown::Counter(object), Shown::Container),
            None => Shown::Container(self.object(object).home()),
        }
    }
}

impl Holding {
    fn of(thing: Thing, count: i32) -> Self {
        Self {
            thing,
            count,
            most: None,
            item: None,
            is_in_hand: false,
        }
    }
}
