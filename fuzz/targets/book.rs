#![no_main]

use lorestone_book::Book;
use lorestone_diagnostics::encoding::decode_xml;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = read(bytes);
});

/// Decodes, expands and reads any bytes, and walks every page. Gives the length of the text read.
///
/// What follows the first form feed stands for every module and inclusion that the book asks for.
fn read(bytes: &[u8]) -> Option<usize> {
    let text = decode_xml("book.xml", bytes).ok()?;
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
