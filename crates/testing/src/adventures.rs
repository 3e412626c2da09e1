//! The real books, read without a library.

use lorestone_book::{Book, BookId, Lang, Published};
use lorestone_diagnostics::encoding::read_xml;
use lorestone_engine::Adventure;
use lorestone_engine::rules::{Mechanics, Objects, correct};

use crate::{real_books, test_data};

/// A Lone Wolf book in English, under the 2026 pack and the corrections.
pub fn real_adventure(number: u8) -> Adventure {
    let code = Published::find(BookId::LoneWolf(number))
        .unwrap()
        .code(Lang::En)
        .unwrap();
    let in_books = |name: &str| read_xml(&real_books().join("en/xml").join(name)).ok();
    let in_pack = |name: &str| read_xml(&test_data().join("rule-packs/2026").join(name)).unwrap();
    let (text, rules) = (format!("{code}.xml"), format!("mechanics-{number}.xml"));
    let (book, _) = Book::parse_with(&text, &in_books(&text).unwrap(), &in_books).unwrap();
    let mut mechanics = Mechanics::parse(&rules, &in_pack(&rules)).unwrap();
    let mut objects = Objects::parse(
        "objects.xml",
        &in_pack("objects.xml"),
        &mechanics.system_or_assumed(),
    )
    .unwrap();
    correct(number, &mut mechanics, &mut objects);
    Adventure::new(&book, Some(mechanics), objects)
}
