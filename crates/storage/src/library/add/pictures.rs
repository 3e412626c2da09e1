//! Copying the pictures that a book uses.

use lorestone_book::{Book, BookId, Lang};
use lorestone_diagnostics::Diagnostic;

use super::Adding;
use crate::library::Pack;
use crate::library::pictures::{
    Gallery, MAX_PICTURE_BYTES, Wanted, format_of, is_cut_short, shared_names,
};
use crate::library::source::Place;

/// For one edition, in bytes. A book can name one large file in many ways.
const MAX_COPIED: usize = 512 << 20;

impl Adding<'_> {
    /// Copies the pictures that the book uses. Gives their number, and those that neither
    /// the source nor the library has.
    pub(super) fn pictures(
        &mut self,
        file: &Place,
        book: &Book,
    ) -> Result<(usize, Vec<Wanted>), Diagnostic> {
        let named = Wanted::all_in(book);
        let mut wanted = named.clone();
        wanted.extend(Wanted::unnamed_in(book.id));
        wanted.extend(self.object_pictures(book.id));
        let shared = shared_names(&named);
        // Another edition shows the English pictures wherever it has none of its own.
        let mut langs = vec![book.lang, Lang::En];
        langs.dedup();
        let mut copied = 0;
        for lang in langs {
            let gallery = Gallery::beside(file, book.id, book.lang, lang);
            for wanted in wanted.iter().take_while(|_| !self.task.is_cancelled()) {
                let Some(found) = gallery.find(wanted) else {
                    continue;
                };
                let mut kept = wanted.clone();
                if found.has_extension("png") && !wanted.name.to_lowercase().ends_with(".png") {
                    kept.name = wanted.as_png();
                }
                let path = self
                    .store
                    .picture_path(book.id, lang, &kept, shared.contains(wanted));
                if let Some(path) = path.filter(|path| lang == book.lang || !path.exists())
                    && let Some(bytes) = self.picture_bytes(&found)
                {
                    copied += bytes.len();
                    if copied > MAX_COPIED {
                        let cause = format!(
                            "the book's pictures pass the limit of {} MB",
                            MAX_COPIED >> 20
                        );
                        return Err(Diagnostic::error(file, cause));
                    }
                    self.store.put_picture(&path, &bytes)?;
                }
            }
            if let Some(bytes) = gallery.cover().and_then(|cover| self.picture_bytes(&cover)) {
                self.store.put_cover(book.id, lang, &bytes)?;
            }
        }
        let missing = self.store.missing_pictures(book.id, &named);
        Ok((named.len() - missing.len(), missing))
    }

    fn picture_bytes(&mut self, file: &Place) -> Option<Vec<u8>> {
        let cause = match file.read(MAX_PICTURE_BYTES) {
            Ok(bytes) if is_cut_short(&bytes) => "this picture is cut short".to_owned(),
            Ok(bytes) if format_of(&bytes).is_some() => return Some(bytes),
            Ok(_) => "this is not a PNG, JPEG or GIF picture".to_owned(),
            Err(problem) => problem.message,
        };
        self.report.problems.push(Diagnostic::warning(file, cause));
        None
    }

    /// The pictures named in an author's objects file, which is in the library by now.
    fn object_pictures(&self, id: BookId) -> Vec<Wanted> {
        let own = self
            .store
            .rules(id)
            .into_iter()
            .find(|rules| rules.pack == Pack::Own);
        let objects = own
            .and_then(|rules| rules.read().ok()?.1)
            .unwrap_or_default();
        let pictures = objects.by_id.values().flat_map(|object| &object.pictures);
        pictures.map(|(_, name)| Wanted::named(name)).collect()
    }
}
