//! Reading books, and loading them from a library.

use std::path::{Path, PathBuf};

use crate::book::{Book, BookId};
use crate::encoding::decode;
use crate::storage::{Home, Library, Task};

/// Decodes, expands and reads any bytes, and walks every page. Gives the length of the text read.
///
/// What follows the first form feed stands for every module and inclusion that the book asks for.
pub fn read(bytes: &[u8]) -> Option<usize> {
    let text = decode("book.xml", bytes).ok()?;
    let (text, included) = text
        .split_once('\u{c}')
        .map_or((&*text, None), |(text, rest)| (text, Some(rest)));
    let (book, _) = Book::parse_with("book.xml", text, &|_| included.map(str::to_owned)).ok()?;
    Some(
        book.sections
            .iter()
            .map(|section| book.plain_text(section).len())
            .sum(),
    )
}

/// Adds books and rule packs to the library in `home`.
pub fn add(home: &Path, paths: &[PathBuf]) -> Result<(), String> {
    let report = Library::open(&Home::at(home)).add(paths, &Task::default());
    if report.failed() {
        Err(format!("{:?}", report.problems))
    } else {
        Ok(())
    }
}

/// Opens the library and loads a book with its corrected rules, as a start of the program does.
pub fn load(home: &Path, book: &str) -> Result<impl Sized + use<>, String> {
    let volume = Library::open(&Home::at(home)).volume(BookId::from_name(book));
    volume.map_err(|problem| problem.to_string())
}

/// Opens the library and counts its books.
pub fn list(home: &Path) -> usize {
    Library::open(&Home::at(home)).books().len()
}
