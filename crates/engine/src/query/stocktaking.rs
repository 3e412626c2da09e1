//! The slow sums that every offer on a floor is held against.

use lorestone_book::Id;
use smallvec::SmallVec;

use super::Play;

/// Makes each sum at most once, however many offers are judged.
pub(super) struct Stocktaking<'a> {
    play: Play<'a>,
    rooms: SmallVec<[(Id, i32); 4]>,
    limit_reached: Option<Option<usize>>,
}

impl<'a> Stocktaking<'a> {
    pub fn new(play: Play<'a>) -> Self {
        Self {
            play,
            rooms: SmallVec::new(),
            limit_reached: None,
        }
    }

    /// As [`Play::room_in`].
    pub fn room_in(&mut self, container: Id) -> i32 {
        if let Some((_, room)) = self.rooms.iter().find(|(id, _)| *id == container) {
            return *room;
        }
        let room = self.play.room_in(container);
        self.rooms.push((container, room));
        room
    }

    /// The section's [`Play::pick_limit`], if that many picks have been made.
    pub fn limit_reached(&mut self) -> Option<usize> {
        let play = self.play;
        let reached = || {
            play.pick_limit()
                .filter(|limit| play.picks_made() >= *limit)
        };
        *self.limit_reached.get_or_insert_with(reached)
    }
}
