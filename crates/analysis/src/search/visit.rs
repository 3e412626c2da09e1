//! A visit to a section, as a search of the whole book makes it.

use lorestone_book::Id;
use lorestone_engine::Play;

use super::feature::Row;
use super::graph::Scope;
use super::moves::{Move, Outlook, Thrift};
use super::places::{Place, Places};
use super::survey::Usage;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Exit {
    Victory,
    /// A place, and what the hero has in the columns that the visit has played with.
    To(usize, Row),
}

pub struct Visit<'a> {
    pub places: &'a Places,
    pub place: &'a Place,
    /// The section's own for a hero who is made for it, and all for a real one.
    pub columns: &'a [usize],
    pub is_real: bool,
    pub lavish: usize,
}

impl Scope for Visit<'_> {
    type Exit = Exit;

    fn usage(&self) -> &Usage {
        &self.place.usage
    }

    fn lavish(&self) -> usize {
        self.lavish
    }

    fn moves(&self, play: Play<'_>, thrift: Thrift) -> (Vec<Move>, bool) {
        let outlook = Outlook {
            play,
            columns: &self.places.columns,
            place: self.place,
            is_real: self.is_real,
        };
        outlook.moves(thrift)
    }

    fn exit(&self, play: Play<'_>, next: Option<Id>) -> Option<Exit> {
        let places = self.places;
        let Some(next) = next else {
            return play.has_won().then_some(Exit::Victory);
        };
        let next = places.find(next)?;
        let detail = |column: usize, section| {
            let place = places
                .find(section)
                .filter(|_| places.list[next].caps[column] > 0);
            Some(&places.list[place?].usage.detail)
        };
        Some(Exit::To(
            next,
            places.columns.read(play, self.columns, detail),
        ))
    }
}

impl Places {
    /// The hero as he comes to `next`: `row` with other `values` in some columns, less what can no longer matter.
    pub fn arrival(&self, row: &[i16], columns: &[usize], values: &[i16], next: usize) -> Row {
        let mut row: Row = row.into();
        columns
            .iter()
            .zip(values)
            .for_each(|(column, value)| row[*column] = *value);
        for (value, cap) in row.iter_mut().zip(&self.list[next].caps) {
            *value = if *cap == 0 { 0 } else { (*value).min(*cap) };
        }
        row
    }
}
