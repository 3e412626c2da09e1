//! Short names that can be copied and compared without touching the heap.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const CAPACITY: usize = 32;

/// The id of a section, object, discipline, tag or restore point.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Id([u8; CAPACITY]);

impl Id {
    /// Where every book's story begins.
    pub const FIRST_SECTION: Self = Self::of("sect1");

    /// Trims stray spaces. A name too long to hold keeps its start and a digest of the whole,
    /// so distinct names stay distinct.
    pub fn new(name: &str) -> Self {
        let name = name.trim();
        if name.len() <= CAPACITY {
            return Self::of(name);
        }
        let start = &name[..name.floor_char_boundary(CAPACITY - 9)];
        Self::of(&format!("{start}~{:08x}", crc32fast::hash(name.as_bytes())))
    }

    /// For names written in the source.
    #[inline]
    pub const fn of(name: &str) -> Self {
        let source = name.as_bytes();
        let mut bytes = [0; CAPACITY];
        let mut at = 0;
        while at < source.len() && at < CAPACITY {
            bytes[at] = source[at];
            at += 1;
        }
        Self(bytes)
    }

    #[inline]
    pub fn as_str(&self) -> &str {
        let length = self.0.iter().position(|byte| *byte == 0);
        std::str::from_utf8(&self.0[..length.unwrap_or(CAPACITY)]).unwrap_or_default()
    }

    /// 17 for `sect17`; `None` for every id that is not a numbered section's.
    pub fn section_number(&self) -> Option<u32> {
        let digits = self.as_str().strip_prefix("sect")?;
        let all_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
        all_digits.then(|| digits.parse().ok())?
    }

    #[inline]
    fn halves(&self) -> [u128; 2] {
        let (chunks, _) = self.0.as_chunks::<16>();
        [0, 1].map(|half| u128::from_be_bytes(chunks[half]))
    }
}

/// Two numbers hash faster than a row of bytes.
impl Hash for Id {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.halves()
            .into_iter()
            .for_each(|half| hasher.write_u128(half));
    }
}

/// The order of the names as strings.
impl Ord for Id {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.halves().cmp(&other.halves())
    }
}

impl PartialOrd for Id {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq<&str> for Id {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl From<&str> for Id {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), formatter)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::new(&String::deserialize(deserializer)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stray_spaces_are_not_part_of_an_id() {
        assert_eq!(Id::new(" sect164 "), Id::of("sect164"));
    }

    #[test]
    fn long_names_stay_distinct_and_survive_a_round_trip() {
        let [first, second] = ["1", "2"].map(|end| Id::new(&("é".repeat(30) + end)));
        assert_ne!(first, second);
        assert_eq!(Id::new(first.as_str()), first);
    }

    #[test]
    fn ids_sort_as_strings() {
        assert!(Id::of("sect141") < Id::of("sect85"));
        assert!(Id::of("sect1") < Id::of("sect10"));
    }

    #[test]
    fn only_numbered_sections_have_a_number() {
        let numbers = ["sect17", "sect", "sect+1", "map"].map(|id| Id::of(id).section_number());
        assert_eq!(numbers, [Some(17), None, None, None]);
    }
}
