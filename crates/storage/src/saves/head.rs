//! The small save that says where a hero stands. It alone is rewritten after each command.

use lorestone_book::{BookId, Id, Lang};
use lorestone_engine::Play;

use super::format::Recorded;
use super::lines::Record;
use super::moment::Unjoined;
use super::{Moment, Opening, SaveError, lines};

#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    /// The current chapter's, without the chart of the book before.
    pub opening: Opening,
    pub lang: Lang,
    pub summary: Summary,
}

/// What a list of heroes shows, known without opening the book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub book: BookId,
    pub section: Id,
    /// The hero's own, in a system that gives one.
    pub name: Option<String>,
    pub combat_skill: i32,
    pub endurance: i32,
    pub max_endurance: i32,
    pub dead: bool,
    pub won: bool,
    pub creating: bool,
    pub iron: bool,
    pub books_finished: usize,
    /// Seconds since 1970.
    pub saved: i64,
}

impl Summary {
    pub fn of(play: Play<'_>, earlier_books: usize) -> Self {
        let hero = play.hero();
        Self {
            book: play.state.book,
            section: play.section(),
            name: hero.name.as_deref().map(String::from),
            combat_skill: play.usual_combat_skill(),
            endurance: hero.endurance,
            max_endurance: play.max_endurance(),
            dead: play.is_dead(),
            won: play.has_won(),
            creating: play.is_creating(),
            iron: play.state.options.iron,
            books_finished: earlier_books + usize::from(play.has_won()),
            saved: super::now(),
        }
    }
}

impl Head {
    pub(super) const KIND: &str = "Head";

    /// The current moment, then the head.
    pub(super) fn lines(&self, moment: &Moment) -> String {
        moment.head_line() + &lines::line(Self::KIND, &self.write())
    }

    pub(super) fn parse(record: Record<'_>) -> Result<Self, String> {
        let head: Self = record.read()?;
        head.opening.check()?;
        Ok(head)
    }

    pub(super) fn read(file: &str, bytes: &[u8]) -> Result<(Self, Unjoined), SaveError> {
        let (mut head, mut moment) = (None, None);
        lines::read_document(file, &String::from_utf8_lossy(bytes), |record| {
            match record.kind {
                Self::KIND => head = Some(Self::parse(record)?),
                _ => moment = Some(Unjoined::parse(record)?),
            }
            Ok(())
        })?;
        head.zip(moment)
            .ok_or_else(|| SaveError::damaged(file, "the file holds no game"))
    }
}
