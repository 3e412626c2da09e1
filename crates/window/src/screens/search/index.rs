//! The pages that a hero has the right to search, and finding words in them.

use std::collections::BTreeSet;

use lorestone_book::{Block, Book, Id, Section, slug};

use crate::consult::reference_pages;

const WORDS_BEFORE: usize = 7;
const EXCERPT_WORDS: usize = 30;

/// What is typed in a search field. Case, accents and punctuation do not count.
pub struct Query(String);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(slug(typed))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split('-')
    }

    /// Whether `text` holds every word.
    pub fn matches(&self, text: &str) -> bool {
        self.matches_slug(&slug(text))
    }

    fn matches_slug(&self, slug: &str) -> bool {
        self.words().all(|word| slug.contains(word))
    }

    /// The stretch of `text` that answers best, a word at a time, with whether that word matches.
    pub fn excerpt(&self, text: &str) -> Vec<(String, bool)> {
        let words: Vec<_> = text
            .split_whitespace()
            .map(|word| (word, slug(word)))
            .collect();
        let is_hit = |slug: &str| self.words().any(|word| slug.contains(word));
        let answers = |at: &usize| {
            let near = words[*at..].iter().take(WORDS_BEFORE);
            self.words()
                .filter(|word| near.clone().any(|(_, slug)| slug.contains(word)))
                .count()
        };
        let hits = (0..words.len()).filter(|at| is_hit(&words[*at].1));
        let start = hits
            .rev()
            .max_by_key(answers)
            .unwrap_or(0)
            .saturating_sub(WORDS_BEFORE);
        let end = words.len().min(start + EXCERPT_WORDS);
        let gap = |is_cut: bool| is_cut.then(|| ("…".to_owned(), false));
        let kept = words[start..end]
            .iter()
            .map(|(word, slug)| ((*word).to_owned(), is_hit(slug)));
        gap(start > 0)
            .into_iter()
            .chain(kept)
            .chain(gap(end < words.len()))
            .collect()
    }
}

pub struct Page {
    pub id: Id,
    pub title: String,
    pub text: String,
    /// Of the title and the text.
    slug: String,
}

impl Page {
    fn of(section: &Section) -> Self {
        Self {
            id: section.id,
            title: section.title.clone(),
            text: String::new(),
            slug: String::new(),
        }
    }
}

pub struct Index(Vec<Page>);

impl Index {
    /// The numbered sections among `visited`, and the pages outside the story.
    pub fn new(book: &Book, visited: &BTreeSet<Id>) -> Self {
        let is_read = |section: &&Section| {
            section.id.section_number().is_some() && visited.contains(&section.id)
        };
        let mut pages = Vec::new();
        for section in book
            .sections
            .iter()
            .filter(is_read)
            .chain(reference_pages(book))
        {
            pages.push(Page::of(section));
            book.walk(section, &mut |block| match (block, pages.last_mut()) {
                // One discipline is found by itself, not as the page of them all.
                (Block::Subsection(id), _) => pages.extend(book.section(*id).map(Page::of)),
                (_, Some(page)) => page
                    .text
                    .extend(block.text().map(|text| text.words() + " ")),
                (_, None) => {}
            });
        }
        for page in &mut pages {
            page.slug = slug(&format!("{} {}", page.title, page.text));
        }
        Self(pages)
    }

    /// First those whose titles match, and then those with the words together.
    pub fn find(&self, query: &Query) -> Vec<&Page> {
        let mut found: Vec<_> = self
            .0
            .iter()
            .filter(|page| query.matches_slug(&page.slug))
            .collect();
        found.sort_by_cached_key(|page| {
            (!query.matches(&page.title), !page.slug.contains(&query.0))
        });
        found
    }
}
