//! A set of small indices, cheap to copy and to compare.

use smallvec::SmallVec;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits(SmallVec<[u64; 4]>);

impl Bits {
    pub fn has(&self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    pub fn insert(&mut self, index: usize) {
        self.0.resize(self.0.len().max(index / 64 + 1), 0);
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..64 * self.0.len()).filter(|index| self.has(*index))
    }

    /// Whether this holds all of `other` that is also in `among`.
    pub fn covers(&self, other: &Self, among: &Self) -> bool {
        let mut words = other.0.iter().zip(&among.0).enumerate();
        words.all(|(index, (other, among))| other & among & !self.word(index) == 0)
    }

    /// Keeps only what `other` has too.
    pub fn intersect(&mut self, other: &Self) {
        for (index, word) in self.0.iter_mut().enumerate() {
            *word &= other.word(index);
        }
    }

    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

impl Extend<usize> for Bits {
    fn extend<T: IntoIterator<Item = usize>>(&mut self, indices: T) {
        indices.into_iter().for_each(|index| self.insert(index));
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<T: IntoIterator<Item = usize>>(indices: T) -> Self {
        let mut bits = Self::default();
        bits.extend(indices);
        bits
    }
}
