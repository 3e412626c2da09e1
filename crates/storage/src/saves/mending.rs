//! Working out the ledger's lost openings from the chapters themselves.

use std::collections::BTreeMap;
use std::sync::Arc;

use lorestone_book::BookId;
use lorestone_engine::State;

use super::{Campaign, Entry, Finish, Mark, Opening};

impl Campaign {
    /// Links each chapter to its book and to the victory before it. `current` is the head's
    /// opening. Returns whether anything was missing.
    pub(super) fn mend_ledger(&mut self, current: Option<&Opening>) -> bool {
        let mut books: BTreeMap<u32, Option<BookId>> =
            self.chapters.keys().map(|number| (*number, None)).collect();
        let finishes = self
            .ledger
            .openings
            .values()
            .flat_map(|opening| &opening.after);
        books.extend(finishes.map(|finish| (finish.mark.chapter, Some(finish.book))));
        let mut was_mended = false;
        for (chapter, book) in books {
            let kept = self.ledger.openings.get(&chapter);
            if kept.is_some_and(|opening| opening.after.is_some()) {
                continue;
            }
            let rebuilt = || {
                let neighbour = current.or(self.ledger.openings.values().next_back());
                Some(Opening {
                    chapter,
                    book: book.or_else(|| Some(self.first_state(chapter)?.book))?,
                    pack: neighbour.and_then(|opening| opening.pack),
                    path: None,
                    after: None,
                })
            };
            let known = kept.or(current.filter(|opening| opening.chapter == chapter));
            let Some(mut opening) = known.cloned().or_else(rebuilt) else {
                continue;
            };
            opening.after = self.victory_before(&opening);
            if kept != Some(&opening) {
                self.ledger.enter(Entry::Opening(opening.into()));
                was_mended = true;
            }
        }
        was_mended
    }

    fn first_state(&self, chapter: u32) -> Option<Arc<State>> {
        let mut moments = self.chapter(chapter)?.moments();
        moments.find_map(|moment| moment.state().ok())
    }

    fn victory_before(&self, opening: &Opening) -> Option<Finish> {
        let openings = &self.ledger.openings;
        // A book that was begun twice followed the same book both times.
        let mut twins = openings.values().filter(|other| other.book == opening.book);
        let prequel = twins.find_map(|twin| Some(twin.after.as_ref()?.book));
        let leads_here = |state: &State| {
            state.hero.endurance > 0
                && state.book != opening.book
                && prequel.is_none_or(|book| book == state.book)
        };
        let victory_in = |chapter: u32| {
            let latest_first = self.chapter(chapter)?.moments().rev();
            let victories = latest_first
                .filter(|moment| moment.transition.ending)
                .filter_map(|moment| Some((moment.transition.id, moment.state().ok()?)))
                .filter(|(_, state)| leads_here(state));
            // The dice pass from book to book, and so tell one victory from another.
            let dice = self.first_state(opening.chapter).map(|state| state.dice);
            let (moment, state) = victories.min_by_key(|(_, state)| {
                dice.map(|dice| {
                    (
                        dice.seed != state.dice.seed,
                        dice.drawn.abs_diff(state.dice.drawn),
                    )
                })
            })?;
            Some(Finish {
                mark: Mark { chapter, moment },
                book: state.book,
                chart: state.hero.clone(),
            })
        };
        let mut earlier = self.chapters.range(..opening.chapter).rev();
        // An imported hero has final charts without chapters. Then only one chart is lost.
        let past_the_gap = || {
            openings
                .range(..opening.chapter)
                .next_back()?
                .1
                .after
                .clone()
        };
        earlier
            .find_map(|(chapter, _)| victory_in(*chapter))
            .or_else(past_the_gap)
    }
}
