//! Reading an exported file, and all that is intact of a damaged one.

use std::path::Path;

use super::export::{CHAPTER, NAME, previous_of, read_text};
use super::lines::Record;
use super::moment::Unjoined;
use super::*;

/// The sound records of a file.
#[derive(Default)]
struct Contents {
    campaign: Campaign,
    runs: Vec<Run>,
    head: Option<Head>,
}

/// Moments in rising order, which are therefore of one chapter.
struct Run {
    /// `None` if the line that names it is lost.
    chapter: Option<u32>,
    moments: Vec<Unjoined>,
}

/// The save that the file at `path` replaced, if it was kept and can be read.
pub fn read_previous_export(path: &Path) -> Option<Saved> {
    let saved = read_export("", &read_text(&previous_of(path)).ok()?).ok()?;
    Some(Saved {
        fell_back: true,
        ..saved
    })
}

pub fn read_export(file: &str, text: &str) -> Result<Saved, SaveError> {
    let mut contents = Contents::default();
    let damage = lines::salvage_document(file, text, |record| contents.take(record))?;
    match contents.into_game(damage.is_none()) {
        Some(saved) => Ok(Saved {
            history_damaged: saved.history_damaged || (damage.is_some() && !saved.fell_back),
            ..saved
        }),
        None => Err(damage.unwrap_or_else(|| SaveError::damaged(file, "the file holds no game"))),
    }
}

impl Contents {
    fn take(&mut self, record: Record<'_>) -> Result<(), String> {
        match record.kind {
            NAME => self.campaign.name = tidy_name(&lines::from_ron::<String>(record.body)?),
            CHAPTER => {
                let number = lines::from_ron(record.body)?;
                ranges::check_number(number)?;
                self.runs.push(Run {
                    chapter: Some(number),
                    moments: Vec::new(),
                });
            }
            Entry::KIND => self.campaign.ledger.enter(Entry::parse(record)?),
            Moment::KIND => {
                let moment = Unjoined::parse(record)?;
                let precedes = |last: &Unjoined| last.transition.id < moment.transition.id;
                match self.runs.last_mut() {
                    Some(run) if run.moments.last().is_none_or(precedes) => {
                        run.moments.push(moment);
                    }
                    _ => self.runs.push(Run {
                        chapter: None,
                        moments: vec![moment],
                    }),
                }
            }
            Head::KIND => self.head = Some(Head::parse(record)?),
            _ => return Err("a record is of no known kind".into()),
        }
        Ok(())
    }

    fn into_game(mut self, is_sound: bool) -> Option<Saved> {
        // The file ends with the present moment, which is known by always listing the store.
        let summary = self.head.as_ref().map(|head| &head.summary);
        let present = self.runs.last_mut()?.moments.pop_if(|last| {
            let is_there = summary.is_none_or(|summary| summary.section == last.transition.section);
            is_sound || (is_there && last.transition.store.is_some())
        });
        let written_last = self.join_runs();
        let Self { campaign, head, .. } = self;
        let current = head.as_ref().map(|head| head.opening.chapter);
        if let Some(present) = present {
            let chapter = current.or(written_last)?;
            return Some(Saved::at_head(campaign, chapter, head.as_ref(), present));
        }
        let mut chapters = current
            .into_iter()
            .chain(campaign.chapters.keys().rev().copied());
        let at = chapters.find_map(|chapter| {
            let latest_first = campaign.chapter(chapter)?.moments().rev();
            let section = head.as_ref().map(|head| head.summary.section);
            let moment =
                latest_first.min_by_key(|moment| Some(moment.transition.section) != section);
            let moment = moment?.transition.id;
            Some(Mark { chapter, moment })
        })?;
        Some(Saved {
            fell_back: true,
            ..Saved::at(campaign, at, head.as_ref())
        })
    }

    /// Returns the number of the last chapter in the file.
    fn join_runs(&mut self) -> Option<u32> {
        let mut taken: Vec<u32> = self.runs.iter().filter_map(|run| run.chapter).collect();
        let mut last = None;
        for Run { chapter, moments } in std::mem::take(&mut self.runs) {
            let by_book = || {
                let book = moments.first()?.state().ok()?.book;
                let head = self.head.iter().map(|head| &head.opening);
                let mut openings = head.chain(self.campaign.ledger.openings.values().rev());
                let opening = openings
                    .find(|opening| opening.book == book && !taken.contains(&opening.chapter));
                opening.map(|opening| opening.chapter)
            };
            let Some(number) = chapter.or_else(by_book) else {
                continue;
            };
            taken.push(number);
            last = Some(number);
            for moment in moments {
                self.campaign.edit(number, |chapter| chapter.join(moment));
            }
        }
        last
    }
}
