//! Which other heroes can follow the plan that was found for one.

use super::bounds::Limit;
use super::feature::{ANY, Feature};
use super::graph::Kind;
use super::places::{Place, Places};
use super::survey::Reliance;

pub struct Needs<'a> {
    places: &'a Places,
    place: &'a Place,
    row: &'a [i16],
    least: Vec<i16>,
    most: Vec<i16>,
}

impl<'a> Needs<'a> {
    pub fn new(places: &'a Places, place: &'a Place, row: &'a [i16]) -> Self {
        Self {
            places,
            place,
            row,
            least: places.columns.floors.to_vec(),
            most: vec![ANY; row.len()],
        }
    }

    /// The plan leaves by an exit with these values in the touched columns, and goes on within `later`.
    pub fn exit<'l>(&mut self, values: &[i16], later: impl Iterator<Item = &'l Limit>) {
        let (place, floors) = (self.place, &self.places.columns.floors);
        for limit in later {
            let column = limit.column as usize;
            let touched = place.touched.binary_search(&column);
            let spent = touched.map_or(0, |at| self.row[column].saturating_sub(values[at]));
            if limit.least > floors[column] {
                self.at_least(column, limit.least.saturating_add(spent));
            }
            if limit.most < ANY {
                self.most[column] = self.most[column].min(limit.most.saturating_add(spent));
            }
        }
        // What is merely taken from him, he need not have had.
        for (column, _) in place.demands.iter().filter(|(_, demand)| demand.enough > 0) {
            if let Ok(at) = place
                .touched
                .binary_search(column)
                .map(|at| values[at])
                .map(|left| self.row[*column].saturating_sub(left))
                && at > 0
            {
                self.at_least(*column, at);
            }
        }
    }

    /// With the moves that the plan makes here.
    pub fn limits(mut self, made: &[Kind]) -> Box<[Limit]> {
        let (place, columns) = (self.place, &self.places.columns);
        for column in place
            .usage
            .shed
            .iter()
            .filter(|_| !place.usage.forwards)
            .filter_map(|id| columns.column(Feature::object(*id)))
        {
            self.most[column] = ANY;
        }
        for kind in made {
            if let Kind::Round(Some(weapon)) = kind {
                columns
                    .column(Feature::object(*weapon))
                    .into_iter()
                    .for_each(|column| self.at_least(column, 1));
            }
        }
        for (column, demand) in &place.demands {
            let own = self.row[*column];
            match demand.reliance {
                _ if demand
                    .choice
                    .is_some_and(|to| !made.contains(&Kind::Choice(to))) => {}
                Reliance::None => {}
                Reliance::Whole => self.at_least(*column, own),
                Reliance::AtLeast => self.at_least(*column, demand.enough),
                Reliance::Exactly if own < demand.enough => {
                    (self.least[*column], self.most[*column]) = (own, own)
                }
                Reliance::Exactly => self.at_least(*column, demand.enough),
            }
        }
        let limit = |(column, &own): (usize, &i16)| {
            let (least, cap) = (self.least[column], place.caps[column]);
            let most = if self.most[column] >= cap {
                ANY
            } else {
                self.most[column].max(own)
            };
            (cap > 0 && (least > columns.floors[column] || most < ANY)).then_some(Limit {
                column: column as u32,
                least,
                most,
            })
        };
        self.row.iter().enumerate().filter_map(limit).collect()
    }

    fn at_least(&mut self, column: usize, amount: i16) {
        self.least[column] = self.least[column].max(amount.min(self.row[column]));
    }
}
