use super::*;
use crate::{BookId, Lang};

fn titled(attributes: &str, title: &str) -> Book {
    Book::parse(
        "any.xml",
        &format!("<gamebook {attributes}><meta><title>{title}</title></meta></gamebook>"),
    )
    .unwrap()
}

fn page_links(book: &Book, page: &str) -> Vec<(String, Link)> {
    let mut found = Vec::new();
    book.walk(book.section(Id::new(page)).unwrap(), &mut |block| {
        found.extend(
            block
                .text()
                .into_iter()
                .flat_map(links)
                .map(|(words, link)| (words.to_owned(), link)),
        );
    });
    found
}

#[test]
fn lone_wolf_is_known_by_its_title_in_either_language() {
    assert_eq!(titled("", "Wolf<ch.apos/>s  BANE").id, BookId::LoneWolf(19));
    let spanish = titled("xml:lang='es-ES'", "Los Senores de la Oscuridad");
    assert_eq!((spanish.id, spanish.lang), (BookId::LoneWolf(12), Lang::Es));
}

#[test]
fn another_book_is_known_by_its_id_or_else_its_title() {
    let id = |attributes, title| titled(attributes, title).id.to_string();
    assert_eq!(id("id=' salt-road '", "El camino de sal"), "salt-road");
    assert_eq!(id("", "¡El Año del Búho!"), "el-ano-del-buho");
    assert_eq!(id("id='../../x'", "T"), "x");
    assert_eq!(id("", "12"), "book-12");
}

#[test]
fn a_long_titles_id_can_be_typed_back() {
    let id = titled(
        "",
        "The Very Long Road That Went Over the Hills and Far Away",
    )
    .id;
    assert_eq!(BookId::from_name(&id.to_string()), id);
}

#[test]
fn rolls_are_counted_through_a_page_and_its_subsections_but_not_its_notes() {
    let roll = "<p><a idref='random'>roll</a></p>";
    let book = Book::of_sections(&format!(
        "<section id='title'><data><section class='frontmatter' id='gamerulz'>\
         <footnotes><footnote id='n'>{roll}</footnote></footnotes><data>{roll}\
         <section class='frontmatter' id='inner'><data>{roll}</data></section>\
         <section class='frontmatter-separate' id='apart'><data>{roll}</data></section>{roll}\
         </data></section></data></section>"
    ));
    let rolls = |page| {
        page_links(&book, page)
            .into_iter()
            .map(|(_, link)| link)
            .collect::<Vec<_>>()
    };
    assert_eq!(rolls("gamerulz"), [0, 1, 2].map(Link::Random));
    assert_eq!(rolls("apart"), [Link::Random(0)]);
    assert_eq!(rolls("title"), []);
    let note = &book.footnote(Id::of("n")).unwrap().blocks[0];
    assert_eq!(
        links(note.text().unwrap()),
        [("roll", Link::Page(Id::of("random")))]
    );
    assert_eq!(
        book.section(Id::of("apart")).unwrap().parent,
        Some(Id::of("gamerulz"))
    );
}

#[test]
fn footnotes_are_numbered_by_their_markers_which_may_wrap_story_text() {
    let book = Book::of_sections(
        "<section id='sect1'><footnotes><footnote id='late'><p>L</p></footnote><footnote id='early'><p>E</p></footnote></footnotes>\
         <data><p><a class='footnote' idref='early'>You run</a> far.<footref idref='late'/></p></data></section>",
    );
    let section = &book.sections[0];
    assert_eq!(strings(&section.blocks), ["You run1 far.2"]);
    let [early, late] = ["early", "late"].map(Id::of);
    assert_eq!(
        page_links(&book, "sect1"),
        [
            ("1".into(), Link::Footnote(early)),
            ("2".into(), Link::Footnote(late))
        ]
    );
    assert_eq!(
        section
            .footnotes
            .iter()
            .map(|note| note.id)
            .collect::<Vec<_>>(),
        [early, late]
    );
}

#[test]
fn the_first_of_two_sections_with_one_id_is_used() {
    let book = Book::of_sections(
        "<section id='sect1'><data><p>First</p></data></section>\n<section id='sect1 '><data><p>Second</p></data></section>",
    );
    assert_eq!(
        strings(&book.section(Id::of("sect1")).unwrap().blocks),
        ["First"]
    );
    assert_eq!(book.warnings[0].line, Some(2));
}

#[test]
fn a_section_without_an_id_never_takes_anothers() {
    let book = Book::of_sections("<section id='unnamed~1~0'><data><section/></data></section>");
    assert_eq!(book.index.len(), 2);
}

#[test]
fn lines_are_counted_in_a_file_from_an_old_mac() {
    assert_eq!(
        Book::parse("x.xml", "<gamebook>\r\r</book>")
            .unwrap_err()
            .line,
        Some(3)
    );
}

#[test]
fn what_is_not_a_book_is_refused_with_its_cause() {
    for (text, cause) in [
        (
            "<!DOCTYPE html><html><body><p>Not found<br></body>",
            "web page",
        ),
        ("<mechanics book='1'/>", "holds `mechanics`"),
        (" \n", "empty"),
        (
            "<gamebook><meta><title>T</title></meta><section>",
            "cut short",
        ),
        ("<gamebook/>", "no title"),
        ("Just words.", "not well-formed"),
    ] {
        let error = Book::parse("x.xml", text).unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}
