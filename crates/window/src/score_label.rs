//! A score in words and figures: the same beside the page, in a hero's history and on paper.

use lorestone_engine::chart::Row;
use lorestone_engine::system::Score;
use lorestone_locale::{Words, signed};

use crate::widgets;

pub struct ScoreLabel<'a> {
    pub score: &'a Score,
    pub name: String,
    /// As it is written down.
    pub value: i32,
    pub most: Option<i32>,
    modifier: i32,
}

impl<'a> ScoreLabel<'a> {
    /// `None` for a row that is not a score.
    pub fn of(words: Words<'_>, row: &Row<'a>) -> Option<Self> {
        let Row::Score {
            score,
            value,
            modifier,
            most,
        } = *row
        else {
            return None;
        };
        Some(Self {
            score,
            name: words.name(&score.name),
            value,
            most,
            modifier,
        })
    }

    pub fn total(&self) -> String {
        widgets::figure(self.value.saturating_add(self.modifier))
    }

    /// What follows the total, such as " / 25" or " (15 +2)".
    pub fn aside(&self) -> String {
        let most = self.most.map(|most| format!(" / {most}"));
        let (value, modifier) = (widgets::figure(self.value), signed(self.modifier));
        let sum = (self.modifier != 0).then(|| format!(" ({value} {modifier})"));
        most.into_iter().chain(sum).collect()
    }

    pub fn figures(&self) -> String {
        self.total() + &self.aside()
    }
}
