use lorestone_book::Id;
use serde::{Serialize, Serializer};
use smallvec::SmallVec;

/// A number for each id. One that is not listed is 0.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally(SmallVec<[(Id, i32); 2]>);

impl Tally {
    pub fn get(&self, id: Id) -> i32 {
        self.0
            .iter()
            .find(|(listed, _)| *listed == id)
            .map_or(0, |(_, count)| *count)
    }

    pub fn set(&mut self, id: Id, count: i32) {
        match (
            self.0.binary_search_by_key(&id, |(listed, _)| *listed),
            count,
        ) {
            (Ok(at), 0) => _ = self.0.remove(at),
            (Ok(at), _) => self.0[at].1 = count,
            (Err(_), 0) => {}
            (Err(at), _) => self.0.insert(at, (id, count)),
        }
    }

    pub fn add(&mut self, id: Id, change: i32) {
        self.set(id, self.get(id).saturating_add(change));
    }

    /// Those that are not 0, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = (Id, i32)> + Clone {
        self.0.iter().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The derived one goes item by item, and every command clones several.
impl Clone for Tally {
    fn clone(&self) -> Self {
        Self(SmallVec::from_slice(&self.0))
    }
}

impl FromIterator<(Id, i32)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Id, i32)>>(counts: I) -> Self {
        let mut tally = Self::default();
        counts
            .into_iter()
            .for_each(|(id, count)| tally.add(id, count));
        tally
    }
}

impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
