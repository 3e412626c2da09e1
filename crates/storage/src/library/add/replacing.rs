//! Adding must not spoil what works: what a new file may take the place of.

use lorestone_book::{Book, BookId, Lang, Published};
use lorestone_diagnostics::Diagnostic;

use super::Adding;
use crate::library::files::read_book;
use crate::library::source::Place;
use crate::library::{BookPart, Replaced};

/// An author's first drafts may shrink by this many sections, rules or objects, however few are left.
const SMALL_LOSS: usize = 10;

const LANGUAGES: [(&str, &str); 9] = [
    ("ca", "Catalan"),
    ("cs", "Czech"),
    ("de", "German"),
    ("fr", "French"),
    ("it", "Italian"),
    ("nl", "Dutch"),
    ("pt", "Portuguese"),
    ("ru", "Russian"),
    ("sv", "Swedish"),
];

impl Adding<'_> {
    /// Refuses a replacement that is plainly worse, unless the user insists.
    pub(super) fn weigh(&self, replaced: Replaced) -> Result<Replaced, Diagnostic> {
        let [old, new] = replaced.counts;
        let is_worse = match (replaced.part, replaced.book) {
            // A published book has as many sections in every revision.
            (BookPart::Text(_), BookId::LoneWolf(_)) => new < old,
            _ => (new == 0 && old > 0) || (new * 2 < old && old - new > SMALL_LOSS),
        };
        if !is_worse || self.force {
            return Ok(replaced);
        }
        let cause = format!("this was not added, since it would replace {replaced}");
        Err(Diagnostic::error(&replaced.file, cause)
            .with_hint("if you mean it to, use `lorestone library add --force`"))
    }

    /// A book in a third language can only stand where its English edition would.
    pub(super) fn mind_language(&mut self, file: &Place, book: &Book) -> Result<(), Diagnostic> {
        let Some(code) = &book.third_language else {
            return Ok(());
        };
        let name = LANGUAGES.iter().find(|(known, _)| known == code);
        let name = name.map_or_else(
            || format!("the language `{code}`"),
            |(_, name)| (*name).into(),
        );
        let cause =
            format!("this edition is in {name}, and Lorestone knows only English and Spanish");
        let shelved = read_book(&self.store.book_file(book.id, Lang::En));
        let is_place_taken = Published::find(book.id).is_some()
            || shelved.is_ok_and(|(shelved, _)| shelved.third_language != book.third_language);
        if is_place_taken {
            let cause = format!(
                "{cause}; it would take the place of book {} in English",
                book.id
            );
            return Err(Diagnostic::error(file, cause).with_hint(
                "to keep it as a book apart, give its `gamebook` element an `id` of its own",
            ));
        }
        let warning = Diagnostic::warning(file, format!("{cause}, so it is listed as English"));
        self.report.problems.push(warning);
        Ok(())
    }
}
