//! What a search field finds.

/// Whether `text` holds every word of `search`, whatever their case and accents.
pub fn matches(search: &str, text: &str) -> bool {
    let text = lorestone_book::slug(text);
    lorestone_book::slug(search)
        .split('-')
        .all(|word| text.contains(word))
}
