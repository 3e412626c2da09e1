use lorestone_diagnostics::encoding::{read_text, read_xml};
use lorestone_testing::{real_books, repository};
use serde_json::{Value, json};

use crate::{Block, Book, Link};

#[test]
#[ignore = "needs the real books and the test data"]
fn all_44_books_hold_what_was_counted_in_their_xml() {
    let facts = read_text(&repository().join("tests/book-facts.json")).unwrap();
    let facts: Vec<Value> = serde_json::from_str(&facts).unwrap();
    assert_eq!(facts.len(), 44);
    for expected in facts {
        let [lang, file] = ["lang", "file"].map(|key| expected[key].as_str().unwrap());
        let folder = real_books().join(lang).join("xml");
        let text = read_xml(&folder.join(file)).unwrap();
        let (book, expanded) =
            Book::parse_with(file, &text, &|name| read_xml(&folder.join(name)).ok()).unwrap();
        assert_eq!(
            (&book.warnings, &expanded.missing),
            (&vec![], &vec![]),
            "{file}"
        );

        let (mut blocks, mut sections, mut rolls) = (Vec::new(), 0, 0);
        for section in &book.sections {
            let words = book.plain_text(section);
            assert!(
                !words.contains(['<', '\u{fffd}', 'Ã']) || section.id.section_number().is_none(),
                "{file} {}",
                section.id
            );
            if section.id.section_number().is_none() {
                continue;
            }
            sections += 1;
            let mut links = Vec::new();
            book.walk(section, &mut |block| {
                blocks.push(block);
                for span in block.text().iter().flat_map(|text| &text.spans) {
                    match span.link {
                        Some(Link::Random(index)) => links.push(index),
                        Some(Link::Footnote(id)) => assert!(book.footnote(id).is_some(), "{id}"),
                        _ => {}
                    }
                }
            });
            links.dedup();
            assert!(
                links.iter().copied().eq(0..links.len()),
                "{file} {}",
                section.id
            );
            rolls += links.len();
        }
        let count =
            |wanted: fn(&Block) -> bool| blocks.iter().filter(|block| wanted(block)).count();
        let found = json!({
            "book": book.id,
            "lang": book.lang,
            "title": book.title,
            "numberedSections": sections,
            "randomLinks": rolls,
            "choices": count(|block| matches!(block, Block::Choice { target: Some(_), .. })),
            "choicesWithoutTarget": count(|block| matches!(block, Block::Choice { target: None, .. })),
            "combats": count(|block| matches!(block, Block::Combat(_))),
            "illustrations": count(|block| matches!(block, Block::Illustration(_))),
            "puzzles": count(|block| matches!(block, Block::Puzzle { .. })),
            "deadends": count(|block| matches!(block, Block::DeadEnd(_))),
        });
        for (key, value) in found.as_object().unwrap() {
            assert_eq!(value, &expected[key], "{file}: {key}");
        }
    }
}
